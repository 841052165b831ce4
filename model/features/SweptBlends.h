#pragma once

#include "model/features/BlendJob.h"

namespace scriber {

/// Blends straight and circular edges by cutting or adding a swept section, which is exact. Booleans let it use up a
/// face, end among any faces, pass holes and bosses, and stop within a tangent chain. There, and where it cannot run
/// out, it makes an "end" face. It refuses a corner where three blends meet, and notes an end that was not asked for,
/// or a wall that it breaks through.
Result<Checked> blendBySweeping(const Build& build, const BlendJob& job, QString& note);
QString noteOnBreakingThrough();

} // namespace scriber
