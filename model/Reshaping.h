#pragma once

#include "model/Workspace.h"

namespace scriber {

// Edits that need the kernel to build a part's features again. They change every placement of the part.

/// Runs on a job's thread. Builds `features` from `first` on, each on the result of the one before.
Result<std::vector<Feature>> regenerate(Kernel& kernel, std::vector<Feature> features, std::size_t first);

/// The sizes that parts are to have. A primitive's dimensions change; any other part gets a scale step about its
/// centre.
using SizeChanges = std::vector<std::pair<ObjectId, Vec3>>;
/// Gives `done` the document as it is by then, with the resized parts in it, for the caller to commit.
void resizeParts(Workspace& workspace, const SizeChanges& sizes, const Done<Document>& done);

/// Changes a primitive, a scale step or a pattern, as one undo step. Parameters that are not given are kept.
void editFeature(Workspace& workspace, FeatureId feature, const QJsonObject& params, const Done<>& done);

} // namespace scriber
