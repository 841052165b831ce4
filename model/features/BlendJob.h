#pragma once

#include "model/features/Build.h"
#include "model/occt/BlendSection.h"

namespace scriber {

using EdgeList = std::vector<TopoDS_Edge>;

/// A fillet or a chamfer, and the edges that it goes on.
struct BlendJob {
    EdgeList edges;
    BlendSize size;
    bool followsTangents = true;
    bool stopsInChains = true; ///< Where it does not follow a tangent, it ends there. Otherwise it runs straight out.
    /// The names of the edges' faces. Of an edge's two, the earlier leads, and keeps its side along a tangent chain.
    QStringList leaders;

    /// The edge's faces, with the leading one first.
    [[nodiscard]] Faces sidesOf(const TopoDS_Edge& edge, const NamedShape& body, const Topology& topology) const;
};

/// An edge of a chain.
struct ChainLink {
    TopoDS_Edge edge;
    Faces sides; ///< With the leading one first.
};
using BlendChain = std::vector<ChainLink>;

/// The unit direction in which an edge runs out at one of its ends.
Vec3 headingAt(const TopoDS_Edge& edge, const TopoDS_Vertex& end);
/// The other sharp edges that end there.
EdgeList sharpEdgesAt(const TopoDS_Vertex& end, const TopoDS_Edge& edge, const Topology& topology);
/// The sharp edge that goes on smoothly from this end, as its faces do. Its sides are in the order of the link's.
std::optional<ChainLink> linkAfter(const ChainLink& link, const TopoDS_Vertex& end, const Topology& topology);
/// The job's edges, with those that they lead on to if it follows tangents.
std::vector<BlendChain> chainsOf(const BlendJob& job, const NamedShape& body, const Topology& topology);
EdgeList edgesOfChains(const std::vector<BlendChain>& chains);

/// The same for an edge's faces in whichever order.
QStringList sortedNames(const NamedShape& body, const Faces& faces);

/// Whether an edge of a later shape has its middle on an old one.
bool isPieceOf(const TopoDS_Edge& old, const TopoDS_Edge& edge);
/// What is left of these edges in a later shape: those of its sharp edges that are pieces of them.
EdgeList sharpEdgesAlong(const EdgeList& edges, const TopoDS_Shape& shape);

/// Passes a result in which only these edges were blended, by no more than the job's size, and in which nothing is left
/// of the chosen ones among them.
Result<Checked> checkBlend(const Build& build, const BlendJob& job, const NamedShape& result, const EdgeList& edges);

} // namespace scriber
