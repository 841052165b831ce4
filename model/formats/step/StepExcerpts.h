#pragma once

#include "model/formats/Assembly.h"
#include "model/formats/step/StepRecords.h"

namespace scriber {

/// A STEP file of just these records. Those in `changes` are written as they stand there.
QByteArray excerptOf(const std::vector<StepValue>& records, const std::map<StepId, QByteArray>& changes = {});

/// Of just the records that the order's pieces need.
QByteArray excerptFor(const StepRecords& records, const PartOrder& order);

/// Gives each of the assembly's orders its excerpt, and a body that has only rough bounds, from its vertices and edges.
void prepareOrders(const StepRecords& records, AssemblyData& assembly);

} // namespace scriber
