#pragma once

#include "model/features/Build.h"

// What Repeat and Mirror share.
namespace scriber {

/// What the features that made the build's faces add and remove. For other faces, it compares the body with and
/// without them.
Result<std::vector<Stamp>> stampsToCopy(Build& build);

/// Stamps that follow one another with the same boolean are applied at once. The build's body is left as the result.
/// With `loose`, that is the failure for what is added and stands clear of the body.
Result<Checked> applyInTurn(Build& build, const std::vector<Stamp>& stamps, const QString& unchanged,
                            const QString& loose = {});

} // namespace scriber
