#pragma once

#include "model/figure/Network.h"

namespace scriber::figure {

/// As `Outlines::gaps`.
[[nodiscard]] std::vector<std::array<Vec2, 2>> gapsIn(std::span<const Entity> entities, const Network& network,
                                                      const std::vector<Region>& regions);

} // namespace scriber::figure
