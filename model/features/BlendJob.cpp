#include "model/features/BlendJob.h"

#include <BRepAdaptor_Curve.hxx>
#include <TopExp.hxx>

namespace scriber {
namespace {

constexpr double onOldEdge = 1e-5;

double shareAt(const TopoDS_Edge& edge, const TopoDS_Vertex& end)
{
    return TopExp::FirstVertex(edge).IsSame(end) ? 0 : 1;
}

/// The larger of a chamfer's two distances, or the radius.
double reachOf(const BlendSize& size, const EdgeList& edges, const TopoDS_Shape& body)
{
    double reach = std::max(size.first, size.second);
    if (size.angle == 0)
        return reach;
    const Topology topology(body);
    for (const TopoDS_Edge& edge : edges) {
        const Faces& sides = topology.facesAt(edge);
        const double cosine = normalAlong(edge, sides.front(), 0.5).dot(normalAlong(edge, sides.back(), 0.5));
        const double farAngle = std::acos(std::clamp(cosine, -1.0, 1.0)) - size.angle;
        if (farAngle > 0)
            reach = std::max(reach, size.first * std::sin(size.angle) / std::sin(farAngle));
    }
    return reach;
}

} // namespace

Faces BlendJob::sidesOf(const TopoDS_Edge& edge, const NamedShape& body, const Topology& topology) const
{
    Faces sides = topology.facesAt(edge);
    std::ranges::stable_sort(sides, {},
                             [&](const TopoDS_Face& face) { return std::size_t(leaders.indexOf(body.nameOf(face))); });
    return sides;
}

Vec3 headingAt(const TopoDS_Edge& edge, const TopoDS_Vertex& end)
{
    const BRepAdaptor_Curve curve(edge);
    const bool isLast = shareAt(edge, end) == 1;
    const gp_Vec velocity = curve.DN(isLast ? curve.LastParameter() : curve.FirstParameter(), 1);
    return toVec3(velocity.XYZ()).normalized() * (isLast ? 1 : -1);
}

EdgeList sharpEdgesAt(const TopoDS_Vertex& end, const TopoDS_Edge& edge, const Topology& topology)
{
    const Faces& faces = topology.facesAt(end);
    EdgeList edges = edgesOf(compoundOf({faces.begin(), faces.end()}));
    std::erase_if(edges, [&](const TopoDS_Edge& other) {
        const bool endsThere = TopExp::FirstVertex(other).IsSame(end) || TopExp::LastVertex(other).IsSame(end);
        return !endsThere || other.IsSame(edge) || !topology.isSharp(other);
    });
    return edges;
}

std::optional<ChainLink> linkAfter(const ChainLink& link, const TopoDS_Vertex& end, const Topology& topology)
{
    for (const TopoDS_Edge& next : sharpEdgesAt(end, link.edge, topology)) {
        if (headingAt(link.edge, end).dot(headingAt(next, end)) > -smoothCosine)
            continue;
        Faces sides = topology.facesAt(next);
        const auto goesOn = [&](std::size_t side) {
            return normalAlong(link.edge, link.sides[side], shareAt(link.edge, end))
                       .dot(normalAlong(next, sides[side], shareAt(next, end))) > smoothCosine;
        };
        if (!goesOn(0))
            std::swap(sides[0], sides[1]);
        if (goesOn(0) && goesOn(1))
            return ChainLink{next, sides};
    }
    return std::nullopt;
}

std::vector<BlendChain> chainsOf(const BlendJob& job, const NamedShape& body, const Topology& topology)
{
    const ShapeSet chosen(job.edges.begin(), job.edges.end());
    ShapeSet seen;
    std::vector<BlendChain> chains;
    for (const TopoDS_Edge& edge : job.edges) {
        if (!seen.insert(edge).second)
            continue;
        BlendChain& chain = chains.emplace_back(BlendChain{{edge, job.sidesOf(edge, body, topology)}});
        for (std::size_t index = 0; index < chain.size(); ++index)
            for (const TopoDS_Vertex& end : verticesOf(chain[index].edge))
                if (const auto next = linkAfter(chain[index], end, topology);
                    next && (job.followsTangents || chosen.contains(next->edge)) && seen.insert(next->edge).second)
                    chain.push_back(*next);
    }
    return chains;
}

EdgeList edgesOfChains(const std::vector<BlendChain>& chains)
{
    EdgeList edges;
    for (const BlendChain& chain : chains)
        for (const ChainLink& link : chain)
            edges.push_back(link.edge);
    return edges;
}

QStringList sortedNames(const NamedShape& body, const Faces& faces)
{
    QStringList names = body.namesOf(faces);
    names.sort();
    return names;
}

bool isPieceOf(const TopoDS_Edge& old, const TopoDS_Edge& edge)
{
    const std::vector<Vec3> points = pointsAlongEdge(edge, 2);
    return !points.empty() && distanceBetween(points[1], old) < onOldEdge;
}

EdgeList sharpEdgesAlong(const EdgeList& edges, const TopoDS_Shape& shape)
{
    if (edges.empty())
        return {};
    std::vector<std::pair<TopoDS_Edge, Box3>> boxed;
    for (const TopoDS_Edge& edge : edges)
        boxed.emplace_back(edge, toBox(looseBox(edge)));
    const Topology topology(shape);
    EdgeList left = edgesOf(shape);
    std::erase_if(left, [&](const TopoDS_Edge& edge) {
        const std::vector<Vec3> points = pointsAlongEdge(edge, 2);
        const auto holdsMiddle = [&](const std::pair<TopoDS_Edge, Box3>& old) {
            return old.second.exteriorDistance(points[1]) < onOldEdge && isPieceOf(old.first, edge);
        };
        return points.empty() || std::ranges::none_of(boxed, holdsMiddle) || !topology.isSharp(edge);
    });
    return left;
}

Result<Checked> checkBlend(const Build& build, const BlendJob& job, const NamedShape& result, const EdgeList& edges)
{
    const double size = reachOf(job.size, edges, build.body.shape);
    const double most = 12 * size * size * (lengthOf(compoundOf({edges.begin(), edges.end()})) + size);
    const ShapeSet taken(edges.begin(), edges.end());
    EdgeList chosen = job.edges;
    std::erase_if(chosen, [&](const TopoDS_Edge& edge) { return !taken.contains(edge); });
    const Result<Checked> checked = build.check(result, -most, most, Blended{edges, size});
    return checked && !sharpEdgesAlong(chosen, result.shape).empty() ? failure(build.misfit) : checked;
}

} // namespace scriber
