#pragma once

#include "model/features/Build.h"
#include "model/jobs/Protocol.h"
#include "model/occt/FacetStore.h"

namespace scriber {

// Takes a part apart for a feature, and puts it together again.

/// Nothing that it refers to has been found yet.
Build buildFor(const FeatureRequest& request, Referee& referee);
/// Leaves in the build the solids that it concerns, and returns the rest of the part.
Result<std::vector<TopoDS_Shape>> setAside(Build& build, const FeatureRequest& request);
/// Meshes the result with the rest, and gives the faces their final names.
BodyData assemble(const Build& build, NamedShape result, std::vector<TopoDS_Shape> rest, FacetStore& store);

/// Those that belong to no solid.
Faces looseFaces(const TopoDS_Shape& shape);

} // namespace scriber
