#pragma once

#include "picking/BvhBuilder.h"
#include "picking/TriangleMesh.h"

namespace scriber {

/// Boxes that together hold each triangle, and each hold some of it. CAD meshes are full of long slanted slivers whose
/// one box would be mostly empty, so those get several.
std::vector<BvhItem> boxesOfTriangles(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                                      const Vec3& origin);

} // namespace scriber
