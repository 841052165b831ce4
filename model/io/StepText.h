#pragma once

#include "model/Result.h"

#include <QByteArray>

namespace scriber {

/// Reads a file as the exchange text that OpenCASCADE expects: UTF-8, upper case, with no byte-order mark.
/// Fails by cause on a file that is missing, unreadable, empty, cut off, or not STEP.
Result<QByteArray> readStepText(const QString& path);

} // namespace scriber
