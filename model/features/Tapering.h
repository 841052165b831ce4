#pragma once

#include "model/features/Contours.h"

namespace scriber {

/// One half of a tapered extrusion.
struct Leaning {
    double height = 0; ///< Along the area's normal, or against it if it is negative.
    double slope = 0;  ///< How far the walls lean in for each millimetre of height.
    bool mayEndEarly = false;
    QString role; ///< Of the walls.
};

/// The walls from the sketch to that height. Corners stay sharp, and a side that shrinks to nothing is left behind.
Result<Skin::Tube> taperedTube(Build& build, const Contour& contour, const Vec3& normal, const Leaning& taper);

} // namespace scriber
