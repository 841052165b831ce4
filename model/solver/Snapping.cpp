#include "model/solver/Snapping.h"

#include "model/solver/DisjointSets.h"

#include <algorithm>

namespace scriber::solver {
namespace {

/// How far each unknown may jump.
std::vector<double> leewaysOf(const System& system, std::span<const Equation* const> equations,
                              const std::vector<double>& values)
{
    constexpr double shareOfSize = 0.1;
    const Tolerances tolerances = system.tolerances();
    std::vector<double> leeways(values.size(), shareOfSize * tolerances.size);
    Reader reader(values);
    const auto limit = [&](const Equation& equation, double most) {
        for (const Unknown unknown : equation.reads)
            leeways[unknown] = std::min(leeways[unknown], most);
    };
    for (const Guard& guard : system.guards())
        limit(guard.size, shareOfSize * guard.start);
    for (const Equation* equation : equations)
        if (equation->kind != Equation::Kind::Tie && equation->group != noGroup &&
            std::abs(reader.valueOf(equation->residual)) <= tolerances.enough)
            limit(*equation, tolerances.enough);
    return leeways;
}

} // namespace

bool snapRoughTies(const System& system, std::span<const Equation* const> equations, std::vector<double>& values)
{
    const double tolerance = system.tolerances().enough;
    DisjointSets sets(values.size());
    bool isAnyOpen = false;
    for (const Equation* equation : equations) {
        if (equation->kind == Equation::Kind::Tie) {
            sets.join(equation->reads[0], equation->reads[1]);
            isAnyOpen = isAnyOpen || std::abs(values[equation->reads[0]] - values[equation->reads[1]]) > tolerance;
        }
    }
    if (!isAnyOpen)
        return false;

    /// The mean of a set's values, or its constant.
    struct Goal {
        double value = 0;
        int count = 0;
        bool isConstant = false;
        bool isNear = true;
        bool isOpen = false;
    };
    std::vector<Goal> goals(values.size());
    for (Unknown unknown = 0; unknown < std::ssize(values); ++unknown) {
        Goal& goal = goals[sets.rootOf(unknown)];
        if (system.isConstant(unknown))
            goal = {values[unknown], 1, true};
        else if (!goal.isConstant)
            goal.value += (values[unknown] - goal.value) / ++goal.count;
    }
    const std::vector<double> leeways = leewaysOf(system, equations, values);
    for (Unknown unknown = 0; unknown < std::ssize(values); ++unknown) {
        Goal& goal = goals[sets.rootOf(unknown)];
        const double jump = std::abs(goal.value - values[unknown]);
        goal.isNear = goal.isNear && jump <= (system.isConstant(unknown) ? 0 : leeways[unknown]);
        goal.isOpen = goal.isOpen || jump > tolerance;
    }
    bool hasMoved = false;
    for (Unknown unknown = 0; unknown < std::ssize(values); ++unknown) {
        if (const Goal& goal = goals[sets.rootOf(unknown)]; goal.isNear && goal.isOpen) {
            values[unknown] = goal.value;
            hasMoved = true;
        }
    }
    return hasMoved;
}

} // namespace scriber::solver
