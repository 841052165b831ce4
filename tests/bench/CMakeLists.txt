find_package(embree 3 QUIET)
find_library(SLVS_LIBRARY slvs)
if(embree_FOUND AND SLVS_LIBRARY)
    add_executable(scriber-bench OcctPeer.cpp)
    add_batches(scriber-bench bench 12
        Chart.cpp EmbreePeer.cpp FeatureMeasures.cpp Generated.cpp GrowthMeasures.cpp Measures.cpp
        OpeningMeasures.cpp PickMeasures.cpp QueryMeasures.cpp
        ReaderMeasures.cpp SlvsPeer.cpp SolverMeasures.cpp Watched.cpp WindowMeasures.cpp main.cpp)
    target_link_libraries(scriber-bench PRIVATE
        scriber_ui scriber_worker scriber_solver Qt6::Widgets Occt::Selection embree ${ASSIMP_LIBRARY} ${SLVS_LIBRARY})
    use_headers(scriber-bench window_headers)
    add_dependencies(scriber-bench scriber)
endif()

add_executable(scriber-sweep)
add_batches(scriber-sweep sweep 4 SweepCases.cpp SweepChecks.cpp SweepMain.cpp SweepReport.cpp)
use_headers(scriber-sweep model_headers)
target_link_libraries(scriber-sweep PRIVATE scriber_worker)
add_dependencies(scriber-sweep scriber-kernel)
