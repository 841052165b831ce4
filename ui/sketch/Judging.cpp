#include "ui/sketch/Judging.h"

#include "model/solver/DisjointSets.h"

namespace scriber::sketching {

figure::Verdict verdictOn(const Figure& figure, const Constraint& added)
{
    solver::DisjointSets linked(figure.entities.size());
    // What cannot move passes nothing on. This gives the root of the rest, or -1.
    const auto join = [&](const Constraint& constraint) {
        int root = -1;
        for (const Ref ref : constraint.operands) {
            if (figure.entity(ref).isProjected)
                continue;
            if (root >= 0)
                linked.join(root, ref.entity);
            root = linked.rootOf(ref.entity);
        }
        return root;
    };
    std::ranges::for_each(figure.constraints, join);
    const int root = join(added);

    Figure part;
    std::vector<int> places(figure.entities.size(), -1);
    const auto within = [&](Constraint constraint) {
        for (Ref& ref : constraint.operands) {
            if (ref.entity >= 0 && places[ref.entity] < 0) {
                places[ref.entity] = int(part.entities.size());
                part.entities.push_back(figure.entities[ref.entity]);
            }
            ref.entity = ref.entity < 0 ? ref.entity : places[ref.entity];
        }
        return constraint;
    };
    for (const Constraint& constraint : figure.constraints)
        if (root >= 0 && join(constraint) == root)
            part.constraints.push_back(within(constraint));
    const Constraint wanted = within(added);
    return figure::judge(figure::solve(std::move(part)), wanted);
}

void addIfUseful(Sketch& sketch, const std::function<Constraint(Sketch&)>& make)
{
    const int count = int(sketch.figure.entities.size());
    const Constraint constraint = make(sketch);
    if (verdictOn(sketch.figure, constraint) == figure::Verdict::Useful)
        sketch.add(constraint);
    else if (std::ssize(sketch.figure.entities) > count)
        sketch.remove({count});
}

} // namespace scriber::sketching
