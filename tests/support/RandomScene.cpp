#include "tests/support/RandomScene.h"

namespace scriber {

MeshPtr cubeMesh(double side)
{
    std::vector<Vec3> corners(8);
    for (int corner = 0; corner < 8; ++corner)
        corners[corner] = side * (Vec3(corner & 1, corner >> 1 & 1, corner >> 2) - Vec3::Constant(0.5));
    std::vector<Triangle> triangles;
    for (const auto& [a, b, c, d] : std::vector<std::array<std::uint32_t, 4>>{
             {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}})
        triangles.insert(triangles.end(), {{a, b, c}, {a, c, d}});
    return std::make_shared<TriangleMesh>(corners, triangles);
}

MeshPtr ringMesh(double radius, double tubeRadius, int segments)
{
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;
    const auto at = [&](int around, int across) {
        return std::uint32_t(around % segments * segments + across % segments);
    };
    for (int around = 0; around < segments; ++around) {
        for (int across = 0; across < segments; ++across) {
            const double u = radians(360.0 * around / segments);
            const double v = radians(360.0 * across / segments);
            const double fromAxis = radius + tubeRadius * std::cos(v);
            vertices.emplace_back(fromAxis * std::cos(u), fromAxis * std::sin(u), tubeRadius * std::sin(v));
            triangles.push_back({at(around, across), at(around + 1, across), at(around + 1, across + 1)});
            triangles.push_back({at(around, across), at(around + 1, across + 1), at(around, across + 1)});
        }
    }
    return std::make_shared<TriangleMesh>(vertices, triangles);
}

std::vector<std::array<Vec3, 3>> RandomScene::Placed::worldTriangles() const
{
    std::vector<std::array<Vec3, 3>> triangles;
    for (const auto& [a, b, c] : mesh->triangles())
        triangles.push_back(
            {placement * mesh->vertices()[a], placement * mesh->vertices()[b], placement * mesh->vertices()[c]});
    return triangles;
}

RandomScene::RandomScene(unsigned seed, int count) : random_(seed), meshes_{cubeMesh(10), ringMesh(8, 1, 10)}
{
    std::vector<Vec3> corners;
    std::vector<Triangle> loose;
    for (std::uint32_t first = 0; first < 60; first += 3) {
        const Vec3 centre = point(6) + Vec3(4, 0, 0);
        corners.insert(corners.end(), {centre + point(3), centre + point(3), centre + point(3)});
        loose.push_back({first, first + 1, first + 2});
    }
    meshes_.push_back(std::make_shared<TriangleMesh>(corners, loose));
    for (int id = 0; id < count; ++id)
        place(id);
    index.commit();
}

void RandomScene::changeOne()
{
    const InstanceId id = random_() % (2 * placed.size() + 1);
    if (random_() % 3 == 0) {
        placed.erase(id);
        index.remove(id);
    } else {
        place(id);
    }
    index.commit();
}

Camera RandomScene::camera(Projection projection)
{
    const Vec3 eye = point(1).normalized() * 250;
    return {{eye, point(10), point(1)}, {projection, 30, 130}, {640, 400}};
}

DevicePixel RandomScene::pixel()
{
    return {int(between(80, 560)), int(between(0, 400))};
}

Vec3 RandomScene::point(double reach)
{
    Vec3 point;
    for (double& coordinate : point)
        coordinate = between(-reach, reach);
    return point;
}

void RandomScene::place(InstanceId id)
{
    Transform placement(Eigen::Translation3d(point(40)));
    const Vec3 axis = point(1).normalized();
    placement.rotate(Eigen::AngleAxisd(between(0, 6), axis));
    const Vec3 signs = point(1).cwiseSign();
    placement.scale(Vec3(signs.cwiseProduct(point(0.5) + Vec3::Ones())));
    placed[id] = {meshes_[random_() % meshes_.size()], placement};
    index.set(id, placed[id].mesh, placement, id);
}

} // namespace scriber
