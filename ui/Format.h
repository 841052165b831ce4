#pragma once

// Numbers as the user reads and types them.

#include "model/Expression.h"
#include "model/Result.h"
#include "picking/Geometry.h"
#include <QJsonValue>

namespace scriber {

/// Grouped in the user's locale, to three decimals or three significant digits, with no trailing zeros.
QString formatNumber(double value);
/// "1 face", "1,200 faces".
QString formatCount(std::size_t count, const QString& one, const QString& many);
QString formatLength(double millimetres);
QString formatArea(double squareMillimetres);
QString formatVolume(double cubicMillimetres);
QString formatSize(const Vec3& size);
QString formatPoint(const Vec3& point);
QString formatMass(double grams);
/// "+Z" along an axis, else its three components.
QString formatDirection(const Vec3& direction);

/// For a field: ungrouped, so that `parseNumber` reads it back.
QString formatForEditing(double value);
/// A number as that, and an expression as it was typed.
QString formatParam(const QJsonValue& value);

/// Takes a number or an expression, for a field that shows `unit`.
Result<double> parseNumber(const QString& text, const QString& unit, const Parameters& parameters = {});

/// The first of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);

} // namespace scriber
