#include "ui/sketch/SketchPicking.h"

namespace scriber::sketching {
namespace {

template <class Visit>
void forEachNear(const OpenSketch& open, const Vec2& at, double reach, const EntityFilter& counts, const Visit& visit)
{
    const std::vector<Box2>& boxes = open.boxes();
    for (int entity = 0; entity < std::ssize(boxes); ++entity)
        if (boxes[entity].squaredExteriorDistance(at) <= reach * reach && (!counts || counts(entity)))
            visit(entity, open.figure().entities[entity]);
}

} // namespace

std::optional<Ref> pointNear(const OpenSketch& open, const Vec2& at, double reach, const EntityFilter& counts)
{
    std::optional<Ref> nearest = at.norm() < reach ? std::optional(figure::origin) : std::nullopt;
    double least = std::min(reach, at.norm());
    // Of points in one place, the last that was drawn wins.
    const double alike = 1e-4 * reach;
    forEachNear(open, at, reach, counts, [&](int place, const Entity& entity) {
        for (int point = 0; point < std::ssize(entity.points); ++point) {
            const double distance = (entity.points[point] - at).norm();
            const bool isPole = entity.kind == EntityKind::PoleSpline && entity.isProjected &&
                                point != figure::startOf(entity) && point != figure::endOf(entity);
            if (distance < least + alike && !isPole) {
                least = distance;
                nearest = Ref{place, entity.kind == EntityKind::Point ? Ref::whole : point};
            }
        }
    });
    return nearest;
}

std::vector<int> curvesNear(const OpenSketch& open, const Vec2& at, double reach, const EntityFilter& counts)
{
    std::vector<std::tuple<double, bool, int>> found;
    forEachNear(open, at, reach, counts, [&](int place, const Entity& entity) {
        // What is drawn over a projection is taken before it.
        if (const double distance = (nearestOn(entity, at) - at).norm();
            distance < reach && entity.kind != EntityKind::Point)
            found.emplace_back(std::round(1e3 * distance / reach), entity.isProjected || entity.isConstruction, place);
    });
    std::ranges::sort(found);
    std::vector<int> places;
    places.reserve(found.size());
    for (const auto& each : found)
        places.push_back(std::get<int>(each));
    return places;
}

std::vector<int> visibleEntities(const OpenSketch& open)
{
    const Box2 visible = open.sight().visible();
    std::vector<int> entities;
    for (int entity = 0; entity < std::ssize(open.boxes()); ++entity)
        if (open.boxes()[entity].intersects(visible))
            entities.push_back(entity);
    return entities;
}

bool isNearAny(const OpenSketch& open, const std::vector<int>& entities, const Vec2& at, double reach)
{
    return std::ranges::any_of(entities, [&](int entity) {
        return open.boxes()[entity].squaredExteriorDistance(at) < reach * reach &&
               (nearestOn(open.figure().entities[entity], at) - at).norm() < reach;
    });
}

std::optional<int> curveAt(const OpenSketch& open, const Vec2& at)
{
    const std::vector<int> curves = curvesNear(open, at, open.sight().lengthOf(curveReach));
    return curves.empty() ? std::nullopt : std::optional(curves.front());
}

std::optional<Ref> refAt(const OpenSketch& open, const Vec2& at)
{
    const std::optional<Ref> point = pointNear(open, at, open.sight().lengthOf(pointReach));
    const std::optional<int> curve = curveAt(open, at);
    if (!curve)
        return point;
    // A curve keeps its middle, or a short one would lose all its length to its ends.
    const Entity& entity = open.figure().entities[*curve];
    const Vec2 kept = entity.kind == EntityKind::Circle ? nearestOn(entity, at) : middleOn(entity);
    const bool isItsOwn = point && std::ranges::count(entity.points, open.figure().position(*point)) > 0;
    const bool isPointMeant =
        point && (!isItsOwn || (open.figure().position(*point) - at).norm() <= (kept - at).norm() * 1.001);
    return isPointMeant ? *point : Ref{*curve};
}

std::optional<Ref> axisAt(const OpenSketch& open, const Vec2& at)
{
    int nearer = 0;
    if (at.cwiseAbs().minCoeff(&nearer) > open.sight().lengthOf(curveReach))
        return std::nullopt;
    return nearer == 0 ? figure::yAxis : figure::xAxis;
}

std::vector<int> entitiesIn(const OpenSketch& open, const Box2& pixels, Coverage coverage)
{
    const SketchSight sight = open.sight();
    std::vector<int> found;
    for (int place = 0; place < std::ssize(open.boxes()); ++place) {
        Box2 shown;
        for (int corner = 0; corner < 4; ++corner)
            shown.extend(sight.pixelOf(open.boxes()[place].corner(Box2::CornerType(corner))));
        bool isTaken = pixels.contains(shown);
        const Entity& entity = open.figure().entities[place];
        if (!isTaken && pixels.intersects(shown) && entity.kind != EntityKind::Point) {
            std::vector<Vec2> line = Curve(entity).polyline(sight.tolerance());
            for (Vec2& point : line)
                point = sight.pixelOf(point);
            const auto isWithin = [&](const Vec2& pixel) { return pixels.contains(pixel); };
            const auto crosses = [&](const Vec2& from, const Vec2& to) {
                return clipped(from, to, pixels).has_value();
            };
            isTaken = coverage == Coverage::Enclosed ? std::ranges::all_of(line, isWithin)
                                                     : std::ranges::adjacent_find(line, crosses) != line.end();
        }
        if (isTaken)
            found.push_back(place);
    }
    return found;
}

} // namespace scriber::sketching
