#pragma once

#include "model/inspect/PartPairs.h"
#include "model/shape/KernelShapes.h"

namespace scriber {

struct Clearance {
    Item a;
    Item b;
    Result<Gap> gap; ///< Or why it could not be decided.
};

/// Refuses one that no pair could be nearer than.
Result<double> checkedGap(double gap);

/// The pairs that are nearer than `gap`, the nearest first and the undecided last. Those that touch or overlap are 0
/// apart.
void findClearances(Workspace& workspace, const PairScope& scope, double gap, const Done<std::vector<Clearance>>& done,
                    const OnFound<Clearance>& onFound = {});

} // namespace scriber
