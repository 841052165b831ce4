#include "model/occt/ShapeFitting.h"

#include <ElSLib.hxx>
#include <GeomAdaptor_Surface.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_Circle.hxx>
#include <Geom_ConicalSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <Geom_Ellipse.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>
#include <Geom_SphericalSurface.hxx>
#include <Geom_SurfaceOfLinearExtrusion.hxx>
#include <Geom_SurfaceOfRevolution.hxx>
#include <Geom_ToroidalSurface.hxx>
#include <math.hxx>

namespace scriber {
namespace {

constexpr double exactFit = 2e-7;
constexpr double closeFit = 1e-5;
/// The last digits are given up before a spline's poles grow so many that all later work is slow.
constexpr std::array fittingTolerances{exactFit, closeFit, 1e-4, 1e-3};
constexpr double roundOfAngle = 2 * std::numbers::pi;
/// Uneven, so that no symmetry hides a misfit.
constexpr std::array trialShares{0.0, 0.07, 0.19, 0.33, 0.46, 0.58, 0.71, 0.83, 0.94, 1.0};

bool keepsPace(const Span& span, const CurveFunction& curve)
{
    return std::ranges::all_of(trialShares,
                               [&](double share) { return (span.at(share) - curve(share)).norm() < exactFit; });
}

/// Through four points that are evenly spaced in its angle.
std::optional<Span> ellipseAlong(const CurveFunction& curve)
{
    const std::array points{curve(0), curve(0.25), curve(0.5), curve(0.75)};
    const Vec3 chord = points[2] - points[1];
    const double cosine = ((points[3] - points[0]).dot(chord) / chord.squaredNorm() - 1) / 2;
    if (!std::isfinite(cosine) || cosine < -1e-9 || cosine > 1 - 1e-6)
        return std::nullopt;
    const double step = std::acos(std::max(cosine, 0.0));
    const Vec3 centre = points[1] + (points[0] + points[2] - 2 * points[1]) / (2 - 2 * cosine);
    const Vec3 one = points[1] - centre;
    const Vec3 other = (points[2] - points[0]) / (2 * std::sin(step));
    const double phase = std::atan2(2 * one.dot(other), one.squaredNorm() - other.squaredNorm()) / 2;
    const Vec3 major = one * std::cos(phase) + other * std::sin(phase);
    const Vec3 minor = other * std::cos(phase) - one * std::sin(phase);
    if (minor.norm() < 1e-5 || minor.norm() > major.norm())
        return std::nullopt;
    const gp_Ax2 frame(toPoint(centre), toVector(major.cross(minor).normalized()), toVector(major));
    const double first = std::fmod(roundOfAngle - step - phase, roundOfAngle);
    return Span{new Geom_Ellipse(frame, major.norm(), minor.norm()), first, first + 4 * step};
}

int poleCountOf(const Span& spline)
{
    return Handle(Geom_BSplineCurve)::DownCast(spline.curve)->NbPoles();
}

Span splineFitting(const CurveFunction& curve)
{
    for (const double tolerance : fittingTolerances)
        if (const std::optional<Span> spline = splineAlong(curve, tolerance))
            return *spline;
    throw Standard_Failure("no spline follows the curve");
}

std::optional<gp_Circ> circleAlong(const CurveFunction& curve)
{
    const std::optional<Span> span = simpleCurveAlong(curve, exactFit);
    const auto circle = span ? Handle(Geom_Circle)::DownCast(span->curve) : nullptr;
    return circle ? std::optional(circle->Circ()) : std::nullopt;
}

/// Its angle starts opposite to the middle, which keeps the seam off an open face.
gp_Ax3 frameBehind(const gp_Circ& circle, const Vec3& middle)
{
    return {circle.Location(), circle.Axis().Direction(), gp_Vec(toPoint(middle), circle.Location())};
}

Handle(Geom_Surface) planeUnder(const SurfaceFunction& surface)
{
    const Vec3 normal = velocityOf([&](double u) { return surface(u, 0.46); }, 0.46)
                            .cross(velocityOf([&](double v) { return surface(0.46, v); }, 0.46));
    // Chords give the direction to the last digit, and the derivatives give its sense.
    const Vec3 origin = surface(0.46, 0.46);
    Vec3 sum = Vec3::Zero();
    for (const double share : trialShares) {
        const Vec3 across = (surface(share, 0.19) - origin).cross(surface(0.83, share) - origin);
        sum += across.dot(normal) < 0 ? Vec3(-across) : across;
    }
    return sum.norm() > 1e-14 ? new Geom_Plane(toPoint(origin), toVector(sum.normalized())) : nullptr;
}

/// With its rulings along V. Its ends may be cut at any slant.
Handle(Geom_Surface) cylinderUnder(const SurfaceFunction& surface)
{
    const Vec3 ruling = (surface(0.5, 1) - surface(0.5, 0)).normalized();
    const Vec3 middle = surface(0.5, 0.5);
    const auto circle = circleAlong([&](double u) -> Vec3 {
        const Vec3 point = surface(u, 0.5);
        return point - ruling * ruling.dot(point - middle);
    });
    return circle ? new Geom_CylindricalSurface(frameBehind(*circle, middle), circle->Radius()) : nullptr;
}

/// One that turns with V.
Handle(Geom_Surface) revolutionUnder(const SurfaceFunction& surface)
{
    const auto parallel = circleAlong([&](double v) { return surface(0.46, v); });
    if (!parallel)
        return {};
    gp_Ax3 frame = frameBehind(*parallel, surface(0.46, 0.5));
    const Vec3 axis = toVec3(frame.Direction().XYZ());
    const CurveFunction meridian = [&, centre = toVec3(frame.Location().XYZ())](double u) {
        const Vec3 way = surface(u, 0.5) - centre;
        return Vec3(way.cross(axis).norm(), way.dot(axis), 0);
    };
    if (const auto circle = circleAlong(meridian)) {
        frame.Translate(toVector(axis * circle->Location().Y()));
        if (circle->Location().X() < exactFit)
            return new Geom_SphericalSurface(frame, circle->Radius());
        return new Geom_ToroidalSurface(frame, circle->Location().X(), circle->Radius());
    }
    const Vec3 slant = meridian(1) - meridian(0);
    if (std::abs(slant.y()) < exactFit)
        return {};
    if (std::abs(slant.x()) < exactFit)
        return new Geom_CylindricalSurface(frame, parallel->Radius());
    return new Geom_ConicalSurface(frame, std::atan(slant.x() / slant.y()), parallel->Radius());
}

Vec2 parametersOn(const GeomAdaptor_Surface& surface, const Vec3& point)
{
    Vec2 uv;
    const auto on = [&](const auto& shape) { ElSLib::Parameters(shape, toPoint(point), uv.x(), uv.y()); };
    switch (surface.GetType()) {
    case GeomAbs_Plane:
        on(surface.Plane());
        break;
    case GeomAbs_Cylinder:
        on(surface.Cylinder());
        break;
    case GeomAbs_Cone:
        on(surface.Cone());
        break;
    case GeomAbs_Sphere:
        on(surface.Sphere());
        break;
    default: {
        // The kernel's own answer may be on the other sheet of a torus that has no hole.
        const gp_Torus torus = surface.Torus();
        const gp_Vec way(torus.Location(), toPoint(point));
        const Vec2 round(way.Dot(torus.XAxis().Direction()), way.Dot(torus.YAxis().Direction()));
        uv = {std::numbers::pi + std::atan2(-round.y(), -round.x()),
              std::atan2(way.Dot(torus.Axis().Direction()), round.norm() - torus.MajorRadius())};
    }
    }
    return uv;
}

std::function<gp_Pnt2d(const Vec2& shares)> chartOf(const Handle(Geom_Surface) & fitted, const SurfaceFunction& surface)
{
    const GeomAdaptor_Surface adaptor(fitted);
    const auto near = [=](const Vec2& shares, const Vec2& guess) {
        Vec2 uv = parametersOn(adaptor, surface(shares.x(), shares.y()));
        for (const int way : {0, 1})
            if (way == 0 ? adaptor.IsUPeriodic() : adaptor.IsVPeriodic())
                uv[way] = guess[way] + std::remainder(uv[way] - guess[way], roundOfAngle);
        return uv;
    };
    const Vec2 middle(0.5, 0.5);
    const Vec2 atMiddle = near(middle, Vec2(std::numbers::pi, std::numbers::pi + 1e-6));
    return [=](const Vec2& shares) {
        const auto isPole = [&](const Vec2& uv) { return adaptor.DN(uv.x(), uv.y(), 1, 0).Magnitude() < 1e-6; };
        const Vec2 halfway = near((shares + middle) / 2, atMiddle);
        Vec2 uv = near(shares, halfway);
        // A pole has no angle of its own, so it takes that of the meridian which leads to it.
        for (const Vec2& inward : {Vec2(shares.x(), 0.5), Vec2(0.5, shares.y())}) {
            if (!isPole(uv))
                break;
            if (const Vec2 beside = near(shares + 1e-3 * (inward - shares), halfway); !isPole(beside))
                return gp_Pnt2d(beside.x(), uv.y());
        }
        return gp_Pnt2d(uv.x(), uv.y());
    };
}

FittedSurface charted(const Handle(Geom_Surface) & fitted, const SurfaceFunction& surface)
{
    return fitted ? FittedSurface{fitted, chartOf(fitted, surface)} : FittedSurface();
}

/// One that moves straight, or turns, evenly with V.
FittedSurface carriedCurveUnder(const SurfaceFunction& surface)
{
    const CurveFunction rail = [&](double v) { return surface(0.46, v); };
    const std::optional<Span> way = simpleCurveAlong(rail, exactFit);
    if (!way || !keepsPace(*way, rail) || (surface(0.46, 0) - surface(0, 0)).norm() < closeFit)
        return {};
    const Span side = curveFitting([&](double u) { return surface(u, 0); });
    if (const auto circle = Handle(Geom_Circle)::DownCast(way->curve))
        return {new Geom_SurfaceOfRevolution(side.curve, circle->Axis()), [=](const Vec2& shares) {
                    return gp_Pnt2d(way->parameterAt(shares.y()), side.parameterAt(shares.x()));
                }};
    return {new Geom_SurfaceOfLinearExtrusion(side.curve, toVector(rail(1) - rail(0))),
            [=](const Vec2& shares) { return gp_Pnt2d(side.parameterAt(shares.x()), way->parameterAt(shares.y())); }};
}

bool liesOn(const SurfaceFunction& surface, const FittedSurface& fitted, double tolerance)
{
    const auto holdsAt = [&](const Vec2& shares) {
        const gp_Pnt2d uv = fitted.chart(shares);
        return fitted.surface->Value(uv.X(), uv.Y()).Distance(toPoint(surface(shares.x(), shares.y()))) < tolerance;
    };
    return fitted.surface && std::ranges::all_of(trialShares, [&](double u) {
               return std::ranges::all_of(trialShares, [&](double v) { return holdsAt({u, v}); });
           });
}

/// How many points a spline needs along U. Nothing if it would need too many.
std::optional<int> gridCountFor(const SurfaceFunction& surface, double tolerance)
{
    int count = 2;
    for (const double v : {0.0, 0.46, 1.0}) {
        const CurveFunction curve = [&](double u) { return surface(u, v); };
        const auto isEven = [&](double u) { return (curve(u) - (1 - u) * curve(0) - u * curve(1)).norm() < exactFit; };
        if (std::ranges::all_of(trialShares, isEven))
            continue;
        const std::optional<Span> spline = splineAlong(curve, tolerance);
        if (!spline)
            return std::nullopt;
        count = std::max(count, poleCountOf(*spline));
    }
    return count;
}

Handle(Geom_Surface) splineUnder(const SurfaceFunction& surface, const SurfaceFunction& crosswise)
{
    constexpr int mostPoles = 2500;
    for (const double tolerance : fittingTolerances) {
        const std::optional<int> across = gridCountFor(surface, tolerance);
        const std::optional<int> along = across ? gridCountFor(crosswise, tolerance) : std::nullopt;
        if (along && (*across * *along <= mostPoles || tolerance == fittingTolerances.back()))
            return surfaceThrough([&](const Vec2& shares) { return surface(shares.x(), shares.y()); },
                                  {Vec2::Zero(), Vec2::Ones()}, *across, *along);
    }
    throw Standard_Failure("no spline follows the surface");
}

} // namespace

Span curveFitting(const CurveFunction& curve)
{
    if (const auto simple = simpleCurveAlong(curve, exactFit); simple && keepsPace(*simple, curve))
        return *simple;
    const std::optional<Span> ellipse = ellipseAlong(curve);
    return ellipse && keepsPace(*ellipse, curve) ? *ellipse : splineFitting(curve);
}

FittedSurface surfaceFitting(const SurfaceFunction& surface)
{
    const SurfaceFunction crosswise = [&](double u, double v) { return surface(v, u); };
    for (const auto& [under, function] : {std::pair(&planeUnder, &surface),
                                          {&cylinderUnder, &surface},
                                          {&revolutionUnder, &surface},
                                          {&revolutionUnder, &crosswise}})
        if (FittedSurface fitted = charted(under(*function), surface); liesOn(surface, fitted, exactFit))
            return fitted;
    if (FittedSurface fitted = carriedCurveUnder(surface); liesOn(surface, fitted, closeFit))
        return fitted;
    return {splineUnder(surface, crosswise), [](const Vec2& shares) { return gp_Pnt2d(shares.x(), shares.y()); }};
}

std::optional<Vec2> meetingOf(const CurveFunction& one, const CurveFunction& other, Vec2 guess)
{
    constexpr double touching = 4e-6;
    Vec3 gap = other(guess.y()) - one(guess.x());
    if (gap.norm() < touching)
        return guess;
    for (int step = 0; step < 30 && gap.norm() > 1e-11; ++step) {
        Eigen::Matrix<double, 3, 2> ways;
        ways << velocityOf(one, guess.x()), -velocityOf(other, guess.y());
        // The damping lets curves that are all but parallel close the gap along their way.
        Eigen::Matrix2d normal = ways.transpose() * ways;
        normal.diagonal() *= 1 + 1e-12;
        guess += normal.inverse() * (ways.transpose() * gap);
        if (!guess.allFinite())
            return std::nullopt;
        gap = other(guess.y()) - one(guess.x());
    }
    return gap.norm() < touching ? std::optional(guess) : std::nullopt;
}

Vec3 velocityOf(const CurveFunction& curve, double share)
{
    constexpr double step = 1e-5;
    return (curve(share + step) - curve(share - step)) / (2 * step);
}

std::vector<std::pair<double, double>> gaussRule(int pieces)
{
    constexpr int order = 5;
    math_Vector points(1, order);
    math_Vector weights(1, order);
    math::GaussPoints(order, points);
    math::GaussWeights(order, weights);
    std::vector<std::pair<double, double>> rule;
    for (int piece = 0; piece < pieces; ++piece)
        for (int index = 1; index <= order; ++index)
            rule.emplace_back((piece + (1 + points(index)) / 2) / pieces, weights(index) / 2 / pieces);
    return rule;
}

} // namespace scriber
