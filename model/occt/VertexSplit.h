#pragma once

#include "model/occt/Topology.h"

namespace scriber {

/// Takes an open edge out in place, and keeps one of its vertices for both. All that touches those must be a private
/// copy.
void collapseEdge(const TopoDS_Edge& edge, bool keepsFirst, const Topology& topology);

/// The edge of no length that the face has at this vertex, where its surface comes to a point. Null if it has none.
TopoDS_Edge poleAt(const TopoDS_Vertex& vertex, const TopoDS_Face& face);

/// Cuts the corner of one face off a vertex of four or more, in place. That face and its two neighbours there get a
/// vertex of their own, and those two an edge between the vertices, which is returned. It is only a stub for `refit` to
/// route. The face loses its pole, if it has one there. Null if a seam is at the vertex. All that touches the vertex
/// must be a private copy.
TopoDS_Edge splitVertex(const TopoDS_Vertex& vertex, const TopoDS_Face& face, const Topology& topology);

} // namespace scriber
