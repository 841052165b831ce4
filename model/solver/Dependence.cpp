#include "model/solver/Dependence.h"

#include "model/solver/Blame.h"

#include <algorithm>
#include <utility>

namespace scriber::solver {
namespace {

bool isNoTie(const Equation* equation)
{
    return equation->kind != Equation::Kind::Tie;
}

std::vector<const Equation*> withoutTies(std::span<const Equation* const> equations)
{
    std::vector<const Equation*> others;
    std::ranges::copy_if(equations, std::back_inserter(others), isNoTie);
    return others;
}

} // namespace

Dependence::Dependence(const System& system, std::span<const Equation* const> equations)
    : system_(system),
      equations_(equations),
      ties_(system, equations),
      others_(withoutTies(equations)),
      jacobian_(others_, ties_.columns(), std::vector(ties_.columnCount(), 1.0))
{
    Reader reader(system.values());
    Slopes slopes(others_);
    slopes.evaluate(reader);
    dependencies_ = jacobian_.dependencies(slopes);
    freedoms_ = ties_.columnCount() - int(others_.size() - dependencies_.size());
    if (dependencies_.empty() && ties_.spareRows().empty())
        return;

    std::vector<int> rows;
    steepnesses_.assign(equations.size(), 1);
    for (int row = 0; row < std::ssize(equations); ++row) {
        if (isNoTie(equations[row])) {
            steepnesses_[row] = slopes.steepness(rows.size());
            rows.push_back(row);
        }
    }
    // A tie may be the one to blame, so each dependency gets back the ties that take part in it.
    for (Jacobian::Dependency& dependency : dependencies_) {
        std::vector<std::pair<Unknown, double>> leftOver;
        for (const auto& [other, weight] : std::exchange(dependency, {})) {
            dependency[rows[other]] = weight;
            for (std::size_t read = 0; read < others_[other]->reads.size(); ++read)
                leftOver.emplace_back(others_[other]->reads[read], weight * slopes.directionOf(other)[read]);
        }
        ties_.balance(leftOver, dependency);
        dropNoise(dependency);
    }
    for (const int row : ties_.spareRows())
        ties_.balance({{equations[row]->reads[0], 1}, {equations[row]->reads[1], -1}},
                      dependencies_.emplace_back(Jacobian::Dependency{{row, 1}}));
}

std::vector<bool> Dependence::freeUnknowns() const
{
    const std::vector<int>& columns = ties_.columns();
    std::vector<bool> isFree(columns.size());
    if (freedoms() > 0) {
        const std::vector<double> move = jacobian_.randomFreeMove();
        for (std::size_t unknown = 0; unknown < columns.size(); ++unknown)
            isFree[unknown] = columns[unknown] >= 0 && std::abs(move[columns[unknown]]) > 1e-8;
    }
    return isFree;
}

std::vector<int> Dependence::rowsAtOdds() const
{
    Reader reader(system_.values());
    std::vector<int> rows;
    double worst = system_.tolerances().enough;
    for (const Jacobian::Dependency& dependency : dependencies_) {
        double discord = 0;
        for (const auto& [row, weight] : dependency)
            discord += weight * reader.valueOf(equations_[row]->residual) / steepnesses_[row];
        if (std::abs(discord) <= worst)
            continue;
        worst = std::abs(discord);
        rows.clear();
        for (const auto& [row, weight] : dependency)
            rows.push_back(row);
    }
    return rows;
}

} // namespace scriber::solver
