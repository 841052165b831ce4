#pragma once

#include "ui/sketch/Sketcher.h"

namespace scriber::sketching {

/// Insert > Sketch, and all that the Sketch menu has.
std::vector<CommandSpec> sketchCommands(Sketcher& sketcher, Workspace& workspace);

} // namespace scriber::sketching
