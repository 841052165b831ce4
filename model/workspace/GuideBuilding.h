#pragma once

#include "model/document/Document.h"
#include "model/sketch/Sketch.h"

// Builds sketches and construction planes. Only what they take from parts goes to the kernel.
namespace scriber {

class Kernel;

/// Runs on a job's thread. The feature's operands and values must be up to date, and `before` is how it was last built.
/// It finds the plane, moves the projections and solves. What has been lost stays where it was, and the feature is then
/// marked as failed. If it cannot be built at all, or the kernel fails, the feature is left as it was.
Result<> buildGuide(Kernel& kernel, const Document& document, Feature& feature, const Feature& before);

/// Whether building it would give what `before` has.
bool isGuideBuilt(const Feature& feature, const Feature& before);

/// Gives a feature that has been built the parameters and the body of a solved sketch, on the same plane.
Result<> takeSolved(Feature& feature, const Sketch& solved, const Parameters& parameters);

} // namespace scriber
