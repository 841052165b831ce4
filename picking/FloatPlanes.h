#pragma once

#include "picking/Frustum.h"

#include <bit>

namespace scriber {

struct BvhNode;

/// Those planes of a frustum that may cut a hierarchy, measured from its origin and in `float`.
struct FloatPlanes {
    /// More than rounding can change a height, as a share of the sizes of its terms.
    static constexpr float epsilons = 4 * std::numeric_limits<float>::epsilon();

    struct Each {
        Eigen::Vector3f normal;
        float offset;
        float rounding; ///< Of the offset. Boxes have margins for the rest.
    };

    /// How a node's lanes lie. Rounding may make a lane count as cut, but never as outside or inside.
    struct Sides {
        unsigned outside = 0; ///< This and the next two have a bit for each lane that is in use.
        unsigned inside = 0;
        unsigned cut = 0;
        std::array<std::uint32_t, 8> planes; ///< By lane: a bit for each plane that it does not lie wholly within.
    };

    /// `wanted` has a bit for each plane.
    FloatPlanes(const Frustum& frustum, unsigned wanted, const Vec3& origin) : cutting(wanted)
    {
        const Vec3 shift = origin - frustum.anchor();
        for (; wanted != 0; wanted &= wanted - 1) {
            const Plane& plane = frustum.planes()[std::countr_zero(wanted)];
            const double offset = plane.heightOf(shift);
            const double lost = 1e-15 * plane.normal.cwiseAbs().dot(shift.cwiseAbs());
            each[std::countr_zero(wanted)] = {plane.normal.cast<float>(), float(offset),
                                              float(epsilons * std::abs(offset) + lost)};
        }
    }

    /// Against `some` of the planes, with this processor's widest vectors.
    void sort(const BvhNode& node, unsigned some, Sides& sides) const;

    unsigned cutting;
    std::array<Each, 5> each;
};

} // namespace scriber
