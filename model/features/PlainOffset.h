#pragma once

#include "model/features/Build.h"
#include "model/occt/Tweak.h"

namespace scriber {

/// The faces of a build, each to be moved along its own normals.
struct WallOffset {
    Topology topology;
    Faces faces; ///< With the rest of their walls.
    FaceMoves moves;
    double distance;

    WallOffset(const Build& build, double distance);
};

/// Makes these moves, which offset faces by `distance` or carry their blends, and extends the neighbours to meet them.
Result<Checked> extendNeighbours(const Build& build, const FaceMoves& moves, double distance);

/// By booleans if need be. Fillets slide if they can, and chamfers are extended like any other neighbour.
Result<Checked> offsetPlainly(Build& build, const WallOffset& offset);

} // namespace scriber
