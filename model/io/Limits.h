#pragma once

// What a file may ask of Scriber. docs/formats.md states these.

#include "model/Result.h"

#include <vector>

namespace scriber {

inline constexpr qint64 mostFileBytes = qint64(8) << 30;
inline constexpr std::size_t deepestNesting = 500;
/// Parts and groups, each counted as often as it is placed.
inline constexpr std::size_t mostPlaced = 1'000'000;
/// In millimetres. Beyond it, the `float` boxes of a hierarchy would overflow.
inline constexpr double farthestCoordinate = 1e15;

/// Real files shrink to a thirtieth at best.
inline qint64 mostUnpackedBytes(qint64 packed)
{
    return std::clamp(300 * packed, qint64(64) << 20, 2 * mostFileBytes);
}

/// A file's products, each with the numbers of those that it places.
using PlacementGraph = std::vector<std::vector<std::uint32_t>>;

/// Fails if a product holds itself or one that is absent, or if the tree would be too deep or too large. It takes time
/// by the size of the graph, whatever the size of the tree.
Result<> checkTree(const PlacementGraph& graph, const std::function<QString(std::uint32_t)>& nameOf);

QString outOfMemoryMessage();

} // namespace scriber
