#pragma once

#include "model/figure/Figure.h"

#include <array>
#include <span>

namespace scriber::figure {

/// A piece of an entity between two parameters of its `Curve`. It runs backwards if `from` is the greater. On a circle
/// or an ellipse, it may pass the start, and one parameter is then above 1.
struct Stretch {
    int entity = 0;
    double from = 0;
    double to = 0;
};

/// The region lies on its left. It passes no place twice, but may touch another loop. Each stretch ends within 4e-6 mm
/// of where the next starts, or 2e-4 mm in a figure whose curves miss one another by a hair.
using Loop = std::vector<Stretch>;

/// An area that no curve divides.
struct Region {
    Loop outer;
    std::vector<Loop> holes;
    double area = 0;            ///< Of the exact curves, less the holes.
    Vec2 inside = Vec2::Zero(); ///< A point well within it.
    int depth = 0;              ///< How many closed outlines surround its own. Those of odd depth are holes.
};

/// What a figure's curves enclose. Construction geometry and points take no part.
struct Outlines {
    std::vector<Region> regions;
    std::vector<Vec2> looseEnds;           ///< Where a curve ends without meeting another.
    std::vector<Vec2> crossings;           ///< Where a closed outline crosses itself.
    std::vector<std::array<Vec2, 2>> gaps; ///< Pairs of loose ends in what is plainly meant to be closed.
};

[[nodiscard]] Outlines outlinesOf(std::span<const Entity> entities);

/// Whether the point lies within the region, by the exact curves.
[[nodiscard]] bool contains(std::span<const Entity> entities, const Region& region, const Vec2& point);

/// The same area with neighbours joined, so that no two of the results share a stretch.
[[nodiscard]] std::vector<Region> joined(std::span<const Entity> entities, const std::vector<Region>& regions);

/// The loop as points, with the first not repeated.
[[nodiscard]] std::vector<Vec2> polygonOf(std::span<const Entity> entities, const Loop& loop, double tolerance);

} // namespace scriber::figure
