#pragma once

#include <QStringList>

#include <STEPCAFControl_Reader.hxx>

namespace scriber {

/// After the transfer: a sentence for each kind of thing that the file has and the result lacks. OpenCASCADE reports
/// success in all these cases.
QStringList damageReportOf(STEPCAFControl_Reader& reader);

} // namespace scriber
