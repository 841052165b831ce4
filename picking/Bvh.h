#pragma once

#include "picking/Frustum.h"
#include "picking/Geometry.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace scriber {

using FloatBox = Eigen::AlignedBox3f;

/// `box` as seen from `origin`, rounded outward so that it still holds all that it held.
FloatBox enclosingFloatBox(const Box3& box, const Vec3& origin);
/// Half the surface area, which is what the surface area heuristic compares.
float halfArea(const FloatBox& box);

/// Four children in two cache lines. Each bound is stored for all four side by side, so one vector instruction tests
/// them.
struct alignas(64) BvhNode {
    static constexpr std::size_t width = 4;
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// Low X, Y, Z, then high X, Y, Z. An empty lane is inside out, so no ray enters it.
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
};

/// A bounding volume hierarchy over items that its owner keeps. Node 0 is the root.
///
/// Boxes are `float`, measured from `origin` and rounded outward. They only ever prune, so the answers are as exact as
/// the owner's `double` tests of the leaves.
struct Bvh {
    static constexpr int maxDepth = 64;

    Vec3 origin = Vec3::Zero();
    std::vector<BvhNode> nodes{1};

    /// Calls `visit(first, count)` for each leaf that the ray enters within `reach`, nearer ones first.
    /// The visitor may shorten `reach`.
    template <class Visit>
    void walk(const Ray& ray, const double& reach, Visit visit) const;

    /// Calls `visit(first, count, side)` for each leaf that is not known to be on the `skipped` side, until it returns
    /// false. Returns whether it got to the end.
    template <class Visit>
    bool walk(const Frustum& frustum, Side skipped, Visit visit) const;

    /// Calls `visit(first, count)` for each leaf that the box may meet, until it returns false. Returns whether it got
    /// to the end.
    template <class Visit>
    bool walk(const Box3& box, Visit visit) const;

private:
    static constexpr std::size_t stackSize = maxDepth * BvhNode::width;
    /// Covers the rounding in the slab test, and keeps exact ties within reach.
    static constexpr double slack = 1 + 1e-12;

    struct Slabs {
        Vec3 start;
        Vec3 inverse;
        std::array<std::size_t, 3> nearRow{};
        std::array<std::size_t, 3> farRow{};

        Slabs(const Ray& ray, const Vec3& origin) : start(ray.origin - origin)
        {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                // Never infinite, since a ray in a slab's very plane would then give NaN.
                const double step = ray.direction[axis];
                inverse[axis] = std::abs(step) < 1e-200 ? 1e200 : 1 / step;
                nearRow[axis] = inverse[axis] < 0 ? axis + 3 : axis;
                farRow[axis] = inverse[axis] < 0 ? axis : axis + 3;
            }
        }
    };
};

template <class Visit>
void Bvh::walk(const Ray& ray, const double& reach, Visit visit) const
{
    struct Pending {
        double entry;
        std::uint32_t child, count;
    };
    const Slabs slabs(ray, origin);
    std::array<Pending, stackSize> stack;
    std::size_t size = 0;
    stack[size++] = {0, 0, 0};

    while (size > 0) {
        const Pending next = stack[--size];
        if (next.entry > reach * slack)
            continue;
        if (next.count > 0) {
            visit(next.child, next.count);
            continue;
        }

        const BvhNode& node = nodes[next.child];
        using Lanes = Eigen::Array<double, BvhNode::width, 1>;
        const auto crossing = [&](std::size_t row, std::size_t axis) -> Lanes {
            const Lanes bound = Eigen::Array<float, BvhNode::width, 1>::Map(node.bounds[row].data()).cast<double>();
            return (bound - slabs.start[axis]) * slabs.inverse[axis];
        };
        Lanes entry = Lanes::Zero();
        Lanes exit = Lanes::Constant(std::min(reach, 1e300));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            entry = entry.max(crossing(slabs.nearRow[axis], axis));
            exit = exit.min(crossing(slabs.farRow[axis], axis));
        }

        const std::size_t siblings = size;
        for (std::size_t lane = 0; lane < BvhNode::width; ++lane) {
            if (!(entry[lane] <= exit[lane] * slack) || node.child[lane] == BvhNode::none)
                continue;
            std::size_t at = size++;
            for (; at > siblings && stack[at - 1].entry < entry[lane]; --at)
                stack[at] = stack[at - 1];
            stack[at] = {entry[lane], node.child[lane], node.count[lane]};
        }
    }
}

template <class Visit>
bool Bvh::walk(const Frustum& frustum, Side skipped, Visit visit) const
{
    struct Pending {
        std::uint32_t node;
        Side side;
    };
    const Frustum local = frustum.inFrameOf(Transform(Eigen::Translation3d(origin)));
    std::array<Pending, stackSize> stack;
    std::size_t size = 0;
    stack[size++] = {0, Side::Straddling};

    while (size > 0) {
        const Pending next = stack[--size];
        const BvhNode& node = nodes[next.node];
        for (std::size_t lane = 0; lane < BvhNode::width; ++lane) {
            if (node.child[lane] == BvhNode::none)
                continue;
            const Side side = next.side == Side::Straddling ? local.sideOf(node.box(lane).cast<double>()) : next.side;
            if (side == skipped)
                continue;
            if (node.count[lane] == 0)
                stack[size++] = {node.child[lane], side};
            else if (!visit(node.child[lane], node.count[lane], side))
                return false;
        }
    }
    return true;
}

template <class Visit>
bool Bvh::walk(const Box3& box, Visit visit) const
{
    const FloatBox local = enclosingFloatBox(box, origin);
    std::array<std::uint32_t, stackSize> stack;
    std::size_t size = 0;
    stack[size++] = 0;
    while (size > 0) {
        const BvhNode& node = nodes[stack[--size]];
        for (std::size_t lane = 0; lane < BvhNode::width; ++lane) {
            if (node.child[lane] == BvhNode::none || !node.box(lane).intersects(local))
                continue;
            if (node.count[lane] == 0)
                stack[size++] = node.child[lane];
            else if (!visit(node.child[lane], node.count[lane]))
                return false;
        }
    }
    return true;
}

} // namespace scriber
