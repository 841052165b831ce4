#pragma once

#include "model/document/Operands.h"

namespace scriber {

/// The steps of a definition that come before one of its features, which need not be in the document yet.
HistorySpan spanBefore(const Document& document, const Definition& definition, const Feature& feature);

/// The operand by which a feature builds on a sketch or a plane, which it hides if that has served its turn. Whatever
/// that takes from the feature's part, it takes from now on from the steps before the feature. Fails if that cannot be.
Result<Operand> takeBasis(Document& document, ObjectId guide, const Definition& definition, const Feature& feature);

/// Makes a reference stop at the latest step of its part that does not build on more than `own`. Returns whether there
/// is such a step that has its element.
bool stopShortOf(const Document& document, Reference& reference, HistorySpan own);

/// Lets two parts each be placed by the other: what `other` took from this definition stops short of the feature.
void pinPicksOf(Document& document, Definition other, const Definition& definition, const Feature& feature);

} // namespace scriber
