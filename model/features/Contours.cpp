#include "model/features/Contours.h"

#include "model/features/Picks.h"
#include "model/figure/Curve.h"
#include "model/sketch/Profiles.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BSplCLib.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_Circle.hxx>
#include <Geom_Ellipse.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>

namespace scriber {
namespace {

using figure::EntityKind;

Handle(Geom_BSplineCurve) splineOfEntity(const Guide& guide, const figure::Entity& entity)
{
    const figure::BSpline spline = figure::bSplineOf(entity);
    TColgp_Array1OfPnt poles(1, int(spline.poles.size()));
    TColStd_Array1OfReal weights(1, poles.Length());
    for (int pole = 0; pole < poles.Length(); ++pole) {
        poles(pole + 1) = toPoint(guide.pointAt(spline.poles[pole]));
        weights(pole + 1) = spline.weights.empty() ? 1 : spline.weights[pole];
    }
    const TColStd_Array1OfReal flat(spline.knots.front(), 1, int(spline.knots.size()));
    TColStd_Array1OfReal knots(1, BSplCLib::KnotsLength(flat));
    TColStd_Array1OfInteger multiplicities(1, knots.Length());
    BSplCLib::Knots(flat, knots, multiplicities);
    return new Geom_BSplineCurve(poles, weights, knots, multiplicities, spline.degree);
}

/// Its shares are the parameters of `figure::Curve`.
Span wholeSpanOf(const Guide& guide, const figure::Entity& entity)
{
    if (entity.kind >= EntityKind::Spline)
        return {splineOfEntity(guide, entity), 0, 1};
    const Vec3 base = guide.pointAt(entity.points[0]);
    const Vec3 way = entity.kind == EntityKind::Circle ? Vec3(guide.frame.linear().col(0) * entity.radius)
                                                       : Vec3(guide.pointAt(entity.points[1]) - base);
    if (entity.kind == EntityKind::Line)
        return {new Geom_Line(toPoint(base), toVector(way)), 0, way.norm()};

    const figure::Curve curve(entity);
    const auto about = [&](const Vec3& x) { return gp_Ax2(toPoint(base), toVector(guide.normal()), toVector(x)); };
    const auto from = [&](const Handle(Geom_Curve) & conic, double start) {
        start += start < 0 ? 2 * std::numbers::pi : 0;
        return Span{conic, start, start + curve.sweep()};
    };
    if (entity.kind <= EntityKind::Arc)
        return from(new Geom_Circle(about(guide.frame.linear().col(0)), way.norm()), curve.startAngle());
    if (std::abs(way.norm() - entity.radius) < 1e-9)
        return from(new Geom_Circle(about(way), entity.radius), curve.startAngle());
    if (way.norm() > entity.radius)
        return from(new Geom_Ellipse(about(way), way.norm(), entity.radius), curve.startAngle());
    return from(new Geom_Ellipse(about(guide.normal().cross(way)), entity.radius, way.norm()),
                curve.startAngle() - std::numbers::pi / 2);
}

/// Adds a piece of a spline, cut at its corners, since a face must be smooth.
void addSplinePieces(std::vector<NamedSpan>& spans, const NamedSpan& whole, double from, double to)
{
    const auto spline = Handle(Geom_BSplineCurve)::DownCast(whole.span.curve);
    std::vector<double> cuts{from, to};
    for (int knot = 2; knot < spline->NbKnots(); ++knot) {
        const double at = spline->Knot(knot);
        if (spline->Multiplicity(knot) >= spline->Degree() && std::min(from, to) + 1e-9 < at &&
            at < std::max(from, to) - 1e-9 &&
            whole.tangentAt(at - 1e-10).cross(whole.tangentAt(at + 1e-10)).norm() > 1e-5)
            cuts.push_back(at);
    }
    std::ranges::sort(cuts, {}, [&](double cut) { return std::abs(cut - from); });
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const auto piece = Handle(Geom_BSplineCurve)::DownCast(spline->Copy());
        if (const auto [low, high] = std::minmax(cuts[cut - 1], cuts[cut]); low > 0 || high < 1)
            piece->Segment(low, high);
        const Span span{piece, cuts[cut - 1], cuts[cut]};
        // A projected or imported spline may be a line or an arc in disguise.
        spans.push_back(
            {simpleCurveAlong([&](double share) { return span.at(share); }, 1e-8).value_or(span), whole.name});
    }
}

void addStretch(std::vector<NamedSpan>& spans, const Guide& guide, const figure::Stretch& stretch)
{
    const figure::Entity& entity = guide.entities[stretch.entity];
    const NamedSpan whole{wholeSpanOf(guide, entity),
                          QString::fromLatin1(guide.names[stretch.entity].toUtf8().toPercentEncoding({}, "-.~", '$'))};
    if (entity.kind >= EntityKind::Spline)
        addSplinePieces(spans, whole, stretch.from, stretch.to);
    else
        spans.push_back(
            {{whole.span.curve, whole.span.parameterAt(stretch.from), whole.span.parameterAt(stretch.to)}, whole.name});
}

} // namespace

Vec3 NamedSpan::tangentAt(double share) const
{
    return toVec3(span.curve->DN(span.parameterAt(share), 1).XYZ() * (span.last - span.first)).normalized();
}

ProfileArea ProfileArea::moved(const Vec3& by) const
{
    ProfileArea area = *this;
    for (Contour& contour : area.contours)
        for (NamedSpan& side : contour)
            side.span.curve = Handle(Geom_Curve)::DownCast(side.span.curve->Translated(toVector(by)));
    return area;
}

const Guide& guideAt(const Build& build, const QString& path)
{
    return *build.guides.at(numberOfPick(valueAt(build.values, path)));
}

std::vector<NamedSpan> spansOfEntity(const Guide& guide, int entity)
{
    std::vector<NamedSpan> spans;
    addStretch(spans, guide, {entity, 0, 1});
    return spans;
}

Result<std::vector<ProfileArea>> areasOf(Build& build, const Guide& guide)
{
    if (guide.isPlane)
        return failure(Text::tr("A plane has no outline. Choose a sketch."));
    const auto regions = profileOf(guide, build.values.value("regions").toArray());
    if (!regions) {
        std::vector<Vec3> places;
        for (const Vec2& place : regions.error().places)
            places.push_back(guide.pointAt(place));
        return refusalAt(build, places, regions.error().sentence);
    }
    std::vector<ProfileArea> areas;
    for (const figure::Region& region : *regions) {
        ProfileArea& area = areas.emplace_back(ProfileArea{{}, guide.normal(), region.area});
        for (std::size_t loop = 0; loop <= region.holes.size(); ++loop) {
            Contour& contour = area.contours.emplace_back();
            for (const figure::Stretch& stretch : loop == 0 ? region.outer : region.holes[loop - 1])
                addStretch(contour, guide, stretch);
        }
    }
    return areas;
}

Vec3 middleOfContour(const Contour& contour)
{
    Vec3 moment = Vec3::Zero();
    double length = 0;
    const auto rule = gaussRule(8);
    for (const auto& [span, name] : contour) {
        for (const auto& [share, weight] : rule) {
            const double piece =
                weight * span.curve->DN(span.parameterAt(share), 1).Magnitude() * std::abs(span.last - span.first);
            moment += piece * span.at(share);
            length += piece;
        }
    }
    return length > 0 ? Vec3(moment / length) : contour.front().span.at(0);
}

ProfileFace faceOfArea(const ProfileArea& area)
{
    ProfileFace profile;
    std::vector<TopoDS_Shape> wires;
    for (const Contour& contour : area.contours) {
        std::vector<TopoDS_Vertex> corners;
        corners.reserve(contour.size());
        for (const NamedSpan& side : contour)
            corners.push_back(BRepBuilderAPI_MakeVertex(toPoint(side.span.at(0))));
        std::vector<TopoDS_Edge> edges;
        for (std::size_t side = 0; side < contour.size(); ++side) {
            edges.push_back(edgeBetween(contour[side].span, corners[side], corners[(side + 1) % corners.size()]));
            profile.edges.emplace_back(edges.back(), contour[side].name);
        }
        wires.push_back(wireOfEdges(edges));
    }
    profile.face = faceWithin(new Geom_Plane(toPoint(area.contours[0][0].span.at(0)), toVector(area.normal)), wires);
    return profile;
}

tl::unexpected<QString> refusalAt(Build& build, std::vector<Vec3> places, const QString& sentence)
{
    build.faultPlaces = std::move(places);
    return failure(sentence);
}

} // namespace scriber
