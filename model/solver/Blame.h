#pragma once

#include "model/solver/Jacobian.h"

namespace scriber::solver {

/// As `Analysis::needless`, from all dependencies among the system's equations.
[[nodiscard]] std::vector<Group> needlessGroups(const System& system, std::vector<Jacobian::Dependency> dependencies);

/// Without the weights that are so much lighter than the heaviest that they come from rounding. The heaviest is then 1.
void dropNoise(Jacobian::Dependency& dependency);

} // namespace scriber::solver
