#include "model/features/Build.h"

namespace scriber {

/// What Split into Bodies leaves in each new part: it keeps the solid that owns a face, and drops the others.
Operation pieceOperation()
{
    return {.kind = "piece",
            .label = Text::tr("Piece"),
            .wanted = Text::tr("a face of the solid to keep"),
            .build = [](Build& build) -> Result<Checked> { return build.keep(build.body.shape); },
            .hasCommand = false};
}

} // namespace scriber
