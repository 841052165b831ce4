add_executable(scriber-bench Measures.cpp OcctPeer.cpp main.cpp)
target_link_libraries(scriber-bench PRIVATE scriber_ui scriber_worker Occt::Selection)
add_dependencies(scriber-bench scriber)
