#pragma once

#include "model/formats/Codecs.h"
#include "model/formats/step/StepShapes.h"

namespace scriber {

/// Parses the order's excerpt, builds its pieces, and meshes them as one body. `shapes` must be new. It is the caller's
/// because it is slow to destroy, and the answer need not wait for that.
Result<BuiltPart> buildPart(const PartRequest& request, StepShapes& shapes, const ReportProgress& report);

} // namespace scriber
