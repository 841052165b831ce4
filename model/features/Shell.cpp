#include "model/features/Build.h"
#include "model/kernel/Tweak.h"

#include <BRepOffsetAPI_MakeThickSolid.hxx>

namespace scriber {
namespace {

Result<Checked> checkWalls(const Build& build, const std::optional<NamedShape>& result)
{
    const double volume = volumeGain(compoundOf({}), build.body.shape);
    // The walls hold at most the outside's area times their thickness, and somewhat more at inner corners.
    const double mostLeft = 1.5 * areaOf(build.body.shape) * build.number("thickness");
    return build.check(result, -volume * (1 - 1e-9), std::min(mostLeft - volume, -1e-6 * volume));
}

/// The cavity is the body with its walls moved in. This keeps every face's kind of surface, and notices collisions.
Result<Checked> hollowByMoving(const Build& build)
{
    const ShapeSet open(build.faces.begin(), build.faces.end());
    ShapeMap<FaceMove> moves;
    for (const TopoDS_Face& face : facesOf(build.body.shape))
        if (!open.contains(face))
            moves[face] = {-build.number("thickness")};
    const auto cavity = build.check(tweak(build.body, moves), -qInf(), 0);
    if (!cavity || volumeGain(compoundOf({}), cavity->named.shape) <= 0)
        return failure(build.misfit);
    return checkWalls(build, combine(build.body, Boolean::Remove, {cavity->named.reborn(build.tag, "inner")}));
}

Result<Checked> hollowByOffset(const Build& build, GeomAbs_JoinType join)
{
    BRepOffsetAPI_MakeThickSolid maker;
    maker.MakeThickSolidByJoin(build.body.shape, listOf(build.faces), -build.number("thickness"), 1e-6, BRepOffset_Skin,
                               false, false, join);
    if (!maker.IsDone() || maker.Shape().IsNull())
        return failure(build.misfit);
    NamedShape result{maker.Shape()};
    result.inherit(build.body, maker);
    for (const TopoDS_Face& face : facesOf(build.body.shape))
        result.christen(maker.Generated(face), build.name("inner", {build.body.nameOf(face)}));
    if (crossOthers(facesOf(result.shape), result.shape, looseBox(result.shape)))
        return failure(build.misfit);
    return checkWalls(build, result);
}

Result<Checked> hollow(Build& build)
{
    if (solidsOf(build.body.shape).size() > 1)
        return failure(QStringLiteral("Shell one solid at a time."));
    build.faces = Topology(build.body.shape).wholeWalls(build.faces);
    return build.firstOf({[&] { return hollowByMoving(build); },
                          [&] { return hollowByOffset(build, GeomAbs_Intersection); },
                          [&] { return hollowByOffset(build, GeomAbs_Arc); }});
}

} // namespace

Operation shellOperation()
{
    return {.kind = "shell",
            .label = "Shell",
            .shortcut = "W",
            .wanted = "the faces of one part to leave open",
            .fields = {{"thickness", "Thickness", 2}},
            .arrow = {"thickness", -1},
            .misfit = "Walls of %1 mm do not fit in this part. They must be thinner than its narrowest place and its "
                      "smallest outer radius.",
            .build = hollow};
}

} // namespace scriber
