#include "picking/FloatPlanes.h"

#include "picking/Bvh.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "picking/FloatPlanes.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scriber::HWY_NAMESPACE {

void sortLanes(const FloatPlanes& planes, const BvhNode& node, unsigned some, FloatPlanes::Sides& sides)
{
    namespace simd = hwy::HWY_NAMESPACE;
    const simd::CappedTag<float, BvhNode::width> floats;
    const simd::RebindToUnsigned<decltype(floats)> words;
    unsigned unused = 0;
    unsigned reached = 0;
    unsigned uncut = 0;
    for (std::size_t lane = 0; lane < BvhNode::width; lane += simd::Lanes(floats)) {
        auto beyond = simd::Zero(words);
        auto cutting = simd::Zero(words);
        for (unsigned rest = some; rest != 0; rest &= rest - 1) {
            const FloatPlanes::Each& plane = planes.each[std::countr_zero(rest)];
            auto lowest = simd::Set(floats, plane.offset - plane.rounding);
            auto highest = simd::Set(floats, plane.offset + plane.rounding);
#pragma GCC unroll 3
            for (int axis = 0; axis < 3; ++axis) {
                const auto step = simd::Set(floats, plane.normal[axis]);
                const auto atLow = simd::Mul(simd::Load(floats, &node.bounds[axis][lane]), step);
                const auto atHigh = simd::Mul(simd::Load(floats, &node.bounds[axis + 3][lane]), step);
                lowest = simd::Add(lowest, simd::Min(atLow, atHigh));
                highest = simd::Add(highest, simd::Max(atLow, atHigh));
            }
            const auto bitIfBelow = [&](auto height) HWY_ATTR {
                return simd::IfThenElseZero(simd::RebindMask(words, simd::Lt(height, simd::Zero(floats))),
                                            simd::Set(words, rest & -rest));
            };
            beyond = simd::Or(beyond, bitIfBelow(highest));
            cutting = simd::Or(cutting, bitIfBelow(lowest));
        }
        const auto lanesWhere = [&](auto values, std::uint32_t equal) HWY_ATTR {
            std::array<std::uint8_t, 8> bits;
            simd::StoreMaskBits(words, simd::Eq(values, simd::Set(words, equal)), bits.data());
            return unsigned(bits[0]) << lane;
        };
        simd::StoreU(cutting, words, &sides.planes[lane]);
        unused |= lanesWhere(simd::Load(words, &node.child[lane]), BvhNode::none);
        reached |= lanesWhere(beyond, 0);
        uncut |= lanesWhere(cutting, 0);
    }
    const unsigned used = ~unused & 0xffU;
    sides.outside = used & ~reached;
    sides.inside = used & uncut;
    sides.cut = used & reached & ~uncut;
}

} // namespace scriber::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scriber {

HWY_EXPORT(sortLanes);

void FloatPlanes::sort(const BvhNode& node, unsigned some, Sides& sides) const
{
    HWY_DYNAMIC_DISPATCH(sortLanes)(*this, node, some, sides);
}

} // namespace scriber
#endif
