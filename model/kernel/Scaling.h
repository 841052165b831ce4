#pragma once

#include "model/kernel/Protocol.h"

namespace scriber {

/// Faces keep their names and colours. Unequal factors turn every surface into a spline, since no circle survives them.
BodyData scale(const ScaleRequest& request);

} // namespace scriber
