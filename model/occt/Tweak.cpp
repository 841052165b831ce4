#include "model/occt/Tweak.h"

#include "model/base/WayLog.h"
#include "model/occt/Booleans.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Measurement.h"
#include "model/occt/Refit.h"
#include "model/occt/VertexSplit.h"

#include <BRepTools_ReShape.hxx>
#include <TopExp.hxx>

#include <deque>

namespace scriber {
namespace {

TopoDS_Vertex leaderOf(const Collapse& collapse, TopoDS_Vertex vertex)
{
    while (!collapse.leaders.at(vertex).IsSame(vertex))
        vertex = collapse.leaders.at(vertex);
    return vertex;
}

/// The edges along which a fillet runs smoothly into faces that stay.
std::vector<TopoDS_Edge> springsOf(const TopoDS_Face& face, const ShapeSet& fillets, const Topology& topology)
{
    std::vector<TopoDS_Edge> springs = edgesOf(face);
    std::erase_if(springs, [&](const TopoDS_Edge& edge) {
        const TopoDS_Face other = topology.across(edge, face);
        return other.IsNull() || fillets.contains(other) || topology.isSharp(edge);
    });
    return springs;
}

/// A fillet between two faces shrinks to an edge. One that only fills a corner between other fillets shrinks to a
/// point.
std::optional<Collapse> planCollapse(const Faces& fillets, const Topology& topology)
{
    Collapse collapse{{fillets.begin(), fillets.end()}};
    for (const TopoDS_Face& face : fillets)
        for (const TopoDS_Vertex& vertex : verticesOf(face))
            collapse.leaders[vertex] = vertex;
    for (const TopoDS_Face& face : fillets) {
        std::vector<TopoDS_Edge> springs = springsOf(face, collapse.faces, topology);
        if (springs.size() > 2)
            return std::nullopt;
        if (springs.size() == 2) // They run opposite ways round the fillet.
            collapse.twins[springs[0]] = {springs[1], springs[0].Orientation() == springs[1].Orientation()};
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            if (!collapse.twins.contains(edge))
                collapse.edges.insert(edge);
            if (springs.size() == 2 && (edge.IsSame(springs[0]) || edge.IsSame(springs[1])))
                continue;
            collapse.travel = std::max(collapse.travel, lengthOf(edge));
            collapse.leaders[leaderOf(collapse, TopExp::FirstVertex(edge))] =
                leaderOf(collapse, TopExp::LastVertex(edge));
        }
    }
    for (auto& [vertex, leader] : collapse.leaders)
        leader = leaderOf(collapse, leader);
    return collapse.twins.empty() ? std::nullopt : std::optional(collapse);
}

void applyEdits(NamedShape& named, Faces& followed, BRepTools_ReShape& editor)
{
    NamedShape edited{editor.Apply(named.shape)};
    edited.inherit(named, editor);
    for (TopoDS_Face& face : followed)
        face = TopoDS::Face(editor.Value(face));
    named = edited;
}

/// A body in which `refit` may move these faces, which are replaced by their copies. Only what it would write to is
/// copied. The rest stays shared with the original, so that it is not meshed, integrated or probed twice.
NamedShape copiedAround(NamedShape body, Faces& faces)
{
    const Topology topology(body.shape);
    const std::vector<TopoDS_Vertex> corners = verticesOf(compoundOf({faces.begin(), faces.end()}));
    const ShapeSet moving(corners.begin(), corners.end());
    ShapeSet neighbours;
    for (const TopoDS_Vertex& vertex : corners)
        neighbours.insert(topology.facesAt(vertex).begin(), topology.facesAt(vertex).end());
    ShapeSet written;
    for (const TopoDS_Shape& face : neighbours) {
        // A spline is lengthened, so all its edges get new curves on it.
        const bool isSpline = typeOf(TopoDS::Face(face)) > GeomAbs_Torus;
        for (const TopoDS_Edge& edge : edgesOf(face))
            if (const std::vector<TopoDS_Vertex> ends = verticesOf(edge);
                isSpline || std::ranges::any_of(ends, [&](const auto& end) { return moving.contains(end); }))
                written.insert(ends.begin(), ends.end());
    }
    BRepTools_ReShape copier;
    for (const TopoDS_Shape& vertex : written)
        copier.Replace(vertex.Oriented(TopAbs_FORWARD), vertex.Oriented(TopAbs_FORWARD).EmptyCopied());
    applyEdits(body, faces, copier);
    return body;
}

std::optional<NamedShape> unlessCrossing(const NamedShape& body, const Faces& altered, const Bnd_Box& zone)
{
    if (!crossOthers(altered, body.shape, zone))
        return body;
    qCDebug(wayLog) << "a face runs into another";
    return std::nullopt;
}

/// A tweak, with the private copy of the body that it changes.
struct TweakOnCopy {
    NamedShape copy;
    FaceMoves moves;
    Faces moved; ///< In the body, and in the copy.
    ShapeSet stubs;

    TweakOnCopy(const NamedShape& body, const FaceMoves& onBody)
    {
        for (const auto& [face, move] : onBody)
            moved.push_back(TopoDS::Face(face));
        Faces copied = moved;
        copy = copiedAround(body, copied);
        for (std::size_t index = 0; index < moved.size(); ++index)
            moves[copied[index]] = onBody.at(moved[index]);
        moved.insert(moved.end(), copied.begin(), copied.end());
    }

    std::optional<NamedShape> finish()
    {
        const std::optional<Faces> altered = refit(copy.shape, moves, {}, stubs);
        if (!altered || (!stubs.empty() && !isValid(compoundOf({altered->begin(), altered->end()}))))
            return std::nullopt;
        return unlessCrossing(copy, *altered, looseBox(compoundOf({moved.begin(), moved.end()})));
    }
};

/// A change of a copy's edges and vertices. It finds them by their numbers in the body as it is by then, so that it
/// can be made again on another copy.
using Rewiring = std::function<bool(TweakOnCopy&)>;

Rewiring cuttingCorner(std::size_t vertexNumber, std::size_t faceNumber)
{
    return [=](TweakOnCopy& tweak) {
        const Topology topology(tweak.copy.shape);
        const TopoDS_Vertex vertex = verticesOf(tweak.copy.shape).at(vertexNumber);
        const TopoDS_Edge stub = splitVertex(vertex, topology.facesAt(vertex).at(faceNumber), topology);
        return !stub.IsNull() && tweak.stubs.insert(stub).second;
    };
}

Rewiring collapsing(const TopoDS_Edge& edge, const TopoDS_Shape& shape)
{
    return [number = subshapes(shape, TopAbs_EDGE).FindIndex(edge) - 1](TweakOnCopy& tweak) {
        // The end of a stub is on its way to the other end.
        const TopoDS_Edge own = edgesOf(tweak.copy.shape).at(number);
        const TopoDS_Shape stubs = compoundOf({tweak.stubs.begin(), tweak.stubs.end()});
        collapseEdge(own, !subshapes(stubs, TopAbs_VERTEX).Contains(TopExp::FirstVertex(own)),
                     Topology(tweak.copy.shape));
        return true;
    };
}

/// The cuts that may mend a vertex. Of four faces, opposite ones give the same split, so one of them is left out.
std::vector<Rewiring> cutsAt(const TopoDS_Vertex& vertex, const TopoDS_Shape& shape, const Topology& topology)
{
    const Faces& faces = topology.facesAt(vertex);
    const auto number = std::size_t(subshapes(shape, TopAbs_VERTEX).FindIndex(vertex) - 1);
    const auto meetsFirst = [&](const TopoDS_Face& face) {
        return std::ranges::any_of(edgesOf(faces[0]), [&](const TopoDS_Edge& edge) {
            return topology.across(edge, faces[0]).IsSame(face) && subshapes(edge, TopAbs_VERTEX).Contains(vertex);
        });
    };
    std::vector<Rewiring> cuts;
    bool hasBoth = false;
    for (std::size_t face = 0; face < faces.size() && faces.size() > 3; ++face) {
        const bool isSecond = !hasBoth && face > 0 && meetsFirst(faces[face]);
        hasBoth = hasBoth || isSecond;
        // Only its own cut takes a pole from a face.
        if (faces.size() > 4 || face == 0 || isSecond || !poleAt(vertex, faces[face]).IsNull())
            cuts.push_back(cuttingCorner(number, face));
    }
    return cuts;
}

} // namespace

std::optional<NamedShape> tweak(const NamedShape& body, const ShapeMap<FaceMove>& moves)
{
    return TweakOnCopy(body, moves).finish();
}

std::optional<NamedShape> tweakAndSplit(const NamedShape& body, const ShapeMap<FaceMove>& moves)
{
    constexpr int mostTries = 80;
    std::deque<std::vector<Rewiring>> waiting(1);
    for (int tries = 0; tries < mostTries && !waiting.empty(); ++tries) {
        const std::vector<Rewiring> steps = std::move(waiting.back());
        waiting.pop_back();
        TweakOnCopy tweak(body, moves);
        if (!std::ranges::all_of(steps, [&](const Rewiring& step) { return step(tweak); }))
            continue;
        const Hindrances hindrances = hindrancesTo(tweak.copy.shape, tweak.moves, tweak.stubs);
        if (std::ssize(hindrances.parted) + std::ssize(hindrances.vanishing) >= mostTries - tries)
            break; // Each takes a try at least.
        if (!hindrances.parted.empty()) {
            // The one with the fewest faces comes first, since it may end this try.
            const Topology topology(tweak.copy.shape);
            const auto facesAt = [&](const TopoDS_Vertex& vertex) { return topology.facesAt(vertex).size(); };
            for (const Rewiring& cut :
                 cutsAt(std::ranges::min(hindrances.parted, {}, facesAt), tweak.copy.shape, topology))
                waiting.emplace_back(steps).push_back(cut);
        } else if (!hindrances.vanishing.empty()) {
            // The edge becomes a vertex, which may then be split the other way. That waits for all other tries, since a
            // wrong cut makes edges vanish too.
            waiting.emplace_front(steps).push_back(collapsing(hindrances.vanishing.front(), tweak.copy.shape));
        } else if (auto result = steps.empty() ? std::nullopt : tweak.finish()) {
            return result;
        }
    }
    return std::nullopt;
}

std::optional<NamedShape> sharpen(const NamedShape& body, const Faces& fillets)
{
    Faces copied = fillets;
    NamedShape copy = copiedAround(body, copied);
    const std::optional<Collapse> collapse = planCollapse(copied, Topology(copy.shape));
    std::optional<Faces> altered = collapse ? refit(copy.shape, {}, *collapse) : std::nullopt;
    if (!altered)
        return std::nullopt;

    BRepTools_ReShape stitcher;
    for (const TopoDS_Face& face : copied)
        stitcher.Remove(face);
    for (const TopoDS_Shape& edge : collapse->edges)
        stitcher.Remove(edge);
    for (const auto& [edge, twin] : collapse->twins)
        stitcher.Replace(twin.edge.Oriented(TopAbs_FORWARD),
                         edge.Oriented(twin.runsBackward ? TopAbs_REVERSED : TopAbs_FORWARD));
    applyEdits(copy, *altered, stitcher);
    BRepTools_ReShape welder;
    for (const auto& [vertex, leader] : collapse->leaders)
        if (!vertex.IsSame(leader))
            welder.Replace(vertex.Oriented(TopAbs_FORWARD), leader.Oriented(TopAbs_FORWARD));
    applyEdits(copy, *altered, welder);

    return unlessCrossing(copy, *altered, looseBox(compoundOf({fillets.begin(), fillets.end()})));
}

} // namespace scriber
