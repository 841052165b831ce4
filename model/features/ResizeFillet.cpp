#include "model/features/ResizeFillet.h"

#include "model/features/Altering.h"
#include "model/features/Healing.h"
#include "model/features/KernelBlends.h"
#include "model/features/SweptBlends.h"
#include "model/occt/Following.h"
#include "model/occt/Recognition.h"

namespace scriber {
namespace {

/// Faces of fillets, with the radius that each is to have.
struct Resizing {
    Faces faces;
    ShapeMap<double> radii;

    void add(const Faces& more, double radius)
    {
        for (const TopoDS_Face& face : more)
            if (radii.emplace(face, radius).second)
                faces.push_back(face);
    }
};

/// The sharp edges of `healed` that lie between two of the faces with these names.
std::vector<TopoDS_Edge> sharpEdgesAmong(const QStringList& names, const NamedShape& healed, const Topology& topology)
{
    const auto isNamed = [&](const QString& name) { return names.contains(name); };
    const auto isAmong = [&](const TopoDS_Face& face) {
        const auto label = healed.labels.find(face);
        return label != healed.labels.end() &&
               (isNamed(label->second.name) || std::ranges::any_of(label->second.aliases, isNamed));
    };
    std::vector<TopoDS_Edge> edges = edgesOf(healed.shape);
    std::erase_if(edges, [&](const TopoDS_Edge& edge) {
        return !std::ranges::all_of(topology.facesAt(edge), isAmong) || !topology.isSharp(edge);
    });
    return edges;
}

/// The edges that `sharp` has in the place of these fillets. None if one of them has left no edge of its own, since
/// rounding the edges would then lose that fillet, or lengthen it.
std::vector<TopoDS_Edge> edgesInPlaceOf(const Build& build, const Resizing& resizing, const Topology& topology,
                                        const NamedShape& sharp)
{
    const Topology after(sharp.shape);
    ShapeSet found;
    for (const TopoDS_Face& face : resizing.faces) {
        const std::optional<BlendFace> fillet = asFillet(face, topology);
        if (!fillet || typeOf(face) == GeomAbs_Sphere)
            continue;
        std::vector<Vec3> onSharpEdges;
        for (const TopoDS_Face& support : fillet->supports)
            for (const TopoDS_Edge& edge : edgesOf(support))
                if (fillet->restsOn(topology.across(edge, support)))
                    onSharpEdges.push_back(pointsAlongEdge(edge, 2).at(1));
        const auto isNew = [&](const TopoDS_Edge& edge) {
            return std::ranges::none_of(onSharpEdges,
                                        [&](const Vec3& point) { return distanceBetween(point, edge) < 1e-4; });
        };
        const std::vector<TopoDS_Edge> edges = sharpEdgesAmong(build.body.namesOf(fillet->supports), sharp, after);
        const Vec3 inside = pointInside(face).point;
        const auto own =
            std::ranges::min_element(edges, {}, [&](const TopoDS_Edge& edge) { return distanceBetween(inside, edge); });
        const bool isCorner =
            std::ranges::any_of(fillet->supports, [&](const auto& each) { return resizing.radii.contains(each); });
        if (!isCorner && (own == edges.end() || !isNew(*own)))
            return {};
        std::ranges::copy_if(edges, std::inserter(found, found.end()), isNew);
    }
    std::vector<TopoDS_Edge> edges = edgesOf(sharp.shape);
    std::erase_if(edges, [&](const TopoDS_Edge& edge) { return !found.contains(edge); });
    return edges;
}

/// Removes the fillets and makes them anew, which copes with splines and with edges that come or go.
Result<Checked> roundAgain(const Build& build, const Resizing& resizing, const Topology& topology)
{
    const double radius = resizing.radii.at(resizing.faces[0]);
    Build healing = build;
    healing.faces = resizing.faces;
    const auto isAlike = [&](const auto& entry) { return std::abs(entry.second - radius) < 1e-6; };
    const Result<Checked> sharp =
        std::ranges::all_of(resizing.radii, isAlike) ? withoutJustFillets(healing) : failure(build.misfit);
    const std::vector<TopoDS_Edge> edges =
        sharp ? edgesInPlaceOf(build, resizing, topology, sharp->named) : std::vector<TopoDS_Edge>();
    if (edges.empty())
        return failure(build.misfit);

    Build rounding = build;
    rounding.body = sharp->named;
    const BlendJob job{
        .edges = edges, .size = {.isRound = true, .first = radius}, .followsTangents = false, .stopsInChains = false};
    const Result<Checked> rounded = build.firstOf(
        {[&] { return blendByKernel(rounding, job); }, [&] { return blendBySweeping(rounding, job, rounding.note); }});
    return rounded.and_then([&](Checked result) -> Result<Checked> {
        Rounded claim;
        for (const TopoDS_Face& face : facesOf(result.named.shape)) {
            const QString name = result.named.nameOf(face);
            if (!name.isEmpty() && tagOf(name) != build.tag)
                continue;
            if (name.startsWith(build.name("end"))) // The old fillet ended on the faces that were there.
                return failure(build.misfit);
            if (name.startsWith(build.name("blend")))
                claim.fillets.emplace_back(face, radius);
            const Vec3 inside = pointInside(face).point;
            result.named.labels[face] = build.body.labels.at(*std::ranges::min_element(
                resizing.faces, {}, [&](const TopoDS_Face& old) { return distanceBetween(inside, old); }));
        }
        claim.alteration = alterationOf(build, resizing.faces, result.named);
        return build.confirm(result, claim);
    });
}

} // namespace

Faces chosenFillets(const Build& build, const Topology& topology)
{
    Faces fillets = build.faces;
    std::erase_if(fillets, [&](const TopoDS_Face& face) { return !asFillet(face, topology); });
    if (fillets.empty())
        return fillets;
    const Anatomy anatomy = recognise(build.body.shape);
    const TopTools_IndexedMapOfShape numbers = subshapes(build.body.shape, TopAbs_FACE);
    std::erase_if(fillets, [&](const TopoDS_Face& face) {
        const Wall* wall = anatomy.wallOf(numbers.FindIndex(face) - 1);
        return !wall || wall->role != Wall::Fillet;
    });
    return fillets;
}

Result<Checked> resizeFillets(Build& build, const std::function<double(const BlendFace&)>& radiusFor)
{
    const Topology topology(build.body.shape);
    Resizing chain;
    Resizing network;
    for (const TopoDS_Face& face : build.faces) {
        const std::optional<BlendFace> fillet = asFillet(face, topology);
        if (!fillet)
            continue;
        const double radius = radiusFor(*fillet);
        if (radius < 1e-4)
            return failure(Text::tr("Nothing would be left of the fillet. To take it away, use Remove Faces."));
        if (chain.radii.contains(face))
            continue;
        chain.add(withRestOfFillets({face}, topology, false), radius);
        network.add(withRestOfFillets({face}, topology, true), radius);
    }
    if (!std::ranges::all_of(build.faces, [&](const TopoDS_Face& face) { return chain.radii.contains(face); }))
        return failure(Text::tr("Select only fillets: faces that round the edge between two others."));

    const auto byTweaking = [&](const Resizing& resizing, decltype(tweak)& way) {
        const auto claimFor = [&](const Alteration& alteration, const NamedShape& result) {
            Rounded claim{alteration};
            for (const auto& [from, to] : passagesOf(build, resizing.faces, result))
                if (asFillet(from, topology))
                    claim.fillets.emplace_back(to, resizing.radii.at(from));
            return claim;
        };
        return alterFaces(build, withFollowers({}, build.body.shape, topology, resizing.radii), claimFor, way);
    };
    const auto byRefitting = [&](const Resizing& resizing) { return byTweaking(resizing, tweak); };
    const auto byRounding = [&](const Resizing& resizing) { return roundAgain(build, resizing, topology); };
    const bool meetsOthers = network.faces.size() > chain.faces.size();
    const auto forNetwork = [&](const auto& way) -> Result<Checked> {
        Result<Checked> result = meetsOthers ? way(network) : failure(build.misfit);
        if (result)
            build.note = Text::tr("The fillets that it meets had to change with it, so %1 faces have the new radius.")
                             .arg(network.faces.size());
        return result;
    };
    // Splitting is much quicker than rounding again. But where other fillets may change too, those ways come first, as
    // they did when saved documents were built.
    const auto bySplittingIf = [&](bool isItsTurn) {
        return isItsTurn ? byTweaking(chain, tweakAndSplit) : failure(build.misfit);
    };
    return build.firstOf(
        {[&] { return byRefitting(chain).or_else([&](const QString&) { return bySplittingIf(!meetsOthers); }); },
         [&] { return byRounding(chain); }, [&] { return forNetwork(byRefitting); },
         [&] { return forNetwork(byRounding); }, [&] { return bySplittingIf(meetsOthers); }});
}

FeatureKind resizeFilletKind()
{
    return {.name = "resizeFillet",
            .label = Text::tr("Resize Fillet"),
            .shortcut = "Shift+R",
            .wanted = Text::tr("the faces of fillets"),
            .traits = FeatureKind::MovesFaces | FeatureKind::OwnsItsSubject,
            .fields = {{"radius", Text::tr("Radius"), Field::Length, 2}},
            .aid = FeatureKind::Aid::Radius,
            .misfit = Text::tr("Radius %1 mm does not fit here."),
            .build = [](Build& build) {
                return resizeFillets(build, [&](const BlendFace&) { return build.number("radius"); });
            }};
}

} // namespace scriber
