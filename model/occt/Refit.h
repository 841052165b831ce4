#pragma once

#include "model/occt/Tweak.h"

namespace scriber {

/// Faces that are to shrink to an edge or a point.
struct Collapse {
    /// Two edges that become one.
    struct Twin {
        TopoDS_Edge edge;
        bool runsBackward = false;
    };

    ShapeSet faces;
    ShapeSet edges;                  ///< The edges that disappear: each shrinks to a point, or merges with its twin.
    ShapeMap<Twin> twins;            ///< By the edge that stays.
    ShapeMap<TopoDS_Vertex> leaders; ///< For each vertex of the faces, the one that it joins.
    double travel = 0;               ///< Roughly how far those vertices move.
};

/// Changes a private copy of a shape in place. It gives the faces their new surfaces, and works out each vertex and
/// edge that they touch from the surfaces that meet there. What is to collapse is left for the caller to take out.
/// `stubs` are new edges, of which nothing is known but their faces. Returns the faces that changed, or nothing if the
/// surfaces no longer meet as they did.
std::optional<Faces> refit(const TopoDS_Shape& shape, const ShapeMap<FaceMove>& moves, const Collapse& collapse,
                           const ShapeSet& stubs = {});

/// What keeps `refit` from its work, in the order of the shape.
struct Hindrances {
    std::vector<TopoDS_Vertex> parted;  ///< The new surfaces would no longer meet there.
    std::vector<TopoDS_Edge> vanishing; ///< An end of each would pass the other.
};
Hindrances hindrancesTo(const TopoDS_Shape& shape, const ShapeMap<FaceMove>& moves, const ShapeSet& stubs);

} // namespace scriber
