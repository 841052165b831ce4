#include "picking/TriangleMesh.h"

#include "picking/TriangleBoxes.h"
#include "picking/TriangleTest.h"
#include "picking/WideWalk.h"

#include <algorithm>

namespace scriber {

TriangleMesh::TriangleMesh(std::vector<Vec3> vertices, std::vector<Triangle> triangles)
    : vertices_(std::move(vertices)), triangles_(std::move(triangles))
{
    if (triangles_.empty())
        return;
    for (const Triangle& triangle : triangles_)
        for (const std::uint32_t corner : triangle)
            bounds_.extend(vertices_[corner]);
    bvh_.origin = bounds_.center();

    double squaredRadius = 0;
    for (const Triangle& triangle : triangles_)
        for (const std::uint32_t corner : triangle)
            squaredRadius = std::max(squaredRadius, (vertices_[corner] - bvh_.origin).squaredNorm());
    radius_ = std::sqrt(squaredRadius);

    constexpr std::uint32_t leafSize = 4;
    std::vector<BvhItem> items = boxesOfTriangles(vertices_, triangles_, bvh_.origin);
    bvh_.nodes = buildBvhNodes(items, leafSize);
    leafOrder_.resize(items.size());
    std::ranges::transform(items, leafOrder_.begin(), &BvhItem::id);
}

Vec3 TriangleMesh::normalOf(std::uint32_t triangle) const
{
    const auto& [a, b, c] = triangles_[triangle];
    return (vertices_[b] - vertices_[a]).cross(vertices_[c] - vertices_[a]).normalized();
}

std::optional<MeshHit> TriangleMesh::intersect(const Ray& ray, double reach) const
{
    const TriangleTest test(ray);
    std::optional<MeshHit> nearest;
    walkWide(bvh_, ray, reach, [&](std::uint32_t first, std::uint32_t count) {
        for (const std::uint32_t triangle : std::span(leafOrder_).subspan(first, count)) {
            const auto& [a, b, c] = triangles_[triangle];
            const auto distance = test.distanceTo(vertices_[a], vertices_[b], vertices_[c]);
            if (!distance || *distance > reach || (nearest && *distance == reach && triangle > nearest->triangle))
                continue;
            nearest = MeshHit{*distance, triangle};
            reach = *distance;
        }
    });
    return nearest;
}

std::vector<MeshHit> TriangleMesh::intersectAll(const Ray& ray) const
{
    const TriangleTest test(ray);
    std::vector<MeshHit> hits;
    bvh_.walk(ray, std::numeric_limits<double>::infinity(), [&](std::uint32_t first, std::uint32_t count) {
        for (const std::uint32_t triangle : std::span(leafOrder_).subspan(first, count)) {
            const auto& [a, b, c] = triangles_[triangle];
            if (const auto distance = test.distanceTo(vertices_[a], vertices_[b], vertices_[c]))
                hits.push_back({*distance, triangle});
        }
    });
    // A triangle may lie in several leaves.
    std::ranges::sort(hits, {}, &MeshHit::triangle);
    hits.erase(std::ranges::unique(hits, {}, &MeshHit::triangle).begin(), hits.end());
    return hits;
}

bool TriangleMesh::isTouchedBy(const Frustum& frustum) const
{
    const auto isTouched = [&](std::uint32_t triangle) {
        const auto& [a, b, c] = triangles_[triangle];
        return frustum.touches(vertices_[a], vertices_[b], vertices_[c]);
    };
    return !bvh_.walk(frustum, Side::Outside, [&](std::uint32_t first, std::uint32_t count, Side side) {
        return side != Side::Inside && std::ranges::none_of(std::span(leafOrder_).subspan(first, count), isTouched);
    });
}

bool TriangleMesh::isEnclosedBy(const Frustum& frustum) const
{
    const auto isEnclosed = [&](std::uint32_t triangle) {
        return std::ranges::all_of(triangles_[triangle],
                                   [&](std::uint32_t corner) { return frustum.contains(vertices_[corner]); });
    };
    return bvh_.walk(frustum, Side::Inside, [&](std::uint32_t first, std::uint32_t count, Side side) {
        return side != Side::Outside && std::ranges::all_of(std::span(leafOrder_).subspan(first, count), isEnclosed);
    });
}

} // namespace scriber
