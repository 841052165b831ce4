#pragma once

#include "model/features/Build.h"

namespace scriber {

/// Tries each way of giving the body walls of the build's thickness. Its faces are left open, and are whole walls.
Result<Checked> hollowSomehow(const Build& build);

} // namespace scriber
