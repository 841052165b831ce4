#pragma once

#include "model/cavity/Layers.h"

namespace scriber::cavity {

/// The curves in which two layers cross, as far as both reach.
struct Crossing {
    std::vector<Track> tracks;
    std::vector<Vec3> tangencies; ///< Where one of those ends because the layers touch.
};

/// A curve stops where the sine of the angle between the layers falls to `leastSine`. If one of `corners` lies ahead on
/// both, it goes on to that. The layers must outlive the result.
Crossing crossingOf(const Layer& one, const Layer& other, double leastSine, const std::vector<Vec3>& corners);

} // namespace scriber::cavity
