#pragma once

#include "model/Result.h"

#include <QByteArray>
#include <QMap>

namespace scriber {

/// Contents by name.
using ZipEntries = QMap<QString, QByteArray>;

Result<QByteArray> zipped(const ZipEntries& entries);
/// Checks every entry against its checksum.
Result<ZipEntries> unzipped(const QByteArray& archive);

} // namespace scriber
