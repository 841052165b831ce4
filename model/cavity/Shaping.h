#pragma once

#include "model/cavity/Walls.h"

namespace scriber::cavity {

/// One face for each wall, looking out of the cavity. Neighbours share their edges. Throws if no curve fits a link.
Faces facesFor(const Enclosure& enclosure, const Layers& layers, const std::vector<Vec3>& knots);

} // namespace scriber::cavity
