add_subdirectory(bench)

add_library(fuzz_targets STATIC)
add_rooms(fuzz_targets 12 fuzz)
use_headers(fuzz_targets model_headers)
target_link_libraries(fuzz_targets PUBLIC scriber_worker)
target_compile_definitions(fuzz_targets PRIVATE SCRIBER_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_library(fuzz_main OBJECT fuzz/FuzzMain.cpp)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
option(SCRIBER_FUZZER "Link scriber-fuzz, which needs Clang's libFuzzer")
if(SCRIBER_FUZZER)
    add_executable(scriber-fuzz)
    target_link_libraries(scriber-fuzz PRIVATE fuzz_main)
    target_link_options(scriber-fuzz PRIVATE -fsanitize=fuzzer)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_AUTOMOC ON)
# A program looks for its worker beside itself.
file(CREATE_LINK ../scriber-kernel ${CMAKE_CURRENT_BINARY_DIR}/scriber-kernel SYMBOLIC)

file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/fixtures ${CMAKE_CURRENT_BINARY_DIR}/fixtures SYMBOLIC)

# Tests spend their time in what they test, and compile much sooner this way.
add_shared_headers(test_headers
    HEADERS ../cmake/Precompiled.h ../model/workspace/Workspace.h ../model/occt/Topology.h <QQuickItem> <QTest> <random>
    LIBRARIES scriber_picking Qt6::Quick Qt6::Test Qt6::Widgets tl::expected Occt::Primitives)
target_compile_options(test_headers PRIVATE -O1)

add_library(test_support STATIC support/TestMain.cpp)
add_rooms(test_support 12 support)
target_link_libraries(test_support PUBLIC scriber_ui scriber_worker scriber_solver Qt6::Test Qt6::Widgets)
use_headers(test_support test_headers)
target_compile_options(test_support PUBLIC -O1)

# One program for all tests in a layer's folder, with one entry in ctest for each file.
function(add_test_program layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*Test.cpp)
    add_executable(${layer}-tests)
    add_batches(${layer}-tests ${layer} 8 ${sources})
    target_link_libraries(${layer}-tests PRIVATE ${ARGN} test_support)
    use_headers(${layer}-tests test_headers)
    add_dependencies(${layer}-tests scriber)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${layer}-tests ${name})
    endforeach()
endfunction()

add_test_program(picking hwy::hwy)
add_test_program(model fuzz_targets ${ASSIMP_LIBRARY} ${DRACO_LIBRARY})
add_test_program(ui)
add_test_program(qml scriber_app)
add_test_program(app)

set(window_tests DialogsTest DrawingTest HabitsTest HighlightTest InspectorPanelTest InstallTest PanelsTest ScriptWindowTest SketchWindowTest TranslationTest TutorialTest TypingTest WindowTest)
foreach(ratio 1.5 2)
    foreach(name DrawingTest HighlightTest WindowTest)
        add_test(NAME ${name}-at-${ratio} COMMAND qml-tests ${name})
        set_tests_properties(${name}-at-${ratio} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${ratio})
        list(APPEND window_tests ${name}-at-${ratio})
    endforeach()
endforeach()
# Two windows on one display would take the keyboard from each other.
set_tests_properties(${window_tests} PROPERTIES RESOURCE_LOCK display)
# What takes longest starts first.
set_tests_properties(${window_tests} ManualTest PrimitivePairsTest PROPERTIES COST 100)
