#pragma once

#include "model/formats/Assembly.h"

namespace scriber {

/// Sorts some of an assembly's orders into the turn in which `workers` are to take them: what covers most of the screen
/// comes first. One quick part goes ahead of all, so that there is soon something to click. A slow one goes early
/// enough that the other workers do not end up waiting for it.
std::vector<PartOrder> inBuildingOrder(const AssemblyData& assembly, std::vector<PartOrder> orders,
                                       std::size_t workers);

} // namespace scriber
