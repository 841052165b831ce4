#include "ui/sketch/ReworkTool.h"

#include "ui/sketch/Highlights.h"

namespace scriber::sketching {

void ReworkTool::preview(const std::vector<double>& inputs, const std::function<Result<>(Sketch&)>& change)
{
    if (std::exchange(inputs_, inputs) == inputs)
        return;
    outcome_.reset();
    if (inputs.empty())
        return;
    Sketch sketch = open_.sketch();
    outcome_ = change(sketch).map([&] { return std::move(sketch); });
}

void ReworkTool::noteExpression(Sketch& sketch, const std::optional<Typed>& typed) const
{
    const auto isOld = [&](std::size_t place) {
        return std::ranges::count(open_.sketch().constraintNotes, sketch.constraintNotes[place].name,
                                  &Sketch::ConstraintNote::name) > 0;
    };
    for (std::size_t place = sketch.constraintNotes.size();
         typed && !typed->expression.isEmpty() && place-- > 0 && !isOld(place);)
        if (const Constraint& constraint = sketch.figure.constraints[place];
            figure::isDimension(constraint.kind) && std::abs(constraint.value - typed->value) < 1e-9)
            sketch.constraintNotes[place].expression = typed->expression;
}

void ReworkTool::apply()
{
    if (!outcome_ || !bench_.entry.check())
        return;
    const Result<> applied = outcome_->and_then([this](const Sketch& sketch) { return open_.commit(label_, sketch); });
    if (applied) {
        open_.select(Combine::Replace, {});
        sequel_ = whenApplied_;
    } else if (const QString cause = bench_.view.unit().restated(applied.error()); bench_.entry.isOpen()) {
        bench_.entry.refuse(cause);
    } else {
        bench_.reports.notice(cause);
    }
}

bool ReworkTool::accept()
{
    apply();
    return true;
}

Marks ReworkTool::marks() const
{
    Marks marks;
    if (outcome_ && *outcome_) {
        const std::span<const Entity> entities = (*outcome_)->figure.entities;
        drawPreview(marks, open_.sight(), entities.subspan(std::min(entities.size(), open_.figure().entities.size())));
    }
    return marks;
}

} // namespace scriber::sketching
