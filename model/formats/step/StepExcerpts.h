#pragma once

#include "model/formats/step/StepRecords.h"

namespace scriber {

/// A STEP file of just these records. Those in `changes` are written as they stand there.
QByteArray excerptOf(const std::vector<StepValue>& records, const std::map<StepId, QByteArray>& changes = {});

/// Gives the order its excerpt. Returns roughly where its body lies, by its vertices and edges.
Box3 attachExcerpt(const StepRecords& records, PartOrder& order);

} // namespace scriber
