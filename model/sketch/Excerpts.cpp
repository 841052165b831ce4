#include "model/sketch/Rework.h"
#include "model/sketch/Reworking.h"

namespace scriber {
namespace {

/// Whether it says where something is in its sketch, and so would not hold for a copy elsewhere.
bool tiesToItsPlace(const figure::Figure& figure, const figure::Constraint& constraint)
{
    using enum figure::ConstraintKind;
    const bool isOfDirections =
        constraint.kind == Angle || constraint.kind == Parallel ||
        (constraint.kind == Perpendicular && std::ranges::all_of(constraint.operands, [&](figure::Ref ref) {
             return figure.entity(ref).kind == figure::EntityKind::Line;
         }));
    return constraint.kind == Fixed ||
           (!isOfDirections &&
            std::ranges::any_of(constraint.operands, [](figure::Ref ref) { return ref.entity < 0; }));
}

} // namespace

Sketch excerptOf(const Sketch& sketch, const std::vector<int>& entities)
{
    std::vector<bool> isTaken(sketch.entityNotes.size());
    for (const int entity : entities)
        isTaken[entity] = true;
    std::vector<int> others;
    for (int entity = 0; entity < std::ssize(isTaken); ++entity)
        if (!isTaken[entity])
            others.push_back(entity);
    std::vector<int> placing;
    for (int constraint = 0; constraint < std::ssize(sketch.figure.constraints); ++constraint)
        if (tiesToItsPlace(sketch.figure, sketch.figure.constraints[constraint]))
            placing.push_back(constraint);

    Sketch excerpt = sketch;
    excerpt.remove(others, placing);
    for (figure::Entity& entity : excerpt.figure.entities)
        entity.isProjected = false;
    for (Sketch::EntityNote& note : excerpt.entityNotes)
        note = {note.name};
    return excerpt;
}

Result<std::vector<int>> pasteInto(Sketch& sketch, const Sketch& excerpt, const Vec2& shift)
{
    Rework rework(sketch);
    std::vector<int> added;
    for (figure::Entity entity : excerpt.figure.entities) {
        for (Vec2& point : entity.points)
            point += shift;
        added.push_back(rework.sketch.add(std::move(entity)));
    }
    for (std::size_t each = 0; each < excerpt.figure.constraints.size(); ++each) {
        figure::Constraint constraint = excerpt.figure.constraints[each];
        for (figure::Ref& operand : constraint.operands)
            if (operand.entity >= 0)
                operand.entity = added[operand.entity];
        Sketch::ConstraintNote& note = rework.sketch.constraintNotes[rework.sketch.add(std::move(constraint))];
        note.expression = excerpt.constraintNotes[each].expression;
        note.label = excerpt.constraintNotes[each].label;
    }
    return std::move(rework).commitTo(sketch).map([&] { return added; });
}

} // namespace scriber
