#pragma once

#include "model/formats/Codecs.h"
#include "model/formats/DxfRequest.h"

namespace scriber {

/// Unpacks the file, finds its format from its content, and reads it with the files that it refers to. The bodies of
/// STEP files are left as orders.
Result<AssemblyData> importFile(const ImportRequest& request, const ReportProgress& report);

Result<DxfContents> importDxf(const DxfRequest& request);

Result<ExportedFile> exportedFileOf(ExportRequest request);

} // namespace scriber
