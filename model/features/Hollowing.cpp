#include "model/features/Hollowing.h"

#include "model/base/TimeShares.h"
#include "model/cavity/KernelCavity.h"
#include "model/features/Healing.h"
#include "model/features/Lining.h"
#include "model/occt/Copying.h"
#include "model/occt/Measurement.h"
#include "model/occt/MovingSurface.h"

#include <BRepOffsetAPI_MakeThickSolid.hxx>

namespace scriber {
namespace {

/// On larger parts, the ways that rest on the kernel mostly run into their time limit.
constexpr std::size_t mostFacesForKernel = 100;
/// A cavity that leaks on a larger part seldom does so in just one place, and the further searches would treble the
/// wait.
constexpr std::size_t mostFacesToSearchAgain = 250;

/// How the openings meet the faces around them.
struct OpeningRim {
    bool isPlain = true;      ///< At outer edges all round, so that the cavity can simply run out through them.
    bool hasWallOnIt = false; ///< Somewhere at an inner edge.
};

OpeningRim rimOfOpenings(const Build& build)
{
    const Topology topology(build.body.shape);
    const ShapeSet open(build.faces.begin(), build.faces.end());
    OpeningRim rim;
    for (const TopoDS_Face& face : build.faces) {
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            const TopoDS_Face other = topology.across(edge, face);
            if (other.IsNull() || open.contains(other) || (topology.isSharp(edge) && topology.isConvex(edge, face)))
                continue;
            rim.isPlain = false;
            rim.hasWallOnIt = rim.hasWallOnIt || topology.isSharp(edge);
        }
    }
    return rim;
}

/// Outer fillets and chamfers that are smaller than the wall have no counterpart inside it.
Result<NamedShape> withoutSmallBlends(const Build& build)
{
    const double thickness = build.number("thickness");
    const Topology topology(build.body.shape);
    const ShapeSet open(build.faces.begin(), build.faces.end());
    Build plain = build;
    plain.faces = facesOf(build.body.shape);
    std::erase_if(plain.faces, [&](const TopoDS_Face& face) {
        const auto isOuter = [&](const TopoDS_Edge& edge) {
            return topology.isSharp(edge) && topology.isConvex(edge, face);
        };
        const bool isChamfer =
            areaOf(face) / lengthOf(face) < 0.41 * thickness && std::ranges::all_of(edgesOf(face), isOuter);
        try {
            const MovingSurface inner(face, FaceMove{-thickness}, thickness);
            return open.contains(face) || !isChamfer;
        } catch (const Standard_Failure&) {
            return false;
        }
    });
    if (plain.faces.empty())
        return failure(build.misfit);
    return withoutFaces(plain).map([](const Checked& result) { return result.named; });
}

/// The cavity is `core` with its walls moved in, which keeps every face and edge. An opening whose rim is not plain may
/// be unable to stay behind. Then it moves too, and is cut through.
Result<Checked> hollowByTweaking(const Build& build, const NamedShape& core, const OpeningRim& rim)
{
    const QStringList open = build.body.namesOf(build.faces);
    const auto moving = [&](bool movesOpenings) -> Result<Checked> {
        FaceMoves moves;
        for (const TopoDS_Face& face : facesOf(core.shape))
            if (movesOpenings || !open.contains(core.nameOf(face)))
                moves[face] = {-build.number("thickness")};
        const Result<Checked> cavity = build.check(tweak(core, moves), -qInf(), 0, Untangled());
        return cavity && volumeOf(cavity->named.shape) > 0 ? hollowOut(build, cavity->named, movesOpenings)
                                                           : failure(build.misfit);
    };
    return build.firstOf(
        {[&] { return rim.hasWallOnIt ? failure(build.misfit) : moving(false); }, [&] { return moving(true); }});
}

ShapeSet stayingFaces(const Build& build, bool movesOpenings)
{
    return movesOpenings ? ShapeSet() : ShapeSet(build.faces.begin(), build.faces.end());
}

/// With the first cavity that the searches find.
Result<Checked> hollowByTracing(const Build& build, bool movesOpenings, const std::vector<CavitySearch>& searches)
{
    const ShapeSet stay = stayingFaces(build, movesOpenings);
    for (const CavitySearch& search : searches) {
        const std::optional<NamedShape> cavity = cavityOf(build.body, stay, build.number("thickness"), search);
        if (cavity && isValid(cavity->shape))
            return hollowOut(build, *cavity, movesOpenings);
    }
    return failure(build.misfit);
}

Result<Checked> hollowByDividing(const Build& build, bool movesOpenings)
{
    TimeShares::grant(build.body.labels.size() <= mostFacesForKernel ? 1 : 0.25);
    const std::optional<NamedShape> cavity =
        cavityByKernel(build.body, stayingFaces(build, movesOpenings), build.number("thickness"));
    return cavity && isValid(cavity->shape) ? hollowOut(build, *cavity, movesOpenings) : failure(build.misfit);
}

Result<Checked> hollowByOffset(const Build& build, GeomAbs_JoinType join)
{
    const NamedShape copy = copyToSpoil(build.body);
    BRepOffsetAPI_MakeThickSolid maker;
    maker.MakeThickSolidByJoin(copy.shape, listOf(counterparts(build.faces, build.body.shape, copy.shape)),
                               -build.number("thickness"), 1e-6, BRepOffset_Skin, false, false, join);
    if (!maker.IsDone() || maker.Shape().IsNull())
        return failure(build.misfit);
    NamedShape result{maker.Shape()};
    result.inherit(copy, maker);
    for (const TopoDS_Face& face : facesOf(copy.shape))
        result.christen(maker.Generated(face), build.name("inner", {copy.nameOf(face)}));
    if (crossOthers(facesOf(result.shape), result.shape, looseBox(result.shape)))
        return failure(build.misfit);
    return checkWalls(build, result);
}

} // namespace

Result<Checked> hollowSomehow(const Build& build)
{
    const OpeningRim rim = rimOfOpenings(build);
    // The kernel's own offset and its removal of faces end soon if they work at all, and fail on large parts.
    const auto briefly = [&](const std::function<Result<Checked>()>& way) {
        return [&build, way]() -> Result<Checked> {
            TimeShares::grant(0.25);
            return build.body.labels.size() <= mostFacesForKernel ? way() : failure(build.misfit);
        };
    };
    const auto withoutBlends = [&] {
        return withoutSmallBlends(build).and_then(
            [&](const NamedShape& core) { return hollowByTweaking(build, core, rim); });
    };
    const auto byOffset = [&](GeomAbs_JoinType join) { return [&build, join] { return hollowByOffset(build, join); }; };
    // A large shell in a saved document may have been built in one of those ways.
    const auto asItWasBuilt = [&]() -> Result<Checked> {
        if (build.body.labels.size() <= mostFacesForKernel || !TimeShares::isPatient())
            return failure(build.misfit);
        return build.firstOf({withoutBlends, byOffset(GeomAbs_Intersection), byOffset(GeomAbs_Arc)});
    };
    // Sheets that reach farther close deep notches, and another closeness resolves what nearly coincides.
    const bool searchesAgain = build.body.labels.size() <= mostFacesToSearchAgain || TimeShares::isPatient();
    const auto byTracingAgain = [&] {
        return searchesAgain ? hollowByTracing(build, true, {{3, 2e-3}, {2.2, 1e-2}}) : failure(build.misfit);
    };
    const auto byDividing = [&] {
        return searchesAgain ? hollowByDividing(build, !rim.isPlain) : failure(build.misfit);
    };
    // Documents name these by number. Without the last two and the two that trace, the order is that of version 6.
    return build.firstOf({[&] { return hollowByTweaking(build, build.body, rim); },
                          [&] { return hollowByTracing(build, !rim.isPlain, {CavitySearch()}); },
                          briefly(withoutBlends), briefly(byOffset(GeomAbs_Intersection)), byTracingAgain,
                          briefly(byOffset(GeomAbs_Arc)), byDividing, asItWasBuilt});
}

} // namespace scriber
