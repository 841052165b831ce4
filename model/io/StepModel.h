#pragma once

// Questions to a STEP file's entities that XCAF does not answer, or answers wrongly.

#include "model/io/XcafTree.h"

#include <STEPCAFControl_Reader.hxx>

namespace scriber {

/// Colours by the entity that says which use of a product has them.
using UsageColors = std::vector<std::pair<Handle(Standard_Transient), Color>>;

/// File names, by product definition.
using ExternalFiles = std::map<const Standard_Transient*, QString>;

/// Before the transfer, which would never end on a product that holds itself.
Result<> checkProductTree(STEPCAFControl_Reader& reader);

/// Before the transfer. For each placement of a part, OpenCASCADE lists all that refers to the part, and so all its
/// other placements. This leaves it one of those to see, which is all that it needs, and makes the time linear.
void hideRepeatedPlacements(STEPCAFControl_Reader& reader);

/// The name of the product that a solid or a face belongs to; empty if there is none.
QString productNameOf(STEPCAFControl_Reader& reader, const Handle(Standard_Transient) & entity);

/// Before the transfer: takes out the colours that are meant for one use of a part, which XCAF would give to all.
UsageColors takeUsageColors(STEPCAFControl_Reader& reader);

/// After the transfer. The names come from the products themselves, since XCAF drops one that has no ASCII letter.
ProductIndex productIndexOf(STEPCAFControl_Reader& reader, const UsageColors& colors, const ExternalFiles& externals);

/// Takes the shapes whether or not a product owns them, for a file in which the transfer found nothing.
void transferLooseShapes(STEPCAFControl_Reader& reader, const Handle(TDocStd_Document) & document);

/// "mm", "cm", "m", "inch" and so on, or "unknown".
QString lengthUnitOf(STEPCAFControl_Reader& reader);

} // namespace scriber
