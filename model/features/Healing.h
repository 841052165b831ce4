#pragma once

#include "model/features/Build.h"

namespace scriber {

/// The body without these faces, healed by extending their neighbours. The other half of a wall goes too, as does
/// whatever hangs on the faces alone, such as a hole's floor. So does the rest of a fillet, if a piece cannot go alone.
Result<Checked> withoutFaces(Build& build);

} // namespace scriber
