#pragma once

#include "model/figure/Figure.h"

namespace scriber {

// In millimetres.
inline constexpr double dxfSamePlace = 1e-6;
inline constexpr double widestDxfGap = 0.025;

struct TidyDrawing {
    figure::Figure figure;
    int empties = 0;
    int doubles = 0;
    int gaps = 0;
    double widestGap = 0;
};

/// Drops what is empty or doubled, and makes ends that meet coincident. Only an end that meets no other is moved across
/// a gap, so an outline that is closed already keeps its finest detail.
TidyDrawing tidiedDrawing(std::vector<figure::Entity> entities);

} // namespace scriber
