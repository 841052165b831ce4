#include "model/features/KernelBlends.h"

#include "model/occt/Copying.h"
#include "model/occt/Slivers.h"

#include <BRepFilletAPI_MakeChamfer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>

namespace scriber {
namespace {

struct KernelBlend {
    NamedShape result;
    EdgeList edges; ///< With those that the kernel went on to.
};

/// The same job on a copy of the body. A factor that is a power of two scales it without rounding.
std::pair<Build, BlendJob> onCopy(const Build& build, BlendJob job, double factor = 1)
{
    Build copy = build;
    copy.body = factor == 1 ? copyToSpoil(build.body) : build.body.placed(Transform(Eigen::Scaling(factor)));
    job.edges = counterparts(job.edges, build.body.shape, copy.body.shape);
    job.size = job.size.times(factor);
    return {copy, job};
}

std::unique_ptr<BRepFilletAPI_LocalOperation> makerFor(const NamedShape& body, const Topology& topology,
                                                       const BlendJob& job)
{
    const BlendSize& size = job.size;
    if (size.isRound) {
        auto maker = std::make_unique<BRepFilletAPI_MakeFillet>(body.shape);
        for (const TopoDS_Edge& edge : job.edges)
            maker->Add(size.first, edge);
        return maker;
    }
    auto maker = std::make_unique<BRepFilletAPI_MakeChamfer>(body.shape);
    for (const TopoDS_Edge& edge : job.edges) {
        if (size.isEven())
            maker->Add(size.first, edge);
        else if (size.angle > 0)
            maker->AddDA(size.first, size.angle, edge, job.sidesOf(edge, body, topology)[0]);
        else
            maker->Add(size.first, size.second, edge, job.sidesOf(edge, body, topology)[0]);
    }
    return maker;
}

std::optional<KernelBlend> runKernel(const Build& build, const BlendJob& job)
{
    const Topology topology(build.body.shape);
    const auto maker = makerFor(build.body, topology, job);
    EdgeList edges;
    for (int contour = 1; contour <= maker->NbContours(); ++contour)
        for (int edge = 1; edge <= maker->NbEdges(contour); ++edge)
            edges.push_back(maker->Edge(contour, edge));
    if (!job.followsTangents && edges.size() != job.edges.size())
        return std::nullopt;
    maker->Build();
    if (!maker->IsDone())
        return std::nullopt;

    NamedShape result{maker->Shape()};
    result.inherit(build.body, *maker);
    const auto nameAfter = [&](const TopoDS_Shape& source, const char* role) {
        result.christen(maker->Generated(source), build.name(role, build.body.namesOf(topology.facesAt(source))));
    };
    for (const TopoDS_Edge& edge : edges)
        nameAfter(edge, "blend");
    for (const TopoDS_Vertex& vertex : verticesOf(compoundOf({edges.begin(), edges.end()})))
        nameAfter(vertex, "corner");
    return KernelBlend{result, edges};
}

Result<Checked> finishBlend(const Build& build, const BlendJob& job, const KernelBlend& blend)
{
    const NamedShape& result = blend.result;
    Faces made = facesOf(result.shape);
    std::erase_if(made, [&](const TopoDS_Face& face) { return tagOf(result.nameOf(face)) != build.tag; });
    if (made.empty())
        return failure(build.misfit);
    // A blend that is too large can come out valid, but reaching through other faces. That takes longest to find.
    const Result<Checked> checked = checkBlend(build, job, result, blend.edges);
    return checked && crossOthers(made, result.shape, looseBox(result.shape)) ? failure(build.misfit) : checked;
}

/// A failed attempt can spoil the edges of the body, which the next method needs sound.
Result<Checked> blendAtOnce(const Build& build, const BlendJob& job)
{
    const auto [copy, jobOnCopy] = onCopy(build, job);
    const std::optional<KernelBlend> made = runKernel(copy, jobOnCopy);
    return made ? finishBlend(copy, jobOnCopy, *made) : failure(build.misfit);
}

/// The kernel cannot turn a corner where an inner edge meets outer ones, unless the inner one is blended first.
Result<Checked> blendInnerFirst(const Build& build, BlendJob job)
{
    const Topology topology(build.body.shape);
    EdgeList outer;
    std::erase_if(job.edges, [&](const TopoDS_Edge& edge) {
        const TopoDS_Face& face = topology.facesAt(edge)[0];
        const EdgeList own = edgesOf(face);
        const bool isOuter =
            topology.isConvex(*std::ranges::find_if(own, [&](const auto& each) { return each.IsSame(edge); }), face);
        if (isOuter)
            outer.push_back(edge);
        return isOuter;
    });
    if (job.edges.empty() || outer.empty())
        return failure(build.misfit);
    return blendAtOnce(build, job).and_then([&](const Checked& half) {
        Build rest = build;
        rest.body = half.named;
        job.edges = sharpEdgesAlong(outer, rest.body.shape);
        return blendAtOnce(rest, job);
    });
}

Result<Checked> blendAtScale(const Build& build, const BlendJob& job)
{
    return build.firstOf({[&] { return blendAtOnce(build, job); }, [&] { return blendInnerFirst(build, job); }});
}

/// The kernel fits its corner patches to fixed tolerances, which are coarse beside a tiny blend. So this blends an
/// enlarged copy.
Result<Checked> blendEnlarged(const Build& build, const BlendJob& job)
{
    const double factor = std::exp2(std::floor(std::log2(std::min(1 / job.size.first, 1e5 / build.throughDepth()))));
    if (factor < 8)
        return failure(build.misfit);
    const auto [large, largeJob] = onCopy(build, job, factor);
    return blendAtScale(large, largeJob).and_then([&](const Checked& result) {
        return build.check(result.named.placed(Transform(Eigen::Scaling(1 / factor))), -qInf(), qInf(), Untangled());
    });
}

} // namespace

Result<Checked> blendByKernel(const Build& build, const BlendJob& job)
{
    return build.firstOf({[&] { return blendAtScale(build, job); }, [&] { return blendEnlarged(build, job); }});
}

Result<Checked> blendToTheLimit(const Build& build, const BlendJob& job)
{
    // The kernel needs some room in the enlarged copy, and that shrinks to almost nothing with it.
    constexpr double room = 2e-4;
    const double factor = std::exp2(std::floor(std::log2(std::min(1024.0, 2e5 / build.throughDepth()))));
    if (solidsOf(build.body.shape).size() > 1)
        return failure(build.misfit);
    auto [large, largeJob] = onCopy(build, job, factor);
    const double least =
        largeJob.size.second > 0 ? std::min(largeJob.size.first, largeJob.size.second) : largeJob.size.first;
    largeJob.size = largeJob.size.times(1 - room / least);
    const std::optional<KernelBlend> made = runKernel(large, largeJob);
    if (!made)
        return failure(build.misfit);
    const NamedShape result = withoutSlivers(made->result, 20 * room).placed(Transform(Eigen::Scaling(1 / factor)));
    return finishBlend(build, job, {result, counterparts(made->edges, large.body.shape, build.body.shape)});
}

} // namespace scriber
