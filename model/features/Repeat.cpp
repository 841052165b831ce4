#include "model/base/JsonValues.h"
#include "model/features/Copying.h"
#include "model/features/Notes.h"
#include "model/features/Pattern.h"

namespace scriber {
namespace {

/// Stamp after stamp, so that a copy's hole is cut after the pads of all copies are added.
std::vector<Stamp> copiesOfStamps(const Build& build, const std::vector<Stamp>& stamps, const Pattern& pattern)
{
    std::vector<Stamp> copies;
    for (const Stamp& stamp : stamps)
        for (int copy = 1; copy < pattern.count; ++copy)
            copies.push_back({stamp.shape.placed(pattern.placementOf(copy))
                                  .reborn(build.tag, QStringLiteral("copy%1").arg(copy + 1)),
                              stamp.boolean});
    return copies;
}

Result<Checked> repeat(Build& build)
{
    const bool isCircular = build.values.contains("axis");
    const Pattern pattern{.count = qRound(build.number("count")),
                          .direction = *numbersIn<3>(build.values[isCircular ? "axis" : "step"]),
                          .centre = numbersIn<3>(build.values["center"])};
    const Result<std::vector<Stamp>> stamps = stampsToCopy(build);
    if (!stamps)
        return failure(stamps.error());
    // A part's first feature stands on nothing itself, so its copies need not.
    const auto isOfFirst = [&](const TopoDS_Face& face) { return tagOf(build.body.nameOf(face)).isEmpty(); };
    const bool mayStandClear = !build.stampsOfFaces.empty() && std::ranges::any_of(build.faces, isOfFirst);
    Result<Checked> result =
        applyInTurn(build, copiesOfStamps(build, *stamps, pattern), Text::tr("All the copies miss the part."),
                    mayStandClear ? QString() : Text::tr("Some copies would stand clear of the part."));

    const QString names = build.body.namesOf(facesOf(build.body.shape)).join(u' ');
    int missing = 0;
    for (int copy = 2; copy <= pattern.count; ++copy)
        missing += names.contains(QStringLiteral("%1.copy%2(").arg(build.tag).arg(copy)) ? 0 : 1;
    if (missing > 0)
        addToNote(build, Text::tr("%1 of the copies left no face on the part.").arg(missing));
    return result;
}

} // namespace

FeatureKind repeatKind()
{
    return {.name = "repeat",
            .label = Text::tr("Repeat"),
            .wanted = Text::tr("a face of each feature to repeat"),
            .traits = FeatureKind::RepeatsMaker,
            .fields = Pattern::fields(),
            .choices = {{{{Text::tr("Row"), {"step"}}, {Text::tr("Circle"), {"axis", "center"}}}}},
            .misfit = Text::tr("The %1 copies cannot be made. They may just touch one another or an edge."),
            .build = repeat};
}

} // namespace scriber
