#pragma once

#include "ui/render/DrawMesh.h"

namespace scriber {

/// A stand-in with fewer triangles, which strays from `mesh` by about `error` at most. Each triangle keeps the index
/// and colour of a face near it. A mesh that is only a few times the error in size loses its edges.
DrawMesh coarsened(const DrawMesh& mesh, float error);

} // namespace scriber
