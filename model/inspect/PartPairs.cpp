#include "model/inspect/PartPairs.h"

#include "model/inspect/Meetings.h"
#include "model/inspect/MeshProof.h"
#include "model/workspace/Slots.h"
#include "picking/InstanceTree.h"

namespace scriber {
namespace {

/// The outermost of `holders` that an object is or lies in. Null if there is none.
ObjectId outermostHolder(const Document& document, ObjectId id, const std::unordered_set<ObjectId>& holders)
{
    ObjectId found;
    for (; id && !holders.empty(); id = document.object(id).parent)
        if (holders.contains(id))
            found = id;
    return found;
}

} // namespace

bool holdsPairs(const Object& object)
{
    return object.isGroup() || object.pattern;
}

PartPairs::PartPairs(const Workspace& workspace, const PairScope& scope)
    : document_(workspace.document()),
      ignoredWithin_(scope.ignoredWithin.begin(), scope.ignoredWithin.end()),
      isDropped_(scope.isDropped)
{
    std::vector<InstanceId> checked = slotsOfRealParts(workspace, scope.items.value_or(std::vector{Item()}));
    workspace.scene().sortByCreation(checked);
    parts_.reserve(checked.size());
    for (const InstanceId slot : checked)
        parts_.push_back(workspace.scene().parts()[slot]);
}

Result<> PartPairs::examineNear(Kernel& kernel, const QString& stage, double gap, const ExamineMeeting& examine) const
{
    std::vector<Box3> boxes;
    std::vector<ObjectId> holders;
    InstanceTree tree;
    for (const ScenePart& part : parts_) {
        tree.set(std::uint32_t(holders.size()), boxes.emplace_back(placedBox(part.body->bounds(), part.world)));
        holders.push_back(outermostHolder(document_, part.object, ignoredWithin_));
    }
    tree.commit();
    const auto laterNeighboursOf = [&](std::uint32_t own) {
        std::vector<std::uint32_t> found;
        const Box3 around(boxes[own].min().array() - gap, boxes[own].max().array() + gap);
        tree.bvh().walk(around, [&](std::uint32_t other, std::uint32_t) {
            if (other > own && (!holders[own] || holders[own] != holders[other]) &&
                areBoxesNear(boxes[own], boxes[other], gap))
                found.push_back(other);
            return true;
        });
        std::ranges::sort(found);
        return found;
    };

    // In rounds, since a wide gap can take in more pairs than memory would hold.
    constexpr std::size_t pairsInRound = 30'000;
    const auto hasEnded = [&] { return kernel.isCancelled() || *isDropped_; };
    Meetings meetings(kernel, gap, [&](Kernel& working, const Meeting& meeting) {
        return hasEnded() ? MeetingAnswer() : examine(working, meeting);
    });
    std::size_t number = 0;
    for (std::uint32_t own = 0; own < parts_.size() && !hasEnded();) {
        const std::uint32_t first = own;
        std::vector<PartPair> pairs;
        for (; own < parts_.size() && pairs.size() < pairsInRound; ++own)
            for (const std::uint32_t other :
                 boxes[own].isEmpty() ? std::vector<std::uint32_t>() : laterNeighboursOf(own))
                pairs.push_back({&parts_[own], &parts_[other], number++});
        meetings.settle(pairs, [&](Kernel& working, double share) {
            working.report({stage, std::lerp(first, own, share) / double(parts_.size())});
        });
    }
    return hasEnded() ? Result<>(failure(cancelledMessage())) : Result<>();
}

} // namespace scriber
