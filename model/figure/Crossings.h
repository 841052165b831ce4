#pragma once

#include "model/figure/Track.h"

#include <optional>

namespace scriber::figure {

/// Where two curves cross, touch, or part after running together, other than at an end of either. Curves that stay
/// within `nearness` of each other meet once there. Give one track twice to learn where it crosses itself.
[[nodiscard]] std::vector<Vec2> crossingsOf(const Track& first, const Track& second);

/// Of the places where two lines or rounds meet, if taken as endless and whole, the one nearest to a point.
[[nodiscard]] std::optional<Vec2> crossingNear(const Entity& first, const Entity& second, const Vec2& point);

} // namespace scriber::figure
