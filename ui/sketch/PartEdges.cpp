#include "ui/sketch/PartEdges.h"

#include "model/document/DocumentJson.h"
#include "model/edits/Bases.h"
#include "model/query/EdgeRuns.h"
#include "ui/sketch/SketchPicking.h"
#include "ui/tools/DrawnEdges.h"

namespace scriber::sketching {
namespace {

/// Of the points of an edge, as they are projected.
std::optional<Entity> plainCurveThrough(const std::vector<Vec2>& line, bool mayBeRound)
{
    const auto farthestFrom = [&](const Vec2& from) {
        return std::ranges::max(line, {}, [&](const Vec2& point) { return (point - from).squaredNorm(); });
    };
    const Vec2 end = farthestFrom(line.front());
    Entity straight = figure::line(farthestFrom(end), end);
    const double size = (end - straight.points[0]).norm();
    if (size < 1e-6)
        return figure::point(line.front());
    if (std::ranges::all_of(line, [&](const Vec2& at) { return (footOn(straight, at) - at).norm() < 1e-5 * size; }))
        return straight;
    const Vec2& third = line[line.size() / 3];
    const Vec2& twoThirds = line[2 * line.size() / 3];
    const auto centre = mayBeRound ? centreThrough(line.front(), third, twoThirds) : std::nullopt;
    if (!centre)
        return std::nullopt;
    if ((line.front() - line.back()).norm() < 1e-6)
        return figure::circle(*centre, (third - *centre).norm());
    return cross(third - line.front(), twoThirds - third) > 0 ? figure::arc(*centre, line.front(), line.back())
                                                              : figure::arc(*centre, line.back(), line.front());
}

} // namespace

Ref settle(Sketch& sketch, const Anchor& anchor)
{
    if (!anchor.edge)
        return anchor.ref;
    const QJsonValue source = toJson(anchor.edge->item);
    const auto known = std::ranges::find(sketch.entityNotes, source, &Sketch::EntityNote::source);
    if (known != sketch.entityNotes.end())
        return {int(known - sketch.entityNotes.begin()), anchor.ref.point};
    Entity entity = *anchor.edge->entity;
    entity.isProjected = entity.isConstruction = true;
    const int place = sketch.add(std::move(entity));
    sketch.entityNotes[place].source = source;
    return {place, anchor.ref.point};
}

bool liesOn(const Entity& entity, const PartEdge& edge)
{
    const auto isNear = [](const Vec2& a, const Vec2& b) { return (a - b).norm() < 1e-3; };
    const auto isOnEntity = [&](const Vec2& point) { return isNear(nearestOn(entity, point), point); };
    const auto isAnEnd = [&](int point) {
        return point == Ref::whole ||
               std::ranges::any_of(edge.line, [&](const Vec2& each) { return isNear(each, entity.points[point]); });
    };
    const bool isPoint = edge.entity && edge.entity->kind == EntityKind::Point;
    return isPoint == (entity.kind == EntityKind::Point) && std::ranges::all_of(edge.line, isOnEntity) &&
           isAnEnd(figure::startOf(entity)) && isAnEnd(figure::endOf(entity));
}

PartEdge PartEdges::of(const Item& item) const
{
    const ScenePart& part = workspace_.scene().partOf(item);
    const Transform toSketch = open_.frame().inverse() * part.world;
    const std::uint32_t index = *part.body->indexOf(item.element);
    PartEdge found{item};
    if (item.isVertex()) {
        found.line.emplace_back((toSketch * part.body->vertices()[index].point).head<2>());
        found.entity = figure::point(found.line.front());
        return found;
    }
    const Edge& edge = part.body->edges()[index];
    for (const Vec3& point : edge.points)
        found.line.emplace_back((toSketch * point).head<2>());
    const std::optional<DrawnCircle> circle = circleOf(edge);
    found.entity = plainCurveThrough(found.line,
                                     circle && (toSketch.linear() * circle->axis).normalized().head<2>().norm() < 1e-4);
    return found;
}

bool PartEdges::mayUse(const Item& item) const
{
    const Document& document = workspace_.document();
    Reference source{item.object, {}, item.element};
    return stopShortOf(document, source, {&document.definitionOf(document.object(open_.id())), 0});
}

const std::vector<PartEdge>& PartEdges::rounds() const
{
    // Finding a part's edges takes a while, and a plane may pass through thousands.
    constexpr int mostParts = 24;
    constexpr double near = 1e-3;
    if (rounds_)
        return *rounds_;
    rounds_.emplace();
    const Section plane{open_.frame().translation(), open_.frame().linear().col(2)};
    int parts = 0;
    for (const InstanceId slot : workspace_.scene().visibleSlots()) {
        const ScenePart& part = workspace_.scene().parts()[slot];
        if (part.body->isMesh() || !part.pickable)
            continue;
        if (const auto [low, high] = plane.heightsOf(part.shownBox()); low > near || high < -near)
            continue;
        if (++parts > mostParts)
            break;
        for (const Item& item : elementsAt(part, Element::Edge)) {
            const Edge& edge = part.body->edges()[*part.body->indexOf(item.element)];
            if (edge.points.size() < 3 || std::abs(plane.heightOf(part.world * edge.points.front())) > near)
                continue;
            if (PartEdge round = of(item); round.entity && isRound(*round.entity) && mayUse(item))
                rounds_->push_back(std::move(round));
        }
    }
    return *rounds_;
}

std::optional<Anchor> PartEdges::pointAt(DevicePixel pixel) const
{
    if (const std::optional<Pick> vertex = view_.pickVertex(pixel); vertex && mayUse(vertex->item))
        return Anchor{{}, of(vertex->item)};
    const SketchSight sight = open_.sight();
    const std::optional<Vec2> at = sight.pointAt(pixel);
    if (!at || rounds().empty())
        return std::nullopt;
    const auto distanceTo = [&](const PartEdge& round) { return (round.entity->points[0] - *at).norm(); };
    const PartEdge& nearest = *std::ranges::min_element(rounds(), {}, distanceTo);
    const bool isMeant = distanceTo(nearest) < std::min(sight.lengthOf(pointReach), radiusOf(*nearest.entity) / 2);
    return isMeant ? std::optional(Anchor{{0, 0}, nearest}) : std::nullopt;
}

Mark PartEdges::centresNear(const Vec2& at) const
{
    const SketchSight sight = open_.sight();
    Mark centres{.shape = Mark::Rings, .ink = Mark::Projected};
    for (const PartEdge& round : rounds())
        if (const Vec2& centre = round.entity->points[0];
            (centre - at).norm() < radiusOf(*round.entity) + sight.lengthOf(30) && sight.shows(centre))
            centres.points.push_back(sight.pixelOf(centre));
    return centres;
}

std::optional<PartEdge> PartEdges::edgeAt(DevicePixel pixel) const
{
    const std::optional<Pick> edge = view_.pickEdge(pixel);
    return edge && mayUse(edge->item) ? std::optional(of(edge->item)) : std::nullopt;
}

std::vector<PartEdge> PartEdges::outlineAt(DevicePixel pixel) const
{
    const std::optional<Pick> pick = workspace_.scene().pick(view_.camera().ray(pixel), view_.section());
    std::vector<PartEdge> outline;
    if (pick && pick->item.isFace())
        for (const Item& edge : elementsAt(workspace_.scene().partOf(pick->item), Element::Edge, pick->item.element))
            if (mayUse(edge))
                outline.push_back(of(edge));
    return outline;
}

std::optional<Anchor> PartEdges::anchorAt(DevicePixel pixel, const Vec2& at) const
{
    if (const std::optional<Ref> own = refAt(open_, at))
        return Anchor{*own};
    if (std::optional<Anchor> point = pointAt(pixel))
        return point;
    if (std::optional<PartEdge> edge = edgeAt(pixel); edge && edge->entity)
        return Anchor{{}, std::move(edge)};
    const std::optional<Ref> axis = axisAt(open_, at);
    return axis ? std::optional(Anchor{*axis}) : std::nullopt;
}

} // namespace scriber::sketching
