#include "model/occt/Booleans.h"

#include "model/occt/BoxTree.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Integration.h"
#include "model/occt/Merging.h"
#include "model/occt/Patch.h"
#include "model/occt/TriangleDistance.h"

#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepAlgoAPI_Section.hxx>

namespace scriber {
namespace {

std::optional<NamedShape> combineOnce(const NamedShape& body, Boolean boolean, const std::vector<NamedShape>& tools,
                                      const BooleanOptions& options, Merging merging)
{
    TopTools_ListOfShape arguments = listOf(solidsOf(body.shape));
    TopTools_ListOfShape toolSolids;
    for (const NamedShape& tool : tools)
        for (const TopoDS_Shape& solid : solidsOf(tool.shape))
            toolSolids.Append(solid);

    BRepAlgoAPI_BooleanOperation operation;
    operation.SetOperation(std::array{BOPAlgo_FUSE, BOPAlgo_CUT, BOPAlgo_COMMON}[std::size_t(boolean)]);
    const bool isSwapped = options.isSwapped && boolean != Boolean::Remove;
    operation.SetArguments(isSwapped ? toolSolids : arguments);
    operation.SetTools(isSwapped ? arguments : toolSolids);
    operation.SetFuzzyValue(options.fuzz);
    operation.SetNonDestructive(true);
    operation.SetRunParallel(true);
    operation.Build();
    if (!operation.IsDone())
        return std::nullopt;

    const auto imagesOf = [&](const NamedShape& source, ShapeSet& images) {
        for (const TopoDS_Face& face : facesOf(source.shape)) {
            images.insert(face);
            for (const TopoDS_Shape& image : operation.Modified(face))
                images.insert(image);
        }
    };
    NamedShape result{operation.Shape()};
    ShapeSet fromBody;
    ShapeSet fromTools;
    result.inherit(body, operation);
    imagesOf(body, fromBody);
    for (const NamedShape& tool : tools) {
        result.inherit(tool, operation);
        imagesOf(tool, fromTools);
    }
    if (auto whole = merged(result, merging, fromTools, fromBody))
        return whole;
    return combineOnce(body, boolean, tools, options, merging == Merging::All ? Merging::Planes : Merging::None);
}

double fluxThrough(const TopoDS_Face& face, const Vec3& origin)
{
    const FaceIntegrals integrals = integralsOver(face, origin);
    if (!std::isfinite(integrals.error))
        throw Standard_Failure("a face cannot be integrated");
    return integrals.volume;
}

/// Facets over a face, which tell far sooner than the kernel can that it is clear of another.
class RoughFace {
public:
    explicit RoughFace(const TopoDS_Face& face)
        : facets_(patchOf(face, Transform::Identity())->facets()), tree_(boxesOf(facets_))
    {
    }

    [[nodiscard]] bool mayMeet(const RoughFace& other) const
    {
        bool meets = false;
        for (std::size_t own = 0; own < facets_.size() && !meets; ++own) {
            other.tree_.visitNear(tree_.boxes()[own], play, [&](int theirs) {
                const Facet& facet = other.facets_[theirs];
                meets =
                    gapOfTriangles(facets_[own].corners, facet.corners).distance < facets_[own].sag + facet.sag + play;
                return meets ? 0 : play;
            });
        }
        return meets;
    }

private:
    static constexpr double play = 1e-3;

    static std::vector<Box3> boxesOf(const std::vector<Facet>& facets)
    {
        std::vector<Box3> boxes;
        boxes.reserve(facets.size());
        for (const Facet& facet : facets)
            boxes.emplace_back(facet.corners.rowwise().minCoeff() - Vec3::Constant(facet.sag),
                               facet.corners.rowwise().maxCoeff() + Vec3::Constant(facet.sag));
        return boxes;
    }

    std::vector<Facet> facets_;
    BoxTree tree_;
};

} // namespace

std::optional<NamedShape> combine(const NamedShape& body, Boolean boolean, const std::vector<NamedShape>& tools,
                                  const BooleanOptions& options)
{
    const Merging merging = options.merges ? Merging::All : Merging::None;
    const std::vector<TopoDS_Shape> solids = solidsOf(body.shape);
    if (boolean == Boolean::Add || solids.size() == 1)
        return combineOnce(body, boolean, tools, options, merging);

    // One at a time, since solids that overlap would also cut one another.
    NamedShape all;
    std::vector<TopoDS_Shape> pieces;
    for (const TopoDS_Shape& solid : solids) {
        auto piece = combineOnce({solid, body.labels}, boolean, tools, options, merging);
        if (!piece)
            return std::nullopt;
        pieces.push_back(piece->shape);
        all.labels.merge(piece->labels);
    }
    all.shape = compoundOf(pieces);
    return all;
}

bool crossOthers(const Faces& faces, const TopoDS_Shape& solid, const Bnd_Box& zone)
{
    const Topology topology(solid);
    std::vector<std::pair<TopoDS_Face, Bnd_Box>> near;
    for (const TopoDS_Face& face : facesOf(solid))
        if (const Bnd_Box box = looseBox(face); !box.IsOut(zone))
            near.emplace_back(face, box);

    ShapeMap<RoughFace> rough;
    const auto roughly = [&](const TopoDS_Face& face) -> const RoughFace& {
        return rough.try_emplace(face, face).first->second;
    };
    ShapeSet done;
    return std::ranges::any_of(faces, [&](const TopoDS_Face& face) {
        done.insert(face);
        ShapeSet touching;
        for (const TopoDS_Vertex& vertex : verticesOf(face))
            touching.insert(topology.facesAt(vertex).begin(), topology.facesAt(vertex).end());
        const Bnd_Box own = looseBox(face);
        std::vector<TopoDS_Shape> others;
        for (const auto& [other, box] : near)
            if (!touching.contains(other) && !done.contains(other) && !box.IsOut(own) &&
                roughly(face).mayMeet(roughly(other)))
                others.push_back(other);
        if (others.empty())
            return false;
        BRepAlgoAPI_Section section(face, compoundOf(others), false);
        section.SetNonDestructive(true);
        section.SetRunParallel(true);
        section.Build();
        return section.IsDone() && hasAny(section.Shape(), TopAbs_EDGE);
    });
}

double volumeOf(const TopoDS_Shape& shape)
{
    return volumeGain(compoundOf({}), shape);
}

double volumeGain(const TopoDS_Shape& before, const TopoDS_Shape& after)
{
    const Faces old = facesOf(before);
    const Faces now = facesOf(after);
    const std::vector<std::size_t> gone = facesOnlyIn(old, now);
    const std::vector<std::size_t> made = facesOnlyIn(now, old);
    if (gone.empty() && made.empty())
        return 0;
    const Vec3 origin = middleOfVertices(made.empty() ? old[gone.back()] : now[made.back()]);
    double gain = 0;
    for (const std::size_t face : made)
        gain += fluxThrough(now[face], origin);
    for (const std::size_t face : gone)
        gain -= fluxThrough(old[face], origin);
    return gain;
}

} // namespace scriber
