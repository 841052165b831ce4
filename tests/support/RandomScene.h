#pragma once

#include "picking/Camera.h"
#include "picking/SceneIndex.h"

#include <map>
#include <random>

namespace scriber {

using MeshPtr = std::shared_ptr<const TriangleMesh>;

/// Closed, and centred on the origin.
MeshPtr cubeMesh(double side);
/// Closed, about Z.
MeshPtr ringMesh(double radius, double tubeRadius, int segments);

/// Seeded instances, turned, scaled and mirrored, kept both in an index and in a plain list for brute force.
class RandomScene {
public:
    struct Placed {
        MeshPtr mesh;
        Transform placement;

        [[nodiscard]] std::vector<std::array<Vec3, 3>> worldTriangles() const;
    };

    /// They stay within 100 of the origin.
    RandomScene(unsigned seed, int count);

    /// Adds, moves or removes one instance.
    void changeOne();
    /// Looks at the scene from outside it.
    Camera camera(Projection projection);
    DevicePixel pixel();

    SceneIndex index;
    std::map<InstanceId, Placed> placed;

private:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }
    Vec3 point(double reach);
    void place(InstanceId id);

    std::mt19937 random_;
    std::vector<MeshPtr> meshes_;
};

} // namespace scriber
