#include "model/figure/Contact.h"
#include "model/figure/Crossings.h"
#include "model/figure/Pieces.h"
#include "model/sketch/Rehoming.h"
#include "model/sketch/Reworking.h"

#include <numbers>

namespace scriber {
namespace {

/// Where a piece of a curve ends.
struct PieceEnd {
    double parameter = 0;
    /// The curve that it ends on, or that curve's end. Nothing, if it is an end that the curve had before.
    std::optional<figure::Ref> stop;
};
using CurvePiece = std::array<PieceEnd, 2>;

/// Where the figure's other curves meet this one, in rising order. Its own ends do not count.
std::vector<PieceEnd> stopsAlong(const figure::Entity& curve, const figure::Figure& figure, int except)
{
    const figure::Track track(curve);
    std::vector<PieceEnd> stops;
    const auto add = [&](const Vec2& place, figure::Ref stop) {
        for (const double parameter : track.passes(place)) {
            const auto isSame = [&](const PieceEnd& other) {
                return (track.curve().at(other.parameter) - place).norm() <= 2 * figure::nearness &&
                       (track.family() != figure::Family::Spline || std::abs(other.parameter - parameter) < 1e-4);
            };
            if (!track.ends().empty() && (parameter == 0 || parameter == 1))
                continue;
            if (const auto same = std::ranges::find_if(stops, isSame); same == stops.end())
                stops.push_back({parameter, stop});
            else if (same->stop->point == figure::Ref::whole && stop.point != figure::Ref::whole)
                same->stop = stop;
        }
    };
    for (int place = 0; place < std::ssize(figure.entities); ++place) {
        const figure::Entity& entity = figure.entities[place];
        if (place == except || entity.kind == figure::EntityKind::Point)
            continue;
        for (const int end : {startOf(entity), endOf(entity)})
            if (end != figure::Ref::whole && track.box().contains(entity.points[end]))
                add(entity.points[end], {place, end});
        for (const Vec2& crossing : crossingsOf(track, figure::Track(entity)))
            add(crossing, {place});
    }
    for (const Vec2& crossing : crossingsOf(track, track))
        add(crossing, {except});
    std::ranges::sort(stops, {}, &PieceEnd::parameter);
    return stops;
}

/// The piece that holds the point.
CurvePiece pieceBetweenStops(const figure::Figure& figure, int entity, const Vec2& at)
{
    const figure::Entity& curve = figure.entities[entity];
    std::vector<PieceEnd> stops = stopsAlong(curve, figure, entity);
    if (startOf(curve) == figure::Ref::whole && stops.size() > 1) {
        stops.push_back({stops.front().parameter + 1, stops.front().stop});
    } else {
        if (startOf(curve) == figure::Ref::whole)
            stops.clear();
        stops.insert(stops.begin(), {0, std::nullopt});
        stops.push_back({1, std::nullopt});
    }
    double parameter = figure::Curve(curve).nearest(at);
    if (parameter < stops.front().parameter)
        parameter += 1;
    const auto next = std::ranges::upper_bound(stops.begin() + 1, stops.end() - 1, parameter, {}, &PieceEnd::parameter);
    return {next[-1], next[0]};
}

/// From the end that is nearer to the point to the next curve. The parameters are below 0 or above 1.
std::optional<CurvePiece> pieceAhead(const figure::Figure& figure, int entity, const Vec2& at)
{
    const figure::Entity& curve = figure.entities[entity];
    if (curve.isProjected || startOf(curve) == figure::Ref::whole || familyOf(curve) == figure::Family::Spline)
        return std::nullopt;
    const figure::Curve path(curve);
    double room = 0;
    if (curve.kind == figure::EntityKind::Line) {
        for (const figure::Entity& other : figure.entities)
            room = std::max(room, figure::Box2(figure::Track(other).box()).extend(path.at(0)).diagonal().norm());
        room = 2 * room / path.velocity(0).norm();
    } else {
        room = 2 * std::numbers::pi / path.sweep() - 1;
    }
    if (!std::isfinite(room) || room < 1e-9)
        return std::nullopt;
    const bool isAtEnd = path.nearest(at) > 0.5;
    const double from = isAtEnd ? 1 : -room;
    const std::vector<PieceEnd> stops = stopsAlong(pieceOf(curve, from, from + room), figure, entity);
    if (stops.empty())
        return std::nullopt;
    PieceEnd stop = isAtEnd ? stops.front() : stops.back();
    stop.parameter = from + stop.parameter * room;
    return isAtEnd ? CurvePiece{{{1, std::nullopt}, stop}} : CurvePiece{{stop, {0, std::nullopt}}};
}

std::vector<Vec2> pointsOfPiece(const figure::Entity& entity, const CurvePiece& piece)
{
    const figure::Curve curve(entity);
    return curve.polyline(1e-4 * curve.velocity(0.5).norm(), piece[0].parameter, piece[1].parameter);
}

/// Puts one or two pieces of a curve in its place. The first keeps its name.
class Recutting {
public:
    /// With `keepsOldEnds`, an end that goes leaves a construction point with its constraints.
    Recutting(const Sketch& sketch, int entity, const std::vector<CurvePiece>& pieces, bool keepsOldEnds)
        : rework(sketch), entity_(entity), old_(sketch.figure.entities[entity]), pieces_(pieces)
    {
        const bool hasCopies = std::ranges::any_of(sketch.figure.constraints, [&](const figure::Constraint& each) {
            return (each.kind == Symmetric || each.kind == Repeated) &&
                   (each.operands[0].entity == entity || each.operands[1].entity == entity);
        });
        restateByPoints(rework, entity);
        std::vector<std::optional<figure::Ref>> heirs(old_.points.size());
        if (!isSpline())
            for (int point = 0; point < std::ssize(heirs); ++point)
                if (point != startOf(old_) && point != endOf(old_))
                    heirs[point] = {entity, point};
        std::vector<figure::Ref> standIns;
        for (const auto& [point, goes] : {std::pair(startOf(old_), pieces.front()[0].stop.has_value()),
                                          std::pair(endOf(old_), pieces.back()[1].stop.has_value())})
            if (point != figure::Ref::whole && goes && !isSpline() && (keepsOldEnds || hasCopies))
                heirs[point] = standIns.emplace_back(standInFor(rework, {entity, point}));

        putPiecesIn();
        if (!pieces.front()[0].stop)
            heirs[startOf(old_)] = endOfPiece(0, 0);
        if (!pieces.back()[1].stop)
            heirs[endOf(old_)] = endOfPiece(pieces.size() - 1, 1);
        handOnPoints(rework, entity, heirs);
        handOnContacts();
        for (const figure::Ref standIn : standIns)
            rework.offer(Coincident, {standIn, {entity}});
        holdPieces();
        if (keepsOldEnds && isSpline() && !rework.before().fault && !rework.before().mobility[entity].isFree)
            fixPoles();
    }

    Rework rework;

private:
    using enum figure::ConstraintKind;

    [[nodiscard]] bool isSpline() const { return familyOf(old_) == figure::Family::Spline; }

    [[nodiscard]] figure::Ref endOfPiece(std::size_t piece, int end) const
    {
        const figure::Entity& entity = rework.sketch.figure.entities[places_[piece]];
        return {places_[piece], end == 0 ? startOf(entity) : endOf(entity)};
    }

    void putPiecesIn()
    {
        for (const CurvePiece& piece : pieces_) {
            figure::Entity entity = pieceOf(old_, piece[0].parameter, piece[1].parameter);
            if (places_.empty())
                rework.sketch.figure.entities[places_.emplace_back(entity_)] = std::move(entity);
            else
                places_.push_back(rework.sketch.add(std::move(entity)));
        }
    }

    /// What lies on the curve or touches it goes with the piece where it does so. A spline has nothing beyond its ends.
    void handOnContacts()
    {
        figure::Figure& figure = rework.sketch.figure;
        std::vector<int> lost;
        for (int place = 0; place < std::ssize(figure.constraints); ++place) {
            auto& [kind, operands, value, isReference, side] = figure.constraints[place];
            const auto own = std::ranges::find(operands, figure::Ref{entity_});
            if (own == operands.end() ||
                (kind != Coincident && kind != Tangent && (kind != Perpendicular || !isSpline())))
                continue;
            const figure::Ref other = operands[own == operands.begin() ? 1 : 0];
            const Vec2 contact = figure.isPoint(other) ? figure.position(other)
                                                       : likeliestContact(old_, figure.entity(other), kind != Tangent);
            const auto piece = std::ranges::find_if(places_, [&](int each) {
                const figure::Curve curve(figure.entities[each]);
                return (curve.at(curve.nearest(contact)) - contact).norm() <= 100 * figure::nearness;
            });
            if (piece != places_.end())
                own->entity = *piece;
            else if (isSpline())
                lost.push_back(place);
        }
        rework.drop(lost);
    }

    void holdPieces()
    {
        if (places_.size() == 2 && !isSpline()) {
            const std::vector<figure::Ref> both{{places_[0]}, {places_[1]}};
            if (old_.kind == figure::EntityKind::Line) {
                rework.offer(Collinear, both);
            } else {
                rework.offer(Concentric, both);
                rework.offer(Equal, both);
                if (old_.kind == figure::EntityKind::EllipseArc)
                    rework.offer(Parallel, both);
            }
        }
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece)
            for (const int end : {0, 1})
                if (const std::optional<figure::Ref> stop = pieces_[piece][end].stop; stop && stop->entity != entity_)
                    holdAt(endOfPiece(piece, end), *stop);
    }

    void holdAt(figure::Ref end, figure::Ref stop)
    {
        rework.offer(Coincident, {end, {stop.entity}});
        if (stop.point == figure::Ref::whole)
            return;
        rework.offerToJoin(end, stop);
        // These serve if that offer is withdrawn, and the two curves run the same way.
        rework.offer(Vertical, {end, stop});
        rework.offer(Horizontal, {end, stop});
    }

    void fixPoles()
    {
        for (const int place : places_)
            for (int pole = 0; pole < std::ssize(rework.sketch.figure.entities[place].points); ++pole)
                rework.offer(Fixed, {{place, pole}});
    }

    int entity_;
    figure::Entity old_;
    std::vector<CurvePiece> pieces_;
    std::vector<int> places_;
};

/// How many entities can move that could not before. `gone` is the place of one that was removed.
int countSetFree(const std::vector<figure::Mobility>& before, const std::vector<figure::Mobility>& after, int gone = -1)
{
    int count = 0;
    for (int place = 0; place < std::ssize(before); ++place)
        if (place != gone && !before[place].isFree && after[gone >= 0 && place > gone ? place - 1 : place].isFree)
            ++count;
    return count;
}

/// The ends that go take their constraints with them, unless those hold something still.
Result<> recut(Sketch& sketch, int entity, const std::vector<CurvePiece>& pieces)
{
    Rework plain = Recutting(sketch, entity, pieces, false).rework;
    const auto mobility = plain.settle();
    if (!mobility)
        return failure(mobility.error());
    if (const int setFree = countSetFree(plain.before().mobility, *mobility); setFree > 0) {
        Rework holding = Recutting(sketch, entity, pieces, true).rework;
        if (const auto held = holding.settle(); held && countSetFree(plain.before().mobility, *held) < setFree)
            plain.sketch = std::move(holding.sketch);
    }
    sketch = std::move(plain.sketch);
    return {};
}

/// One that holds others still stays as construction geometry.
Result<> trimAway(Sketch& sketch, int entity)
{
    Rework rework(sketch);
    rework.sketch.remove({entity});
    const auto mobility = rework.settle();
    if (!mobility)
        return failure(mobility.error());
    if (sketch.figure.entities[entity].isConstruction || countSetFree(rework.before().mobility, *mobility, entity) == 0)
        sketch = std::move(rework.sketch);
    else
        sketch.figure.entities[entity].isConstruction = true;
    return {};
}

} // namespace

std::vector<Vec2> pieceToTrim(const figure::Figure& figure, int entity, const Vec2& at)
{
    if (figure.entities[entity].isProjected)
        return {};
    return pointsOfPiece(figure.entities[entity], pieceBetweenStops(figure, entity, at));
}

Result<> trim(Sketch& sketch, int entity, const Vec2& at)
{
    if (sketch.figure.entities[entity].isProjected)
        return failure(Text::tr("A projection follows its source, so it cannot be trimmed. Make it construction "
                                "geometry, and draw over the part that you need."));
    const auto [from, to] = pieceBetweenStops(sketch.figure, entity, at);
    if (!from.stop && !to.stop)
        return trimAway(sketch, entity);
    if (startOf(sketch.figure.entities[entity]) == figure::Ref::whole)
        return recut(sketch, entity, {{to, {from.parameter + 1, from.stop}}});
    std::vector<CurvePiece> pieces;
    if (from.stop)
        pieces.push_back({PieceEnd{0, std::nullopt}, from});
    if (to.stop)
        pieces.push_back({to, {1, std::nullopt}});
    return recut(sketch, entity, pieces);
}

std::vector<Vec2> pieceToExtend(const figure::Figure& figure, int entity, const Vec2& at)
{
    const std::optional<CurvePiece> piece = pieceAhead(figure, entity, at);
    return piece ? pointsOfPiece(figure.entities[entity], *piece) : std::vector<Vec2>();
}

Result<> extend(Sketch& sketch, int entity, const Vec2& at)
{
    const figure::Entity& curve = sketch.figure.entities[entity];
    if (curve.isProjected)
        return failure(Text::tr("A projection follows its source, so it cannot be extended."));
    if (startOf(curve) == figure::Ref::whole || familyOf(curve) == figure::Family::Spline)
        return failure(Text::tr("Only a line or an arc can be extended."));
    std::optional<CurvePiece> piece = pieceAhead(sketch.figure, entity, at);
    if (!piece)
        return failure(Text::tr("No curve lies ahead of that end."));
    for (PieceEnd& end : *piece)
        if (!end.stop)
            end.parameter = 1 - end.parameter;
    return recut(sketch, entity, {*piece});
}

} // namespace scriber
