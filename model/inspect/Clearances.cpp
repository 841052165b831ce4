#include "model/inspect/Clearances.h"

#include "model/inspect/PairFindings.h"
#include "model/inspect/PlacedParts.h"

namespace scriber {
namespace {

constexpr double farApart = std::numeric_limits<double>::infinity();

Result<std::vector<Clearance>> clearancesAmong(Kernel& kernel, const PartPairs& pairs, double gap,
                                               const OnFound<Clearance>& onFound)
{
    PairFindings<Clearance> findings(kernel, onFound);
    // A pair that was made with exactly this gap is not nearer, however the arithmetic rounds.
    const double limit = gap - std::min(1e-6, gap / 2);
    ShapesForKernel shapes;
    std::mutex converting;
    const auto examine = [&](Kernel& own, const Meeting& meeting) -> MeetingAnswer {
        std::unique_lock lock(converting);
        const std::optional<PlacedShape> one = shapes.of(meeting.a, Transform::Identity());
        const std::optional<PlacedShape> other = shapes.of(meeting.b, meeting.placement);
        lock.unlock();
        if (!one || !other)
            return {};
        const Result<Gap> found = own.call(GapRequest{{*one}, {*other}, gap / meeting.scale});
        if (found && found->distance * meeting.scale >= limit)
            return {};
        const auto findingOn = [found, scale = meeting.scale](const PartPair& pair) {
            const auto inWorld = [&](Gap near) {
                if (pair.isSwapped)
                    std::swap(near.from, near.to);
                return Gap{near.distance * scale, pair.world * near.from, pair.world * near.to};
            };
            return Clearance{pair.a->item(), pair.b->item(), found.map(inWorld)};
        };
        return {findings.lister(findingOn), !found};
    };
    return pairs.examineNear(kernel, Text::tr("Checking clearances"), gap, examine).map([&] {
        std::vector<Clearance> clearances = findings.take();
        // Rounded, so that equal gaps keep the order of their parts.
        std::ranges::stable_sort(clearances, {}, [](const Clearance& each) {
            return each.gap ? std::round(each.gap->distance * 1e6) : farApart;
        });
        return clearances;
    });
}

} // namespace

Result<double> checkedGap(double gap)
{
    if (!std::isfinite(gap) || gap <= 0)
        return failure(Text::tr("The gap must be more than 0."));
    return gap;
}

void findClearances(Workspace& workspace, const PairScope& scope, double gap, const Done<std::vector<Clearance>>& done,
                    const OnFound<Clearance>& onFound)
{
    if (const Result<double> checked = checkedGap(gap); !checked) {
        done(failure(checked.error()));
        return;
    }
    workspace.jobs().submit<std::vector<Clearance>>(
        Text::tr("Checking clearances"),
        [pairs = std::make_shared<const PartPairs>(workspace, scope), gap, onFound](Kernel& kernel) {
            return clearancesAmong(kernel, *pairs, gap, onFound);
        },
        done);
}

} // namespace scriber
