#pragma once

#include "model/features/Build.h"

namespace scriber {

/// Sweeps each face along its normals, and adds or cuts what it passes through. The far end takes the face's name, and
/// a new wall is a "side" of the face and its neighbour.
Result<Checked> sweepFaces(const Build& build, const Faces& faces, double distance);

/// Just the solids that they pass through.
std::vector<NamedShape> sweptFaces(const Build& build, const Faces& faces, double distance);

} // namespace scriber
