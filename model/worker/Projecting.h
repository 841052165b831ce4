#pragma once

#include "model/base/Result.h"
#include "model/figure/Figure.h"
#include "model/occt/Topology.h"

namespace scriber {

/// The exact shadow of one edge's pieces on the plane Z = 0, once `toPlane` has moved them. A failure's words follow
/// the edge's name.
Result<figure::Entity> projectionOf(const std::vector<TopoDS_Edge>& pieces, const Transform& toPlane);

} // namespace scriber
