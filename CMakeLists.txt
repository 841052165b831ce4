cmake_minimum_required(VERSION 3.25)
project(Scriber VERSION 0.1.0 DESCRIPTION "CAD modeler with exact selection" LANGUAGES C CXX)
include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Otherwise no file of a layer compiles until the layer below is linked.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan would double the work.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness, ccache gives up on every file that uses a precompiled header. With CCACHE_DEPEND, it
    # does not run the preprocessor a second time.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core DBus Gui Qml Quick Quick3D ShaderTools Svg Test Widgets)
find_package(hwy 1.0 REQUIRED)
find_package(Threads REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(tl-expected REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ASSIMP_LIBRARY assimp REQUIRED) # The tests and the benchmark compare with it.
find_library(DRACO_LIBRARY draco REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED) # Its CMake package needs its command-line tools too.
find_library(MUPARSER_LIBRARY muparser REQUIRED)
include(cmake/Versions.cmake)
include(cmake/Sources.cmake)

add_subdirectory(picking)

add_shared_headers(model_headers
    HEADERS cmake/Precompiled.h model/features/Build.h
    LIBRARIES scriber_picking Qt6::Core tl::expected Occt::Primitives)
add_shared_headers(window_headers
    HEADERS cmake/Precompiled.h model/workspace/Workspace.h <QAbstractListModel> <QQuick3DGeometry> <QQuickItem> <QTimer>
    LIBRARIES scriber_picking Qt6::Quick3D tl::expected)

add_subdirectory(model)
add_subdirectory(ui)
add_subdirectory(qml)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
add_subdirectory(examples/picking)

include(cmake/Install.cmake)
include(cmake/Package.cmake)
