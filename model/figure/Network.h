#pragma once

#include "model/figure/Regions.h"

#include <array>

namespace scriber::figure {

/// A figure's curves, cut wherever they meet. Where several run together, the first stands for all.
struct Network {
    /// One way along a piece between two junctions. Ways `2n` and `2n + 1` are each other's reverse.
    struct Way {
        Stretch stretch;
        int from = 0;
    };
    struct Junction {
        Vec2 at;
        std::vector<int> ways; ///< Those that leave it, counter-clockwise.
    };

    std::vector<Way> ways;
    std::vector<Junction> junctions;
    /// For each entity, the junctions at its start and its end, or -1 if it has no ends or takes no part.
    std::vector<std::array<int, 2>> ends;

    [[nodiscard]] int headOf(int way) const { return ways[way ^ 1].from; }
};

[[nodiscard]] Network networkOf(std::span<const Entity> entities);

} // namespace scriber::figure
