#pragma once

#include "ui/sketch/PlaneGeometry.h"
#include "ui/tools/Marks.h"
#include "ui/view/View.h"

namespace scriber::sketching {

/// Maps between a sketch's plane and device pixels, from whatever side the camera now looks.
class SketchSight {
public:
    SketchSight(const View& view, Transform frame);

    /// Far outside the view, for what is behind the eye.
    [[nodiscard]] Vec2 pixelOf(const Vec2& point) const;
    /// Nothing where the pixel's ray misses the plane, or only grazes it.
    [[nodiscard]] std::optional<Vec2> pointAt(DevicePixel pixel) const;
    /// How long so many logical pixels are in the sketch.
    [[nodiscard]] double lengthOf(double pixels) const { return pixels * unitsPerPixel_; }
    /// Device pixels for each logical one.
    [[nodiscard]] double ratio() const { return ratio_; }
    /// It holds all of the plane that shows.
    [[nodiscard]] const Box2& visible() const { return visible_; }
    [[nodiscard]] bool shows(const Vec2& point) const { return screen_.contains(pixelOf(point)); }
    /// How far a drawn chord may stray from its curve.
    [[nodiscard]] double tolerance() const { return 0.15 * unitsPerPixel_ / ratio_; }

    // These add to a mark the runs that show.
    void trace(Mark& mark, std::span<const Vec2> line) const;
    void trace(Mark& mark, const Entity& curve) const;
    /// Likewise, but an axis is endless.
    void trace(Mark& mark, const Figure& figure, Ref curve) const;

private:
    Camera camera_;
    Transform frame_;
    double ratio_;
    double unitsPerPixel_;
    Box2 screen_;
    Box2 visible_;
};

inline Mark strokes(Mark::Ink ink, double width, bool isDashed = false)
{
    return {.shape = Mark::Strokes, .ink = ink, .isDashed = isDashed, .width = width};
}

} // namespace scriber::sketching
