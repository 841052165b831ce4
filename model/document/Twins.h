#pragma once

#include "model/document/Document.h"

namespace scriber {

/// The item, or its twin if the change between the documents has swapped their numbers. Exchanging the documents
/// undoes it. A turn that the history does not account for is taken to be of under 90 degrees.
Item followTwin(const Document& before, const Document& after, Item item);
/// Does that for the sets and the pins of `after`, unless the change was to those.
void followTwins(const Document& before, Document& after);

} // namespace scriber
