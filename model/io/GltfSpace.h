#pragma once

// glTF's lengths are metres, and its Y is up.

#include "picking/Geometry.h"

namespace scriber {

inline Eigen::Matrix3d fromGltfSpace()
{
    return Eigen::Matrix3d({{1000, 0, 0}, {0, 0, -1000}, {0, 1000, 0}});
}

// glTF's colours are linear.
inline double toSrgb(double linear)
{
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

inline double toLinear(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4);
}

} // namespace scriber
