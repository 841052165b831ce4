#pragma once

#include "ui/sketch/SketchTool.h"

// What can be done to the selection of a sketch. Each is one undo step.
namespace scriber::sketching {

/// A point of a curve takes the curve with it, if nothing else is selected.
void deleteSelection(OpenSketch& open);
void removePieces(OpenSketch& open, const std::vector<int>& entities, const std::vector<int>& constraints);
void selectAll(OpenSketch& open);
void copySelection(Bench& bench);

/// Makes all the selected entities construction geometry, unless all are.
void toggleConstruction(OpenSketch& open);
std::vector<int> selectedDimensions(const OpenSketch& open);
/// Likewise for the selected dimensions, which then only measure.
void toggleReference(OpenSketch& open);

} // namespace scriber::sketching
