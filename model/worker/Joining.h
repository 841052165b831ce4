#pragma once

#include "model/jobs/Protocol.h"

namespace scriber {

/// Builds as many of the first steps as it can in one cut and one union, with one check and one mesh. Those are the
/// steps that touch neither one another nor an edge of the input, so each comes out just as it would by itself.
JoinedOutcome buildJoined(const JoinedRequest& request);

} // namespace scriber
