#pragma once

#include "model/cavity/Tiles.h"

namespace scriber::cavity {

/// A face of the cavity.
struct InnerWall {
    std::size_t layer = 0;
    Tile tile;
    bool isReversed = false;     ///< It looks out of the cavity against the normal of the layer's surface.
    std::set<std::size_t> faces; ///< Those that it lies under, by their numbers in `facesOf`.
};

/// A cavity before it has shapes. The walls count their links here, and those count their knots in the skeleton.
struct Enclosure {
    std::vector<Link> links;
    std::vector<InnerWall> walls;
};

/// The deep tiles that enclose space, and have it on one side only. Neighbours on one layer become one. It has no walls
/// if there is no such space, or if some of it has leaked away between them.
Enclosure enclosureOf(const Layers& layers, const Skeleton& skeleton, const DepthGauge& gauge);

} // namespace scriber::cavity
