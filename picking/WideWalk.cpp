#include "picking/WideWalk.h"

#include <bit>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "picking/WideWalk.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scriber::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Covers the rounding in the slab test, and keeps exact ties within reach.
constexpr double tieSlack = 1 + 1e-12;

/// A lane's entry distance with the lane's number in its last bits. As integers these sort without a branch.
using Key = std::uint64_t;
using Keys = std::array<Key, BvhNode::width>;
constexpr Key laneBits = BvhNode::width - 1;

class RaySlabs {
public:
    RaySlabs(const Ray& ray, const Vec3& origin)
    {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            // Never infinite, since a ray in a slab's very plane would then give NaN.
            const double step = ray.direction[axis];
            start_[axis] = ray.origin[axis] - origin[axis];
            inverse_[axis] = std::abs(step) < 1e-200 ? 1e200 : 1 / step;
            nearRow_[axis] = inverse_[axis] < 0 ? axis + 3 : axis;
            farRow_[axis] = inverse_[axis] < 0 ? axis : axis + 3;
        }
    }

    /// Returns a bit for each lane that the ray enters. The keys of the others sort last.
    HWY_INLINE unsigned enter(const BvhNode& node, double reach, Keys& keys) const
    {
        const hn::CappedTag<double, BvhNode::width> doubles;
        const hn::Rebind<float, decltype(doubles)> floats;
        const hn::RebindToUnsigned<decltype(doubles)> words;
        unsigned entered = 0;
        for (std::size_t lane = 0; lane < BvhNode::width; lane += hn::Lanes(doubles)) {
            const auto crossing = [&](std::size_t row, std::size_t axis) HWY_ATTR {
                const auto bound = hn::PromoteTo(doubles, hn::Load(floats, &node.bounds[row][lane]));
                return hn::Mul(hn::Sub(bound, hn::Set(doubles, start_[axis])), hn::Set(doubles, inverse_[axis]));
            };
            const auto entry = hn::Max(hn::Max(crossing(nearRow_[0], 0), crossing(nearRow_[1], 1)),
                                       hn::Max(crossing(nearRow_[2], 2), hn::Zero(doubles)));
            const auto exit = hn::Min(hn::Min(crossing(farRow_[0], 0), crossing(farRow_[1], 1)),
                                      hn::Min(crossing(farRow_[2], 2), hn::Set(doubles, std::min(reach, 1e300))));
            const auto enters = hn::Le(entry, hn::Mul(exit, hn::Set(doubles, tieSlack)));
            const auto key =
                hn::Or(hn::And(hn::BitCast(words, entry), hn::Set(words, ~laneBits)), hn::Iota(words, lane));
            hn::StoreU(hn::IfThenElse(hn::RebindMask(words, enters), key, hn::Set(words, ~Key(0))), words, &keys[lane]);
            std::array<std::uint8_t, 8> bits;
            hn::StoreMaskBits(doubles, enters, bits.data());
            entered |= unsigned(bits[0]) << lane;
        }
        return entered;
    }

private:
    std::array<double, 3> start_, inverse_;
    std::array<std::size_t, 3> nearRow_, farRow_;
};

HWY_INLINE void order(Key& low, Key& high)
{
    const Key flip = (low ^ high) & -Key(high < low);
    low ^= flip;
    high ^= flip;
}

void walkRay(const Bvh& bvh, const Ray& ray, const double& reach, LeafVisitor visit, const void* context)
{
    struct Pending {
        double entry;
        std::uint32_t child, count;
    };
    const RaySlabs slabs(ray, bvh.origin);
    const BvhNode* const nodes = bvh.nodes.data();
    std::array<Pending, (Bvh::maxDepth + 1) * BvhNode::width> stack;
    std::size_t size = 0;
    for (Pending next{0, 0, 0};;) {
        Keys keys;
        if (next.count > 0) {
            visit(context, next.child, next.count);
        } else if (const unsigned entered =
                       next.child == BvhNode::none ? 0 : slabs.enter(nodes[next.child], reach, keys)) {
            const BvhNode& node = nodes[next.child];
            Key nearest = std::countr_zero(entered);
            if (!std::has_single_bit(entered)) {
                auto [a, b, c, d] = keys;
                order(a, b);
                order(c, d);
                order(a, c);
                order(b, d);
                order(b, c);
                for (const Key key : {d, c, b}) {
                    stack[size] = {std::bit_cast<double>(key & ~laneBits), node.child[key & laneBits],
                                   node.count[key & laneBits]};
                    size += key == ~Key(0) ? 0 : 1;
                }
                nearest = a & laneBits;
            }
            next = {0, node.child[nearest], node.count[nearest]};
            continue;
        }
        do {
            if (size == 0)
                return;
            next = stack[--size];
        } while (next.entry > reach * tieSlack);
    }
}

} // namespace scriber::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scriber {

HWY_EXPORT(walkRay);

void walkWide(const Bvh& bvh, const Ray& ray, const double& reach, LeafVisitor visit, const void* context)
{
    HWY_DYNAMIC_DISPATCH(walkRay)(bvh, ray, reach, visit, context);
}

} // namespace scriber
#endif
