add_executable(scriber-bench FeatureMeasures.cpp Measures.cpp OcctPeer.cpp QueryMeasures.cpp main.cpp)
target_link_libraries(scriber-bench PRIVATE scriber_ui scriber_worker Occt::Selection)
add_dependencies(scriber-bench scriber)

add_executable(scriber-sweep SweepCases.cpp SweepMain.cpp)
target_link_libraries(scriber-sweep PRIVATE scriber_worker)
add_dependencies(scriber-sweep scriber-kernel)
