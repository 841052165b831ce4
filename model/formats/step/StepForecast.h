#pragma once

#include "model/formats/step/StepRecords.h"

#include <span>

namespace scriber {

/// What the kernel makes of one file's records: as their types promise, unless it has been found to do otherwise.
class StepForecast {
public:
    /// It takes the findings that are about this `source`.
    StepForecast(std::uint64_t source, std::span<const StepFinding> findings);

    [[nodiscard]] std::uint64_t source() const { return source_; }
    /// Of an item of a representation. Triangles give nothing, since they need no kernel.
    [[nodiscard]] Yield yieldOf(const StepValue& item) const;
    /// Null unless that has been found.
    [[nodiscard]] const StepFinding* find(StepFinding::Kind kind, StepId record) const;
    [[nodiscard]] bool hasAny(StepFinding::Kind kind) const;

private:
    std::uint64_t source_;
    std::map<std::pair<StepFinding::Kind, StepId>, const StepFinding*> findings_;
};

} // namespace scriber
