#pragma once

#include "ui/sketch/OpenSketch.h"

#include <functional>

// What of a sketch lies at a place. Each entity's box is tried before its curve.
namespace scriber::sketching {

/// In logical pixels.
inline constexpr double pointReach = 8;
inline constexpr double curveReach = 6;

using EntityFilter = std::function<bool(int entity)>;

/// The nearest point of an entity, or the origin. An entity that is a point is given whole.
std::optional<Ref> pointNear(const OpenSketch& open, const Vec2& at, double reach, const EntityFilter& counts = {});
/// The entities whose curves pass within reach, nearest first.
std::vector<int> curvesNear(const OpenSketch& open, const Vec2& at, double reach, const EntityFilter& counts = {});
/// Those whose boxes are in view. Listed once, they make many searches quick.
std::vector<int> visibleEntities(const OpenSketch& open);
bool isNearAny(const OpenSketch& open, const std::vector<int>& entities, const Vec2& at, double reach);
/// The curve that a click here takes, whatever points are near.
std::optional<int> curveAt(const OpenSketch& open, const Vec2& at);
/// What a click here takes: a point, or else a curve. No axis.
std::optional<Ref> refAt(const OpenSketch& open, const Vec2& at);
std::optional<Ref> axisAt(const OpenSketch& open, const Vec2& at);

/// Those that a rectangle of device pixels encloses, or touches.
std::vector<int> entitiesIn(const OpenSketch& open, const Box2& pixels, Coverage coverage);

} // namespace scriber::sketching
