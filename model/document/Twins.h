#pragma once

#include "model/document/Document.h"

namespace scriber {

/// The item, or its twin if the change between the documents has swapped their numbers. The way back undoes it.
Item followTwin(const Document& before, const Document& after, Item item);
/// Does that for the sets and the pins of `after`, unless the change was to those.
void followTwins(const Document& before, Document& after);

} // namespace scriber
