#pragma once

#include "model/occt/FootSeeds.h"

#include <set>

namespace scriber {

/// Finds distances to a face that is a rectangle of its surface, much faster than the kernel does.
class SheetGauge {
public:
    explicit SheetGauge(const TopoDS_Face& sheet);

    /// Exact close to the sheet. Farther off it may be a little too large.
    [[nodiscard]] double distanceTo(const Vec3& point) const;
    /// Whether some of the edge comes within about `gap` of the sheet.
    [[nodiscard]] bool isNear(const TopoDS_Edge& edge, double gap) const;

private:
    BRepAdaptor_Surface surface_;
    Eigen::AlignedBox2d range_;
    FootSeeds seeds_;
};

/// Sheets by their numbers, of which the first stops on the second: they meet only along a border of the first.
using SheetPairs = std::set<std::pair<std::size_t, std::size_t>>;

/// The pieces into which sheets cut one another, for each sheet. Neighbouring pieces share their edges. A sheet is a
/// rectangle of a surface, or null. Anything more than `gap` apart is known not to meet, which spares the kernel most
/// of its work. Empty if it fails.
std::vector<Faces> divideSheets(const Faces& sheets, const SheetPairs& stops, double gap);

} // namespace scriber
