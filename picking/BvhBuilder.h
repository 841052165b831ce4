#pragma once

#include "picking/Bvh.h"

#include <span>

namespace scriber {

struct BvhItem {
    FloatBox box;
    std::uint32_t id = 0;
};

struct LeafSizes {
    std::uint32_t whole = 1; ///< So few items are never parted.
    std::uint32_t most = 1;
};

/// Builds nodes by the binned surface area heuristic, on all cores if there are many items. `items` is reordered, and
/// each leaf is a range of it. The same items in the same order always give the same tree, and it is at most 48 deep.
std::vector<BvhNode> buildBvhNodes(std::span<BvhItem> items, LeafSizes leafSizes = {});

} // namespace scriber
