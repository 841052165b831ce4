#pragma once

#include "model/figure/Curve.h"

#include <algorithm>
#include <optional>

/// The sketcher. Its positions are in the sketch's own coordinates, unless they are called pixels.
namespace scriber::sketching {

using figure::Constraint;
using figure::ConstraintKind;
using figure::cross;
using figure::Curve;
using figure::Entity;
using figure::EntityKind;
using figure::Figure;
using figure::Ref;
using figure::Vec2;

using Box2 = Eigen::AlignedBox2d;

/// In the frame of the sketch's plane.
inline Eigen::Vector3d lifted(const Vec2& point)
{
    return {point.x(), point.y(), 0};
}

inline std::vector<Ref> refsOf(const std::vector<int>& entities)
{
    std::vector<Ref> refs(entities.size());
    std::ranges::transform(entities, refs.begin(), [](int entity) { return Ref{entity}; });
    return refs;
}

/// By a quarter turn, counter-clockwise.
inline Vec2 turned(const Vec2& way)
{
    return {-way.y(), way.x()};
}

inline bool isAxis(Ref ref)
{
    return ref == figure::xAxis || ref == figure::yAxis;
}

inline bool isRound(const Entity& entity)
{
    return entity.kind == EntityKind::Circle || entity.kind == EntityKind::Arc;
}

inline bool isElliptic(const Entity& entity)
{
    return entity.kind == EntityKind::Ellipse || entity.kind == EntityKind::EllipseArc;
}

inline bool isLine(const Figure& figure, Ref ref)
{
    return !figure.isPoint(ref) && figure.entity(ref).kind == EntityKind::Line;
}

inline bool isRound(const Figure& figure, Ref ref)
{
    return !figure.isPoint(ref) && isRound(figure.entity(ref));
}

/// The unit way of a line, or of an ellipse's major axis.
Vec2 wayOf(const Entity& entity);
/// Of a circle or an arc.
double radiusOf(const Entity& round);
/// On the endless line.
Vec2 footOn(const Entity& line, const Vec2& point);
Vec2 nearestOn(const Entity& entity, const Vec2& point);
/// Likewise, but an axis is endless.
Vec2 nearestOn(const Figure& figure, Ref ref, const Vec2& point);
/// The unit way of a curve, where it is nearest to the point.
Vec2 headingAt(const Entity& curve, const Vec2& point);
/// Halfway along a curve.
Vec2 middleOn(const Entity& entity);

/// It holds the entity and all its points, and may be larger than it need be.
Box2 boxOf(const Entity& entity);
Box2 boxOf(const std::vector<Entity>& entities);
Box2 boxOf(const Figure& figure, const std::vector<int>& entities);
Box2 grown(const Box2& box, double margin);

/// The shares of the way from `from` to `to` at which a segment enters and leaves a box.
std::optional<std::pair<double, double>> clipped(const Vec2& from, const Vec2& to, const Box2& box);
std::optional<Vec2> centreThrough(const Vec2& a, const Vec2& b, const Vec2& c);

} // namespace scriber::sketching
