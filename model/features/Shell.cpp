#include "model/features/Hollowing.h"
#include "model/features/Offering.h"
#include "model/occt/Measurement.h"

namespace scriber {
namespace {

/// Only walls that would fill much of the part are likely to be too thick for it.
Result<Checked> refusalOfWalls(Build& build)
{
    const double thickness = build.number("thickness");
    if (thickness * areaOf(build.body.shape) < 0.6 * volumeOf(build.body.shape) || !isValid(build.body.shape))
        return failure(build.misfit);
    const std::optional<double> size = largestFitting(build, thickness, [trial = build](double thinner) mutable {
        trial.values["thickness"] = thinner;
        return hollowSomehow(trial).has_value();
    });
    return size ? refusalOffering(build, *size) : failure(build.misfit);
}

Result<Checked> hollow(Build& build)
{
    if (solidsOf(build.body.shape).size() > 1)
        return failure(Text::tr("Shell one solid at a time."));
    build.faces = Topology(build.body.shape).wholeWalls(build.faces);
    Result<Checked> result = hollowSomehow(build);
    if (!result)
        return refusalOfWalls(build);
    const auto pieces = std::ssize(solidsOf(result->named.shape));
    if (pieces > 1)
        build.note =
            Text::tr("The walls come apart into %1 pieces, since some hung on an open face alone.").arg(pieces);
    else if (subshapes(result->named.shape, TopAbs_SHELL).Extent() > subshapes(build.body.shape, TopAbs_SHELL).Extent())
        build.note = Text::tr("Where walls run together, they seal off a part of the hollow.");
    else if (const double gap = BRep_Tool::MaxTolerance(result->named.shape, TopAbs_VERTEX);
             gap > std::max(0.01, 2 * BRep_Tool::MaxTolerance(build.body.shape, TopAbs_VERTEX)))
        build.note = Text::tr("Some inner faces meet only to within %1 mm.").arg(gap, 0, 'g', 2);
    return result;
}

} // namespace

FeatureKind shellKind()
{
    return {.name = "shell",
            .label = Text::tr("Shell"),
            .shortcut = "W",
            .wanted = Text::tr("the faces to leave open"),
            .fields = {{"thickness", Text::tr("Thickness"), Field::Length, 2}},
            .arrow = {"thickness", -1},
            .misfit = Text::tr("Walls of %1 mm do not fit in this part."),
            .build = hollow};
}

} // namespace scriber
