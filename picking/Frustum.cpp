#include "picking/Frustum.h"

#include <algorithm>
#include <bit>

namespace scriber {
namespace {

/// A clipped polygon. A convex one gains at most one corner from each plane. The spare capacity is for a nearly
/// degenerate one, where rounding can add more.
struct Polygon {
    std::array<Vec3, 24> corners;
    std::size_t count = 0;

    void add(const Vec3& corner)
    {
        if (count < corners.size())
            corners[count++] = corner;
    }
};

void clip(const Polygon& polygon, const Plane& plane, Polygon& kept)
{
    kept.count = 0;
    for (std::size_t i = 0; i < polygon.count; ++i) {
        const Vec3& from = polygon.corners[i];
        const Vec3& to = polygon.corners[(i + 1) % polygon.count];
        const double fromHeight = plane.heightOf(from);
        const double toHeight = plane.heightOf(to);
        if (fromHeight >= 0)
            kept.add(from);
        if ((fromHeight >= 0) != (toHeight >= 0))
            kept.add(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
    }
}

} // namespace

Frustum Frustum::inFrameOf(const Transform& placement, unsigned kept) const
{
    const Vec3 shift = placement.translation() - anchor_;
    Frustum moved = *this;
    moved.anchor_.setZero();
    moved.planes_.fill({Vec3::Zero(), 1});
    for (; kept != 0; kept &= kept - 1) {
        const int index = std::countr_zero(kept);
        moved.planes_[index] = {placement.linear().transpose() * planes_[index].normal, planes_[index].heightOf(shift)};
    }
    return moved;
}

Frustum::Planes Frustum::planesFrom(const Vec3& point) const
{
    Planes moved = planes_;
    for (Plane& plane : moved)
        plane.offset = plane.heightOf(point - anchor_);
    return moved;
}

Side Frustum::sideOf(const Box3& box) const
{
    const Vec3 centre = box.center() - anchor_;
    const Vec3 half = box.sizes() / 2;
    Side side = Side::Inside;
    for (const Plane& plane : planes_) {
        const double height = plane.heightOf(centre);
        const double halfHeight = plane.normal.cwiseAbs().dot(half);
        if (height < -halfHeight)
            return Side::Outside;
        if (height < halfHeight)
            side = Side::Straddling;
    }
    return side;
}

bool Frustum::contains(const Vec3& point) const
{
    const Vec3 offset = point - anchor_;
    return std::ranges::all_of(planes_, [&](const Plane& plane) { return plane.heightOf(offset) >= 0; });
}

bool Frustum::touches(const Vec3& a, const Vec3& b, const Vec3& c) const
{
    for (const Plane& plane : planes_)
        if (plane.heightOf(a - anchor_) < 0 && plane.heightOf(b - anchor_) < 0 && plane.heightOf(c - anchor_) < 0)
            return false;
    std::array<Polygon, 2> polygons;
    for (const Vec3* corner : {&a, &b, &c})
        polygons[0].add(*corner - anchor_);
    for (std::size_t i = 0; i < planes_.size(); ++i) {
        Polygon& kept = polygons[(i + 1) % 2];
        clip(polygons[i % 2], planes_[i], kept);
        if (kept.count == 0)
            return false;
    }
    return true;
}

bool Frustum::touches(const Box3& box) const
{
    static constexpr std::array<std::array<int, 4>, 6> sides{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    return std::ranges::any_of(sides, [&](const std::array<int, 4>& side) {
        const Vec3 first = cornerOf(box, side[0]);
        const Vec3 across = cornerOf(box, side[2]);
        return touches(first, cornerOf(box, side[1]), across) || touches(first, across, cornerOf(box, side[3]));
    });
}

} // namespace scriber
