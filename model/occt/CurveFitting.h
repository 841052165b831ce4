#pragma once

#include "model/occt/Occt.h"

#include <Geom2d_Curve.hxx>
#include <Geom_Curve.hxx>
#include <Geom_Surface.hxx>
#include <gp_Pnt2d.hxx>

namespace scriber {

/// A stretch of a curve.
struct Span {
    Handle(Geom_Curve) curve;
    double first = 0;
    double last = 0;

    [[nodiscard]] double parameterAt(double share) const { return std::lerp(first, last, share); }
    [[nodiscard]] Vec3 at(double share) const { return toVec3(curve->Value(parameterAt(share)).XYZ()); }
    [[nodiscard]] bool curveReaches(double parameter) const
    {
        return curve->IsPeriodic() ||
               (parameter > curve->FirstParameter() - 1e-9 && parameter < curve->LastParameter() + 1e-9);
    }
    /// The parameter of the nearest point on the curve, found by starting from `near`. It may lie outside the span.
    [[nodiscard]] double footOf(const Vec3& point, double near) const;
};

/// Gives the point at a share, from 0 to 1, of the way along a path.
using PathOfPoints = std::function<std::optional<Vec3>(double share)>;

/// The line or circle that the path follows to within `tolerance`, if there is one.
std::optional<Span> simpleCurveAlong(const PathOfPoints& path, double tolerance);
/// Nothing if a point is missing, or no spline keeps within `tolerance`.
std::optional<Span> splineAlong(const PathOfPoints& path, double tolerance, int mostPieces = 400);
/// Says whether a spline through some points of a path is good enough at a share that lies between two of them.
using SplineTest = std::function<bool(const Span& spline, double share)>;
std::optional<Span> splineAlong(const PathOfPoints& path, const SplineTest& isClose, int mostPieces = 400);

/// A curve through points that are evenly spaced from the parameter `first` to `last`. It is a line if they allow that.
Handle(Geom2d_Curve) curveThrough(const std::vector<gp_Pnt2d>& points, double first, double last);

/// A spline through a grid of points, `across` in U and `along` in V, that has them at the same parameters.
Handle(Geom_Surface) surfaceThrough(const std::function<Vec3(const Vec2&)>& pointAt, const Eigen::AlignedBox2d& range,
                                    int across, int along);

} // namespace scriber
