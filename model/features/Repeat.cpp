#include "model/JsonValues.h"
#include "model/Pattern.h"
#include "model/features/Healing.h"

namespace scriber {
namespace {

/// A hole or boss with no history is what taking its faces away would add or remove.
Result<Stamp> stampByHealing(Build& build)
{
    const QString unclear = QStringLiteral("Select all faces of one hole, pad or pocket to repeat.");
    const Result<Checked> healed = withoutFaces(build);
    if (!healed)
        return failure(unclear);
    const bool isHollow = volumeGain(build.body.shape, healed->named.shape) > 0;
    const auto shape = isHollow ? combine(healed->named, Boolean::Remove, {build.body})
                                : combine(build.body, Boolean::Remove, {healed->named});
    if (!shape || !hasAny(shape->shape, TopAbs_SOLID))
        return failure(unclear);
    return Stamp{*shape, isHollow ? Boolean::Remove : Boolean::Add};
}

Result<Checked> repeat(Build& build)
{
    const bool isCircular = build.values.contains("axis");
    const Pattern pattern{.count = qRound(build.number("count")),
                          .direction = *numbersIn<3>(build.values[isCircular ? "axis" : "step"]),
                          .centre = numbersIn<3>(build.values["center"])};
    return (build.stampOfFaces ? *build.stampOfFaces : stampByHealing(build)).and_then([&](const Stamp& stamp) {
        std::vector<NamedShape> copies;
        for (int copy = 1; copy < pattern.count; ++copy)
            copies.push_back(stamp.shape.placed(pattern.placementOf(copy))
                                 .reborn(build.tag, QStringLiteral("copy%1").arg(copy + 1)));
        Result<Checked> result = build.apply(stamp.boolean, copies, QStringLiteral("All the copies miss the part."));
        if (!result)
            return result;
        if (stamp.boolean == Boolean::Add && solidsOf(result->named.shape).size() > solidsOf(build.body.shape).size())
            return Result<Checked>(failure(QStringLiteral("Some copies would stand clear of the part.")));

        const QString names = result->named.namesOf(facesOf(result->named.shape)).join(u' ');
        int missing = 0;
        for (int copy = 2; copy <= pattern.count; ++copy)
            missing += names.contains(QStringLiteral("%1.copy%2(").arg(build.tag).arg(copy)) ? 0 : 1;
        if (missing > 0)
            build.note = QStringLiteral("%1 of the copies left no face on the part.").arg(missing);
        return result;
    });
}

} // namespace

Operation repeatOperation()
{
    return {.kind = "repeat",
            .label = "Repeat",
            .wanted = "a face of a hole, pad or pocket",
            .fields = {{"count", "Count", 3, Field::Count},
                       {"step", "Step", QJsonArray{10, 0, 0}, Field::Direction},
                       {"axis", "Axis", QJsonArray{0, 0, 1}, Field::Direction},
                       {"center", "Centre", QJsonArray{0, 0, 0}, Field::Any}},
            .choices = {{{{"Row", {"step"}}, {"Circle", {"axis", "center"}}}}},
            .misfit = "The %1 copies cannot be made. They may just touch one another or an edge.",
            .build = repeat};
}

} // namespace scriber
