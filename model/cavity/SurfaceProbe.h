#pragma once

#include "model/occt/FootSeeds.h"

#include <GeomAdaptor_Surface.hxx>

namespace scriber::cavity {

/// Finds the feet of points on the surface of a face, much faster than the kernel does. Of a cone or a torus that
/// passes through its axis, only the face's own side counts.
class SurfaceProbe {
public:
    struct Foot {
        Vec2 uv; ///< On a closed surface, within half a period of the face's middle.
        Vec3 point;
        Vec3 normal; ///< The surface's own, whichever way the face looks.
        double height = 0;
    };

    explicit SurfaceProbe(const TopoDS_Face& face);

    [[nodiscard]] const Handle(Geom_Surface) & surface() const { return surface_.Surface(); }
    [[nodiscard]] bool isAnalytic() const { return !seeds_; }
    [[nodiscard]] bool isPlane() const { return surface_.GetType() == GeomAbs_Plane; }
    /// The rectangle around the face's parameters.
    [[nodiscard]] const Eigen::AlignedBox2d& range() const { return range_; }
    /// Zero if the surface is open that way.
    [[nodiscard]] double period(int axis) const { return periods_[axis]; }

    [[nodiscard]] Vec3 at(const Vec2& uv) const;
    /// On a spline it is the nearest point, which may be on the border.
    [[nodiscard]] Foot footOf(const Vec3& point) const;
    /// From the rectangle. It is exact only over it.
    [[nodiscard]] double distanceTo(const Vec3& point) const;
    /// The parameter that makes no difference there, as at the apex of a cone.
    [[nodiscard]] std::optional<int> idleAxisAt(const Vec2& uv, double within) const;

private:
    [[nodiscard]] Foot footOnRevolved(const Vec3& local) const;
    [[nodiscard]] Foot footOnSpline(const Vec3& point) const;
    [[nodiscard]] Vec2 confined(Vec2 uv) const;

    GeomAdaptor_Surface surface_;
    /// An offset surface has its feet at the parameters of those on its basis, which is far quicker to evaluate.
    GeomAdaptor_Surface basis_ = surface_;
    double offset_ = 0;
    Eigen::AlignedBox2d range_;
    Eigen::AlignedBox2d limits_; ///< Of the search on a spline.
    Vec2 periods_ = Vec2::Zero();
    std::optional<FootSeeds> seeds_;
    Transform frame_ = Transform::Identity(); ///< Left-handed if the surface's is.
    double hand_ = 1;
    double radius_ = 0; ///< Where V is zero, or of a torus's centre line.
    double tube_ = 0;
    Vec2 slope_{0, 1}; ///< Of a cone's side: away from the axis, and along it.
    double side_ = 1;  ///< -1 if the face lies beyond the axis.
};

} // namespace scriber::cavity
