add_executable(scriber
    Describe.cpp
    Display.cpp
    FileCommands.cpp
    Info.cpp
    Terminal.cpp
    main.cpp
    script/Api.cpp
    script/DocApi.cpp
    script/DocFeatures.cpp
    script/DocInspection.cpp
    script/Globals.cpp
    script/InputApi.cpp
    script/Script.cpp
    script/SelectionApi.cpp
    script/ViewApi.cpp
)
set_target_properties(scriber PROPERTIES AUTOMOC ON)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SCRIBER_VERSION="${PROJECT_VERSION}")
target_link_libraries(scriber PRIVATE scriber_window CLI11::CLI11)
target_precompile_headers(scriber PRIVATE ${window_headers})
add_dependencies(scriber scriber-kernel)
