#pragma once

#include "model/Result.h"
#include "model/kernel/Protocol.h"

namespace scriber {

/// The text of a STEP file, in plain ASCII.
Result<QByteArray> stepTextOf(const ExportRequest& request);

} // namespace scriber
