#include <picking/Camera.h>
#include <picking/SceneIndex.h>

#include <cstdio>

int main()
{
    using namespace scriber;
    const auto mesh = std::make_shared<TriangleMesh>(std::vector<Vec3>{{-1, 0, -1}, {1, 0, -1}, {0, 0, 1}},
                                                     std::vector<Triangle>{{0, 1, 2}});
    const Vec3 far(1e9, 0, 0); // Where a float's steps are 64 long.
    SceneIndex scene;
    scene.set(7, mesh, Transform(Eigen::Translation3d(far)), 0);
    scene.commit();

    const Camera camera({.eye = far - Vec3(0, 50, 0), .target = far}, {}, {641, 481});
    if (const auto hit = scene.pick(camera.ray({320, 240})))
        std::printf("instance %u, triangle %u, at distance %g\n", hit->instance, hit->triangle, hit->distance);
}
