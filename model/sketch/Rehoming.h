#pragma once

#include "model/sketch/Rework.h"

// What becomes of the constraints on a curve whose ends move along it.
namespace scriber {

/// Restates what depends on how far the curve runs, such as its length or its middle, in terms of its points. What
/// cannot be said so is dropped. Call it while the curve is as it was.
void restateByPoints(Rework& rework, int entity);

/// Hands each constraint on one of the entity's points to that point's heir, and drops it if there is none.
void handOnPoints(Rework& rework, int entity, const std::vector<std::optional<figure::Ref>>& heirs);

/// A construction point to stay where this end is. One that is tied to the end already serves again.
figure::Ref standInFor(Rework& rework, figure::Ref end);

} // namespace scriber
