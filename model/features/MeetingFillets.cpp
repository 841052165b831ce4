#include "model/features/MeetingFillets.h"

#include "model/features/KernelBlends.h"
#include "model/occt/BlendFaces.h"
#include "model/occt/Tweak.h"

namespace scriber {
namespace {

/// The fillets of this radius that the edges end on, and those that join them.
Faces filletsMet(const EdgeList& edges, double radius, const Topology& topology)
{
    const auto isAlike = [&](const TopoDS_Face& face) {
        const std::optional<BlendFace> fillet = asFillet(face, topology);
        return fillet && std::abs(fillet->radius - radius) < 1e-5;
    };
    Faces met;
    ShapeSet seen;
    for (const TopoDS_Vertex& end : verticesOf(compoundOf({edges.begin(), edges.end()})))
        for (const TopoDS_Face& face : topology.facesAt(end))
            if (seen.insert(face).second && isAlike(face))
                met.push_back(face);
    return topology.flood(met,
                          [&](const TopoDS_Face&, const TopoDS_Edge&, const TopoDS_Face& to) { return isAlike(to); });
}

/// What has become of these edges and fillets of `body` in `sharp`, which is without the fillets. An edge of a fillet
/// goes with it. Empty if any other is lost.
EdgeList edgesOnceSharp(const NamedShape& body, const EdgeList& edges, const Faces& fillets, const NamedShape& sharp)
{
    const Topology before(body.shape);
    const Topology after(sharp.shape);
    std::map<QStringList, EdgeList> byFaces;
    for (const TopoDS_Edge& edge : edgesOf(sharp.shape))
        byFaces[sortedNames(sharp, after.facesAt(edge))].push_back(edge);
    std::vector<TopoDS_Shape> found;
    const auto addNearest = [&](const Faces& sides, const Vec3& point) {
        const EdgeList& all = byFaces[sortedNames(body, sides)];
        if (sides.size() != 2 || all.empty())
            return false;
        found.push_back(std::ranges::min(all, {}, [&](const auto& edge) { return distanceBetween(point, edge); }));
        return true;
    };
    const ShapeSet gone(fillets.begin(), fillets.end());
    const auto isGone = [&](const TopoDS_Face& face) { return gone.contains(face); };
    for (const TopoDS_Edge& edge : edges)
        if (const Faces& sides = before.facesAt(edge);
            std::ranges::none_of(sides, isGone) && !addNearest(sides, pointsAlongEdge(edge, 2).at(1)))
            return {};
    for (const TopoDS_Face& fillet : fillets) {
        Faces sides;
        for (const TopoDS_Edge& edge : edgesOf(fillet))
            if (const TopoDS_Face other = before.across(edge, fillet);
                !other.IsNull() && !isGone(other) && !before.isSharp(edge))
                sides.push_back(other);
        addNearest(sides, pointInside(fillet).point);
    }
    return edgesOf(compoundOf(found));
}

} // namespace

Result<Checked> blendWithEarlier(const Build& build, const BlendJob& job)
{
    if (!job.size.isRound || !job.followsTangents)
        return failure(build.misfit);
    const Topology topology(build.body.shape);
    // Without the fillets, the chains are broken at their corners.
    const EdgeList edges = edgesOfChains(chainsOf(job, build.body, topology));
    const Faces earlier = filletsMet(edges, job.size.first, topology);
    const std::optional<NamedShape> sharp = earlier.empty() ? std::nullopt : sharpen(build.body, earlier);
    if (!sharp)
        return failure(build.misfit);
    Build plain = build;
    plain.body = *sharp;
    BlendJob all = job;
    all.edges = edgesOnceSharp(build.body, edges, earlier, *sharp);
    if (all.edges.empty())
        return failure(build.misfit);
    return blendByKernel(plain, all).and_then([&](const Checked& rounded) {
        NamedShape result = rounded.named;
        for (const TopoDS_Face& face : facesOf(result.shape)) {
            if (tagOf(result.nameOf(face)) != build.tag)
                continue;
            const Vec3 point = pointInside(face).point;
            const auto old = std::ranges::find_if(earlier, [&](const TopoDS_Face& each) {
                return shareSurface(face, each) && distanceBetween(point, each) < 1e-4;
            });
            if (old != earlier.end())
                result.labels[face] = build.body.labels.at(*old);
        }
        return checkBlend(build, job, result, edges);
    });
}

} // namespace scriber
