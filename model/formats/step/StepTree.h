#pragma once

#include "model/formats/step/StepParts.h"

namespace scriber {

/// Makes a file's product tree, and an order for each body in it.
///
/// A product of several solids is one part. An assembly's own faces, if it has any, become a part within it, and its
/// curves are dropped as construction geometry. A product with no geometry stays as an empty group. A product that
/// looks different somewhere within one of its uses is repeated for that use. `fallbackName` is for what has no name.
StepAssembly productTreeOf(const StepRecords& records, const StepStructure& structure, const StepForecast& forecast,
                           const QString& fallbackName);

} // namespace scriber
