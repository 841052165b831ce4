#pragma once

#include "model/formats/step/StepParts.h"

namespace scriber {

/// It gives a warning for each kind of thing that the file has and `assembly` lacks.
/// OpenCASCADE reports success in all these cases.
std::vector<Warning> damageReportOf(const StepRecords& records, const StepStructure& structure,
                                    const StepForecast& forecast, const StepAssembly& assembly);

} // namespace scriber
