#pragma once

#include "model/formats/dxf/DxfRecords.h"

#include <span>

namespace scriber {

/// A curve in space, made of points alone, so that any placement of a block applies to it.
struct DxfCurve {
    /// With what each keeps in `points`.
    enum Kind : std::uint8_t {
        Point,
        Line,
        /// Its centre, and the ends of two conjugate radii. It turns from the first toward the second. Unless it is
        /// whole, its start and its end follow.
        Conic,
        Poles,   ///< Of a clamped B-spline.
        Through, ///< The points of a natural cubic spline.
    };

    Kind kind = Point;
    std::vector<Vec3> points;
    std::vector<double> knots;
    std::vector<double> weights;
    double sweep = 0; ///< Of a conic, in radians. Its ends alone cannot tell next to nothing from next to all.
};

/// From the entity's own coordinates to its block's, by its extrusion direction.
Transform axesOfDxfEntity(const DxfRecord& entity);

/// `vertices` are those of a POLYLINE. Nothing for an entity that is no curve, or a spline that is not sound.
std::optional<std::vector<DxfCurve>> curvesOfDxfEntity(const DxfRecord& entity, std::span<const DxfRecord> vertices);

} // namespace scriber
