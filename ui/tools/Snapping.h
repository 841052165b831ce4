#pragma once

#include "model/shape/Site.h"
#include "ui/support/DisplayUnit.h"

namespace scriber {

// In logical pixels.

constexpr double clickTravel = 4; ///< A press that moves no further is a click.
constexpr double snapRadius = 9;
constexpr double finestGrid = 5;

/// Where a click met a face.
struct FaceClick {
    Vec3 point; ///< In its part's frame.
    double unitsPerPixel = 0;
};

double roundedTo(double value, double step);

/// A point of a face, moved to round numbers, or into line with a guide that is near.
Vec2 onGrid(const Vec2& free, const std::vector<Vec2>& guides, double unitsPerPixel, const DisplayUnit& unit);

/// Where a feature starts in the frame of the clicked face: at its middle or a circle's centre if one is near, and
/// otherwise on the grid.
Vec2 startFor(const FaceClick& click, const Site& site, const DisplayUnit& unit);

} // namespace scriber
