#pragma once

#include "ui/CommandTable.h"

namespace scriber {

std::vector<CommandSpec> selectCommands(Editor& editor);

} // namespace scriber
