#pragma once

#include "model/solver/System.h"

namespace scriber::solver {

/// Groups that cannot all hold, if some are quickly found from what does not hold yet. They may be more than it takes.
[[nodiscard]] std::vector<Group> evidentConflict(const System& system);

/// Of a system that does not settle: groups that cannot all hold, in rising order. Without any one of them the others
/// can, unless there are many hundreds. They are among the `suspects`, if any are given.
[[nodiscard]] std::vector<Group> leastConflict(const System& system, std::vector<Group> suspects);

} // namespace scriber::solver
