#pragma once

#include "model/features/Contours.h"

namespace scriber {

/// The curves or edges of a sweep's path, each of which starts where the one before it ends.
struct SweepPath {
    std::vector<NamedSpan> legs;
    bool isClosed = false;

    void reverse();
};

/// From the build's "path", whose pieces may come in any order and direction.
Result<SweepPath> pathOfSweep(Build& build);

} // namespace scriber
