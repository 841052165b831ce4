#include "model/features/UpTo.h"

#include <BRepAlgoAPI_Splitter.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepLib.hxx>
#include <gp_Pln.hxx>

namespace scriber {
namespace {

/// Some of the pieces that a long shape has been cut into. Nothing if they still have its far end.
std::optional<NamedShape> withEndNamed(const Trimming& trimming, const NamedShape& whole, const NamedShape& pieces,
                                       const std::vector<TopoDS_Shape>& solids)
{
    const QStringList own = whole.namesOf(facesOf(whole.shape));
    NamedShape piece{solids.size() == 1 ? solids[0] : compoundOf(solids)};
    for (const TopoDS_Face& face : facesOf(piece.shape)) {
        const QString name = pieces.nameOf(face);
        if (name == trimming.end)
            return std::nullopt;
        piece.labels[face] = {own.contains(name) ? name : trimming.end};
    }
    return solids.empty() ? std::nullopt : std::optional(piece);
}

std::optional<NamedShape> pieceAtStart(const Trimming& trimming, const NamedShape& whole, const NamedShape& pieces)
{
    const Transform toStart = trimming.frame.inverse();
    const auto isStart = [&](const TopoDS_Face& face) {
        const auto [point, normal] = pointInside(face);
        return isFlat(face) && std::abs((toStart * point).z()) < 1e-5 &&
               std::abs((toStart.linear() * normal).z()) > smoothCosine;
    };
    std::vector<TopoDS_Shape> solids = solidsOf(pieces.shape);
    std::erase_if(solids, [&](const TopoDS_Shape& solid) { return std::ranges::none_of(facesOf(solid), isStart); });
    return withEndNamed(trimming, whole, pieces, solids);
}

/// For a cut that starts in the air.
std::optional<NamedShape> pieceNearestStart(const Trimming& trimming, const NamedShape& whole, const NamedShape& pieces)
{
    const auto gapOf = [&](const TopoDS_Shape& solid) {
        const Box3 box = toBox(looseBox(solid.Moved(toTrsf(trimming.frame.inverse()))));
        return std::max(box.min().z(), -box.max().z());
    };
    const std::vector<TopoDS_Shape> solids = solidsOf(pieces.shape);
    if (solids.empty())
        return std::nullopt;
    return withEndNamed(trimming, whole, pieces, {std::ranges::min(solids, {}, gapOf)});
}

std::optional<NamedShape> splitAtFace(const Trimming& trimming, const NamedShape& shape, const TopoDS_Face& face)
{
    BRepAlgoAPI_Splitter splitter;
    splitter.SetArguments(listOf(std::array{shape.shape}));
    splitter.SetTools(listOf(std::array{face}));
    splitter.SetNonDestructive(true);
    splitter.Build();
    if (splitter.HasErrors())
        return std::nullopt;
    NamedShape pieces{splitter.Shape()};
    pieces.inherit(shape, splitter);
    return pieceAtStart(trimming, shape, pieces);
}

TopoDS_Face wideFace(const TopoDS_Face& face, double margin)
{
    if (isFlat(face)) {
        const auto [point, normal] = pointInside(face);
        return BRepBuilderAPI_MakeFace(gp_Pln(toPoint(point), toVector(normal)), -margin, margin, -margin, margin)
            .Face();
    }
    TopoDS_Face wide;
    BRepLib::ExtendFace(face, margin, true, true, true, true, wide);
    return wide;
}

} // namespace

std::optional<NamedShape> Trimming::atFace(const NamedShape& shape, const TopoDS_Face& limit, double margin) const
{
    // The face itself comes first, since its whole surface may also cross the shape earlier, as a bore's does.
    std::optional<NamedShape> trimmed = splitAtFace(*this, shape, limit);
    return trimmed ? trimmed : splitAtFace(*this, shape, wideFace(limit, margin));
}

std::optional<NamedShape> Trimming::atNext(const NamedShape& shape, const Build& build, Boolean boolean) const
{
    const auto pieces =
        combineUntilRight(shape, boolean == Boolean::Add ? Boolean::Remove : Boolean::Keep, {build.body}, {},
                          [&](const TopoDS_Shape& before, const NamedShape& rest, const Combined& claim) {
                              return build.referee->judge(before, rest.shape, claim);
                          });
    if (!pieces)
        return std::nullopt;
    const std::optional<NamedShape> first = pieceAtStart(*this, shape, *pieces);
    return first || boolean == Boolean::Add ? first : pieceNearestStart(*this, shape, *pieces);
}

} // namespace scriber
