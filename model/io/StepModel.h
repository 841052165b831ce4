#pragma once

// Questions to a STEP file's entities that XCAF does not answer, or answers wrongly.

#include "model/io/XcafTree.h"

#include <STEPCAFControl_Reader.hxx>

namespace scriber {

/// After the transfer. The names come from the products themselves, since XCAF drops one that has no ASCII letter.
ProductLabels productLabelsOf(STEPCAFControl_Reader& reader);

/// If the transfer found nothing, as in a file with no product structure, takes the shapes that no product owns.
void transferLooseShapes(STEPCAFControl_Reader& reader, const Handle(TDocStd_Document) & document);

/// "mm", "cm", "m", "inch" and so on, or "unknown".
QString lengthUnitOf(STEPCAFControl_Reader& reader);

/// The other files that the assembly refers to and that could not be read.
QStringList absentFilesOf(const STEPCAFControl_Reader& reader);

/// Whether the file stores parts as triangles, which AP242 allows.
bool hasTessellatedParts(STEPCAFControl_Reader& reader);

/// Sentences about what the reader had to leave out.
QStringList damageReportOf(STEPCAFControl_Reader& reader);

} // namespace scriber
