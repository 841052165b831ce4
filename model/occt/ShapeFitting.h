#pragma once

#include "model/occt/CurveFitting.h"

// Finds the simplest geometry for a curve or a surface that is known only as a function of shares from 0 to 1.
namespace scriber {

using CurveFunction = std::function<Vec3(double share)>;
using SurfaceFunction = std::function<Vec3(double u, double v)>;

/// A line, a circle, an ellipse or a spline, which has the function's points at the same shares. It throws if no
/// spline comes near enough.
Span curveFitting(const CurveFunction& curve);

struct FittedSurface {
    Handle(Geom_Surface) surface;
    /// Its parameters for the function's own. They run on past a seam, and have no jump at a pole.
    std::function<gp_Pnt2d(const Vec2& shares)> chart;
};

/// A plane, a cylinder, a cone, a sphere or a torus; or else a curve that is moved straight or turned; or a spline.
FittedSurface surfaceFitting(const SurfaceFunction& surface);

/// The shares at which two curves meet, near a guess. Nothing if they pass one another by.
std::optional<Vec2> meetingOf(const CurveFunction& one, const CurveFunction& other, Vec2 guess);

/// The derivative by the share.
Vec3 velocityOf(const CurveFunction& curve, double share);

/// Shares and their weights, for Gauss's rule on so many equal pieces.
std::vector<std::pair<double, double>> gaussRule(int pieces);

} // namespace scriber
