#pragma once

#include "model/base/Progress.h"
#include "model/figure/Figure.h"
#include "model/formats/Formats.h"

namespace scriber {

struct DxfLayer {
    QString name;
    double count = 0;    ///< Of its curves and points, with each block counted as often as it is placed.
    bool isShown = true; ///< It is neither off nor frozen.
};

struct DxfContents {
    std::vector<DxfLayer> layers; ///< Those that hold curves or points, chosen or not, by name.
    QString unit;                 ///< That the file names, or `noUnit`.
    figure::Figure figure; ///< Of the chosen layers, in millimetres. Its constraints join ends, and hold already.
    QStringList warnings;
};

struct DxfOptions {
    QString unit;                      ///< Overrules the file's, since many name the wrong one. May be empty.
    QString encoding;                  ///< Likewise.
    std::optional<QStringList> layers; ///< In any letter case. Without a list, those that are shown.
};

struct DxfRequest {
    using Answer = DxfContents;
    static constexpr Deadline deadline = std::nullopt;
    QString path;
    DxfOptions options;
    bool isSurvey = false; ///< Only the layers and the unit are wanted.
};

} // namespace scriber
