add_library(scriber_picking STATIC
    Bvh.cpp
    BvhBuilder.cpp
    Camera.cpp
    Cap.cpp
    Frustum.cpp
    InstanceTree.cpp
    Proximity.cpp
    Region.cpp
    SceneIndex.cpp
    TriangleBoxes.cpp
    TriangleMesh.cpp
    WideWalk.cpp
)
target_include_directories(scriber_picking PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(scriber_picking PUBLIC Eigen3::Eigen PRIVATE hwy::hwy)
# A fused multiply-add would round the two sides of a shared edge differently, and let a ray slip between them.
target_compile_options(scriber_picking PUBLIC -ffp-contract=off)
target_precompile_headers(scriber_picking PRIVATE <Eigen/Geometry> <algorithm> <optional> <span> <vector>)
