#pragma once

#include "model/document/Document.h"

namespace scriber {

class Kernel;

/// Runs on a job's thread. Builds each feature whose input, values or operands are not those that it was last built
/// from, unless `earlier` has it built from just those. It follows references feature by feature, so two parts may each
/// use an earlier state of the other. Holes, pads and pockets that do not touch are built together, and the bodies
/// between them are omitted.
///
/// A feature that cannot be built is marked as failed, and passes its input on. One that has no input keeps its last
/// shape. The whole fails only if a primitive does, if a first feature's values cannot be evaluated, if a feature
/// depends on itself, or if the kernel is cancelled, or crashes or hangs over a solid.
Result<> regenerate(Kernel& kernel, Document& document, const Document& earlier = {});

} // namespace scriber
