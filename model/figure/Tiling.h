#pragma once

#include "model/figure/Network.h"

namespace scriber::figure {

/// The areas into which a network divides the plane.
struct Tiling {
    static constexpr int outside = -1;

    /// All of depth 0.
    std::vector<Region> regions;
    /// For each way, the region on its left.
    std::vector<int> leftOf;

    /// Whether it has another area on each side.
    [[nodiscard]] bool divides(int way) const { return leftOf[way] != leftOf[way ^ 1]; }
};

/// Only the ways that are kept count, and each must be kept with its reverse.
[[nodiscard]] Tiling tilingOf(std::span<const Entity> entities, const Network& network,
                              const std::vector<bool>& isKept);

} // namespace scriber::figure
