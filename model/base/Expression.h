#pragma once

#include "model/base/Parameters.h"
#include "model/base/Units.h"

namespace scriber {

/// The value of text such as "wall * 2 + 0.1 in", in millimetres or degrees. A unit applies to its whole term, and a
/// decimal comma counts as a point.
Result<double> evaluate(const QString& expression, const Parameters& parameters, Quantity quantity);
Result<Amount> amountOf(const QString& expression, const Parameters& parameters, Quantity quantity);

/// Refuses one that is too long, or whose brackets are nested too deep. `evaluate` starts with this.
Result<> checkExpressionSize(const QString& expression);
/// The words in it that can only be parameters, each once. One that is past the limits has none.
QStringList namesInExpression(const QString& expression);

Result<> checkParameterName(const QString& name);

/// Replaces whole words only.
QString withNameReplaced(QString expression, const QString& name, const QString& replacement);

} // namespace scriber
