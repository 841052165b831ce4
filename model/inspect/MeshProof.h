#pragma once

#include "model/shape/Body.h"

namespace scriber {

/// False only if their boxes or their meshes prove that the bodies come no nearer than `gap`, or do not overlap if that
/// is 0. `b` stands at `placement` in the frame of `a`, and `gap` is measured in that frame.
bool mayComeNear(const Body& a, const Body& b, const Transform& placement, double gap);

/// Likewise, for two boxes in one frame.
bool areBoxesNear(const Box3& a, const Box3& b, double gap);

} // namespace scriber
