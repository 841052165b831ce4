#pragma once

// What the checks for clashes and for clearances share: which pairs of parts are near enough to be looked at.

#include "model/inspect/Meeting.h"
#include "model/workspace/Workspace.h"

namespace scriber {

struct PairScope {
    /// With none, all parts but the hidden tools.
    std::optional<std::vector<Item>> items;
    /// Groups and patterns. A pair is left out if both its parts lie within one of them.
    std::vector<ObjectId> ignoredWithin;
    /// Setting it ends the check as Cancel would, once the pairs in hand are done, and leaves other jobs alone.
    std::shared_ptr<std::atomic<bool>> isDropped = std::make_shared<std::atomic<bool>>(false);
};

/// Whether an object can hold a pair of parts.
bool holdsPairs(const Object& object);

/// The parts in a scope, as a value that another thread can search.
class PartPairs {
public:
    PartPairs(const Workspace& workspace, const PairScope& scope);

    /// Examines those that may come nearer than `gap`, or overlap if that is 0. It reports how far it has come, and
    /// fails if it is cancelled.
    [[nodiscard]] Result<> examineNear(Kernel& kernel, const QString& stage, double gap,
                                       const ExamineMeeting& examine) const;

private:
    std::vector<ScenePart> parts_;
    Document document_;
    std::unordered_set<ObjectId> ignoredWithin_;
    std::shared_ptr<const std::atomic<bool>> isDropped_;
};

/// Gets more findings on the main thread, while a check is still running. They come in no particular order.
template <class Finding>
using OnFound = std::function<void(const std::vector<Finding>&)>;

} // namespace scriber
