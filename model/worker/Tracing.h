#pragma once

#include "model/jobs/Protocol.h"

namespace scriber {

/// One for each source.
std::vector<Trace> tracesOf(const TraceRequest& request);

} // namespace scriber
