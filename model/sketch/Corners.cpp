#include "model/figure/Crossings.h"
#include "model/figure/Pieces.h"
#include "model/sketch/Chains.h"
#include "model/sketch/Rehoming.h"
#include "model/sketch/Reworking.h"

namespace scriber {
namespace {

/// One of the two curves of a corner.
struct CornerLeg {
    figure::Ref end;
    figure::Entity curve;
    Vec2 heading; ///< Away from the corner, and of length 1.
};
using CornerLegs = std::array<CornerLeg, 2>;

/// The corner's inside is on the left of the first.
Result<CornerLegs> legsOfCorner(const figure::Figure& figure, figure::Ref corner)
{
    const figure::Entity& given = figure.entity(corner);
    const bool isOfConstruction = given.isConstruction && given.kind != figure::EntityKind::Point;
    const std::vector<figure::Ref> ends =
        CurveEnds(figure, entitiesWhere(figure, isOfConstruction)).at(figure.position(corner));
    if (ends.size() != 2 || ends[0].entity == ends[1].entity)
        return failure(Text::tr("A corner is where the ends of just two curves meet."));
    CornerLegs legs;
    for (const int each : {0, 1}) {
        const figure::Entity& curve = figure.entity(ends[each]);
        if (curve.isProjected)
            return failure(Text::tr("A projection follows its source, so its corner cannot be changed."));
        if (familyOf(curve) > figure::Family::Round)
            return failure(Text::tr("Only a corner of lines and circular arcs can be rounded or cut."));
        const bool isStart = ends[each].point == startOf(curve);
        legs[each] = {ends[each], curve,
                      figure::Curve(curve).velocity(isStart ? 0 : 1).normalized() * (isStart ? 1 : -1)};
    }
    const double turn = figure::cross(legs[0].heading, legs[1].heading);
    if (std::abs(turn) < 1e-6)
        return failure(Text::tr("These curves are tangent, so they have no corner."));
    if (turn < 0)
        std::swap(legs[0], legs[1]);
    return legs;
}

/// Whether the point lies on the curve, with some of the curve left on each side.
bool liesWithin(const figure::Entity& curve, const Vec2& point)
{
    const std::vector<double> passes = figure::Track(curve).passes(point);
    return !passes.empty() && passes.front() > 0 && passes.front() < 1;
}

using VirtualSharps = std::array<std::optional<figure::Ref>, 2>;

/// For each leg, a construction point to stay at the corner, if any constraint has a use for one. Ends that are tied
/// to each other share it.
VirtualSharps addSharps(Rework& rework, const CornerLegs& legs, bool areNeeded)
{
    const auto isEnd = [&](figure::Ref ref) { return ref == legs[0].end || ref == legs[1].end; };
    bool areTied = false;
    for (const figure::Constraint& constraint : rework.sketch.figure.constraints) {
        if (constraint.kind == figure::ConstraintKind::Coincident && std::ranges::all_of(constraint.operands, isEnd))
            areTied = true;
        else if (std::ranges::any_of(constraint.operands, isEnd))
            areNeeded = true;
    }
    if (!areNeeded)
        return {};
    const figure::Ref first = standInFor(rework, legs[0].end);
    return {first, areTied ? first : standInFor(rework, legs[1].end)};
}

/// Moves the legs' ends to the ends of what now joins them, and leaves their constraints at the corner.
VirtualSharps cutCorner(Rework& rework, const CornerLegs& legs, const std::array<figure::Ref, 2>& joints,
                        bool needsSharps)
{
    for (const CornerLeg& leg : legs)
        restateByPoints(rework, leg.end.entity);
    const VirtualSharps sharps = addSharps(rework, legs, needsSharps);
    for (const int each : {0, 1}) {
        const figure::Ref end = legs[each].end;
        std::vector<std::optional<figure::Ref>> heirs(legs[each].curve.points.size());
        for (int point = 0; point < std::ssize(heirs); ++point)
            heirs[point] = point == end.point ? sharps[each] : figure::Ref{end.entity, point};
        handOnPoints(rework, end.entity, heirs);
        rework.sketch.figure.entities[end.entity].points[end.point] = rework.sketch.figure.position(joints[each]);
        rework.offer(figure::ConstraintKind::Coincident, {end, joints[each]});
        if (sharps[each])
            rework.offer(figure::ConstraintKind::Coincident, {*sharps[each], {end.entity}});
    }
    // Ends that only happened to meet.
    if (sharps[0] != sharps[1])
        rework.offerToJoin(*sharps[0], *sharps[1]);
    return sharps;
}

/// Gives the place that the dimension has afterwards.
Result<int> commitCorner(Rework rework, Sketch& sketch, int dimension)
{
    const QString name = rework.sketch.constraintNotes[dimension].name;
    if (const auto settled = rework.settle(); !settled)
        return failure(settled.error());
    const std::vector<Sketch::ConstraintNote>& notes = rework.sketch.constraintNotes;
    const auto place = std::ranges::find(notes, name, &Sketch::ConstraintNote::name) - notes.begin();
    if (place == std::ssize(notes))
        return failure(Text::tr("The constraints on these curves leave the corner no size of its own."));
    sketch = std::move(rework.sketch);
    return int(place);
}

/// The smallest that is tangent to both legs, from the second to the first.
std::optional<figure::Entity> filletOf(const CornerLegs& legs, const Vec2& corner, double radius)
{
    const auto besideLeg = [&](const CornerLeg& leg, double left) {
        return figure::offsetOf(leg.curve, leg.end.point == startOf(leg.curve) ? left : -left);
    };
    const std::optional<figure::Entity> first = besideLeg(legs[0], radius);
    const std::optional<figure::Entity> second = besideLeg(legs[1], -radius);
    const std::optional<Vec2> center = first && second ? crossingNear(*first, *second, corner) : std::nullopt;
    if (!center)
        return std::nullopt;
    figure::Entity fillet = figure::arc(*center, *center, *center);
    for (const int each : {0, 1}) {
        const figure::Curve leg(legs[each].curve);
        const Vec2 foot = fillet.points[2 - each] = leg.at(leg.nearest(*center));
        if (!liesWithin(legs[each].curve, foot))
            return std::nullopt;
    }
    return fillet;
}

/// The first point of the leg that is so far from the corner in a straight line.
std::optional<Vec2> pointAlongLeg(const CornerLeg& leg, const Vec2& corner, double distance)
{
    const std::optional<Vec2> point =
        crossingNear(leg.curve, figure::circle(corner, distance), corner + leg.heading * distance);
    return point && liesWithin(leg.curve, *point) ? point : std::nullopt;
}

} // namespace

Result<int> filletCorner(Sketch& sketch, figure::Ref corner, double radius)
{
    const Result<CornerLegs> legs = legsOfCorner(sketch.figure, corner);
    if (!legs)
        return failure(legs.error());
    if (!std::isfinite(radius) || radius <= 0)
        return failure(Text::tr("The radius must be more than zero."));
    std::optional<figure::Entity> fillet = filletOf(*legs, sketch.figure.position(legs->front().end), radius);
    if (!fillet)
        return failure(Text::tr("A radius of %1 mm does not fit in this corner.").arg(radius));
    fillet->isConstruction = legs->front().curve.isConstruction;

    Rework rework(sketch);
    const int arc = rework.sketch.add(*fillet);
    cutCorner(rework, *legs, {{{arc, 2}, {arc, 1}}}, false);
    for (const CornerLeg& leg : *legs)
        rework.offer(figure::ConstraintKind::Tangent, {{leg.end.entity}, {arc}});
    const int dimension = rework.offer(figure::ConstraintKind::Radius, {{arc}}, radius);
    return commitCorner(std::move(rework), sketch, dimension);
}

Result<int> chamferCorner(Sketch& sketch, figure::Ref corner, double distance)
{
    const Result<CornerLegs> legs = legsOfCorner(sketch.figure, corner);
    if (!legs)
        return failure(legs.error());
    if (!std::isfinite(distance) || distance <= 0)
        return failure(Text::tr("The distance must be more than zero."));
    const auto& [first, second] = *legs;
    const std::optional<Vec2> start = pointAlongLeg(first, sketch.figure.position(first.end), distance);
    const std::optional<Vec2> end = pointAlongLeg(second, sketch.figure.position(first.end), distance);
    if (!start || !end)
        return failure(Text::tr("A chamfer of %1 mm does not fit in this corner.").arg(distance));
    figure::Entity chamfer = figure::line(*start, *end);
    chamfer.isConstruction = first.curve.isConstruction;

    Rework rework(sketch);
    const int line = rework.sketch.add(chamfer);
    const VirtualSharps sharps = cutCorner(rework, *legs, {{{line, 0}, {line, 1}}}, true);
    const int dimension = rework.offer(figure::ConstraintKind::Distance, {*sharps[0], {line, 0}}, distance);
    rework.offer(figure::ConstraintKind::Equal, {*sharps[0], {line, 0}, *sharps[1], {line, 1}});
    return commitCorner(std::move(rework), sketch, dimension);
}

} // namespace scriber
