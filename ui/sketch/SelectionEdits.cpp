#include "ui/sketch/SelectionEdits.h"

#include "model/sketch/Reworking.h"

#include <numeric>

namespace scriber::sketching {

void removePieces(OpenSketch& open, const std::vector<int>& entities, const std::vector<int>& constraints)
{
    Sketch sketch = open.sketch();
    sketch.remove(entities, constraints);
    if (!entities.empty() || !constraints.empty())
        (void)open.commit(Text::tr("Delete"), std::move(sketch));
}

void deleteSelection(OpenSketch& open)
{
    std::vector<int> entities = open.selectedEntities();
    std::vector<int> constraints;
    for (const Piece& piece : open.selection())
        if (piece.isConstraint())
            constraints.push_back(piece.constraint);
    if (entities.empty() && constraints.empty())
        for (const Ref point : open.selectedRefs())
            if (point.entity >= 0)
                entities.push_back(point.entity);
    removePieces(open, entities, constraints);
}

void selectAll(OpenSketch& open)
{
    std::vector<int> entities(open.figure().entities.size());
    std::iota(entities.begin(), entities.end(), 0);
    open.selectEntities(Combine::Replace, entities);
}

void copySelection(Bench& bench)
{
    bench.clipboard = excerptOf(bench.open.sketch(), bench.open.selectedEntities());
    bench.reports.notice(Text::tr("Copied. Ctrl+V pastes it into this sketch or another."));
}

void toggleConstruction(OpenSketch& open)
{
    Sketch sketch = open.sketch();
    const std::vector<int> selected = open.selectedEntities();
    std::vector<Entity>& entities = sketch.figure.entities;
    const bool areAll = std::ranges::all_of(selected, [&](int place) { return entities[place].isConstruction; });
    for (const int place : selected)
        entities[place].isConstruction = !areAll;
    if (open.commit(Text::tr("Construction"), std::move(sketch)))
        open.select(Combine::Replace, {});
}

std::vector<int> selectedDimensions(const OpenSketch& open)
{
    std::vector<int> dimensions;
    for (const Piece& piece : open.selection())
        if (piece.isConstraint() && figure::isDimension(open.figure().constraints[piece.constraint].kind))
            dimensions.push_back(piece.constraint);
    return dimensions;
}

void toggleReference(OpenSketch& open)
{
    Sketch sketch = open.sketch();
    const std::vector<int> selected = selectedDimensions(open);
    std::vector<Constraint>& constraints = sketch.figure.constraints;
    const bool areAll = std::ranges::all_of(selected, [&](int place) { return constraints[place].isReference; });
    for (const int place : selected) {
        constraints[place].isReference = !areAll;
        constraints[place].side = 0;
        sketch.constraintNotes[place].expression.clear();
    }
    (void)open.commit(Text::tr("For Reference Only"), std::move(sketch));
}

} // namespace scriber::sketching
