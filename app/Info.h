#pragma once

#include <QString>

namespace scriber {

/// `scriber info`. Returns the exit code.
int printInfo(const QString& path, bool asJson);

} // namespace scriber
