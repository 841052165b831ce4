#include "ui/sketch/Highlights.h"

namespace scriber::sketching {
namespace {

constexpr double highlightWidth = 2.6;

} // namespace

void highlight(Marks& marks, const SketchSight& sight, const Figure& figure, const std::vector<Ref>& refs,
               Mark::Ink ink)
{
    Mark solid = strokes(ink, highlightWidth);
    Mark dashed = strokes(ink, 2, true);
    Mark points{.shape = Mark::Rings, .ink = ink, .isActive = true};
    for (const Ref ref : refs) {
        if (!figure.isPoint(ref))
            sight.trace(isAxis(ref) || figure.entity(ref).isConstruction ? dashed : solid, figure, ref);
        else if (sight.shows(figure.position(ref)))
            points.points.push_back(sight.pixelOf(figure.position(ref)));
    }
    marks.insert(marks.end(), {std::move(solid), std::move(dashed), std::move(points)});
}

void highlight(Marks& marks, const SketchSight& sight, const PartEdge& edge)
{
    if (edge.entity)
        highlight(marks, sight, {{*edge.entity}}, {Ref{0}}, Mark::Projected);
    else
        sight.trace(marks.emplace_back(strokes(Mark::Projected, highlightWidth)), edge.line);
}

void highlight(Marks& marks, const OpenSketch& open, const Anchor& anchor)
{
    if (anchor.edge)
        highlight(marks, open.sight(), {{*anchor.edge->entity}}, {Ref{0}, Ref{0, anchor.ref.point}}, Mark::Projected);
    else
        highlight(marks, open.sight(), open.figure(), {anchor.ref});
}

void drawPreview(Marks& marks, const SketchSight& sight, std::span<const Entity> entities)
{
    constexpr std::size_t mostWithPoints = 100;
    Mark solid = strokes(Mark::Free, 1.5);
    Mark dashed = strokes(Mark::Free, 1, true);
    Mark points{.shape = Mark::Rings, .ink = Mark::Free};
    for (const Entity& entity : entities) {
        sight.trace(entity.isConstruction ? dashed : solid, entity);
        for (const Vec2& point : entity.points)
            if (entities.size() <= mostWithPoints && sight.shows(point))
                points.points.push_back(sight.pixelOf(point));
    }
    marks.insert(marks.end(), {std::move(dashed), std::move(solid), std::move(points)});
}

Mark signOf(ConstraintKind kind, const Vec2& pixel, Mark::Ink ink, bool isActive)
{
    return {
        .shape = Mark::Sign, .points = {pixel}, .ink = ink, .isActive = isActive, .text = constraintKeys[int(kind)]};
}

} // namespace scriber::sketching
