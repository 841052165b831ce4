#include "model/Facts.h"

#include <array>

namespace scriber {

QString nameOf(SurfaceType type)
{
    static constexpr std::array names{"plane", "cylinder", "cone", "sphere", "torus", "freeform"};
    return QString::fromLatin1(names[std::size_t(type)]);
}

double scaleOf(const Transform& placement)
{
    const double scale = std::cbrt(std::abs(placement.linear().determinant()));
    // The rounding in a mere rotation must not reach a size that the user typed.
    return std::abs(scale - 1) < 1e-12 ? 1 : scale;
}

FaceFacts FaceFacts::placed(const Transform& placement) const
{
    const double scale = scaleOf(placement);
    FaceFacts moved = *this;
    moved.area *= scale * scale;
    moved.centroid = placement * centroid;
    moved.axisPoint = placement * axisPoint;
    if (normal)
        moved.normal = (placement.linear() * *normal).normalized();
    if (axis)
        moved.axis = (placement.linear() * *axis).normalized();
    if (diameter)
        moved.diameter = *diameter * scale;
    return moved;
}

} // namespace scriber
