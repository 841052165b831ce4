#include "model/worker/Projecting.h"

#include "model/figure/Curve.h"
#include "model/figure/Faults.h"
#include "model/occt/NamedEdges.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRep_Tool.hxx>
#include <Eigen/SVD>
#include <GeomConvert.hxx>
#include <GeomConvert_CompCurveToBSplineCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <gp_Elips.hxx>

namespace scriber {
namespace {

constexpr double flatEnough = 1e-7;

figure::Entity lineOrPoint(const Vec2& start, const Vec2& end)
{
    return (end - start).norm() < flatEnough ? figure::point(start) : figure::line(start, end);
}

/// The two half axes of a circle or an ellipse.
Eigen::Matrix<double, 3, 2> halfAxesOf(const EdgeFacts& facts, const TopoDS_Edge& piece)
{
    Eigen::Matrix<double, 3, 2> axes;
    if (facts.type == CurveType::Circle) {
        const Vec3 first = facts.axis->unitOrthogonal() * (*facts.diameter / 2);
        axes << first, facts.axis->cross(first);
    } else {
        const gp_Elips ellipse = BRepAdaptor_Curve(piece).Ellipse();
        axes << toVec3(ellipse.XAxis().Direction().XYZ()) * ellipse.MajorRadius(),
            toVec3(ellipse.YAxis().Direction().XYZ()) * ellipse.MinorRadius();
    }
    return axes;
}

/// Of a round edge that is seen edge on, so that `reach` from its centre is the farthest that it could go.
figure::Entity shadowEdgeOn(const EdgeFacts& facts, const Vec3& reach)
{
    const Vec2 way = reach.head<2>().normalized();
    const auto along = [&](const Vec3& point) { return way.dot((point - *facts.centre).head<2>()); };
    double low = std::min(along(facts.start), along(facts.end));
    double high = std::max(along(facts.start), along(facts.end));
    const Vec3 outward = facts.axis->cross(facts.end - facts.start);
    for (const Vec3& farthest : {Vec3(*facts.centre + reach), Vec3(*facts.centre - reach)}) {
        if (facts.isClosed || outward.dot(farthest - facts.start) * outward.dot(facts.midpoint - facts.start) > 0) {
            low = std::min(low, along(farthest));
            high = std::max(high, along(farthest));
        }
    }
    return lineOrPoint(facts.centre->head<2>() + low * way, facts.centre->head<2>() + high * way);
}

figure::Entity shadowOfConic(const EdgeFacts& facts, const Eigen::Matrix<double, 3, 2>& axes)
{
    const Eigen::JacobiSVD<Eigen::Matrix2d> parts(axes.topRows<2>(), Eigen::ComputeFullV);
    const double minor = parts.singularValues()[1];
    Vec3 major = axes * parts.matrixV().col(0);
    // Its direction must not jump from one rebuild to the next.
    if (major.x() + 0.618 * major.y() < 0)
        major = -major;
    if (minor < flatEnough)
        return shadowEdgeOn(facts, major);

    const Vec2 centre = facts.centre->head<2>();
    const bool isRound = parts.singularValues()[0] - minor < flatEnough;
    figure::Entity whole =
        isRound ? figure::circle(centre, minor) : figure::ellipse(centre, centre + major.head<2>(), minor);
    if (facts.isClosed)
        return whole;
    const bool isClockwise = (facts.midpoint - facts.start).cross(facts.end - facts.midpoint).z() < 0;
    whole.points.emplace_back((isClockwise ? facts.end : facts.start).head<2>());
    whole.points.emplace_back((isClockwise ? facts.start : facts.end).head<2>());
    return {isRound ? figure::EntityKind::Arc : figure::EntityKind::EllipseArc, whole.points, isRound ? 0 : minor};
}

Handle(Geom_BSplineCurve) splineOfPieces(const std::vector<TopoDS_Edge>& pieces)
{
    GeomConvert_CompCurveToBSplineCurve joiner;
    for (const TopoDS_Edge& piece : pieces) {
        double first = 0;
        double last = 0;
        const Handle(Geom_Curve) curve = BRep_Tool::Curve(piece, first, last);
        const Handle(Geom_BSplineCurve) spline =
            GeomConvert::CurveToBSplineCurve(new Geom_TrimmedCurve(curve, first, last));
        spline->SetNotPeriodic();
        if (piece.Orientation() == TopAbs_REVERSED)
            spline->Reverse();
        if (!joiner.Add(spline, 1e-3, true))
            return {};
    }
    return joiner.BSplineCurve();
}

/// A spline that is seen edge on is a line, between the farthest points that it reaches.
figure::Entity straightenedIfFlat(const figure::Entity& spline)
{
    const Vec2 start = spline.points.front();
    const Vec2 span =
        std::ranges::max(spline.points, {}, [&](const Vec2& pole) { return (pole - start).norm(); }) - start;
    if (span.norm() < flatEnough)
        return figure::point(start);
    const Vec2 way = span.normalized();
    const auto strays = [&](const Vec2& pole) { return std::abs(way.unitOrthogonal().dot(pole - start)) > flatEnough; };
    if (std::ranges::any_of(spline.points, strays))
        return spline;
    const std::vector<Vec2> points = figure::Curve(spline).polyline(flatEnough);
    const auto [low, high] = std::ranges::minmax(points, {}, [&](const Vec2& point) { return way.dot(point); });
    return lineOrPoint(low, high);
}

Result<figure::Entity> shadowOfSpline(const std::vector<TopoDS_Edge>& pieces, const Transform& toPlane)
{
    const Handle(Geom_BSplineCurve) curve = splineOfPieces(pieces);
    if (!curve)
        return failure(Text::tr("has been split into pieces that no longer meet"));
    figure::Entity spline{figure::EntityKind::PoleSpline};
    for (int pole = 1; pole <= curve->NbPoles(); ++pole) {
        spline.points.emplace_back((toPlane * toVec3(curve->Pole(pole).XYZ())).head<2>());
        if (curve->IsRational())
            spline.weights.push_back(curve->Weight(pole));
    }
    for (const double knot : curve->KnotSequence())
        spline.knots.push_back((knot - curve->FirstParameter()) / (curve->LastParameter() - curve->FirstParameter()));
    if (figure::faultIn(spline) == figure::Fault::Cause::MalformedEntity)
        return failure(Text::tr("has a curve that cannot be projected"));
    return straightenedIfFlat(spline);
}

} // namespace

Result<figure::Entity> projectionOf(const std::vector<TopoDS_Edge>& pieces, const Transform& toPlane)
{
    const EdgeFacts own = measureCurve(pieces);
    const EdgeFacts facts = own.placed(toPlane);
    if (facts.type == CurveType::Line)
        return lineOrPoint(facts.start.head<2>(), facts.end.head<2>());
    if (facts.type == CurveType::Freeform)
        return shadowOfSpline(pieces, toPlane);
    return shadowOfConic(facts, toPlane.linear() * halfAxesOf(own, pieces.front()));
}

} // namespace scriber
