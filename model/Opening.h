#pragma once

#include "model/Workspace.h"

namespace scriber {

struct OpenReport {
    QString unit;
    QStringList warnings;
};

/// Reads a file in the background and makes it the document. If that fails or is cancelled, the open document stays.
void openFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done);
/// Likewise for the built-in sample assembly.
void openSample(Workspace& workspace, const Done<OpenReport>& done);

} // namespace scriber
