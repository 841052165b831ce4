#include "model/occt/CurveFitting.h"

#include <BSplCLib.hxx>
#include <BSplSLib.hxx>
#include <ElCLib.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom2d_Line.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_Circle.hxx>
#include <Geom_Line.hxx>
#include <TColStd_Array1OfInteger.hxx>
#include <TColStd_Array1OfReal.hxx>
#include <gce_MakeCirc.hxx>

namespace scriber {
namespace {

/// For a spline through points that are evenly spaced in the parameter. Fewer than six give a lower degree.
struct QuinticKnots {
    int degree;
    TColStd_Array1OfReal parameters;
    TColStd_Array1OfReal knots;
    TColStd_Array1OfInteger multiplicities;
    TColStd_Array1OfReal flat;

    QuinticKnots(int count, double first, double last)
        : degree(std::min(count - 1, 5)),
          parameters(1, count),
          knots(1, count - degree + 1),
          multiplicities(1, knots.Length()),
          flat(1, count + degree + 1)
    {
        for (int index = 1; index <= count; ++index)
            parameters(index) = std::lerp(first, last, (index - 1.0) / (count - 1));
        for (int index = 1; index <= knots.Length(); ++index) {
            const bool isEnd = index == 1 || index == knots.Length();
            knots(index) = !isEnd ? parameters(index + 2) : index == 1 ? first : last;
            multiplicities(index) = isEnd ? degree + 1 : 1;
        }
        BSplCLib::KnotSequence(knots, multiplicities, flat);
    }
};

template <class Spline, class Point>
Handle(Spline) quinticThrough(const std::vector<Point>& points, double first, double last)
{
    const int count = int(points.size());
    const QuinticKnots along(count, first, last);
    NCollection_Array1<Point> poles(1, count);
    std::ranges::copy(points, &poles(1));
    TColStd_Array1OfInteger contacts(1, count);
    contacts.Init(0);
    int problem = 0;
    BSplCLib::Interpolate(along.degree, along.flat, along.parameters, contacts, poles, problem);
    return new Spline(poles, along.knots, along.multiplicities, along.degree);
}

bool follows(const PathOfPoints& path, const Span& span, double tolerance)
{
    return std::ranges::all_of(std::array{0.13, 0.31, 0.5, 0.77, 0.91, 1.0}, [&](double share) {
        const auto point = path(share);
        return point &&
               span.curve->Value(span.footOf(*point, span.parameterAt(share))).Distance(toPoint(*point)) < tolerance;
    });
}

} // namespace

double Span::footOf(const Vec3& point, double near) const
{
    if (const auto circle = Handle(Geom_Circle)::DownCast(curve))
        return near + std::remainder(ElCLib::Parameter(circle->Circ(), toPoint(point)) - near, 2 * std::numbers::pi);
    for (int step = 0; step < 30; ++step) {
        gp_Pnt foot;
        gp_Vec tangent;
        curve->D1(near, foot, tangent);
        const double change = gp_Vec(foot, toPoint(point)).Dot(tangent) / tangent.SquareMagnitude();
        if (!std::isfinite(change) || std::abs(change) * tangent.Magnitude() < 1e-12)
            break;
        near += change;
    }
    return near;
}

std::optional<Span> simpleCurveAlong(const PathOfPoints& path, double tolerance)
{
    const auto start = path(0);
    const auto third = path(1.0 / 3);
    const auto twoThirds = path(2.0 / 3);
    const auto end = path(1);
    if (!start || !third || !twoThirds || !end)
        return std::nullopt;
    const double chord = (*end - *start).norm();
    if (chord > tolerance) {
        Span line{new Geom_Line(toPoint(*start), toVector(*end - *start)), 0, chord};
        if (follows(path, line, tolerance))
            return line;
    }
    const gce_MakeCirc through(toPoint(*start), toPoint(*third), toPoint(*twoThirds));
    if (!through.IsDone() || through.Value().Radius() < tolerance)
        return std::nullopt;
    const gp_Pnt centre = through.Value().Location();
    const gp_Ax2 frame(centre, toVector((*third - *start).cross(*twoThirds - *third).normalized()),
                       gp_Vec(centre, toPoint(*start)));
    const gp_Circ circle(frame, through.Value().Radius());
    const Span arc{new Geom_Circle(circle), 0,
                   chord > tolerance ? ElCLib::Parameter(circle, toPoint(*end)) : 2 * std::numbers::pi};
    return follows(path, arc, tolerance) ? std::optional(arc) : std::nullopt;
}

std::optional<Span> splineAlong(const PathOfPoints& path, double tolerance, int mostPieces)
{
    const auto isClose = [&](const Span& spline, double share) {
        const auto point = path(share);
        return point && spline.curve->Value(spline.footOf(*point, share)).Distance(toPoint(*point)) < tolerance;
    };
    return splineAlong(path, isClose, mostPieces);
}

std::optional<Span> splineAlong(const PathOfPoints& path, const SplineTest& isClose, int mostPieces)
{
    for (int pieces = 12; pieces <= mostPieces; pieces *= 2) {
        std::vector<gp_Pnt> points;
        for (int index = 0; index <= pieces; ++index) {
            const auto point = path(double(index) / pieces);
            if (!point)
                return std::nullopt;
            points.push_back(toPoint(*point));
        }
        Span spline{quinticThrough<Geom_BSplineCurve>(points, 0, 1), 0, 1};
        int passed = 0;
        while (passed < pieces && isClose(spline, (passed + 0.5) / pieces))
            ++passed;
        if (passed == pieces)
            return spline;
    }
    return std::nullopt;
}

Handle(Geom2d_Curve) curveThrough(const std::vector<gp_Pnt2d>& points, double first, double last)
{
    const gp_Vec2d whole(points.front(), points.back());
    bool isStraight = whole.Magnitude() > 1e-9;
    for (std::size_t index = 0; isStraight && index < points.size(); ++index)
        isStraight =
            points.front().Translated(whole * (double(index) / double(points.size() - 1))).Distance(points[index]) <
            1e-9;
    if (isStraight && std::abs(whole.Magnitude() - (last - first)) < 1e-9)
        return new Geom2d_Line(points.front().Translated(whole.Normalized() * -first), whole);
    return quinticThrough<Geom2d_BSplineCurve>(points, first, last);
}

Handle(Geom_Surface) surfaceThrough(const std::function<Vec3(const Vec2&)>& pointAt, const Eigen::AlignedBox2d& range,
                                    int across, int along)
{
    const QuinticKnots u(across, range.min().x(), range.max().x());
    const QuinticKnots v(along, range.min().y(), range.max().y());
    NCollection_Array2<gp_Pnt> poles(1, across, 1, along);
    for (int row = 1; row <= across; ++row)
        for (int column = 1; column <= along; ++column)
            poles(row, column) = toPoint(pointAt({u.parameters(row), v.parameters(column)}));
    int problem = 0;
    BSplSLib::Interpolate(u.degree, v.degree, u.flat, v.flat, u.parameters, v.parameters, poles, problem);
    return new Geom_BSplineSurface(poles, u.knots, v.knots, u.multiplicities, v.multiplicities, u.degree, v.degree);
}

} // namespace scriber
