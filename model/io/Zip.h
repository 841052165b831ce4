#pragma once

#include "model/Result.h"

#include <QByteArray>
#include <QMap>

namespace scriber {

/// Contents by name.
using ZipEntries = QMap<QString, QByteArray>;

Result<QByteArray> zipped(const ZipEntries& entries);
Result<QByteArray> gzipped(const QByteArray& bytes);

// These check the checksums, and the limit on unpacked size before they allocate. A failure is a clause, not a
// sentence.
Result<ZipEntries> unzipped(const QByteArray& archive);
Result<QByteArray> gunzipped(const QByteArray& packed);

} // namespace scriber
