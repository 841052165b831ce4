#pragma once

// What readers and writers are given, and what a writer gives back.

#include "model/base/Progress.h"
#include "model/formats/Assembly.h"
#include "model/formats/Formats.h"

namespace scriber {

/// It has no deadline, since a large file may take any time.
struct ImportRequest {
    using Answer = AssemblyData;
    static constexpr Deadline deadline = std::nullopt;
    QString path;
    ImportOptions options;
    std::vector<StepFinding> findings; ///< From the orders that an earlier answer had.
    QByteArray piped;                  ///< From that answer too. If there are any, they are read in place of the file.
};

struct BuiltPart {
    BodyData body;
    std::vector<NamedSolid> solids;
    std::vector<Warning> warnings; ///< They name no products.
    std::vector<StepFinding> findings;
};

/// Its deadline depends on its size, so the caller gives one.
struct PartRequest {
    using Answer = BuiltPart;
    PartOrder order;
    QByteArray excerpt;
    bool isPartial = false; ///< The order has only some of the excerpt's items.
};

struct ExportedFile {
    QByteArray content;
    QByteArray materials; ///< An OBJ file's MTL text. If there is any, the caller saves it and names it with `mtllib`.
    QStringList warnings;
};

struct ExportRequest {
    using Answer = ExportedFile;
    static constexpr Deadline deadline = std::nullopt;
    AssemblyData
        assembly; ///< It has one root. A body has a B-rep or a mesh. For a mesh format, a B-rep is meshed finely.
    QString schema;
    QString fileName;
    Format format = Format::Step;
};

} // namespace scriber
