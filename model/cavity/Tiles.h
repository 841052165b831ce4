#pragma once

#include "model/cavity/Skeleton.h"

namespace scriber::cavity {

/// A link, passed in one direction. What it bounds is on the left, seen against the normal of the layer's surface.
struct Stride {
    std::size_t link = 0;
    bool isForward = true;

    auto operator<=>(const Stride&) const = default;
};

/// A part of a layer that links enclose.
struct Tile {
    std::vector<std::vector<Stride>> loops; ///< The outer one is first. Each may jump at a pole.
    std::vector<Vec3> samples;              ///< Spread over its inside.
    double area = 0;                        ///< Roughly.
};

/// The tiles into which some of the links divide a layer. Links that divide nothing are passed over.
std::vector<Tile> tilesOf(const Layer& layer, const std::vector<Link>& links, const std::vector<std::size_t>& chosen);

} // namespace scriber::cavity
