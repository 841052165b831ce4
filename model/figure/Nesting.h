#pragma once

#include "model/figure/Tiling.h"

namespace scriber::figure {

/// A figure's closed outlines: the curves that are joined end to end in rings, whatever else crosses or touches them.
class Nesting {
public:
    Nesting(std::size_t entityCount, const Network& network, const Tiling& tiling);

    /// For each region, as `Region::depth`.
    [[nodiscard]] std::vector<int> depths() const;
    /// Where an outline that has no fork crosses itself.
    [[nodiscard]] std::vector<Vec2> selfCrossings() const;

private:
    void findStrays();
    [[nodiscard]] int outlineOf(int way) const { return outlines_[network_.ways[way].stretch.entity]; }

    const Network& network_;
    const Tiling& tiling_;
    /// For each entity, whether it is in no ring.
    std::vector<bool> isStray_;
    /// For each junction, the entities of rings that end there.
    std::vector<std::vector<int>> endingAt_;
    /// For each entity, the one that stands for its outline. A stray stands for itself.
    std::vector<int> outlines_;
};

} // namespace scriber::figure
