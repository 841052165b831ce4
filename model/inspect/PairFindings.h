#pragma once

#include "model/inspect/PartPairs.h"
#include "model/jobs/Kernel.h"

#include <map>
#include <ranges>

namespace scriber {

/// Gathers the findings of a check from all its threads.
template <class Finding>
class PairFindings {
public:
    PairFindings(const Kernel& kernel, OnFound<Finding> onFound) : kernel_(kernel), onFound_(std::move(onFound)) {}

    /// For `MeetingAnswer::list`. `findingOn` takes a pair.
    auto lister(const auto& findingOn)
    {
        return [this, findingOn](std::span<const PartPair> pairs) {
            std::vector<Finding> more;
            std::ranges::transform(pairs, std::back_inserter(more), findingOn);
            const std::scoped_lock lock(mutex_);
            for (std::size_t index = 0; index < pairs.size(); ++index)
                found_.emplace(pairs[index].number, more[index]);
            if (onFound_)
                kernel_.tell([onFound = onFound_, more = std::move(more)] { onFound(more); });
        };
    }

    /// In the order of their parts' creation. The check must have ended.
    std::vector<Finding> take()
    {
        std::vector<Finding> all;
        std::ranges::move(std::views::values(found_), std::back_inserter(all));
        return all;
    }

private:
    const Kernel& kernel_;
    OnFound<Finding> onFound_;
    std::mutex mutex_;
    std::map<std::size_t, Finding> found_;
};

} // namespace scriber
