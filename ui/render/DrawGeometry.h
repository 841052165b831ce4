#pragma once

#include "model/Body.h"

#include <QQuick3DGeometry>

namespace scriber {

/// The faces and edges of one or more bodies, on the graphics card. The scene and the overlay share it.
///
/// Each body's vertices are measured from its own centre, which keeps them precise in `float`, and carry the body's
/// place in the list. Where a part stands and how it looks is in its `PartRecord`, so neither touches this.
struct DrawGeometry {
    QQuick3DGeometry faces;
    QQuick3DGeometry edges;
    bool hasFaces = false;
    bool hasEdges = false;

    explicit DrawGeometry(std::span<const Body* const> bodies);
};

} // namespace scriber
