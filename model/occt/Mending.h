#pragma once

#include "model/shape/KernelShapes.h"

#include <TopoDS_Shape.hxx>

namespace scriber {

/// Adds a margin to the tolerances, and widens that of an edge which strays from a curved face by a little more than it
/// allows. The STEP reader leaves no margin, so rounding alone can make a sound solid invalid. This is far quicker than
/// a validity check.
void coverStrayingEdges(const TopoDS_Shape& shape);

/// Refits each edge's curve on a sphere to its curve in space. As read from STEP, it can make a volume wrong in the
/// fourth digit.
void refineEdgesOnSpheres(const TopoDS_Shape& shape);

/// Heals an invalid body, by shrinking specks of edges to points or else by the kernel's fixes, and keeps its faces'
/// names. False, with no change, if it was valid or cannot be made so.
bool mend(KernelInput& body);

} // namespace scriber
