#pragma once

#include "model/inspect/PartPairs.h"

namespace scriber {

struct Clash {
    Item a;
    Item b;
    std::optional<double> volume; ///< Nothing if it could not be decided.
    QString doubt;                ///< Why it could not be decided.
    PlacedBody overlap;
};

/// The pairs that overlap, the largest first and the undecided last. Touching is no clash.
void findClashes(Workspace& workspace, const PairScope& scope, const Done<std::vector<Clash>>& done,
                 const OnFound<Clash>& onFound = {});

} // namespace scriber
