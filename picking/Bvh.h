#pragma once

#include "picking/FloatPlanes.h"
#include "picking/Geometry.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace scriber {

using FloatBox = Eigen::AlignedBox3f;

/// Returns `box` measured from `origin`, in `float`. It is rounded outward, so it still encloses the original.
FloatBox enclosingFloatBox(const Box3& box, const Vec3& origin);
/// Half the surface area, which is what the surface area heuristic compares.
float halfArea(const FloatBox& box);

/// A node of up to eight children, in four cache lines. Each child has a slot, called a lane. Each bound is stored for
/// all lanes side by side, so one vector instruction tests them all.
struct alignas(64) BvhNode {
    static constexpr std::size_t width = 8;
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// Low X, Y, Z, then high X, Y, Z. An empty lane has its low bounds above its high ones, so no ray enters it.
    std::array<std::array<float, width>, 6> bounds{};
    /// The child node, or a leaf's first item, or `none`.
    std::array<std::uint32_t, width> child{};
    /// A leaf's number of items; 0 for a child node.
    std::array<std::uint32_t, width> count{};

    BvhNode();
    [[nodiscard]] FloatBox box(std::size_t lane) const;
    [[nodiscard]] FloatBox box() const;
    void setBox(std::size_t lane, const FloatBox& box);
    void set(std::size_t lane, const FloatBox& box, std::uint32_t first, std::uint32_t items);
    void clear(std::size_t lane);

    /// This and the next return bit masks, with one bit for each lane.
    [[nodiscard]] unsigned usedLanes() const
    {
        unsigned lanes = 0;
        for (std::size_t lane = 0; lane < width; ++lane)
            lanes |= unsigned(child[lane] != none) << lane;
        return lanes;
    }
    [[nodiscard]] unsigned lanesEnteredBy(const Ray& ray) const;
};

/// Starts loading an object into the cache. A walk mostly waits for memory, so it does this for nodes that it will
/// visit later.
template <class Object>
[[gnu::always_inline]] inline void prefetch(const Object& object)
{
    constexpr std::size_t cacheLine = 64;
    for (std::size_t line = 0; line < sizeof(Object); line += cacheLine)
        __builtin_prefetch(reinterpret_cast<const char*>(&object) + line);
}

/// A bounding volume hierarchy over items that its owner keeps. Node 0 is the root.
///
/// Boxes are `float`, measured from `origin` and rounded outward. They serve only to skip items, so the answers are as
/// exact as the owner's `double` tests of the leaves.
struct Bvh {
    static constexpr int maxDepth = 64;
    static constexpr std::size_t stackSize = (maxDepth + 1) * BvhNode::width;

    Vec3 origin = Vec3::Zero();
    std::vector<BvhNode> nodes{1};

    /// Calls `visit(first, count)` for each leaf that the ray enters. It is plain `double` code, and the reference for
    /// `walkWide`.
    template <class Visit>
    void walk(const Ray& ray, Visit visit) const;

    /// Calls `visit(first, count, cutting)` for each leaf that is not known to be on the `skipped` side, until it
    /// returns false. `cutting` has a bit for each plane that may cut the leaf, and is 0 if the leaf lies wholly on the
    /// other side. A node that does so is visited in place of its leaves, with its number as `first` and a count of 0.
    /// Returns false if the visitor stopped the walk.
    template <class Visit>
    bool walk(const FloatPlanes& planes, Side skipped, Visit visit) const;

    /// Calls `visit(first, count)` for each leaf that the box may meet, until it returns false. Returns false if the
    /// visitor stopped the walk.
    template <class Visit>
    bool walk(const Box3& box, Visit visit) const;

private:
    /// `lanesOf(node)` chooses the lanes to follow.
    template <class Choose, class Visit>
    bool walkChosen(Choose lanesOf, Visit visit) const;
};

template <class Choose, class Visit>
bool Bvh::walkChosen(Choose lanesOf, Visit visit) const
{
    std::array<std::uint32_t, stackSize> stack;
    std::size_t size = 0;
    stack[size++] = 0;
    while (size > 0) {
        const BvhNode& node = nodes[stack[--size]];
        for (unsigned lanes = lanesOf(node); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            if (node.count[lane] == 0)
                stack[size++] = node.child[lane];
            else if (!visit(node.child[lane], node.count[lane]))
                return false;
        }
    }
    return true;
}

template <class Visit>
void Bvh::walk(const Ray& ray, Visit visit) const
{
    const Ray local{ray.origin - origin, ray.direction};
    walkChosen([&](const BvhNode& node) { return node.lanesEnteredBy(local); },
               [&](std::uint32_t first, std::uint32_t count) {
                   visit(first, count);
                   return true;
               });
}

template <class Visit>
bool Bvh::walk(const FloatPlanes& planes, Side skipped, Visit visit) const
{
    struct Pending {
        std::uint32_t node;
        unsigned planes; ///< A bit for each plane that cuts the node's box. The others need no more tests.
    };
    std::array<Pending, stackSize> stack;
    std::size_t size = 0;
    stack[size++] = {0, planes.cutting};
    FloatPlanes::Sides sides;
    while (size > 0) {
        const Pending next = stack[--size];
        const BvhNode& node = nodes[next.node];
        planes.sort(node, next.planes, sides);
        // Visit the lanes that lie wholly on the wanted side first, since one of them may let the visitor stop.
        for (unsigned lanes = skipped == Side::Outside ? sides.inside : sides.outside; lanes != 0; lanes &= lanes - 1)
            if (const int lane = std::countr_zero(lanes); !visit(node.child[lane], node.count[lane], 0U))
                return false;
        for (unsigned lanes = sides.cut; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            if (node.count[lane] == 0) {
                stack[size++] = {node.child[lane], sides.planes[lane]};
                prefetch(nodes[node.child[lane]]);
            } else if (!visit(node.child[lane], node.count[lane], sides.planes[lane])) {
                return false;
            }
        }
    }
    return true;
}

template <class Visit>
bool Bvh::walk(const Box3& box, Visit visit) const
{
    const FloatBox local = enclosingFloatBox(box, origin);
    const auto meeting = [&](const BvhNode& node) {
        unsigned lanes = 0;
        for (std::size_t lane = 0; lane < BvhNode::width; ++lane)
            lanes |= unsigned(node.box(lane).intersects(local)) << lane;
        return lanes & node.usedLanes();
    };
    return walkChosen(meeting, visit);
}

} // namespace scriber
