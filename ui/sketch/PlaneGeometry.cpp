#include "ui/sketch/PlaneGeometry.h"

namespace scriber::sketching {

Vec2 wayOf(const Entity& entity)
{
    return (entity.points[1] - entity.points[0]).normalized();
}

double radiusOf(const Entity& round)
{
    return round.kind == EntityKind::Circle ? round.radius : (round.points[1] - round.points[0]).norm();
}

Vec2 footOn(const Entity& line, const Vec2& point)
{
    const Vec2 way = wayOf(line);
    return line.points[0] + way * way.dot(point - line.points[0]);
}

Vec2 nearestOn(const Entity& entity, const Vec2& point)
{
    if (entity.kind == EntityKind::Point)
        return entity.points[0];
    const Curve curve(entity);
    return curve.at(curve.nearest(point));
}

Vec2 nearestOn(const Figure& figure, Ref ref, const Vec2& point)
{
    if (figure.isPoint(ref))
        return figure.position(ref);
    return isAxis(ref) ? footOn(figure.entity(ref), point) : nearestOn(figure.entity(ref), point);
}

Vec2 headingAt(const Entity& curve, const Vec2& point)
{
    const Curve path(curve);
    return path.velocity(path.nearest(point)).normalized();
}

Vec2 middleOn(const Entity& entity)
{
    return entity.kind == EntityKind::Point ? entity.points[0] : Curve(entity).at(0.5);
}

Box2 boxOf(const Entity& entity)
{
    Box2 box;
    for (const Vec2& point : entity.points)
        box.extend(point);
    if (entity.kind == EntityKind::Circle || entity.kind == EntityKind::Ellipse) {
        const double reach = std::max(entity.radius, (entity.points.back() - entity.points[0]).norm());
        return grown(Box2(entity.points[0]), reach);
    }
    if (entity.kind == EntityKind::Point || entity.kind == EntityKind::Line)
        return box;
    const double tolerance = std::max(0.01 * box.diagonal().norm(), 1e-9);
    for (const Vec2& point : Curve(entity).polyline(tolerance))
        box.extend(point);
    return grown(box, 2 * tolerance);
}

Box2 boxOf(const std::vector<Entity>& entities)
{
    Box2 box;
    for (const Entity& entity : entities)
        box.extend(boxOf(entity));
    return box;
}

Box2 boxOf(const Figure& figure, const std::vector<int>& entities)
{
    Box2 box;
    for (const int entity : entities)
        box.extend(boxOf(figure.entities[entity]));
    return box;
}

Box2 grown(const Box2& box, double margin)
{
    return {box.min() - Vec2::Constant(margin), box.max() + Vec2::Constant(margin)};
}

std::optional<std::pair<double, double>> clipped(const Vec2& from, const Vec2& to, const Box2& box)
{
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double span = to[axis] - from[axis];
        const double low = box.min()[axis] - from[axis];
        const double high = box.max()[axis] - from[axis];
        if (span != 0) {
            enters = std::max(enters, std::min(low / span, high / span));
            leaves = std::min(leaves, std::max(low / span, high / span));
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    return enters <= leaves ? std::optional(std::pair(enters, leaves)) : std::nullopt;
}

std::optional<Vec2> centreThrough(const Vec2& a, const Vec2& b, const Vec2& c)
{
    const Vec2 one = b - a;
    const Vec2 other = c - a;
    const double area = cross(one, other);
    if (std::abs(area) <= 1e-4 * one.norm() * other.norm())
        return std::nullopt;
    return a + turned(other.squaredNorm() * one - one.squaredNorm() * other) / (2 * area);
}

} // namespace scriber::sketching
