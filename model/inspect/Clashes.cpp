#include "model/inspect/Clashes.h"

#include "model/inspect/PairFindings.h"

namespace scriber {
namespace {

/// It names no parts yet, and its overlap is in the meeting's frame. Nothing if they are clear.
Result<std::optional<Clash>> clashIn(Kernel& kernel, const Meeting& meeting)
{
    const BodyShape& a = meeting.a->shape();
    const BodyShape& b = meeting.b->shape();
    if (a.solids == 0 || b.solids == 0)
        return Clash{.doubt = Text::tr("They may overlap, but one is a mesh or an open surface.")};
    return kernel.call(OverlapRequest{{a.brep}, {b.brep, {}, meeting.placement}})
        .map([&](Overlap overlap) -> std::optional<Clash> {
            if (!overlap.shape)
                return std::nullopt;
            return Clash{.volume = overlap.volume * std::pow(meeting.scale, 3),
                         .overlap = {std::make_shared<const Body>(std::move(*overlap.shape))}};
        });
}

Result<std::vector<Clash>> clashesAmong(Kernel& kernel, const PartPairs& pairs, const OnFound<Clash>& onFound)
{
    PairFindings<Clash> findings(kernel, onFound);
    const auto examine = [&](Kernel& own, const Meeting& meeting) -> MeetingAnswer {
        const Result<std::optional<Clash>> found = clashIn(own, meeting);
        if (found && !*found)
            return {};
        const auto findingOn = [clash = found ? **found : Clash{.doubt = found.error()}](const PartPair& pair) {
            return Clash{pair.a->item(), pair.b->item(), clash.volume, clash.doubt, {clash.overlap.body, pair.world}};
        };
        return {findings.lister(findingOn), !found};
    };
    return pairs.examineNear(kernel, Text::tr("Checking for clashes"), 0, examine).map([&] {
        std::vector<Clash> clashes = findings.take();
        std::ranges::stable_sort(clashes, std::greater(), &Clash::volume);
        return clashes;
    });
}

} // namespace

void findClashes(Workspace& workspace, const PairScope& scope, const Done<std::vector<Clash>>& done,
                 const OnFound<Clash>& onFound)
{
    workspace.jobs().submit<std::vector<Clash>>(
        Text::tr("Checking for clashes"),
        [pairs = std::make_shared<const PartPairs>(workspace, scope), onFound](Kernel& kernel) {
            return clashesAmong(kernel, *pairs, onFound);
        },
        done);
}

} // namespace scriber
