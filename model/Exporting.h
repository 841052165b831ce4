#pragma once

#include "model/Workspace.h"

namespace scriber {

inline const QStringList exportUnits{"mm", "cm", "m", "inch"};
inline const QStringList stepSchemas{"AP214", "AP242"};

struct ExportOptions {
    /// With the groups above them. A face stands for its part. Without any, all parts go but the hidden tools.
    std::optional<std::vector<Item>> items;
    bool onlyVisible = false;
    QString unit = exportUnits[0];
    QString schema = stepSchemas[0];
};

/// Writes STEP, as safely as a save. `done` gets the warnings.
void exportFile(Workspace& workspace, const QString& path, const ExportOptions& options, const Done<QStringList>& done);

} // namespace scriber
