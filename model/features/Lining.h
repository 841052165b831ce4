#pragma once

#include "model/features/Build.h"

namespace scriber {

/// Passes a result that has a wall of the build's thickness under each face but the open ones, and nothing more.
Result<Checked> checkWalls(const Build& build, const std::optional<NamedShape>& result);

/// The body less a cavity, whose faces have the labels of those that they lie under. The cavity must reach the open
/// faces, unless it `isClosed`. Then it has a wall under those too, which is cut through.
Result<Checked> hollowOut(const Build& build, const NamedShape& cavity, bool isClosed);

} // namespace scriber
