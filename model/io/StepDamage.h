#pragma once

#include "model/Assembly.h"

#include <STEPCAFControl_Reader.hxx>

namespace scriber {

/// After the transfer: a sentence for each kind of thing that the file has and the result lacks. OpenCASCADE reports
/// success in all these cases.
std::vector<Warning> damageReportOf(STEPCAFControl_Reader& reader, const std::vector<Product>& products);

} // namespace scriber
