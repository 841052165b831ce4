#pragma once

#include "model/figure/Translation.h"

#include <memory>

namespace scriber::figure {

struct Settled {
    std::unique_ptr<Translation> translation;
    bool isSolved = false;
    /// If it is not solved: constraints that are known to conflict, or none.
    std::vector<solver::Group> suspects;
};

/// Moves a sound figure to where its constraints hold, if it can, and gives equations whose rank tells the truth
/// there. The figure must outlive them.
[[nodiscard]] Settled settleFigure(Figure& figure);

} // namespace scriber::figure
