#include "model/occt/VertexSplit.h"

#include <BRep_Builder.hxx>
#include <Geom2d_Line.hxx>
#include <Geom_Line.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>

namespace scriber {
namespace {

constexpr double lengthOfStub = 1e-5;

bool endsAt(const TopoDS_Edge& edge, const TopoDS_Vertex& vertex)
{
    return TopExp::FirstVertex(edge).IsSame(vertex) || TopExp::LastVertex(edge).IsSame(vertex);
}

void replaceEnd(const TopoDS_Edge& edge, const TopoDS_Vertex& old, const TopoDS_Vertex& fresh)
{
    const TopAbs_Orientation end = TopExp::FirstVertex(edge).IsSame(old) ? TopAbs_FORWARD : TopAbs_REVERSED;
    TopoDS_Shape forward = edge.Oriented(TopAbs_FORWARD);
    forward.Free(true);
    BRep_Builder().Remove(forward, old.Oriented(end));
    BRep_Builder().Add(forward, fresh.Oriented(end));
}

/// Puts the stub into the face's outline, beside an edge that now touches the stub's last vertex.
void insertStub(const TopoDS_Edge& stub, const TopoDS_Face& face, const TopoDS_Edge& beside)
{
    for (TopExp_Explorer wire(face, TopAbs_WIRE); wire.More(); wire.Next()) {
        for (const TopoDS_Edge& edge : edgesOf(wire.Current())) {
            if (!edge.IsSame(beside))
                continue;
            const bool leadsToIt = TopExp::FirstVertex(edge, true).IsSame(TopExp::LastVertex(stub));
            TopoDS_Shape outline = wire.Current();
            outline.Free(true);
            return BRep_Builder().Add(outline, stub.Oriented(leadsToIt ? TopAbs_FORWARD : TopAbs_REVERSED));
        }
    }
}

void removeFromOutline(const TopoDS_Edge& edge, const TopoDS_Face& face)
{
    for (TopExp_Explorer wire(face, TopAbs_WIRE); wire.More(); wire.Next()) {
        TopoDS_Shape outline = wire.Current();
        outline.Free(true);
        for (const TopAbs_Orientation way : {TopAbs_FORWARD, TopAbs_REVERSED})
            BRep_Builder().Remove(outline, edge.Oriented(way));
    }
}

} // namespace

void collapseEdge(const TopoDS_Edge& edge, bool keepsFirst, const Topology& topology)
{
    const TopoDS_Vertex kept = keepsFirst ? TopExp::FirstVertex(edge) : TopExp::LastVertex(edge);
    const TopoDS_Vertex gone = keepsFirst ? TopExp::LastVertex(edge) : TopExp::FirstVertex(edge);
    for (const TopoDS_Face& face : topology.facesAt(edge))
        removeFromOutline(edge, face);
    for (const TopoDS_Face& face : topology.facesAt(gone))
        for (const TopoDS_Edge& other : edgesOf(face))
            if (endsAt(other, gone))
                replaceEnd(other, gone, kept);
}

TopoDS_Edge poleAt(const TopoDS_Vertex& vertex, const TopoDS_Face& face)
{
    for (const TopoDS_Edge& edge : edgesOf(face))
        if (BRep_Tool::Degenerated(edge) && endsAt(edge, vertex))
            return edge;
    return {};
}

TopoDS_Edge splitVertex(const TopoDS_Vertex& vertex, const TopoDS_Face& face, const Topology& topology)
{
    std::vector<TopoDS_Edge> edges = edgesOf(face);
    std::erase_if(edges,
                  [&](const TopoDS_Edge& edge) { return BRep_Tool::Degenerated(edge) || !endsAt(edge, vertex); });
    if (edges.size() != 2)
        return {};
    const std::array sides{topology.across(edges[0], face), topology.across(edges[1], face)};
    if (sides[0].IsNull() || sides[1].IsNull() || sides[0].IsSame(sides[1]))
        return {};

    if (const TopoDS_Edge pole = poleAt(vertex, face); !pole.IsNull())
        removeFromOutline(pole, face);
    const BRep_Builder builder;
    const gp_Pnt point = BRep_Tool::Pnt(vertex);
    const double tolerance = BRep_Tool::Tolerance(vertex);
    TopoDS_Vertex fresh;
    builder.MakeVertex(fresh, point, tolerance);
    TopoDS_Edge stub;
    builder.MakeEdge(stub, new Geom_Line(point, gp::DX()), tolerance);
    for (const TopoDS_Face& side : sides)
        builder.UpdateEdge(stub, new Geom2d_Line(BRep_Tool::Parameters(vertex, side), gp::DX2d()), side, tolerance);
    builder.Range(stub, 0, lengthOfStub);
    builder.Add(stub, vertex.Oriented(TopAbs_FORWARD));
    builder.Add(stub, fresh.Oriented(TopAbs_REVERSED));
    for (const std::size_t side : {0, 1}) {
        replaceEnd(edges[side], vertex, fresh);
        insertStub(stub, sides[side], edges[side]);
    }
    return stub;
}

} // namespace scriber
