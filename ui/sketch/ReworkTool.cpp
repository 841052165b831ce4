#include "ui/sketch/ReworkTool.h"

#include "ui/sketch/Highlights.h"

namespace scriber::sketching {

void ReworkTool::preview(const std::vector<double>& inputs, const Change& change, const Sketch& sample,
                         const Change& ofSample)
{
    change_ = inputs.empty() ? Change() : change;
    if (std::exchange(inputs_, inputs) == inputs)
        return;
    added_.clear();
    if (inputs.empty())
        return;
    Sketch sketch = sample;
    const std::vector<Entity>& entities = sketch.figure.entities;
    if (ofSample(sketch) && entities.size() > sample.figure.entities.size())
        added_.assign(entities.begin() + std::ssize(sample.figure.entities), entities.end());
}

void ReworkTool::noteExpression(Sketch& sketch, const std::optional<Typed>& typed) const
{
    const auto isOld = [&](std::size_t place) {
        return std::ranges::count(open_.sketch().constraintNotes, sketch.constraintNotes[place].name,
                                  &Sketch::ConstraintNote::name) > 0;
    };
    for (auto place = std::ssize(sketch.constraintNotes) - 1;
         typed && !typed->expression.isEmpty() && place >= 0 && !isOld(place); --place)
        if (const Constraint& constraint = sketch.figure.constraints[place];
            figure::isDimension(constraint.kind) && std::abs(constraint.value - typed->value) < 1e-9)
            sketch.constraintNotes[place].expression = typed->expression;
}

void ReworkTool::apply()
{
    if (!change_ || !bench_.entry.check())
        return;
    Sketch sketch = open_.sketch();
    const Result<> applied = change_(sketch).and_then([&] { return open_.commit(label_, std::move(sketch)); });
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
    drawPreview(marks, open_.sight(), added_);
    return marks;
}

} // namespace scriber::sketching
