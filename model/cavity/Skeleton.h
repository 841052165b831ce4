#pragma once

#include "model/cavity/DepthGauge.h"
#include "model/cavity/Layers.h"

#include <set>

namespace scriber::cavity {

/// A stretch of a curve between two knots, which may become an edge of the cavity.
struct Link {
    const Track* track = nullptr;
    double from = 0;
    double to = 0; ///< On a closed track it may be beyond the end.
    std::array<std::size_t, 2> knots{};
    std::set<std::size_t> layers; ///< All that it lies on.
    const Joint* joint = nullptr;
    std::optional<int> seamAxis; ///< If it is a seam of its one layer: the parameter that jumps there.

    [[nodiscard]] Track::Node middle() const { return track->roughAt(std::midpoint(from, to)); }
};

/// The curves in which layers meet deep in the solid. The cavity's edges are among them.
struct Skeleton {
    std::deque<Track> tracks;
    std::vector<Vec3> knots;
    std::vector<Link> links;
};

/// The layers must outlive it.
Skeleton skeletonOf(const Layers& layers, const Underside& underside, const DepthGauge& gauge);

} // namespace scriber::cavity
