#pragma once

#include "picking/Frustum.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace scriber {

/// Vertex indices, counter-clockwise as seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

struct MeshHit {
    double distance;
    std::uint32_t triangle;
    std::uint32_t group = 0;
};

class TriangleTree;

/// Triangles and their hierarchy. It is built once and never changes, so every instance and thread may share it.
class TriangleMesh {
public:
    /// Vertices must be finite, and indices in range. The triangles may come in groups, such as faces, and a hit then
    /// tells its group. `groupStarts` has the first triangle of each, rising from 0.
    TriangleMesh(std::vector<Vec3> vertices, std::vector<Triangle> triangles,
                 std::span<const std::uint32_t> groupStarts = {});

    [[nodiscard]] const std::vector<Vec3>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
    /// The smallest box around the triangles. It is empty if there are none.
    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    /// The radius of the smallest sphere about the centre of `bounds` that holds the triangles.
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] const TriangleTree& tree() const { return *tree_; }
    [[nodiscard]] Vec3 normalOf(std::uint32_t triangle) const { return areaVectorOf(triangle).normalized(); }
    /// Points along the normal. Its length is twice the triangle's area.
    [[nodiscard]] Vec3 areaVectorOf(std::uint32_t triangle) const
    {
        const auto& [a, b, c] = triangles_[triangle];
        return (vertices_[b] - vertices_[a]).cross(vertices_[c] - vertices_[a]);
    }

    /// The nearest hit that is no farther than `maxDistance`. In a tie, the triangle with the lower index wins.
    [[nodiscard]] std::optional<MeshHit> intersect(const Ray& ray, double maxDistance) const;
    /// Every hit along the ray, in no particular order.
    [[nodiscard]] std::vector<MeshHit> intersectAll(const Ray& ray) const;

    /// Whether `test(triangle)` is true for any triangle that may meet the box.
    template <class Test>
    [[nodiscard]] bool anyNear(const Box3& box, const Test& test) const
    {
        return passesNear(box, std::cref(test));
    }

    [[nodiscard]] bool isTouchedBy(const Frustum& frustum) const;
    [[nodiscard]] bool isEnclosedBy(const Frustum& frustum) const;

private:
    [[nodiscard]] bool passesNear(const Box3& box, const std::function<bool(std::uint32_t)>& test) const;

    std::vector<Vec3> vertices_;
    std::vector<Triangle> triangles_;
    Box3 bounds_;
    double radius_ = 0;
    std::shared_ptr<const TriangleTree> tree_;
};

} // namespace scriber
