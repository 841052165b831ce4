#pragma once

#include "model/solver/System.h"

namespace scriber::solver {

/// Closes at once the ties that a rough drawing leaves a little open, which makes the rest far smaller to solve. It
/// moves nothing that an equation holds already, since that could turn something over. Says whether it moved anything.
bool snapRoughTies(const System& system, std::span<const Equation* const> equations, std::vector<double>& values);

} // namespace scriber::solver
