#include "model/features/Copying.h"

#include "model/features/Healing.h"

namespace scriber {

Result<std::vector<Stamp>> stampsToCopy(Build& build)
{
    if (std::ranges::count(build.stampsOfFaces, Boolean::Keep, &Stamp::boolean) > 0)
        return failure(Text::tr("A feature that intersects cannot be copied, since it acts on the whole part."));
    if (!build.stampsOfFaces.empty())
        return build.stampsOfFaces;
    const Result<Checked> healed = withoutFaces(build);
    Result<std::vector<Stamp>> stamps = healed ? stampsBetween(build, healed->named) : std::vector<Stamp>();
    if (stamps && stamps->empty())
        return failure(Text::tr("Select all faces of one hole, pad or pocket to copy."));
    return stamps;
}

Result<Checked> applyInTurn(Build& build, const std::vector<Stamp>& stamps, const QString& unchanged,
                            const QString& loose)
{
    Result<Checked> result = failure(build.misfit);
    for (auto stamp = stamps.begin(); stamp != stamps.end();) {
        const Boolean boolean = stamp->boolean;
        std::vector<NamedShape> shapes;
        for (; stamp != stamps.end() && stamp->boolean == boolean; ++stamp)
            shapes.push_back(stamp->shape);
        result = build.apply(boolean, shapes, unchanged);
        if (!result)
            break;
        if (!loose.isEmpty() && boolean == Boolean::Add &&
            solidsOf(result->named.shape).size() > solidsOf(build.body.shape).size())
            return failure(loose);
        build.body = result->named;
    }
    return result;
}

} // namespace scriber
