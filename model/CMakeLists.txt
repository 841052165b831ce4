# The equations of sketches, on Eigen alone.
add_library(scriber_solver STATIC)
add_rooms(scriber_solver 12 solver figure)
target_include_directories(scriber_solver PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(scriber_solver PUBLIC Eigen3::Eigen)
# So that a sketch solves alike on processors with and without a fused multiply-add.
target_compile_options(scriber_solver PRIVATE -ffp-contract=off)
# The stable_sort of libstdc++ 12 calls a deprecated function, and Clang blames whoever sorts.
target_compile_options(scriber_solver PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# What Scriber's own process uses. It calls no feature's building, but that shares a file with the feature's description.
add_library(scriber_model STATIC)
add_rooms(scriber_model 12 base shape sketch occt cavity features formats document jobs workspace query edits sample files inspect)
set_target_properties(scriber_model PROPERTIES AUTOMOC ON)
# Relative, so that an installed tree may be moved.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE libexec)
target_compile_definitions(scriber_model PRIVATE SCRIBER_WORKER_FOLDER="${libexec}/scriber")
target_link_libraries(scriber_model
    PUBLIC scriber_picking scriber_solver Qt6::Core tl::expected
    PRIVATE Qt6::Concurrent cereal::cereal Occt::Primitives Occt::Modelling ${MUPARSER_LIBRARY} ${ZIP_LIBRARY}
        ZLIB::ZLIB meshoptimizer::meshoptimizer Iconv::Iconv ${UCHARDET_LIBRARY})
use_headers(scriber_model model_headers)

# What only the worker process runs.
add_library(scriber_worker STATIC)
add_rooms(scriber_worker 12 formats/mesh formats/step formats/iges formats/dxf worker)
target_link_libraries(scriber_worker
    PUBLIC scriber_model Occt::Primitives Occt::Modelling Occt::Exchange
    PRIVATE ${DRACO_LIBRARY})
use_headers(scriber_worker model_headers)

add_executable(scriber-kernel worker/WorkerMain.cpp)
target_link_libraries(scriber-kernel PRIVATE scriber_worker)
use_headers(scriber-kernel model_headers)
