#pragma once

#include "model/document/Document.h"
#include "model/document/Item.h"

namespace scriber {

// How features keep up with the other parts that they use.

/// The first `count` features of a definition.
struct HistorySpan {
    const Definition* definition = nullptr;
    std::size_t count = 0;
};

/// What must be built before a reference to another part can be followed. Nothing if that is gone.
std::optional<HistorySpan> historyBehind(const Document& document, const Reference& reference);
/// Whether a reference depends, directly or through other parts, on more of a history than this span.
bool dependsBeyond(const Document& document, const Reference& reference, HistorySpan span);

/// A pick stops short of the end of a history only where the rest builds on its feature. This moves each such stop to
/// the latest step that does not.
void extendPicks(Document& document);
/// Whether the steps that a pick stops short of put its face or edge elsewhere.
bool lagsBehind(const Document& document, const Operand& operand);

/// The placement that a feature's operands stand relative to. Its host must be in the document.
Item hostOf(const Document& document, const Feature& feature);
/// A feature's operands, with the shapes and places that their sources have in this document.
std::vector<Operand> operandsAsTheyAre(const Document& document, const Feature& feature);
/// Whether a feature was built from operands that have since changed. It looks only at features that have any.
bool hasStaleOperands(const Document& document);

/// Where a part has moved and its operands have not, moves its tools and sketches along, so that its shape stays as it
/// is. An operand that another part shares stays, and both parts keep their shapes.
void carryOperands(const Document& before, Document& after);

/// The parts that some feature uses as its tools, and the sketches and planes that one is built on.
std::vector<ObjectId> operandsIn(const Document& document);
std::unordered_set<ObjectId> hiddenOperandsIn(const Document& document);
/// What no total or export of these items counts: the hidden operands, unless the items are nothing else.
std::unordered_set<ObjectId> operandsLeftOut(const Document& document, const std::vector<Item>& items);
/// Shows the parts that were among `formerOperands` and that no feature uses now. Nothing else would bring them back.
void showFreedOperands(Document& document, const std::vector<ObjectId>& formerOperands);

} // namespace scriber
