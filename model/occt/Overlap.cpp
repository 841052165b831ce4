#include "model/occt/Overlap.h"

#include "model/occt/FaceGeometry.h"
#include "model/occt/Measurement.h"
#include "model/occt/MeshReferee.h"
#include "model/occt/RecentBodies.h"
#include "model/occt/Retrying.h"

#include <BRepBuilderAPI_Copy.hxx>
#include <BRepBuilderAPI_Transform.hxx>

namespace scriber {
namespace {

/// Files round their numbers, so faces that touch overlap by this much.
constexpr double thinnestOverlap = 1e-4;

/// A body in its own frame. It meets many others in a check, and is meshed and validated once for them all.
class KnownSolids {
public:
    explicit KnownSolids(const QByteArray& brep)
    {
        const TopoDS_Shape shape = fromBrep(brep);
        store_.recall(brep, shape);
        solids_ = solidsOf(shape);
        validity_.resize(solids_.size());
    }

    std::shared_ptr<const Facets> facetsOf(std::size_t solid) { return store_.ofInput(solids_.at(solid)).facets; }

    bool isSound(std::size_t solid)
    {
        if (!validity_.at(solid))
            validity_[solid] = isValid(solids_[solid]);
        return *validity_[solid];
    }

private:
    std::vector<TopoDS_Shape> solids_;
    FacetStore store_;
    std::vector<std::optional<bool>> validity_;
};

struct PlacedSolid {
    TopoDS_Shape shape;
    Bnd_Box box;
    std::shared_ptr<KnownSolids> known;
    std::size_t number = 0; ///< Among those.
    bool hasLent = false;

    void lendFacets(FacetStore& store, const Transform& placement)
    {
        if (!std::exchange(hasLent, true) && FacetStore::canPlace(placement))
            store.adopt(*known->facetsOf(number), shape, placement);
    }
};

std::vector<PlacedSolid> placedSolids(const PlacedShape& placed)
{
    constexpr std::size_t mostBytes = 20'000'000;
    static RecentBodies<KnownSolids> recent(mostBytes);
    const auto known = recent.findOr(placed.brep, [&] { return placed.brep; });
    const TopoDS_Shape shape = BRepBuilderAPI_Transform(fromBrep(placed.brep), toTrsf(placed.placement), true).Shape();
    std::vector<PlacedSolid> solids;
    for (const TopoDS_Shape& solid : solidsOf(shape))
        solids.push_back({solid, looseBox(solid), known, solids.size()});
    return solids;
}

/// The solids that lie in both, without the slivers where they only touch.
Result<std::vector<TopoDS_Shape>> commonSolids(const PlacedSolid& first, const PlacedSolid& second, Referee& referee)
{
    const TopoDS_Shape& one = first.shape;
    const TopoDS_Shape& other = second.shape;
    const auto judge = [&](const TopoDS_Shape& /*body*/, NamedShape& common, Combined claim) {
        claim.tools = other;
        claim.play += thinnestOverlap;
        std::vector<TopoDS_Shape> thick;
        for (const TopoDS_Shape& solid : solidsOf(common.shape)) {
            const double volume = volumeOf(solid);
            if (std::abs(volume) < claim.play * areaOf(solid) / 2)
                continue;
            if (volume < 0 || !isValid(solid))
                return Verdict::Fails;
            thick.push_back(solid);
        }
        common.shape = compoundOf(thick);
        return referee.judge(one, common.shape, claim) == Verdict::Holds ? Verdict::Holds : Verdict::Fails;
    };
    // The kernel may spoil what it is given, and these solids meet others too.
    const auto copyOf = [](const TopoDS_Shape& solid) { return NamedShape{BRepBuilderAPI_Copy(solid, false).Shape()}; };
    const auto common = combineUntilRight(copyOf(one), Boolean::Keep, {copyOf(other)}, {.isModelling = false}, judge);
    if (common && hasAny(common->shape, TopAbs_SOLID))
        return solidsOf(common->shape);
    if (!first.known->isSound(first.number) || !second.known->isSound(second.number))
        return failure(Text::tr("One of them is not a valid solid."));
    if (!common)
        return failure(Text::tr("The geometry kernel could not intersect them."));
    return {};
}

} // namespace

Result<Overlap> overlapOf(const PlacedShape& first, const PlacedShape& second)
{
    MeshReferee referee;
    std::vector<TopoDS_Shape> pieces;
    std::vector<PlacedSolid> others = placedSolids(second);
    for (PlacedSolid& one : placedSolids(first)) {
        for (PlacedSolid& other : others) {
            if (one.box.IsOut(other.box))
                continue;
            one.lendFacets(referee.store, first.placement);
            other.lendFacets(referee.store, second.placement);
            const auto common = commonSolids(one, other, referee);
            if (!common)
                return failure(common.error());
            pieces.insert(pieces.end(), common->begin(), common->end());
        }
    }
    if (pieces.empty())
        return Overlap();
    const TopoDS_Shape common = compoundOf(pieces);
    return Overlap{measure(common).volume, referee.store.bodyOf(common)};
}

} // namespace scriber
