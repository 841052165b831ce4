#pragma once

#include <IMeshTools_Parameters.hxx>
#include <Message_ProgressRange.hxx>
#include <TopoDS_Shape.hxx>

namespace scriber {

/// Gives each face its triangles. The kernel's time for a face grows with the square of its holes, so a flat face that
/// has many is filled by `triangulateRegion`, between the same points of its edges.
void runMesher(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters,
               const Message_ProgressRange& progress = {});

} // namespace scriber
