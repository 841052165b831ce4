#pragma once

#include "model/formats/Codecs.h"

#include <TopoDS_Shape.hxx>

namespace scriber {

struct ColoredShape {
    QString name; ///< For warnings.
    TopoDS_Shape shape;
    std::optional<Color> color;
    std::vector<std::optional<Color>> faceColors; ///< In the order of `subshapes`, or empty.
};

/// An assembly before meshing. Its products' bodies are indices into `shapes`.
struct ShapeAssembly {
    AssemblyData structure;
    std::vector<ColoredShape> shapes;

    /// These return the new product.
    std::uint32_t addPart(ColoredShape shape);
    std::uint32_t addGroup(const QString& name, std::vector<Occurrence> children);
};

/// It warns of faces that got no triangles or only coarse ones.
BuiltPart meshPart(const ColoredShape& source);
/// Meshes each shape once, on all cores. Progress runs from `start` to 1.
AssemblyData meshAssembly(const ShapeAssembly& assembly, const ReportProgress& report, double start);

} // namespace scriber
