#pragma once

#include "model/kernel/ShapeAssembly.h"

namespace scriber {

/// The built-in sample: a motor that drives a pair of spur gears, on a base plate.
ShapeAssembly gearDrive();

} // namespace scriber
