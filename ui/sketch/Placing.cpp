#include "ui/sketch/Placing.h"

#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Judging.h"

namespace scriber::sketching {
namespace {

Ref shifted(Ref ref, int first)
{
    return {ref.entity < 0 ? ref.entity : ref.entity + first, ref.point};
}

Constraint shifted(Constraint constraint, int first)
{
    for (Ref& operand : constraint.operands)
        operand = shifted(operand, first);
    return constraint;
}

/// An angle of 0° or 90° with the horizontal is said more plainly by a sign.
std::optional<Constraint> uprightFor(const Draft& draft, const Constraint& dimension, const Typed& typed)
{
    if (dimension.kind != ConstraintKind::Angle || !typed.expression.isEmpty() || std::fmod(typed.value, 90) != 0)
        return std::nullopt;
    return Constraint{std::fmod(typed.value, 180) == 0 ? ConstraintKind::Horizontal : ConstraintKind::Vertical,
                      {*draft.shaft}};
}

/// Up the sketch, until it covers no other label.
Vec2 clearOfLabels(const Sketch& sketch, Vec2 label, const SketchSight& sight)
{
    const Vec2 room(sight.lengthOf(44), sight.lengthOf(20));
    std::vector<double> heights;
    for (int place = 0; place < std::ssize(sketch.constraintNotes); ++place)
        if (sketch.constraintNotes[place].label)
            if (const Vec2 other = labelPlaceOf(sketch, place, label, sight);
                std::abs(other.x() - label.x()) < room.x())
                heights.push_back(other.y());
    std::ranges::sort(heights);
    for (const double height : heights)
        if (std::abs(height - label.y()) < room.y())
            label.y() = height + room.y();
    return label;
}

void addSizes(Sketch& sketch, const Draft& draft, const TypedSizes& typed, int first, const SketchSight& sight)
{
    for (std::size_t size = 0; size < draft.sizes.size(); ++size) {
        const Constraint& dimension = draft.sizes[size].dimension;
        if (!typed[size])
            continue;
        if (const std::optional<Constraint> upright = uprightFor(draft, dimension, *typed[size])) {
            sketch.add(shifted(*upright, first));
            continue;
        }
        const int added = sketch.add(shifted(dimension, first));
        giveValue(sketch, added, *typed[size]);
        putLabel(sketch, added, clearOfLabels(sketch, placeOfLabel(draft, dimension, sight), sight));
    }
}

/// What of the draft an inference is about. Empty if it has nothing that the inference could hold.
std::vector<Ref> subjectOf(const Draft& draft, std::size_t click, const Inference& inference)
{
    if (!inference.isOfLine)
        return {draft.handles[click]};
    if (draft.shaft || inference.to)
        return {draft.shaft.value_or(Ref{0})};
    return {draft.handles[0], draft.handles[1]};
}

/// A typed size may have moved the draft from under the click.
bool stillHolds(const Draft& draft, const std::vector<Snap>& clicks, std::size_t click, const Inference& inference,
                double tolerance)
{
    const Vec2 at = placeOfClick(draft, click, clicks[click].at);
    if (!inference.isOfLine || click == 0)
        return (at - clicks[click].at).norm() < tolerance;
    const Vec2 way = (at - clicks[0].at).normalized();
    return std::abs(cross(way, clicks[click].at - clicks[0].at)) < tolerance;
}

} // namespace

Result<> fitSizes(Draft& draft, const TypedSizes& typed, const std::optional<Vec2>& heading)
{
    const auto measureAll = [&] {
        for (Draft::Size& size : draft.sizes)
            size.dimension = measured(draft.figure, size.dimension).value_or(size.dimension);
    };
    measureAll();
    Figure held = draft.figure;
    for (const Ref handle : std::span(draft.handles).first(draft.handles.size() - 1))
        held.constraints.push_back({ConstraintKind::Fixed, {handle}});
    if (heading) {
        const Vec2 start = held.position(draft.handles.front());
        held.entities.push_back(figure::line(start - *heading, start));
        held.entities.back().isProjected = true;
        held.constraints.push_back({ConstraintKind::Tangent, {{0}, {int(held.entities.size()) - 1}}});
    }
    bool isTyped = false;
    for (std::size_t size = draft.firstSize; size < draft.sizes.size(); ++size) {
        isTyped = isTyped || typed[size];
        // Those that are not typed stay as the pointer has them.
        Constraint& dimension = held.constraints.emplace_back(draft.sizes[size].dimension);
        if (typed[size])
            giveValue(dimension, *typed[size]);
    }
    if (!isTyped)
        return {};
    figure::Solution solution = figure::solve(std::move(held));
    if (solution.fault)
        return failure(solution.fault->cause == figure::Fault::Cause::ValueNotPositive
                           ? Text::tr("The size must be more than zero.")
                           : Text::tr("It cannot have that size and keep the points that were clicked."));
    solution.figure.entities.resize(draft.figure.entities.size());
    draft.figure.entities = std::move(solution.figure.entities);
    measureAll();
    return {};
}

Vec2 placeOfLabel(const Draft& draft, const Constraint& dimension, const SketchSight& sight)
{
    constexpr int mostSteps = 12;
    const Vec2 centre = boxOf(draft.figure.entities).center();
    Vec2 label = usualLabelOf(draft.figure, dimension, centre, sight);
    const auto isInTheWay = [&](const Entity& entity) {
        return (nearestOn(entity, label) - label).norm() < sight.lengthOf(22);
    };
    for (int step = 0; step < mostSteps && dimension.kind != ConstraintKind::Angle &&
                       std::ranges::any_of(draft.figure.entities, isInTheWay);
         ++step)
        label += (label - centre).normalized() * sight.lengthOf(5);
    return label;
}

Vec2 placeOfClick(const Draft& draft, std::size_t click, const Vec2& clicked)
{
    return nearestOn(draft.figure, draft.handles[click], clicked);
}

int place(Sketch& sketch, const Draft& draft, const std::vector<Snap>& clicks, const TypedSizes& typed,
          const SketchSight& sight)
{
    const int first = int(sketch.figure.entities.size());
    for (const Entity& entity : draft.figure.entities)
        sketch.add(entity);
    for (const Constraint& constraint : draft.figure.constraints)
        sketch.add(shifted(constraint, first));
    addSizes(sketch, draft, typed, first, sight);

    const bool isTyped = std::ranges::any_of(typed, [](const auto& size) { return size.has_value(); });
    const double tolerance = sight.lengthOf(isTyped ? 0.01 : curveReach);
    // What joins the draft to the sketch comes first, so it is never the one that is left out.
    std::array<std::vector<std::pair<std::size_t, const Inference*>>, 3> ranks;
    for (std::size_t click = 0; click < clicks.size(); ++click) {
        for (const Inference& inference : clicks[click].inferences) {
            const bool joins =
                inference.kind == ConstraintKind::Coincident || inference.kind == ConstraintKind::Midpoint;
            if (stillHolds(draft, clicks, click, inference, tolerance))
                ranks[joins ? 0 : inference.isOfLine ? 1 : 2].emplace_back(click, &inference);
        }
    }
    for (const auto& rank : ranks) {
        for (const auto& [click, inference] : rank) {
            addIfUseful(sketch, [&](Sketch& into) {
                Constraint constraint = shifted({inference->kind, subjectOf(draft, click, *inference)}, first);
                if (inference->to)
                    constraint.operands.push_back(settle(into, *inference->to));
                return constraint;
            });
        }
    }
    return first;
}

} // namespace scriber::sketching
