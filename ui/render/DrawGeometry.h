#pragma once

#include "model/Body.h"

#include <QQuick3DGeometry>
#include <QVector3D>

namespace scriber {

/// Qt 6.4 drops a geometry's buffers when its last model lets go of it, and does not make them again for the next.
class ReusableGeometry : public QQuick3DGeometry {
protected:
    QSSGRenderGraphObject* updateSpatialNode(QSSGRenderGraphObject* node) override
    {
        if (!node) {
            setVertexData(vertexData());
            setBounds(boundsMin(), boundsMax());
        }
        return QQuick3DGeometry::updateSpatialNode(node);
    }
};

/// The faces and edges of one or more bodies, on the graphics card. The scene and the overlay share it.
///
/// Each body's vertices are measured from its own centre, which keeps them precise in `float`, and carry the body's
/// place in the list. Where a part stands and how it looks is in its `PartRecord`, so neither touches this.
struct DrawGeometry {
    ReusableGeometry faces;
    ReusableGeometry edges;
    bool hasFaces = false;
    bool hasEdges = false;

    explicit DrawGeometry(std::span<const Body* const> bodies);
};

} // namespace scriber
