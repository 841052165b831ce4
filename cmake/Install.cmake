# Where the program goes. The picking library installs itself, as the component "picking".

block()
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
    set(id org.scriber.Scriber)
    set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
    set(shell ${PROJECT_SOURCE_DIR}/resources/shell)
    set(share ${CMAKE_INSTALL_DATADIR})

    # Libraries from outside the system's folders, such as a conda environment's, must still be found.
    set_target_properties(scriber scriber-kernel PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS scriber)
    install(TARGETS scriber-kernel DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/scriber)

    install(FILES ${desktop}/${id}.desktop DESTINATION ${share}/applications)
    install(FILES ${desktop}/${id}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES ${desktop}/${id}.xml DESTINATION ${share}/mime/packages)
    install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${desktop}/${id}.thumbnailer DESTINATION ${share}/thumbnailers)
    install(FILES ${shell}/scriber.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${shell}/scriber.bash DESTINATION ${share}/bash-completion/completions RENAME scriber)
    install(FILES ${shell}/scriber.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _scriber)
    install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${share}/doc/scriber)
    install(DIRECTORY docs examples DESTINATION ${share}/doc/scriber)
endblock()
