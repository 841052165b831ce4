#pragma once

#include <QStringList>

namespace scriber {

/// `scriber run`. Returns the exit code.
int runScript(const QString& path, const QStringList& arguments, bool inWindow);

} // namespace scriber
