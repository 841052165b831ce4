#pragma once

#include "picking/SceneIndex.h"
#include "picking/WideWalk.h"

namespace scriber {

/// One instance of a `SceneIndex`. What a ray reads comes first, in three cache lines.
struct alignas(64) PlacedMesh {
    Eigen::Matrix3d toMesh; ///< The inverse of the placement's linear part.
    Vec3 shift;             ///< The placement's translation.
    double radius = 0;
    TriangleTree::Access access;
    std::uint64_t rank = 0;
    const TriangleTree* tree = nullptr;
    Vec3 halfSizes; ///< Of the mesh's bounds, whose centre is the hierarchy's origin.

    Transform placement;
    std::shared_ptr<const TriangleMesh> mesh;
    bool isClosed = true;

    PlacedMesh() = default;
    PlacedMesh(std::shared_ptr<const TriangleMesh> shape, const Transform& where, std::uint64_t order, bool closed)
        : toMesh(where.linear().inverse()),
          shift(where.translation()),
          radius(shape->radius()),
          access(*shape),
          rank(order),
          tree(&shape->tree()),
          halfSizes(shape->bounds().sizes() / 2),
          placement(where),
          mesh(std::move(shape)),
          isClosed(closed)
    {
    }

    [[nodiscard]] Ray inOwnFrame(const Ray& ray) const
    {
        // Subtracting before rotating keeps a small part exact, however far it is from the world's origin.
        return {toMesh * (ray.origin - shift), toMesh * ray.direction};
    }

    [[nodiscard, gnu::always_inline]] TriangleTree::Nearest intersect(const Ray& ray, double maxDistance) const
    {
        const Ray local = inOwnFrame(ray);
        // In the mesh's own frame, the root of its hierarchy is the instance's oriented box.
        return missesSphere(local) ? TriangleTree::Nearest{} : nearestTriangle(access, local, maxDistance);
    }

    [[nodiscard]] Vec3 normalFrom(const Vec3& areaVector) const
    {
        return (toMesh.transpose() * areaVector).normalized();
    }

    /// Only the frustum's `cutting` planes may cut it, with a bit for each.
    [[nodiscard]] bool isCovered(const Frustum& frustum, unsigned cutting, Coverage coverage, MarqueeTest test) const
    {
        const Frustum local = frustum.inFrameOf(placement, cutting);
        for (unsigned rest = cutting; rest != 0; rest &= rest - 1) {
            const Plane& plane = local.planes()[std::countr_zero(rest)];
            const double height = plane.heightOf(access.origin);
            const double halfHeight = plane.normal.cwiseAbs().dot(halfSizes);
            if (height < -halfHeight)
                return false;
            cutting &= height < halfHeight ? ~0U : ~(rest & -rest);
        }
        if (cutting == 0)
            return true;
        if (test == MarqueeTest::Box)
            return coverage == Coverage::Touched && local.touches(mesh->bounds());
        return coverage == Coverage::Touched ? tree->isTouchedBy(local, cutting, access.vertices)
                                             : tree->isEnclosedBy(local, cutting, access.vertices);
    }

private:
    [[nodiscard]] bool missesSphere(const Ray& local) const
    {
        const Vec3 toCentre = access.origin - local.origin;
        // The sphere has no margin, so allow for this test's own rounding.
        const double limit = radius + 1e-12 * (radius + toCentre.lpNorm<1>());
        return toCentre.cross(local.direction).squaredNorm() > limit * limit * local.direction.squaredNorm();
    }
};

} // namespace scriber
