#pragma once

#include "model/Body.h"
#include "model/Result.h"

namespace scriber {

/// A body of bare triangles, with no faces. It is shaded smoothly except across sharp creases, and those and its open
/// borders are its edges. Triangles keep their order.
Result<BodyData> plainMeshData(const std::vector<Vec3>& vertices, const std::vector<Triangle>& triangles);

/// The area of the triangles, and their volume if they close.
BodyFacts measurePlainMesh(const Body& body);

} // namespace scriber
