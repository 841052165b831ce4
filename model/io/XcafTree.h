#pragma once

#include "model/kernel/ShapeAssembly.h"

#include <NCollection_DataMap.hxx>
#include <TDF_Label.hxx>
#include <TDF_LabelMapHasher.hxx>
#include <TDocStd_Document.hxx>

namespace scriber {

/// The labels that stand for the file's own products, with their names.
using ProductLabels = NCollection_DataMap<TDF_Label, QString, TDF_LabelMapHasher>;

/// Turns an XCAF document into the file's product tree.
///
/// XCAF makes an assembly of a product that has several shapes, with leaves called SOLID or COMPOUND. Those are joined
/// again into one part. An assembly's own faces, if it has any, become a part within it, and its curves are dropped as
/// construction geometry. A product with no geometry stays as an empty group. `fallbackName` is for what has no name.
ShapeAssembly productTreeOf(const Handle(TDocStd_Document) & document, const ProductLabels& products,
                            const QString& fallbackName);

} // namespace scriber
