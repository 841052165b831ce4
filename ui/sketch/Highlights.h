#pragma once

#include "ui/sketch/PartEdges.h"

// Marks that pick something of a sketch out.
namespace scriber::sketching {

void highlight(Marks& marks, const SketchSight& sight, const Figure& figure, const std::vector<Ref>& refs,
               Mark::Ink ink = Mark::Selected);
void highlight(Marks& marks, const SketchSight& sight, const PartEdge& edge);
void highlight(Marks& marks, const OpenSketch& open, const Anchor& anchor);
/// Geometry that is not in the sketch yet.
void drawPreview(Marks& marks, const SketchSight& sight, std::span<const Entity> entities);

/// Of a constraint that is no dimension.
Mark signOf(ConstraintKind kind, const Vec2& pixel, Mark::Ink ink, bool isActive = false);

} // namespace scriber::sketching
