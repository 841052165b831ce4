#pragma once

#include "model/Scene.h"

#include <QQuick3DInstancing>

namespace scriber {

/// All that the shaders know of one part: five vectors, read as an instance or as a row of texels. The default one
/// collapses its part to a point, which hides it.
using PartRecord = QQuick3DInstancing::InstanceTableEntry;

struct PartLook {
    bool isSelected = false;
    int faceStates = -1;    ///< Where its faces start in the texture of face states, if any is selected.
    int hoveredFace = -1;   ///< In the overlay: the one face to tint, or -1 for all.
    std::uint8_t tag = 255; ///< Written to alpha, to tell parts apart on screen. No part has the default.
};

/// `origin` is subtracted while all is still `double`.
inline PartRecord recordOf(const Transform& centred, const Vec3& origin, Color color, const PartLook& look)
{
    const auto row = [&](int axis) {
        return QVector4D(float(centred(axis, 0)), float(centred(axis, 1)), float(centred(axis, 2)),
                         float(centred(axis, 3) - origin[axis]));
    };
    const auto channel = [&](unsigned shift) { return float(color.rgb >> shift & 0xffU) / 255; };
    return {row(0),
            row(1),
            row(2),
            {channel(16), channel(8), channel(0), 1},
            {look.isSelected ? 1.0F : 0.0F, float(look.faceStates), float(look.hoveredFace), float(look.tag) / 255}};
}

inline PartRecord recordOf(const ScenePart& part, const Vec3& origin, PartLook look)
{
    // Tags repeat, so one covering part in 253 shows another's hover. Neighbours in a file never share one.
    look.tag = 1 + part.serial % 253;
    return recordOf(part.world * Eigen::Translation3d(part.body->bounds().center()), origin, part.color, look);
}

} // namespace scriber
