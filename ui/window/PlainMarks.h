#pragma once

#include "ui/tools/Marks.h"

#include <QPainter>

// Paints the marks that have no casing, in logical pixels. `ground` is the colour behind a text or within a ring.
namespace scriber {

inline constexpr int signSide = 14;

/// Any of them but a sign or a tag.
void drawPieces(QPainter& painter, const Mark& mark, const QColor& color, const QColor& ground);
void drawSign(QPainter& painter, const Mark& mark, const QColor& color, const QColor& ground, const QImage& icon);
void drawTag(QPainter& painter, const Mark& mark, const QColor& color, const QColor& ground, const QFont& font);

} // namespace scriber
