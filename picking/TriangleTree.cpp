#include "picking/TriangleTree.h"

#include "picking/TriangleBoxes.h"

namespace scriber {

TriangleTree::Access::Access(const TriangleMesh& mesh)
    : origin(mesh.tree().bvh_.origin),
      nodes(mesh.tree().bvh_.nodes.data()),
      entries(mesh.tree().entries_.data()),
      vertices(mesh.vertices().data())
{
}

TriangleTree::TriangleTree(const TriangleMesh& mesh, std::span<const std::uint32_t> corners,
                           std::span<const std::uint32_t> groupStarts)
{
    if (corners.empty())
        return;
    bvh_.origin = mesh.bounds().center();
    radius_ = float(mesh.radius());
    findOutposts(mesh.vertices(), corners);

    std::vector<std::uint32_t> groups(mesh.triangles().size());
    for (std::uint32_t triangle = 0, group = 0; triangle < groups.size(); groups[triangle++] = group)
        while (group + 1 < groupStarts.size() && groupStarts[group + 1] <= triangle)
            ++group;

    // A ray tests four triangles at once.
    constexpr LeafSizes leafSizes{.whole = 4, .most = 8};
    std::vector<BvhItem> items = boxesOfTriangles(mesh.vertices(), mesh.triangles(), bvh_.origin);
    bvh_.nodes = buildBvhNodes(items, leafSizes);
    entries_.reserve(items.size());
    for (BvhNode& node : bvh_.nodes) {
        for (std::size_t lane = 0; lane < BvhNode::width; ++lane) {
            if (node.count[lane] == 0)
                continue;
            // Several slices of one triangle need one entry.
            const std::span<BvhItem> own = std::span(items).subspan(node.child[lane], node.count[lane]);
            std::ranges::sort(own, {}, &BvhItem::id);
            node.child[lane] = entries_.size();
            node.count[lane] -= std::ranges::unique(own, {}, &BvhItem::id).size();
            for (const BvhItem& item : own.first(node.count[lane]))
                entries_.push_back({mesh.triangles()[item.id], item.id, groups[item.id]});
        }
    }
    entries_.shrink_to_fit();
}

void TriangleTree::findOutposts(const std::vector<Vec3>& vertices, std::span<const std::uint32_t> corners)
{
    Eigen::Index next = 0;
    for (const Vec3& way :
         {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1), Vec3(1, 1, 1), Vec3(1, 1, -1), Vec3(1, -1, 1), Vec3(-1, 1, 1)}) {
        const auto [low, high] =
            std::ranges::minmax(corners, {}, [&](std::uint32_t corner) { return way.dot(vertices[corner]); });
        // The last also fills the spare places.
        for (const std::uint32_t corner : {low, high}) {
            for (int axis = 0; axis < 3; ++axis)
                outposts_[axis].tail(Outposts::SizeAtCompileTime - next) =
                    float((vertices[corner] - bvh_.origin)[axis]);
            ++next;
        }
    }
}

TriangleTree::Outposts TriangleTree::heightsOver(const FloatPlanes& planes, float doubt) const
{
    Outposts least = Outposts::Constant(1);
    for (unsigned rest = planes.cutting; rest != 0; rest &= rest - 1) {
        const auto& [normal, offset, rounding] = planes.each[std::countr_zero(rest)];
        const float margin = rounding + FloatPlanes::epsilons * radius_ * normal.lpNorm<1>();
        least = least.min(normal.x() * outposts_[0] + normal.y() * outposts_[1] + normal.z() * outposts_[2] +
                          (offset + doubt * margin));
    }
    return least;
}

bool TriangleTree::isTouchedBy(const Frustum& frustum, unsigned cutting, const Vec3* vertices) const
{
    const auto isTouched = [&](const Entry& entry) {
        const auto& [a, b, c] = entry.corners;
        return frustum.touches(vertices[a], vertices[b], vertices[c]);
    };
    const FloatPlanes planes(frustum, cutting, bvh_.origin);
    return (!entries_.empty() && heightsOver(planes, -1).maxCoeff() > 0) ||
           !bvh_.walk(planes, Side::Outside, [&](std::uint32_t first, std::uint32_t count, unsigned cut) {
               return cut != 0 && std::ranges::none_of(leaf(first, count), isTouched);
           });
}

bool TriangleTree::isEnclosedBy(const Frustum& frustum, unsigned cutting, const Vec3* vertices) const
{
    const auto isEnclosed = [&](const Entry& entry) {
        return std::ranges::all_of(entry.corners,
                                   [&](std::uint32_t corner) { return frustum.contains(vertices[corner]); });
    };
    const FloatPlanes planes(frustum, cutting, bvh_.origin);
    return (entries_.empty() || !(heightsOver(planes, 1).minCoeff() < 0)) &&
           bvh_.walk(planes, Side::Inside, [&](std::uint32_t first, std::uint32_t count, unsigned cut) {
               return cut != 0 && std::ranges::all_of(leaf(first, count), isEnclosed);
           });
}

} // namespace scriber
