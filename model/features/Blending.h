#pragma once

#include "model/features/Build.h"

class BRepFilletAPI_LocalOperation;

// What fillets and chamfers share.
namespace scriber {

/// One face's sharp edges, those that several faces share, or all of a body's. It fails if an edge between two of the
/// faces has gone, and notes it if one to another face has.
Result<std::vector<TopoDS_Edge>> edgesToBlend(Build& build);

/// Runs a maker that has been given `edges`. A blend is named by the faces at its edge, and a corner by those at its
/// vertex.
Result<Checked> finishBlend(const Build& build, BRepFilletAPI_LocalOperation& maker, double size);

/// Adds the choice of edges.
Operation withChoiceOfEdges(Operation operation);

} // namespace scriber
