#pragma once

// Which slots of the scene some items stand for.

#include "model/workspace/Workspace.h"

namespace scriber {

/// The parts and instances at or below these items, each once, sorted. The null id stands for the whole document.
/// A sketch or a plane counts only if an item names it.
std::vector<InstanceId> slotsUnder(const Workspace& workspace, const std::vector<Item>& items);
/// Likewise, but it leaves out sketches and planes, and hidden operands unless the items are only those.
std::vector<InstanceId> slotsOfRealParts(const Workspace& workspace, const std::vector<Item>& items = {Item()});

} // namespace scriber
