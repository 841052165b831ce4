#pragma once

// Numbers as the user reads and types them.

#include "model/Result.h"
#include "picking/Geometry.h"

namespace scriber {

/// Grouped in the user's locale, to three decimals or three significant digits, with no trailing zeros.
QString formatNumber(double value);
/// "1 face", "1,200 faces".
QString formatCount(std::size_t count, const QString& one, const QString& many);
QString formatLength(double millimetres);
QString formatArea(double squareMillimetres);
QString formatVolume(double cubicMillimetres);
QString formatSize(const Vec3& size);
/// "+Z" along an axis, else its three components.
QString formatDirection(const Vec3& direction);

/// For a field: ungrouped, so that `parseNumber` reads it back.
QString formatForEditing(double value);
/// Takes a decimal point or a decimal comma, and the field's own `unit` after it.
Result<double> parseNumber(const QString& text, const QString& unit);

} // namespace scriber
