#pragma once

#include "model/features/Build.h"

namespace scriber {

/// The stamps of a hole, pad or pocket: one on each of the build's spots, at its angle, and as long as it is meant to
/// be.
Result<std::vector<Stamp>> placedStamps(const Build& build);

QString wordsForMissingThePart(const FeatureKind& kind);
/// By the names of the faces that the stamps have left. It fails if one place has left none, and may add a note.
Result<> checkStampedFaces(Build& build, const QStringList& names);

/// Builds a feature that has a stamp.
Result<Checked> applyStamp(Build& build);

} // namespace scriber
