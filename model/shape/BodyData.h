#pragma once

#include "model/base/Color.h"
#include "picking/TriangleMesh.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <memory>

namespace scriber {

struct Guide;

struct Face {
    QString name;                    ///< Given once, at birth, and unique within the body.
    std::uint32_t firstTriangle = 0; ///< Its triangles run up to the next face's first. It may have none.
    std::optional<Color> color;      ///< Only where it differs from the body's.
    QStringList aliases;             ///< The names of faces that were merged into it.
};

/// A piece of a drawn edge, as two vertex indices.
using Segment = std::array<std::uint32_t, 2>;

/// What a body knows of its shape, beside its triangles.
struct BodyShape {
    /// In OpenCASCADE's binary format; empty for a plain mesh. `faces` follows its order of faces.
    QByteArray brep;
    /// A plain mesh has none, unless its file divides it into groups or colours. No vertex belongs to two faces.
    std::vector<Face> faces;
    std::vector<Eigen::Vector3f> normals; ///< By vertex.
    std::vector<Segment> segments;        ///< Of all its edges.
    /// Tight on the exact faces, or on the curves where there are no faces.
    Box3 bounds;
    /// How far the triangles may stray from the exact faces.
    double deflection = 0;
    std::uint32_t solids = 0;
    std::optional<Color> color;
    std::shared_ptr<const Guide> guide; ///< Only of a sketch or a construction plane, which has no B-rep.
};

/// A body as it travels from the kernel.
struct BodyData {
    BodyShape shape;
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;
};

} // namespace scriber
