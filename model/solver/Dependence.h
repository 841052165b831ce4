#pragma once

#include "model/solver/TieForest.h"

namespace scriber::solver {

/// Which of some equations follow from the others, to first order at the system's values. Rows are places among the
/// equations, which must outlive it.
class Dependence {
public:
    Dependence(const System& system, std::span<const Equation* const> equations);

    /// One for each row too many. The weights are those of the equations over their steepnesses.
    [[nodiscard]] const std::vector<Jacobian::Dependency>& dependencies() const { return dependencies_; }
    [[nodiscard]] int freedoms() const { return freedoms_; }
    /// For each unknown, whether it can change while the equations hold.
    [[nodiscard]] std::vector<bool> freeUnknowns() const;
    /// Rows that depend on one another and yet ask for different things, with none to spare. Empty if there are none.
    [[nodiscard]] std::vector<int> rowsAtOdds() const;

private:
    const System& system_;
    std::span<const Equation* const> equations_;
    TieForest ties_;
    /// The equations that are no ties.
    std::vector<const Equation*> others_;
    Jacobian jacobian_;
    int freedoms_ = 0;
    std::vector<Jacobian::Dependency> dependencies_;
    /// For each row. That of a tie counts as 1.
    std::vector<double> steepnesses_;
};

} // namespace scriber::solver
