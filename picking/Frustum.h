#pragma once

#include "picking/Geometry.h"

#include <array>
#include <cstdint>

namespace scriber {

/// The half-space where `heightOf` is not negative. The normal need not be of unit length.
struct Plane {
    Vec3 normal;
    double offset = 0;

    [[nodiscard]] double heightOf(const Vec3& point) const { return normal.dot(point) + offset; }
};

enum class Side : std::uint8_t { Outside, Straddling, Inside };

/// The convex region that a screen rectangle shows: four sides and the eye plane, with no far end.
class Frustum {
public:
    using Planes = std::array<Plane, 5>;

    /// The planes are measured from `anchor`, which keeps them precise far from the world's origin.
    Frustum(Vec3 anchor, Planes planes) : anchor_(std::move(anchor)), planes_(std::move(planes)) {}

    /// A bit for each plane.
    static constexpr unsigned allPlanes = 31;

    /// The same region, in the coordinates of something placed by `placement`. Only the `kept` planes bound it.
    [[nodiscard]] Frustum inFrameOf(const Transform& placement, unsigned kept = allPlanes) const;

    [[nodiscard]] const Vec3& anchor() const { return anchor_; }
    [[nodiscard]] const Planes& planes() const { return planes_; }

    /// Its planes, measured from another point.
    [[nodiscard]] Planes planesFrom(const Vec3& point) const;

    /// It may answer `Straddling` for a box that is outside, if no single plane has the whole box outside it.
    [[nodiscard]] Side sideOf(const Box3& box) const;
    [[nodiscard]] bool contains(const Vec3& point) const;
    [[nodiscard]] bool touches(const Vec3& a, const Vec3& b, const Vec3& c) const;
    /// Whether it touches the box's surface, and not just its inside.
    [[nodiscard]] bool touches(const Box3& box) const;

private:
    Vec3 anchor_;
    Planes planes_;
};

} // namespace scriber
