#pragma once

#include "model/features/Contours.h"

namespace scriber {

/// An outline of one of a loft's sketches.
struct LoftOutline {
    Contour contour;
    Eigen::Matrix3d toFirst; ///< The least turns that lay it parallel to the first sketch.
};

/// Cuts outlines that run round the same way into equally many pieces, so that those in the same place belong together
/// and the loft does not twist. Corners go to corners where they can. A piece may be a point. All are named as in
/// the first outline that has the most sides.
std::vector<Contour> matchedContours(const std::vector<LoftOutline>& outlines);

} // namespace scriber
