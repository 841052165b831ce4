#pragma once

#include "model/occt/NamedShape.h"
#include "model/occt/ShapeFitting.h"

namespace scriber {

/// A solid, with the volume that it must have, as worked out without the kernel.
struct Formed {
    NamedShape named;
    double volume = 0;
};

/// The walls that a moving outline leaves, as functions. U runs round the outline, and V along its way.
struct Skin {
    struct Wall {
        SurfaceFunction at; ///< Any of its borders may be a point.
        QString name;
    };
    using Band = std::vector<Wall>;
    using Tube = std::vector<Band>;

    std::vector<Tube> tubes; ///< The outline's, and then those of its holes, which run round the other way.
    /// The names of the flat lids. Without them, each tube ends where it starts.
    QString start;
    QString end;
};

/// Each face and edge is of the simplest kind that fits. Walls that cross one another are not noticed here.
Formed solidWithin(const Skin& skin);

/// It runs as the span does, also if that goes against its curve. The vertices are widened to take in its ends.
TopoDS_Edge edgeBetween(const Span& span, const TopoDS_Vertex& from, const TopoDS_Vertex& to);
/// Of edges that form a loop.
TopoDS_Wire wireOfEdges(const std::vector<TopoDS_Edge>& edges);
/// The face lies on the left of each wire.
TopoDS_Face faceWithin(const Handle(Geom_Surface) & surface, const std::vector<TopoDS_Shape>& wires);

} // namespace scriber
