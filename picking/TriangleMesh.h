#pragma once

#include "picking/Bvh.h"

#include <algorithm>
#include <optional>
#include <span>

namespace scriber {

/// Vertex indices, counter-clockwise as seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

struct MeshHit {
    double distance;
    std::uint32_t triangle;
};

/// Triangles and their hierarchy. It is built once and never changes, so every instance and thread may share it.
class TriangleMesh {
public:
    /// Vertices must be finite, and indices in range.
    TriangleMesh(std::vector<Vec3> vertices, std::vector<Triangle> triangles);

    [[nodiscard]] const std::vector<Vec3>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
    /// Tight on the triangles, and empty without any.
    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    /// Of the sphere about the centre of `bounds` that just holds the triangles.
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] Vec3 normalOf(std::uint32_t triangle) const;

    /// The nearest hit that is no farther than `reach`. Ties go to the lower triangle.
    [[nodiscard]] std::optional<MeshHit> intersect(const Ray& ray, double reach) const;
    /// In no particular order.
    [[nodiscard]] std::vector<MeshHit> intersectAll(const Ray& ray) const;

    /// Whether `test(triangle)` holds for one that may meet the box.
    template <class Test>
    [[nodiscard]] bool anyNear(const Box3& box, const Test& test) const
    {
        return !bvh_.walk(box, [&](std::uint32_t first, std::uint32_t count) {
            return std::ranges::none_of(std::span(leafOrder_).subspan(first, count), test);
        });
    }

    [[nodiscard]] bool isTouchedBy(const Frustum& frustum) const;
    [[nodiscard]] bool isEnclosedBy(const Frustum& frustum) const;

private:
    std::vector<Vec3> vertices_;
    std::vector<Triangle> triangles_;
    Box3 bounds_;
    double radius_ = 0;
    Bvh bvh_;
    std::vector<std::uint32_t> leafOrder_; ///< A leaf is a range of this list of triangles.
};

} // namespace scriber
