#pragma once

#include "model/solver/System.h"

namespace scriber::solver {

/// Equations that share no unknown with the others, and so are solved alone.
struct Piece {
    std::vector<const Equation*> equations;
    std::vector<const Guard*> guards;
    std::vector<Unknown> unknowns;
    int columnCount = 0;
};

struct Partition {
    std::vector<Piece> pieces;
    /// For each unknown, its column within its piece, or -1 if it does not move. Merged unknowns share one.
    std::vector<int> columns;
    /// Whether any tie was left as an equation.
    bool hasOpenTies = false;
};

/// Makes the values exactly equal across each tie that holds already.
void closeTies(const System& system, std::span<const Equation* const> equations, std::vector<double>& values);

/// Closes and merges the ties that hold, and splits the rest. An open tie stays an equation, so that it closes
/// gradually. Those of `together` that can move are all in the first piece.
[[nodiscard]] Partition partition(const System& system, std::span<const Equation* const> equations,
                                  std::vector<double>& values, std::span<const Unknown> together = {});

} // namespace scriber::solver
