#pragma once

#include "model/occt/Tweak.h"

#include <Geom_Surface.hxx>
#include <ShapeAnalysis_Surface.hxx>
#include <gp_Pnt2d.hxx>

namespace scriber {

/// For finding where surfaces meet. It is zero in the directions in which they hold a point hardly at all.
Eigen::Matrix3d inverseWhereStiff(const Eigen::Matrix3d& stiffness);

/// Without any trimming of its own.
Handle(Geom_Surface) wholeSurfaceOf(const TopoDS_Face& face);

/// The surface that a face will have after a tweak, untrimmed. Unless it is given outright, it keeps its parameters.
class MovingSurface {
public:
    /// The point of the surface that is nearest to a given one.
    struct Foot {
        gp_Pnt2d uv;
        Vec3 point;
        Vec3 normal;
    };

    /// A spline is extended by `margin`. Throws if the surface would turn inside out.
    MovingSurface(const TopoDS_Face& face, const std::optional<FaceMove>& move, double margin);

    [[nodiscard]] const Handle(Geom_Surface) & surface() const { return surface_; }
    [[nodiscard]] bool moves() const { return move_.has_value(); }
    /// Null unless it moves by a motion or to a given surface.
    [[nodiscard]] const FaceMove* carrier() const { return move_ && move_->carry ? &*move_ : nullptr; }
    /// Whether it differs from the surface that the face has.
    [[nodiscard]] bool isNew() const { return isNew_; }
    [[nodiscard]] bool isPlane() const;
    [[nodiscard]] double slack() const { return move_ ? move_->slack : 0; }

    /// How the point that had these parameters moves.
    [[nodiscard]] Vec3 displacement(const gp_Pnt2d& uv) const;
    /// On a periodic surface, the parameters are those closest to `near`.
    [[nodiscard]] Foot footOf(const Vec3& point, const gp_Pnt2d& near) const;

private:
    Handle(Geom_Surface) before_;
    Handle(Geom_Surface) surface_;
    Handle(ShapeAnalysis_Surface) analysis_;
    std::optional<FaceMove> move_;
    bool isNew_ = false;
    std::optional<Eigen::AlignedBox2d> rangeWithPole_; ///< The face's parameters, if it is a spline that has a pole.
};

} // namespace scriber
