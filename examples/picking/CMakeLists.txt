cmake_minimum_required(VERSION 3.25)
project(Pick LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(Scriber 0.1 REQUIRED)
endif()
add_executable(pick main.cpp)
target_link_libraries(pick PRIVATE Scriber::picking)
