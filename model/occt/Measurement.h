#pragma once

#include "model/shape/Facts.h"
#include "model/shape/OuterFaces.h"

#include <TopoDS_Shape.hxx>

namespace scriber {

/// Its area is NaN if the integrals do not settle to within a millionth.
BodyFacts measure(const TopoDS_Shape& shape);

/// The tight box of the shape once it is turned by `turn`. It starts from the mesh's box, and examines only the outer
/// faces.
Box3 exactBox(const TopoDS_Shape& shape, const Eigen::Matrix3d& turn, const OuterFaces& outer);

/// Tight, and in that frame, which neither mirrors nor scales.
Box3 boxIn(const Transform& frame, const TopoDS_Shape& shape);

bool isValid(const TopoDS_Shape& shape);

} // namespace scriber
