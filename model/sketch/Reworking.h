#pragma once

#include "model/sketch/Sketch.h"

// Changes to what a sketch has drawn. Each takes a solved sketch, and leaves one to be solved, or fails with a sentence
// and leaves it as it was. Constraints that still make sense are kept, those that hold the new geometry in place are
// added, and none of them is needless. Entities are known by their places.
namespace scriber {

/// What `trim` would take away, as points. Empty for a projection, which cannot be trimmed.
std::vector<Vec2> pieceToTrim(const figure::Figure& figure, int entity, const Vec2& at);
/// Takes away the piece of a curve at this point, up to the next curves that cross it, or else all of it.
Result<> trim(Sketch& sketch, int entity, const Vec2& at);

/// What `extend` would add, as points. Empty if nothing lies ahead.
std::vector<Vec2> pieceToExtend(const figure::Figure& figure, int entity, const Vec2& at);
/// Carries the end that is nearer to this point on to the next curve.
Result<> extend(Sketch& sketch, int entity, const Vec2& at);

// These take an end at which two curves meet, and give the place of the dimension that they add.
Result<int> filletCorner(Sketch& sketch, figure::Ref corner, double radius);
Result<int> chamferCorner(Sketch& sketch, figure::Ref corner, double distance);

/// The entity, and those that go on from its ends with no fork.
std::vector<int> chainOf(const figure::Figure& figure, int entity);

// These give the places of the new entities.

/// On the side where `toward` lies.
Result<std::vector<int>> offsetChain(Sketch& sketch, const std::vector<int>& entities, double distance,
                                     const Vec2& toward);
/// The line may be an axis.
Result<std::vector<int>> mirrorEntities(Sketch& sketch, const std::vector<int>& entities, figure::Ref line);
/// `count` includes the original.
Result<std::vector<int>> repeatInRow(Sketch& sketch, const std::vector<int>& entities, int count, const Vec2& step);
/// Evenly, all the way round a point.
Result<std::vector<int>> repeatInCircle(Sketch& sketch, const std::vector<int>& entities, int count,
                                        figure::Ref centre);

/// These entities with the constraints among them. Projections become plain geometry.
Sketch excerptOf(const Sketch& sketch, const std::vector<int>& entities);
Result<std::vector<int>> pasteInto(Sketch& sketch, const Sketch& excerpt, const Vec2& shift);

} // namespace scriber
