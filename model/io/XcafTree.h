#pragma once

#include "model/kernel/ShapeAssembly.h"
#include "model/kernel/Versions.h"

#include <NCollection_DataMap.hxx>
#include <TDocStd_Document.hxx>
#include <TopTools_ShapeMapHasher.hxx>

namespace scriber {

/// What the file itself says of its products.
// NOLINTNEXTLINE(bugprone-exception-escape): OpenCASCADE's maps copy when they are moved.
struct ProductIndex {
    struct Usage {
        QString name; ///< Its product's. Two products may share one shape, and so one label.
        std::optional<Color> color;
    };

    LabelMap<QString> products;
    LabelMap<QString> externalFiles;
    NCollection_DataMap<TopoDS_Shape, Usage, TopTools_ShapeMapHasher> usages; ///< By the placed shape.
};

/// Turns an XCAF document into the file's product tree.
///
/// XCAF makes an assembly of a product that has several shapes, with leaves called SOLID or COMPOUND. Those are joined
/// again into one part. An assembly's own faces, if it has any, become a part within it, and its curves are dropped as
/// construction geometry. A product with no geometry stays as an empty group. `fallbackName` is for what has no name.
ShapeAssembly productTreeOf(const Handle(TDocStd_Document) & document, const ProductIndex& index,
                            const QString& fallbackName);

} // namespace scriber
