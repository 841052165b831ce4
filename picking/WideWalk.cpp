#include "picking/WideWalk.h"

#include "picking/TriangleTest.h"

#include <bit>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "picking/WideWalk.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scriber::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr double floatRounding = std::numeric_limits<float>::epsilon();

/// The bits of a lane's entry distance, with the lane's number in place of the lowest three. Clearing those again never
/// gives more than the true distance. Keys sort by distance when compared as integers.
using Key = std::uint32_t;
using Keys = std::array<Key, BvhNode::width>;
constexpr Key laneBits = BvhNode::width - 1;

class RaySlabs {
public:
    RaySlabs(const Ray& ray, const Vec3& origin)
    {
        // The fourth number only fills the vectors.
        const auto padded = [](const Vec3& three) {
            return Eigen::Array4d(three.x(), three.y(), three.z(), three.z());
        };
        const Eigen::Array4d start = padded(ray.origin - origin);
        const Eigen::Array4d step = padded(ray.direction);
        // Thicken the ray to cover its own rounding to float. The boxes have margins for theirs.
        const double thickness = 3 * floatRounding * start.abs().maxCoeff();
        // Keep each step from zero, or a ray that lies in the plane of a box's side would give NaN.
        const double leastStep = 1e-15 * step.abs().maxCoeff();
        inverse_ = (step.abs() < leastStep).select(leastStep, step).cast<float>().inverse();
        const Eigen::Array4d inverse = inverse_.cast<double>();
        nearShift_ = (-start * inverse - thickness * inverse.abs()).cast<float>();
        farShift_ = (-start * inverse + thickness * inverse.abs()).cast<float>();
        for (int axis = 0; axis < 3; ++axis) {
            const int flip = 3 * int(step[axis] <= -leastStep);
            nearRow_[axis] = axis + flip;
            farRow_[axis] = axis + 3 - flip;
        }
    }

    /// Returns a bit for each lane that the ray enters.
    HWY_INLINE unsigned enter(const BvhNode& node, float maxDistance, Keys& keys) const
    {
        const hn::CappedTag<float, BvhNode::width> floats;
        const hn::RebindToUnsigned<decltype(floats)> words;
        unsigned entered = 0;
        prefetch(node.child);
        for (std::size_t lane = 0; lane < BvhNode::width; lane += hn::Lanes(floats)) {
            const auto crossing = [&](std::size_t row, std::size_t axis, float shift) HWY_ATTR {
                return hn::MulAdd(hn::Load(floats, &node.bounds[row][lane]), hn::Set(floats, inverse_[axis]),
                                  hn::Set(floats, shift));
            };
            const auto near = [&](std::size_t axis)
                                  HWY_ATTR { return crossing(nearRow_[axis], axis, nearShift_[axis]); };
            const auto far = [&](std::size_t axis) HWY_ATTR { return crossing(farRow_[axis], axis, farShift_[axis]); };
            const auto entry = hn::Max(hn::Max(near(0), near(1)), hn::Max(near(2), hn::Zero(floats)));
            const auto exit = hn::Min(hn::Min(far(0), far(1)), hn::Min(far(2), hn::Set(floats, maxDistance)));
            const auto distance = hn::And(hn::BitCast(words, entry), hn::Set(words, ~Key(0) >> 1U & ~laneBits));
            hn::StoreU(hn::Or(distance, hn::Iota(words, Key(lane))), words, &keys[lane]);
            std::array<std::uint8_t, 8> bits;
            hn::StoreMaskBits(floats, hn::Le(entry, exit), bits.data());
            entered |= unsigned(bits[0]) << lane;
        }
        return entered;
    }

private:
    Eigen::Array4f inverse_, nearShift_, farShift_;
    std::array<std::size_t, 3> nearRow_, farRow_;
};

HWY_INLINE float roundedUp(double maxDistance)
{
    return float(std::min(maxDistance, 1e37) * (1 + floatRounding));
}

struct Pending {
    Key key;
    std::uint32_t parent;
};
using PendingStack = std::array<Pending, Bvh::stackSize>;

/// Returns the nearest of the entered lanes, and stacks the others with the nearer on top.
HWY_INLINE Pending takeNearest(std::uint32_t index, unsigned entered, const Keys& keys, PendingStack& stack,
                               std::size_t& size)
{
    if ((entered & (entered - 1)) == 0)
        return {Key(std::countr_zero(entered)), index};
    Key nearest = keys[std::countr_zero(entered)];
    const std::size_t siblings = size;
    for (entered &= entered - 1; entered != 0; entered &= entered - 1) {
        const Key key = keys[std::countr_zero(entered)];
        const Key farther = std::max(key, nearest);
        nearest = std::min(key, nearest);
        std::size_t at = size++;
        for (; at > siblings && stack[at - 1].key < farther; --at)
            stack[at] = stack[at - 1];
        stack[at] = {farther, index};
    }
    return {nearest, index};
}

template <class Visit>
HWY_INLINE void walkNodes(const BvhNode* nodes, const RaySlabs& slabs, const double& maxDistance, const Visit& visit)
{
    PendingStack stack;
    std::size_t size = 0;
    float limit = roundedUp(maxDistance);
    for (std::uint32_t index = 0;;) {
        Keys keys;
        const unsigned entered = index == BvhNode::none ? 0 : slabs.enter(nodes[index], limit, keys);
        Pending next{};
        if (entered != 0) {
            next = takeNearest(index, entered, keys, stack, size);
        } else if (size > 0) {
            next = stack[--size];
        } else {
            return;
        }
        for (;; next = stack[--size]) {
            if (std::bit_cast<float>(next.key & ~laneBits) <= limit) {
                const BvhNode& parent = nodes[next.parent];
                index = parent.child[next.key & laneBits];
                const std::uint32_t count = parent.count[next.key & laneBits];
                if (count == 0)
                    break;
                visit(index, count);
                limit = roundedUp(maxDistance);
            }
            if (size == 0)
                return;
        }
    }
}

[[gnu::flatten]] void walkRay(const Bvh& bvh, const Ray& ray, const double& maxDistance, LeafVisitor visit,
                              const void* context)
{
    walkNodes(bvh.nodes.data(), RaySlabs(ray, bvh.origin), maxDistance, std::bind_front(visit, context));
}

/// Tests a triangle and up to three `more` at once, with no branch until one of them is hit.
HWY_INLINE void testFour(const TriangleTest& test, const Vec3* vertices, const TriangleTree::Entry* first,
                         unsigned more, TriangleTree::Nearest& nearest)
{
    const std::array four{first, first + std::min(more, 1U), first + std::min(more, 2U), first + more};
    const auto passage = test.pass<Eigen::Array4d>([&](std::size_t corner, Eigen::Index axis) {
        const auto of = [&](std::size_t lane) { return vertices[four[lane]->corners[corner]][axis]; };
        return Eigen::Array4d(of(0), of(1), of(2), of(3));
    });
    const auto& [a, b, c] = passage.weights;
    const Eigen::Array4d mixed = (-a.min(b).min(c)).min(a.max(b).max(c));
    unsigned lanes = 0;
#pragma GCC unroll 4
    for (int lane = 0; lane < 4; ++lane)
        lanes |= unsigned(mixed[lane] <= 0) << lane;
    lanes &= (2U << more) - 1;
    if (lanes == 0)
        return;
    const Eigen::Array4d distances = test.distanceOf(passage);
    for (; lanes != 0; lanes &= lanes - 1) {
        const double distance = distances[std::countr_zero(lanes)];
        const TriangleTree::Entry* entry = first + std::countr_zero(lanes);
        if (distance > 0 &&
            (distance < nearest.distance ||
             (distance == nearest.distance && (!nearest.entry || entry->triangle < nearest.entry->triangle))))
            nearest = {distance, entry};
    }
}

[[gnu::flatten]] TriangleTree::Nearest walkToTriangle(const TriangleTree::Access& tree, const Ray& ray,
                                                      double maxDistance)
{
    const TriangleTest test(ray);
    TriangleTree::Nearest nearest{maxDistance, nullptr};
    walkNodes(tree.nodes, RaySlabs(ray, tree.origin), nearest.distance,
              [&](std::uint32_t first, std::uint32_t count) HWY_ATTR {
                  const TriangleTree::Entry* const leaf = tree.entries + first;
                  for (std::uint32_t next = 0; next < count; next += 4)
                      testFour(test, tree.vertices, leaf + next, std::min(count - next - 1, 3U), nearest);
              });
    return nearest;
}

} // namespace scriber::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scriber {

HWY_EXPORT(walkRay);
HWY_EXPORT(walkToTriangle);

void walkWide(const Bvh& bvh, const Ray& ray, const double& maxDistance, LeafVisitor visit, const void* context)
{
    HWY_DYNAMIC_DISPATCH(walkRay)(bvh, ray, maxDistance, visit, context);
}

TriangleTree::Nearest nearestTriangle(const TriangleTree::Access& tree, const Ray& ray, double maxDistance)
{
    return HWY_DYNAMIC_DISPATCH(walkToTriangle)(tree, ray, maxDistance);
}

} // namespace scriber
#endif
