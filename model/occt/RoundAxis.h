#pragma once

#include "model/shape/Roundness.h"

#include <TopoDS_Shape.hxx>

namespace scriber {

/// About the axis that most of its faces are turned about. Nothing if it has none, or is not made of closed solids
/// alone.
std::optional<Roundness> roundnessOf(const TopoDS_Shape& shape);

} // namespace scriber
