#pragma once

#include "model/base/Result.h"
#include "model/formats/DxfRequest.h"

namespace scriber {

/// Of an unpacked file. A failure gives the cause, and leaves naming the file to the caller.
Result<DxfContents> readDxf(const QByteArray& bytes, const DxfOptions& options, bool isSurvey = false);

} // namespace scriber
