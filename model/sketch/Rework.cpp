#include "model/sketch/Rework.h"

namespace scriber {

int Rework::offer(figure::ConstraintKind kind, std::vector<figure::Ref> operands, double value)
{
    return sketch.add(figure::Constraint{kind, std::move(operands), value});
}

void Rework::offerToJoin(figure::Ref first, figure::Ref second)
{
    joins_.insert(sketch.constraintNotes[offer(figure::ConstraintKind::Coincident, {first, second})].name);
}

int Rework::addAid(figure::Entity entity)
{
    entity.isConstruction = true;
    return sketch.add(std::move(entity));
}

const figure::Solution& Rework::before()
{
    if (!before_)
        before_ = figure::solve(original_->figure);
    return *before_;
}

Result<std::vector<figure::Mobility>> Rework::settle()
{
    if (Result<> fits = checkEntityCount(sketch.figure.entities.size()); !fits)
        return failure(fits.error());
    figure::Solution solution = figure::solve(sketch.figure);
    if (solution.fault)
        return failure(sketch.wordsFor(*solution.fault));
    sketch.figure = std::move(solution.figure);
    if (solution.needless.empty())
        return std::move(solution.mobility);

    QSet<QString> old;
    for (const Sketch::ConstraintNote& note : original_->constraintNotes)
        old.insert(note.name);
    QSet<QString> needlessBefore;
    for (const int constraint : before().needless)
        needlessBefore.insert(original_->constraintNotes[constraint].name);
    const auto nameOf = [&](int constraint) { return sketch.constraintNotes[constraint].name; };
    std::erase_if(solution.needless, [&](int constraint) { return needlessBefore.contains(nameOf(constraint)); });

    const auto isDisplaced = [&](int constraint) {
        const figure::ConstraintKind kind = sketch.figure.constraints[constraint].kind;
        return isDimension(kind) || (kind != figure::ConstraintKind::Coincident && old.contains(nameOf(constraint)));
    };
    if (!joins_.empty() && std::ranges::any_of(solution.needless, isDisplaced)) {
        std::vector<int> joins;
        for (int constraint = 0; constraint < std::ssize(sketch.constraintNotes); ++constraint)
            if (joins_.contains(nameOf(constraint)))
                joins.push_back(constraint);
        drop(joins);
        joins_.clear();
        return settle();
    }
    std::erase_if(solution.needless, [&](int constraint) {
        return isDimension(sketch.figure.constraints[constraint].kind) && old.contains(nameOf(constraint));
    });
    drop(solution.needless);
    return std::move(solution.mobility);
}

Result<> Rework::commitTo(Sketch& target) &&
{
    if (const auto settled = settle(); !settled)
        return failure(settled.error());
    target = std::move(sketch);
    return {};
}

} // namespace scriber
