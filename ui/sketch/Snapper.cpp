#include "ui/sketch/Snapper.h"

#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Highlights.h"
#include "ui/tools/Snapping.h"

namespace scriber::sketching {

/// A curve that the pointer can be held to.
struct Snapper::Track {
    Entity curve;
    bool isEndless = false;
    Inference inference;

    static Track along(const Vec2& through, const Vec2& way, Inference inference)
    {
        return {figure::line(through, through + way), true, std::move(inference)};
    }
    [[nodiscard]] Vec2 nearest(const Vec2& to) const { return isEndless ? footOn(curve, to) : nearestOn(curve, to); }
    [[nodiscard]] Entity tangentNear(const Vec2& to) const
    {
        return isEndless ? curve : figure::line(nearest(to), nearest(to) + headingAt(curve, to));
    }
    /// By Newton's steps from a point near it. Nothing where they run alongside.
    [[nodiscard]] std::optional<Vec2> crossing(const Track& other, Vec2 at, double reach) const
    {
        const Vec2 start = at;
        for (int step = 0; step < 6; ++step) {
            const Entity one = tangentNear(at);
            const Entity two = other.tangentNear(at);
            if (std::abs(cross(wayOf(one), wayOf(two))) < 0.1)
                return std::nullopt;
            at = *crossingOf(one, two);
        }
        const bool isOnBoth = (nearest(at) - at).norm() + (other.nearest(at) - at).norm() < 1e-4 * reach;
        return isOnBoth && (at - start).norm() < reach ? std::optional(at) : std::nullopt;
    }
};

namespace {

Inference uprightOfLine(int axis)
{
    return {axis == 0 ? ConstraintKind::Horizontal : ConstraintKind::Vertical, {}, true};
}

/// A line that ends on a point may happen to be upright, as the last side of a rectangle is.
Snap withUpright(Snap snap, const Snapper::Wish& wish, double tolerance)
{
    for (int axis = 0; wish.from && axis < 2; ++axis)
        if (const Vec2 span = (snap.at - *wish.from).cwiseAbs(); span[1 - axis] < tolerance && span[axis] > tolerance)
            snap.inferences.push_back(uprightOfLine(axis));
    return snap;
}

} // namespace

void Snapper::wake(Ref point)
{
    constexpr std::size_t mostWoken = 6;
    if (point.entity < 0)
        return;
    std::erase(woken_, point);
    woken_.insert(woken_.begin(), point);
    woken_.resize(std::min(woken_.size(), mostWoken));
}

std::optional<Snap> Snapper::pointSnap(DevicePixel pixel, const Vec2& at, const Wish& wish)
{
    if (const std::optional<Ref> point = pointNear(open_, at, open_.sight().lengthOf(pointReach), wish.counts)) {
        wake(*point);
        return Snap{open_.figure().position(*point), {{ConstraintKind::Coincident, Anchor{*point}}}};
    }
    if (const std::optional<Anchor> point = edges_.pointAt(pixel))
        return Snap{point->edge->entity->points[0], {{ConstraintKind::Coincident, point}}};
    return std::nullopt;
}

/// The first is the one that is most likely meant.
std::vector<Snapper::Track> Snapper::tracksNear(DevicePixel pixel, const Vec2& at, const Wish& wish) const
{
    using enum ConstraintKind;
    const Figure& figure = open_.figure();
    const double reach = open_.sight().lengthOf(curveReach);
    std::vector<Track> tracks;
    for (const int curve : curvesNear(open_, at, reach, wish.counts))
        tracks.push_back({figure.entities[curve], false, {Coincident, Anchor{{curve}}}});
    if (auto edge = edges_.edgeAt(pixel); edge && edge->entity && edge->entity->kind != EntityKind::Point)
        tracks.push_back({*edge->entity, false, {Coincident, Anchor{{}, edge}}});
    if (wish.from && (at - *wish.from).norm() > 2 * reach) {
        const bool leavesCurve = wish.drawsLine && wish.fromCurve;
        const Vec2 heading = leavesCurve ? headingAt(figure.entity(*wish.fromCurve), *wish.from) : Vec2::Zero();
        if (leavesCurve && !isLine(figure, *wish.fromCurve))
            tracks.push_back(Track::along(*wish.from, heading, {Tangent, Anchor{*wish.fromCurve}, true}));
        for (int axis = 0; axis < 2; ++axis)
            tracks.push_back(Track::along(*wish.from, Vec2::Unit(axis), uprightOfLine(axis)));
        if (leavesCurve)
            tracks.push_back(Track::along(*wish.from, turned(heading), {Perpendicular, Anchor{*wish.fromCurve}, true}));
    }
    if (wish.takesGuides) {
        for (const Ref axis : {figure::xAxis, figure::yAxis})
            tracks.push_back({figure.entity(axis), true, {Coincident, Anchor{axis}}});
        for (const Ref point : woken_)
            for (int axis = 0; axis < 2 && !faultIn({Fixed, {point}}, figure) && figure.isPoint(point); ++axis)
                if (!wish.from || (figure.position(point) - *wish.from).norm() > reach)
                    tracks.push_back(Track::along(figure.position(point), Vec2::Unit(axis),
                                                  {uprightOfLine(axis).kind, Anchor{point}}));
    }
    std::erase_if(tracks, [&](const Track& track) { return (track.nearest(at) - at).norm() > reach; });
    return tracks;
}

/// A curve's middle, or the place where the new line would touch it or stand square on it.
std::optional<Snap> Snapper::landmarkOn(const Track& track, const Vec2& at, const Wish& wish) const
{
    using enum ConstraintKind;
    const Entity& curve = track.curve;
    const std::optional<Anchor>& anchor = track.inference.to;
    std::vector<Snap> landmarks;
    if (curve.kind == EntityKind::Line || curve.kind == EntityKind::Arc)
        landmarks.push_back({middleOn(curve), {{Midpoint, anchor}}});
    if (wish.drawsLine && isRound(curve)) {
        const Vec2 away = *wish.from - curve.points[0];
        const double share = radiusOf(curve) / away.norm();
        for (int side = -1; side <= 1 && share < 0.999; side += 2)
            if (const Vec2 touch = curve.points[0] + Eigen::Rotation2Dd(side * std::acos(share)) * away * share;
                (nearestOn(curve, touch) - touch).norm() < 1e-6)
                landmarks.push_back({touch, {track.inference, {Tangent, anchor, true}}});
    }
    if (wish.drawsLine && curve.kind == EntityKind::Line && wayOf(curve).cwiseAbs().minCoeff() > 1e-6)
        landmarks.push_back({footOn(curve, *wish.from), {track.inference, {Perpendicular, anchor, true}}});
    const auto found = std::ranges::find_if(
        landmarks, [&](const Snap& snap) { return (snap.at - at).norm() < open_.sight().lengthOf(pointReach); });
    return found == landmarks.end() ? std::nullopt : std::optional(*found);
}

Snap Snapper::snap(DevicePixel pixel, const Vec2& at, const Wish& wish)
{
    const SketchSight sight = open_.sight();
    const double exact = sight.lengthOf(0.01);
    if (const std::optional<Snap> point = pointSnap(pixel, at, wish))
        return withUpright(*point, wish, exact);
    const Vec2 rounded =
        at.unaryExpr([step = view_.unit().step(sight.lengthOf(1))](double value) { return roundedTo(value, step); });
    const std::vector<Track> tracks = wish.takesOnlyPoints ? std::vector<Track>() : tracksNear(pixel, at, wish);
    if (tracks.empty())
        return {rounded};
    const Track& first = tracks.front();
    if (const std::optional<Snap> landmark = first.isEndless ? std::nullopt : landmarkOn(first, at, wish))
        return withUpright(*landmark, wish, exact);
    for (const Track& second : std::span(tracks).subspan(1))
        if (const auto crossing = first.crossing(second, at, sight.lengthOf(1.5 * pointReach));
            crossing && !(first.inference.isOfLine && second.inference.isOfLine))
            return {*crossing, {first.inference, second.inference}};
    const Snap onTrack{first.nearest(rounded), {first.inference}};
    return first.inference.isOfLine ? onTrack : withUpright(onTrack, wish, exact);
}

void Snapper::draw(Marks& marks, const Snap& snap) const
{
    const SketchSight sight = open_.sight();
    Vec2 place = sight.pixelOf(snap.at) + Vec2(22, 20) * sight.ratio();
    marks.push_back(edges_.centresNear(snap.at));
    Marks signs;
    for (const Inference& inference : snap.inferences) {
        if (inference.to)
            highlight(marks, open_, *inference.to);
        const bool linesUp = inference.kind == ConstraintKind::Horizontal || inference.kind == ConstraintKind::Vertical;
        if (inference.to && linesUp)
            sight.trace(marks.emplace_back(strokes(Mark::Selected, 1, true)),
                        std::array{open_.figure().position(inference.to->ref), snap.at});
        signs.push_back(signOf(inference.kind, place, Mark::Selected, true));
        place.x() += 20 * sight.ratio();
    }
    marks.push_back(
        {Mark::Rings, {sight.pixelOf(snap.at)}, signs.empty() ? Mark::Free : Mark::Selected, !signs.empty()});
    marks.insert(marks.end(), signs.begin(), signs.end());
}

} // namespace scriber::sketching
