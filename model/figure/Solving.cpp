#include "model/figure/Solving.h"

#include "model/figure/Settled.h"
#include "model/solver/Analysis.h"
#include "model/solver/Conflict.h"
#include "model/solver/Settling.h"

namespace scriber::figure {
namespace {

Mobility mobilityOf(const Shape& shape, const std::vector<bool>& isFree)
{
    Mobility mobility{{}, shape.radius() != noUnknown && isFree[shape.radius()]};
    for (int each = 0; each < std::ssize(shape.entity().points); ++each) {
        mobility.points.push_back(isFree[shape.spot(each).x] || isFree[shape.spot(each).y()]);
        mobility.isFree = mobility.isFree || mobility.points.back();
    }
    return mobility;
}

bool canTravel(const Entity& from, const Entity& to)
{
    return from.isProjected && from.kind == to.kind && from.points.size() == to.points.size() && !faultIn(to);
}

} // namespace

Solution solve(Figure figure)
{
    Solution solution{faultIn(figure), std::move(figure)};
    if (solution.fault)
        return solution;
    std::vector<int> sides;
    sides.reserve(solution.figure.constraints.size());
    for (const Constraint& constraint : solution.figure.constraints)
        sides.push_back(constraint.side);

    const auto [translation, isSolved, suspects] = settleFigure(solution.figure);
    if (!isSolved) {
        solution.fault = {Fault::Cause::Conflict, -1, solver::leastConflict(translation->system(), suspects)};
        for (std::size_t each = 0; each < sides.size(); ++each)
            solution.figure.constraints[each].side = sides[each];
        return solution;
    }
    solver::Analysis analysis = solver::analyse(translation->system());
    solution.freedoms = analysis.freedoms;
    solution.needless = std::move(analysis.needless);
    solution.mobility.reserve(solution.figure.entities.size());
    for (int entity = 0; entity < std::ssize(solution.figure.entities); ++entity)
        solution.mobility.push_back(mobilityOf(translation->shape({entity}), analysis.isFree));
    return solution;
}

Solution follow(Figure figure, const std::vector<std::pair<int, Entity>>& projections)
{
    Translation::Options options;
    for (const auto& [place, entity] : projections)
        if (figure.entities[place] != entity && canTravel(figure.entities[place], entity))
            options.journeys[place] = &entity;
    Figure moved = figure;
    if (!options.journeys.empty() && !faultIn(figure)) {
        Translation journey(moved, std::move(options));
        if (solver::settle(journey.system()))
            journey.writeBack();
    }
    for (const auto& [place, entity] : projections)
        moved.entities[place] = figure.entities[place] = entity;
    Solution solution = solve(std::move(moved));
    if (solution.fault)
        solution.figure = std::move(figure);
    return solution;
}

Verdict judge(const Solution& solved, const Constraint& added)
{
    if (solved.fault || faultIn(added, solved.figure))
        return Verdict::Invalid;
    if (added.isReference && isDimension(added.kind))
        return Verdict::Useful;
    Figure figure = solved.figure;
    figure.constraints.push_back(added);
    const auto [translation, isSolved, suspects] = settleFigure(figure);
    if (!isSolved)
        return Verdict::Conflicting;
    const solver::Analysis analysis = solver::analyse(translation->system());
    return analysis.freedoms < solved.freedoms && analysis.needless.size() <= solved.needless.size()
               ? Verdict::Useful
               : Verdict::Needless;
}

} // namespace scriber::figure
