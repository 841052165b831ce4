#include "model/features/FromSketches.h"
#include "model/occt/Measurement.h"

#include <BRepLib.hxx>
#include <BRepSweep_Revol.hxx>
#include <ElCLib.hxx>
#include <GeomAdaptor_Curve.hxx>
#include <Geom_Circle.hxx>

#include <ranges>

namespace scriber {
namespace {

constexpr double onAxis = 1e-6;

bool isWholeTurn(double angle)
{
    return std::abs(angle) > 2 * std::numbers::pi - 1e-10;
}

/// Z is the axis, and Y the sketch's normal.
Result<Transform> frameOfAxis(Build& build, const Guide& sketch)
{
    const QString name = build.values.value("axis").toString();
    std::array<Vec3, 2> ends{sketch.pointAt(Vec2::Zero()), sketch.pointAt(name == u"xAxis" ? Vec2(1, 0) : Vec2(0, 1))};
    if (name.isEmpty()) {
        const std::vector<TopoDS_Edge> pieces = edgesOf(build.picked("axis"));
        const std::vector<Vec3> points = pointsAlongEdge(pieces.front(), 7);
        ends = {points.front(), points.back()};
        const Eigen::ParametrizedLine<double, 3> line(ends[0], (ends[1] - ends[0]).normalized());
        for (const TopoDS_Edge& piece : pieces)
            for (const Vec3& point : pointsAlongEdge(piece, 7))
                if (line.distance(point) > onAxis)
                    return refusalAt(build, {point},
                                     Text::tr("The axis must be a straight edge, and this one is curved."));
        for (const Vec3& end : ends)
            if (std::abs((sketch.frame.inverse() * end).z()) > onAxis)
                return refusalAt(build, {end}, Text::tr("The axis must lie in the plane of the sketch."));
    } else if (name != u"xAxis" && name != u"yAxis") {
        const qsizetype entity = sketch.names.indexOf(name);
        if (entity < 0 || sketch.entities[entity].kind != figure::EntityKind::Line)
            return failure(Text::tr("The sketch has no line \"%1\" to revolve about.").arg(name));
        ends = {sketch.pointAt(sketch.entities[entity].points[0]), sketch.pointAt(sketch.entities[entity].points[1])};
    }
    return frameFacing(ends[0], ends[1] - ends[0], sketch.normal().cross(ends[1] - ends[0]));
}

/// Where the outlines pass from one side of the axis to the other. If none does, the middle of each.
std::vector<Vec3> crossingsOfAxis(const std::vector<ProfileArea>& areas, const Transform& toAxis)
{
    constexpr int steps = 256;
    std::vector<Vec3> crossings;
    std::vector<Vec3> middles;
    for (const ProfileArea& area : areas) {
        middles.push_back(middleOfContour(area.contours[0]));
        Vec3 last = area.contours[0][0].span.at(0);
        for (const NamedSpan& side : area.contours[0]) {
            for (int step = 1; step <= steps; ++step) {
                const Vec3 point = side.span.at(double(step) / steps);
                const double from = (toAxis * last).x();
                if (const double to = (toAxis * point).x(); (from < -onAxis) != (to < -onAxis))
                    crossings.emplace_back(last + (point - last) * std::clamp(from / (from - to), 0.0, 1.0));
                last = point;
            }
        }
    }
    return crossings.empty() ? middles : crossings;
}

/// The area times its centroid's distance from the axis, by Green's theorem.
double momentAboutAxis(const ProfileArea& area, const Transform& toAxis)
{
    double moment = 0;
    for (const Contour& contour : area.contours) {
        for (const NamedSpan& side : contour) {
            const CurveFunction curve = [&](double share) { return toAxis * side.span.at(share); };
            for (const auto& [share, weight] :
                 gaussRule(8 + 2 * GeomAdaptor_Curve(side.span.curve).NbIntervals(GeomAbs_CN)))
                moment += weight * std::pow(curve(share).x(), 2) / 2 * velocityOf(curve, share).z();
        }
    }
    return std::abs(moment);
}

/// The kernel knows a torus only if its circle's angle starts at the point furthest from the axis.
ProfileArea withCirclesFacingOut(ProfileArea area, const Transform& frame)
{
    for (Contour& contour : area.contours) {
        for (auto& [span, name] : contour) {
            const auto circle = Handle(Geom_Circle)::DownCast(span.curve);
            if (!circle)
                continue;
            const double side = (frame.inverse() * toVec3(circle->Location().XYZ())).x();
            gp_Ax2 turned = circle->Position();
            turned.SetXDirection(toVector(frame.linear().col(0) * std::copysign(1, side)));
            const double shift = turned.XDirection().AngleWithRef(circle->Position().XDirection(), turned.Direction());
            const double least = std::min(span.first, span.last);
            // A whole circle may start anywhere.
            const double start = contour.size() == 1 ? 0 : ElCLib::InPeriod(least + shift, 0, 2 * std::numbers::pi);
            span = {new Geom_Circle(turned, circle->Radius()), span.first - least + start, span.last - least + start};
        }
    }
    return area;
}

/// Whether an arc would make a torus that has no hole, which the kernel's sweeping does not know for one.
bool hasClosedTorus(const ProfileArea& area, const Transform& toAxis)
{
    return std::ranges::any_of(area.contours | std::views::join, [&](const NamedSpan& side) {
        const auto circle = Handle(Geom_Circle)::DownCast(side.span.curve);
        const double centre = circle ? (toAxis * toVec3(circle->Location().XYZ())).x() : 0;
        return centre * (toAxis * side.span.at(0.5)).x() > 0 && std::abs(centre) > onAxis &&
               std::abs(centre) < circle->Radius() - onAxis;
    });
}

/// Between two angles, in radians.
Skin turnedSkin(const Build& build, const ProfileArea& area, const Transform& frame, double from, double to)
{
    Skin skin;
    if (!isWholeTurn(to - from))
        skin = {.start = nameInSolid(build, "start"), .end = nameInSolid(build, "end")};
    for (const Contour& contour : area.contours) {
        Skin::Band& band = skin.tubes.emplace_back(1).front();
        for (const NamedSpan& side : contour)
            band.push_back({[=, toAxis = Transform(frame.inverse())](double u, double v) -> Vec3 {
                                return frame * (Eigen::AngleAxisd(std::lerp(from, to, v), Vec3::UnitZ()) *
                                                (toAxis * side.span.at(u)));
                            },
                            nameInSolid(build, "side", side.name)});
    }
    return skin;
}

/// By an angle in radians.
Formed revolved(const Build& build, const ProfileArea& area, const Transform& frame, double angle)
{
    const Vec3 direction = frame.linear().col(2) * std::copysign(1, angle);
    const double turn = std::abs(angle);
    const double start = !isWholeTurn(angle) && build.values["symmetric"].toBool() ? -angle / 2 : 0;
    if (hasClosedTorus(area, frame.inverse()))
        return solidWithin(turnedSkin(build, area, frame, start, start + angle));
    const ProfileFace profile = faceOfArea(withCirclesFacingOut(area, frame));
    BRepSweep_Revol sweeper(profile.face, gp_Ax1(toPoint(frame.translation()), toVector(direction)), turn, true);
    NamedShape named{sweeper.Shape()};
    for (const auto& [edge, name] : profile.edges)
        if (const TopoDS_Shape face = sweeper.Shape(edge); !face.IsNull())
            named.labels[face] = {nameInSolid(build, "side", name)};
    if (!isWholeTurn(angle)) {
        named.labels[sweeper.FirstShape()] = {nameInSolid(build, "start")};
        named.labels[sweeper.LastShape()] = {nameInSolid(build, "end")};
    }
    BRepLib::UpdateInnerTolerances(named.shape);
    if (start != 0)
        named = named.placed(frame * Eigen::AngleAxisd(start, Vec3::UnitZ()) * frame.inverse());
    return {named, turn * momentAboutAxis(area, frame.inverse())};
}

Result<std::vector<Stamp>> revolvedShapes(Build& build)
{
    const Guide& sketch = guideAt(build, "sketch");
    const Result<std::vector<ProfileArea>> areas = areasOf(build, sketch);
    const Result<Transform> frame = areas.and_then([&](const auto&) { return frameOfAxis(build, sketch); });
    if (!frame)
        return failure(frame.error());
    Box3 extent;
    for (const ProfileArea& area : *areas)
        extent.extend(boxIn(*frame, faceOfArea(area).face));
    if (extent.min().x() < -onAxis && extent.max().x() > onAxis)
        return refusalAt(build, crossingsOfAxis(*areas, frame->inverse()),
                         Text::tr("The profile lies on both sides of its axis, so it would pass through itself."));

    double angle = build.values.value("angle").toDouble(360) * (build.values.value("flip").toBool() ? -1 : 1);
    // An edge has no direction of its own, so the profile turns toward the front of its sketch.
    if (build.values.value("axis").isObject() && extent.center().x() < 0)
        angle = -angle;
    return stampsOfAreas(build, *areas, [&](const ProfileArea& area) {
        return soundSolid(build, revolved(build, area, *frame, radians(angle)));
    });
}

Result<> checkRevolve(const QJsonObject& values)
{
    if (std::abs(values["angle"].toDouble()) > 360 + 1e-9)
        return failure(Text::tr("The angle cannot be more than 360°."));
    return {};
}

} // namespace

FeatureKind revolveKind()
{
    return madeFromSketches({.name = "revolve",
                             .label = Text::tr("Revolve"),
                             .wanted = Text::tr("a sketch"),
                             .fields = {sketchField(),
                                        regionsField(),
                                        {"axis", Text::tr("Axis"), Field::Axis, "yAxis"},
                                        {"angle", Text::tr("Angle"), Field::Angle, 360, Field::NotZero, true},
                                        {"symmetric", Text::tr("Symmetric"), Field::Flag, false, Field::Any, true},
                                        {"flip", Text::tr("Flip"), Field::Flag, false, Field::Any, true}},
                             .misfit = Text::tr("This profile cannot be revolved. It may touch its axis at one point."),
                             .shapes = revolvedShapes,
                             .checkTogether = checkRevolve});
}

} // namespace scriber
