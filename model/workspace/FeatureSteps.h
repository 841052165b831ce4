#pragma once

#include "model/document/Document.h"

namespace scriber {

class Kernel;

// These run on a job's thread. They build from the values and operands that the features already have, and fail only
// as `regenerate` does.

/// Builds one feature on its input, which must not be omitted. `before` is the feature as it was last built.
Result<> buildStep(Kernel& kernel, const Document& document, const Definition& definition, Feature& feature,
                   const Feature& before);

/// If a step's body is omitted, builds the steps up to it from the last body that is kept. Those that do not touch are
/// joined into one boolean, and the bodies between them stay omitted.
Result<> buildOmitted(Kernel& kernel, const Document& document, Definition& definition, std::size_t step);
/// Likewise, but it only gives the body.
Result<BodyPtr> bodyAfter(Kernel& kernel, const Document& document, const Definition& definition, std::size_t step);

/// Leaves the feature with this body, and as failed if there is a cause.
void passOn(Feature& feature, const BodyPtr& input, const QString& cause);

} // namespace scriber
