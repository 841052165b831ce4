#pragma once

#include "picking/Geometry.h"

#include <optional>

namespace scriber {

/// Where a solid is the same however it is turned about an axis: all over a washer, and along a bolt but for its head.
struct Roundness {
    Vec3 point = Vec3::Zero();
    Vec3 axis = Vec3::UnitZ();
    /// The stretch that is not round, along the axis from `point`. There is none if `from` is the greater.
    double from = std::numeric_limits<double>::infinity();
    double to = -std::numeric_limits<double>::infinity();

    /// Something with these `bounds` stands at `placement` in the solid's frame. If the solid is round everywhere
    /// within `reach` of it, this gives the turn about the axis that brings it to a standard angle. Otherwise it gives
    /// no turn.
    [[nodiscard]] Transform turnToStandard(const Box3& bounds, const Transform& placement, double reach) const
    {
        constexpr double touching = 1e-6;
        const double middle = axis.dot(placement * bounds.center() - point);
        const Vec3 leans = placement.linear().transpose() * axis;
        const double half = leans.cwiseAbs().dot(bounds.sizes()) / 2 + reach - touching;
        if (middle + half > from && middle - half < to)
            return Transform::Identity();
        // One of the other's first two axes is well away from this axis, and shows the angle.
        const Vec3 hand = placement.linear().col(std::abs(leans.x()) < 0.8 * leans.norm() ? 0 : 1);
        const Vec3 zero = axis.unitOrthogonal();
        const double angle = std::atan2(axis.cross(zero).dot(hand), zero.dot(hand));
        return Eigen::Translation3d(point) * Eigen::AngleAxisd(-angle, axis) * Eigen::Translation3d(-point);
    }
};

} // namespace scriber
