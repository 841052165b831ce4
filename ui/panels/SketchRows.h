#pragma once

#include "ui/commands/Commands.h"
#include "ui/panels/PropertyRow.h"

namespace scriber::sketching {

/// The property sheet's rows while a sketch is open, or waits for its plane.
PropertyRows sketchRows(const Workspace& workspace, const Commands& commands);

} // namespace scriber::sketching
