#include "model/formats/dxf/DxfFlattening.h"

#include "model/base/Text.h"
#include "model/figure/Curve.h"
#include "model/figure/Faults.h"
#include "model/formats/dxf/DxfSplines.h"
#include "model/formats/dxf/DxfTidying.h"

#include <numbers>

namespace scriber {
namespace {

/// Whether they are square to each other and equally long.
bool spanACircle(const Vec2& a, const Vec2& b)
{
    return std::abs(a.squaredNorm() - b.squaredNorm()) + std::abs(a.dot(b)) <= 1e-8 * a.squaredNorm();
}

figure::Entity flatConic(std::vector<Vec2> points, const Vec2& first, const Vec2& second, double sweep)
{
    const Vec2 centre = points[0];
    const bool hasEnds = points.size() > 3 && (points[3] - points[4]).norm() > dxfSamePlace;
    if (!hasEnds && sweep < std::numbers::pi)
        return figure::line(points[3], points[4]);
    if (hasEnds && figure::cross(first, second) < 0)
        std::swap(points[3], points[4]);
    if (spanACircle(first, second))
        return hasEnds ? figure::arc(centre, points[3], points[4]) : figure::circle(centre, first.norm());

    const double angle = std::atan2(2 * first.dot(second), first.squaredNorm() - second.squaredNorm()) / 2;
    Vec2 major = std::cos(angle) * first + std::sin(angle) * second;
    // Either end would do. Always choosing the same lets doubles be known.
    major *= std::copysign(1, major.dot(Vec2(1, 0.01)));
    figure::Entity ellipse =
        figure::ellipse(centre, centre + major, std::abs(figure::cross(first, second)) / major.norm());
    if (hasEnds) {
        ellipse.kind = figure::EntityKind::EllipseArc;
        ellipse.points.insert(ellipse.points.end(), {points[3], points[4]});
    }
    return ellipse;
}

/// A hole that was written as a spline should still give a cylinder.
figure::Entity roundIfItIs(const figure::Entity& spline)
{
    const figure::Curve curve(spline);
    const Vec2& start = spline.points.front();
    const Vec2 a = curve.at(1.0 / 3) - start;
    const Vec2 b = curve.at(2.0 / 3) - start;
    const double turn = figure::cross(a, b);
    const Vec2 across = a * b.squaredNorm() - b * a.squaredNorm();
    const Vec2 centre = start + Vec2(-across.y(), across.x()) / (2 * turn);
    const double radius = (start - centre).norm();
    if (!std::ranges::all_of(curve.samples(), [&](double parameter) {
            const Vec2 spoke = curve.at(parameter) - centre;
            return std::abs(spoke.norm() - radius) < 1e-8 * a.norm() &&
                   figure::cross(spoke, curve.velocity(parameter)) * turn > 0;
        }))
        return spline;
    const Vec2& end = spline.points.back();
    if ((end - start).norm() <= dxfSamePlace)
        return figure::circle(centre, radius);
    return turn > 0 ? figure::arc(centre, start, end) : figure::arc(centre, end, start);
}

figure::Entity flatSpline(std::vector<Vec2> poles, const DxfCurve& curve)
{
    figure::Entity spline{.kind = figure::EntityKind::PoleSpline, .points = std::move(poles), .knots = curve.knots};
    if (std::ranges::adjacent_find(curve.weights, std::not_equal_to()) == curve.weights.end())
        return spline;
    spline.weights = curve.weights;
    return figure::faultIn(spline) ? spline : roundIfItIs(spline);
}

} // namespace

std::optional<FlatDxfCurve> flattenedDxfCurve(const DxfCurve& curve, const Transform& placement)
{
    const Eigen::Matrix<double, 2, 3> squash = placement.linear().topRows<2>();
    if (curve.kind == DxfCurve::Through && !(spanACircle(squash.col(0), squash.col(1)) && squash.col(2).isZero()))
        return flattenedDxfCurve(polesOfDxfSpline(curve), placement);

    std::vector<Vec2> points;
    Box3 box;
    for (const Vec3& each : curve.points) {
        const Vec3 placed = placement * each;
        if (!(placed.array().abs() <= figure::largestNumber).all())
            throw DxfRefusal{Text::tr("It has a coordinate beyond the limit of 1e12 mm.")};
        box.extend(placed);
        points.emplace_back(placed.head<2>());
    }
    // Flat drawings often have a little noise in Z.
    constexpr double steepest = 0.01;
    if (box.sizes().z() > std::max(widestDxfGap, steepest * box.sizes().head<2>().norm()))
        return std::nullopt;

    const double height = box.center().z();
    switch (curve.kind) {
    case DxfCurve::Point:
        return FlatDxfCurve{figure::point(points[0]), height};
    case DxfCurve::Line:
        return FlatDxfCurve{figure::line(points[0], points[1]), height};
    case DxfCurve::Conic:
        return FlatDxfCurve{flatConic(std::move(points), squash * (curve.points[1] - curve.points[0]),
                                      squash * (curve.points[2] - curve.points[0]), curve.sweep),
                            height};
    case DxfCurve::Poles:
        return FlatDxfCurve{flatSpline(std::move(points), curve), height};
    case DxfCurve::Through:
        break;
    }
    return FlatDxfCurve{figure::spline(std::move(points)), height};
}

} // namespace scriber
