#pragma once

#include "model/formats/step/StepRecords.h"

#include <QString>

namespace scriber {

/// A string with the escapes of ISO 10303-21 resolved, and trimmed. Empty for any other value.
QString stringIn(const StepValue& value);
/// Of a product's definition, a representation or one of its items.
QString nameOfRecord(const StepValue& record);
/// False for the blanks, counters and stock phrases that exporters put in place of a name.
bool isTellingName(const QString& name);

} // namespace scriber
