# Highway includes each of these in itself, so they are in no batch.
add_library(scriber_picking STATIC BoxGauge.cpp FloatPlanes.cpp WideWalk.cpp)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "BoxGauge|FloatPlanes|WideWalk")
add_batches(scriber_picking picking 12 ${sources})
add_library(Scriber::picking ALIAS scriber_picking)
set_target_properties(scriber_picking PROPERTIES EXPORT_NAME picking)
file(GLOB headers CONFIGURE_DEPENDS *.h)
target_sources(scriber_picking PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
target_compile_features(scriber_picking PUBLIC cxx_std_20)
target_link_libraries(scriber_picking PUBLIC Eigen3::Eigen PRIVATE hwy::hwy Threads::Threads)
# A fused multiply-add would round the two sides of a shared edge differently, and let a ray slip between them.
target_compile_options(scriber_picking PUBLIC -ffp-contract=off)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Scriber)
write_basic_package_version_file(ScriberConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS scriber_picking EXPORT ScriberTargets
    ARCHIVE COMPONENT picking
    FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scriber COMPONENT picking)
install(EXPORT ScriberTargets NAMESPACE Scriber:: DESTINATION ${package_folder} COMPONENT picking)
install(FILES ScriberConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ScriberConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT picking)
