#pragma once

#include "model/formats/dxf/DxfCurves.h"

namespace scriber {

/// Many programs write a whole outline as one spline. So it is cut at its corners, and what is straight becomes a line.
/// Nothing if its degree, knots, weights and poles do not fit one another.
std::optional<std::vector<DxfCurve>> curvesOfDxfSpline(const DxfRecord& entity);

/// The same curve by its poles, which unlike its points may be stretched.
DxfCurve polesOfDxfSpline(const DxfCurve& through);

} // namespace scriber
