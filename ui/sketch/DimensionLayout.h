#pragma once

#include "model/sketch/Sketch.h"
#include "ui/sketch/SketchSight.h"

// Where a dimension's lines and its label go.
namespace scriber::sketching {

/// The mean of its operands' points, from which its label's place is noted.
Vec2 meanOf(const Figure& figure, const Constraint& dimension);
/// A little outside what it measures, and away from `centre`.
Vec2 usualLabelOf(const Figure& figure, const Constraint& dimension, const Vec2& centre, const SketchSight& sight);
/// Where the user put it, or else in the usual place.
Vec2 labelPlaceOf(const Sketch& sketch, int dimension, const Vec2& centre, const SketchSight& sight);
void putLabel(Sketch& sketch, int dimension, const Vec2& at);

/// Nothing if they are parallel.
std::optional<Vec2> crossingOf(const Entity& line, const Entity& other);

/// Adds its lines, and last its label.
void drawDimension(Marks& marks, const SketchSight& sight, const Figure& figure, const Constraint& dimension,
                   const Mark& tag, const Vec2& label);

inline Mark tagOf(const QString& text, Mark::Ink ink, bool isActive = false)
{
    return {.shape = Mark::Tag, .ink = ink, .isActive = isActive, .text = text};
}

} // namespace scriber::sketching
