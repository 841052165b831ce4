#include "picking/TriangleMesh.h"

#include "picking/TriangleTest.h"
#include "picking/WideWalk.h"

namespace scriber {

TriangleMesh::TriangleMesh(std::vector<Vec3> vertices, std::vector<Triangle> triangles,
                           std::span<const std::uint32_t> groupStarts)
    : vertices_(std::move(vertices)), triangles_(std::move(triangles))
{
    std::vector<bool> isUsed(vertices_.size());
    for (const Triangle& triangle : triangles_)
        for (const std::uint32_t corner : triangle)
            isUsed[corner] = true;
    std::vector<std::uint32_t> used;
    for (std::uint32_t vertex = 0; vertex < vertices_.size(); ++vertex)
        if (isUsed[vertex])
            used.push_back(vertex);
    for (const std::uint32_t vertex : used)
        bounds_.extend(vertices_[vertex]);
    for (const std::uint32_t vertex : used)
        radius_ = std::max(radius_, (vertices_[vertex] - bounds_.center()).norm());
    tree_ = std::make_shared<const TriangleTree>(*this, used, groupStarts);
}

std::optional<MeshHit> TriangleMesh::intersect(const Ray& ray, double maxDistance) const
{
    const auto [distance, entry] = nearestTriangle(TriangleTree::Access(*this), ray, maxDistance);
    return entry ? std::optional(MeshHit{distance, entry->triangle, entry->group}) : std::nullopt;
}

std::vector<MeshHit> TriangleMesh::intersectAll(const Ray& ray) const
{
    const TriangleTest test(ray);
    std::vector<MeshHit> hits;
    tree_->hierarchy().walk(ray, [&](std::uint32_t first, std::uint32_t count) {
        for (const auto& [corners, triangle, group] : tree_->leaf(first, count)) {
            const auto& [a, b, c] = corners;
            if (const auto distance = test.distanceTo(vertices_[a], vertices_[b], vertices_[c]))
                hits.push_back({*distance, triangle, group});
        }
    });
    // A triangle may lie in several leaves, so drop repeated hits.
    std::ranges::sort(hits, {}, &MeshHit::triangle);
    hits.erase(std::ranges::unique(hits, {}, &MeshHit::triangle).begin(), hits.end());
    return hits;
}

bool TriangleMesh::passesNear(const Box3& box, const std::function<bool(std::uint32_t)>& test) const
{
    return !tree_->hierarchy().walk(box, [&](std::uint32_t first, std::uint32_t count) {
        return std::ranges::none_of(tree_->leaf(first, count), std::cref(test), &TriangleTree::Entry::triangle);
    });
}

bool TriangleMesh::isTouchedBy(const Frustum& frustum) const
{
    return tree_->isTouchedBy(frustum, Frustum::allPlanes, vertices_.data());
}

bool TriangleMesh::isEnclosedBy(const Frustum& frustum) const
{
    return tree_->isEnclosedBy(frustum, Frustum::allPlanes, vertices_.data());
}

} // namespace scriber
