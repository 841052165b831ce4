#pragma once

// Products whose geometry is in other files.

#include "model/formats/Codecs.h"
#include "model/formats/step/StepRecords.h"

namespace scriber {

/// File names, by product definition.
std::map<StepId, QString> externalFilesOf(const StepRecords& records);

/// Makes `roots` the content of an empty product.
void fillProduct(AssemblyData& data, std::uint32_t index, const std::vector<Occurrence>& roots);

/// Reads each file once, and gives its content to the products that refer to it. One that is absent gets a warning.
void fillFromExternalFiles(AssemblyData& data, const std::map<std::uint32_t, QString>& references,
                           const SourceFile& file, const Reading& reading);

} // namespace scriber
