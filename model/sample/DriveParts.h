#pragma once

// The sample's parts. Each has its axis along Z; those that stand on the base have their foot towards -Y.

#include "model/sample/Shaping.h"

namespace scriber::drive {

using shaping::Shape;

inline constexpr double axisHeight = 68; ///< Of the shafts, above the base.
inline constexpr double footThickness = 12;
inline constexpr double blockBoltSpacing = 56;
inline constexpr double blockWidth = 20;
inline constexpr double capScrewCircle = 35;
inline constexpr double capThickness = 4;
inline constexpr double bracketThickness = 8;
inline constexpr double motorScrewCircle = 56;
inline constexpr double washerThickness = 1.6;
inline constexpr double gearModule = 3;
/// The holes in the bracket's foot, as (X, Z).
inline const std::vector<Vec2> bracketHoles{{-20, 24}, {20, 24}};

/// From Z = 0 down, with a tapped hole at each of `holes`.
Shape basePlate(const Vec2& low, const Vec2& high, const std::vector<Vec2>& holes);
Shape bearingBlock();
Shape bearing();
Shape bearingCap();
/// From Z = 0 up, with a keyway at `keyAt`.
Shape shaft(double length, double keyAt);
Shape key();
/// With involute teeth, the first along +X.
Shape spurGear(int teeth, double width);
Shape coupling();
Shape motorBracket();
/// Its flange is at Z = 0, with the body below and the spindle above.
Shape motor();
// These have the underside of their head at Z = 0.
Shape hexBolt();
Shape socketScrew();
Shape washer();

} // namespace scriber::drive
