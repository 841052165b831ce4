#pragma once

// Units and placements, as ISO 10303-41 and -42 define them.

#include "model/formats/step/StepRecords.h"
#include "picking/Geometry.h"

#include <QString>

namespace scriber {

/// The length unit of a representation's context.
StepValue lengthUnitIn(const StepValue& context);
/// 1 where it names no unit, or a damaged one.
double millimetresPerUnitIn(const StepValue& context);
/// "mm", "cm", "m", "inch" and so on.
QString nameOfUnit(const StepValue& unit);
/// Whether it leads to an SI unit that is spelt right.
bool isUnitSound(const StepValue& unit);

/// Reads a list of up to three numbers.
Vec3 coordinatesIn(const StepValue& list);

/// The transform from the frame of an axis placement or a transformation operator to the space around it, in
/// millimetres. An operator may mirror and scale. Nothing for a damaged record, or one of another type.
std::optional<Transform> frameOf(const StepValue& placement, double millimetresPerUnit);

/// Rewrites two things that OpenCASCADE would misread: a unit that is defined through another non-SI unit, and a
/// placement that omits its X axis.
QByteArray textWithExplicitSpace(const StepRecords& records);

} // namespace scriber
