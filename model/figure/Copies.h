#pragma once

#include "model/figure/Shape.h"

namespace scriber::figure {

/// States a `Repeated` constraint, or a `Symmetric` one of two curves. The parties are its operands.
void requireCopy(solver::System& system, solver::Group group, const std::vector<Party>& parties);

/// The place among a copy's points of what was this point of the original. A mirror swaps an arc's ends.
[[nodiscard]] int pointOfCopy(const Entity& original, int point, bool isMirrored);

} // namespace scriber::figure
