#pragma once

#include "picking/TriangleMesh.h"

namespace scriber {

/// The pairs of boxes that overlap by more than `depth` along every axis, each once, the lower index first.
std::vector<std::pair<std::uint32_t, std::uint32_t>> overlappingPairs(const std::vector<Box3>& boxes, double depth);

/// False only if the surfaces are more than `margin` apart. `other` stands at `placement` in the frame of `mesh`.
bool mayComeWithin(const TriangleMesh& mesh, const TriangleMesh& other, const Transform& placement, double margin);

/// For a closed mesh.
bool encloses(const TriangleMesh& mesh, const Vec3& point);

} // namespace scriber
