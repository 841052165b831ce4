#pragma once

#include "ui/Commands.h"

namespace scriber {

/// What the mouse does with the user's preset, and then each command that has a key: heading (on the first row of each
/// group), label and keys.
QList<RecordList::Record> shortcutSheet(const Commands& commands, const Preferences& preferences);

} // namespace scriber
