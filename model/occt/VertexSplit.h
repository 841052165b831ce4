#pragma once

#include "model/occt/Topology.h"

namespace scriber {

/// Cuts the corner of one face off a vertex of four or more, in place. That face and its two neighbours there get a
/// vertex of their own, and those two an edge between the vertices, which is returned. It is only a stub for `refit` to
/// route. Null if a seam or a pole is at the vertex. All that touches the vertex must be a private copy.
TopoDS_Edge splitVertex(const TopoDS_Vertex& vertex, const TopoDS_Face& face, const Topology& topology);

} // namespace scriber
