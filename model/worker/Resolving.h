#pragma once

#include "model/features/Build.h"
#include "model/jobs/Protocol.h"
#include "model/occt/References.h"

namespace scriber {

/// Finds in the build's body what a feature refers to: its faces and edges, its picks, and where it stands. It fills in
/// the outcome's references, and says there which one is at fault.
Result<> resolveAll(Build& build, const FeatureRequest& request, FeatureOutcome& outcome);

/// A face, or a compound of an edge's pieces, in the frame of `own`. The failure follows the element's name.
Result<TopoDS_Shape> resolvePick(FeatureRequest::Pick& pick, const NamedShape& own);

/// To follow the name of a face or an edge.
QString wordsForMiss(Miss miss);

} // namespace scriber
