#pragma once

#include "model/shape/BodyData.h"

namespace scriber {

/// The constrained Delaunay triangles, counter-clockwise, of what lies within an odd number of the borders' loops. It
/// takes about linear time. Nothing if two points coincide, or if borders cross, touch a point or leave a gap.
std::optional<std::vector<Triangle>> triangulateRegion(const std::vector<Vec2>& points,
                                                       const std::vector<Segment>& borders);

} // namespace scriber
