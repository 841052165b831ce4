#pragma once

#include "model/document/Document.h"

#include <unordered_set>

namespace scriber {

// A body for each of N holes would take N² bytes. So where holes, pads and pockets follow one another without touching,
// the bodies between them are omitted, and are built again when one is needed (`FeatureSteps.h`).
//
// An omitted body has only the names of the faces that its step made. Each of its faces, edges and vertices is also on
// the next body that is kept, under the same name.

/// Whether it can be built in one boolean with others: it stands on a face, and its own values give its shape.
bool isJoinable(const Feature& feature);
/// Whether this step's own feature and the next allow it. It says nothing of the geometry, or of references to it.
bool mayBeOmitted(const Definition& definition, std::size_t step);
/// The steps that some operand stops at. Their bodies are kept.
std::unordered_set<FeatureId> stopsIn(const Document& document);

/// For each tag, an omitted body with the faces that it has among these.
std::vector<BodyPtr> omittedBodiesFor(const QStringList& tags, const std::vector<Face>& faces);

/// A step's own body, or the next that is kept.
const BodyPtr& nextKeptBody(const Definition& definition, std::size_t step);
/// One that has an element just if the step's own body would. Null if a later step made it.
const Body* bodyToAsk(const Definition& definition, FeatureId step, const Element& element);
/// As `Body::indexOf` would tell.
bool hadAfter(const Definition& definition, FeatureId step, const Element& element);

/// Omits what it can in these definitions, but spares any body before the last feature, which is edited most.
void omitBodies(Document& document, const std::vector<DefinitionId>& definitions);

} // namespace scriber
