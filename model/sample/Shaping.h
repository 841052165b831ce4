#pragma once

// Short words for the modelling operations that the sample's parts are made with.

#include "picking/Geometry.h"

#include <TopoDS_Shape.hxx>

#include <functional>
#include <vector>

namespace scriber::shaping {

using Shape = TopoDS_Shape;

Shape block(const Vec3& low, const Vec3& high);
Shape rod(const Vec3& from, const Vec3& to, double diameter);
/// Turns an outline of (radius, z) points about Z.
Shape turned(const std::vector<Vec2>& outline);
Shape hexagon(double acrossFlats, double bottom, double top);

/// A closed outline in the XY plane, drawn from point to point, and then swept along Z.
class Outline {
public:
    explicit Outline(const Vec2& start) : points_{{start}} {}

    void lineTo(const Vec2& end) { curveTo({end}); }
    /// One point makes a line, two an arc through the first, and more a spline.
    void curveTo(const std::vector<Vec2>& points);
    [[nodiscard]] Shape swept(double bottom, double top) const;

private:
    std::vector<std::vector<Vec2>> points_;
};

Shape joined(const Shape& shape, const std::vector<Shape>& additions);
Shape without(const Shape& shape, const std::vector<Shape>& cutters);
Shape common(const Shape& first, const Shape& second);
/// Rounds the edges for whose bounding box `chosen` holds.
Shape filleted(const Shape& shape, double radius, const std::function<bool(const Box3&)>& chosen);

/// `count` points on a circle about the origin, the first at `firstAngle` degrees.
std::vector<Vec2> ring(int count, double diameter, double firstAngle = 0);

} // namespace scriber::shaping
