#pragma once

#include "model/figure/Figure.h"

#include <optional>

namespace scriber::figure {

/// Exactly the part of a curve between two rising parameters. Those of a line or an arc may lie beyond its ends. A
/// piece of a spline is a `PoleSpline`.
[[nodiscard]] Entity pieceOf(const Entity& entity, double from, double to);

/// The circle or the ellipse that an arc is a part of. Anything else stays as it is.
[[nodiscard]] Entity wholeOf(const Entity& entity);

/// The line, circle or circular arc so far to the left of this one. Nothing, if no radius would be left.
[[nodiscard]] std::optional<Entity> offsetOf(const Entity& entity, double distance);

} // namespace scriber::figure
