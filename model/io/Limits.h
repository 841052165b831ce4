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

/// Of products that list their `children`. The roots become those of one more.
template <class Product, class Uses>
PlacementGraph graphOf(const std::vector<Product>& products, const Uses& roots)
{
    PlacementGraph graph(products.size() + 1);
    for (std::size_t index = 0; index < graph.size(); ++index)
        for (const auto& use : index < products.size() ? products[index].children : roots)
            graph[index].push_back(use.product);
    return graph;
}

/// Fails if a product holds itself or one that is absent, or if the tree would be too deep or too large. It takes time
/// by the size of the graph, whatever the size of the tree.
Result<> checkTree(const PlacementGraph& graph, const std::function<QString(std::uint32_t)>& nameOf);

QString outOfMemoryMessage();

} // namespace scriber
