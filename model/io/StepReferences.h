#pragma once

// Products whose geometry is in other files. OpenCASCADE would read those itself, from anywhere, and unrepaired.

#include "model/io/StepModel.h"

namespace scriber {

/// Before the transfer: takes the references out of the model.
ExternalFiles takeExternalFiles(STEPCAFControl_Reader& reader);

/// Reads each file once, and gives its content to the products that refer to it. One that is absent gets a warning.
void fillFromExternalFiles(AssemblyData& data, const std::map<std::uint32_t, QString>& references,
                           const SourceFile& file, const Reading& reading);

} // namespace scriber
