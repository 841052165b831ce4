#pragma once

#include "model/figure/Figure.h"
#include "model/formats/dxf/DxfCurves.h"

namespace scriber {

struct FlatDxfCurve {
    figure::Entity entity; ///< It may have no size.
    double height = 0;
};

/// The placement gives millimetres. Nothing unless the curve is then parallel to XY.
std::optional<FlatDxfCurve> flattenedDxfCurve(const DxfCurve& curve, const Transform& placement);

} // namespace scriber
