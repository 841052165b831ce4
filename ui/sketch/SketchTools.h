#pragma once

#include "ui/sketch/Drafts.h"
#include "ui/sketch/SketchTool.h"

// Makes each of the tools.
namespace scriber::sketching {

using ToolMaker = std::function<SketchToolPtr(Bench&)>;

/// Selects and drags.
SketchToolPtr selectTool(Bench& bench);
/// Gives `next` at once if entities are selected. Otherwise it lets the user select some first, as `request` asks.
SketchToolPtr gatheringTool(Bench& bench, const QString& request, const ToolMaker& next);

SketchToolPtr drawingTool(Bench& bench, Drawing drawing);
SketchToolPtr projectTool(Bench& bench);
SketchToolPtr dimensionTool(Bench& bench);
/// Opens the field on a dimension. `draft` is the open sketch, or else that with this dimension added.
SketchToolPtr dimensionEditor(Bench& bench, Sketch draft, int dimension);
SketchToolPtr constraintTool(Bench& bench, ConstraintKind kind);

SketchToolPtr trimTool(Bench& bench);
SketchToolPtr extendTool(Bench& bench);
SketchToolPtr cornerTool(Bench& bench, bool isRounded);
SketchToolPtr offsetTool(Bench& bench);
// These act on the selected entities.
SketchToolPtr mirrorTool(Bench& bench);
SketchToolPtr rowTool(Bench& bench);
SketchToolPtr ringTool(Bench& bench);
SketchToolPtr pasteTool(Bench& bench);

} // namespace scriber::sketching
