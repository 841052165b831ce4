#pragma once

#include "ui/sketch/PlaneGeometry.h"

#include <QString>

namespace scriber::sketching {

enum class Drawing : std::uint8_t {
    Line,
    TangentArc,
    Rectangle,
    CentreRectangle,
    Circle,
    Arc,
    CentreArc,
    Slot,
    Polygon,
    Ellipse,
    Spline,
    Point,
};

/// What some clicks would draw, as a figure of its own, with the constraints that make it what it is.
struct Draft {
    struct Size {
        QString name;
        Constraint dimension;
    };

    Figure figure;
    /// For each click, the point that it gives or the curve that passes through it.
    std::vector<Ref> handles;
    /// Those that can be typed. Each keeps its place in the list as more clicks follow.
    std::vector<Size> sizes;
    int firstSize = 0;        ///< The first of them that the last click decides.
    bool isWhole = true;      ///< It needs no more clicks.
    bool isAimed = false;     ///< The way from the first click to the second may snap upright.
    std::optional<Ref> shaft; ///< The line that runs that way.
};

struct DraftSettings {
    Vec2 heading = Vec2::UnitX(); ///< In which a tangent arc sets out.
    int sides = 6;
};

/// Nothing if these clicks give it no size.
std::optional<Draft> draftOf(Drawing drawing, const std::vector<Vec2>& clicks, const DraftSettings& settings);
QString nameOf(Drawing drawing);
/// What the user is to click, after so many clicks.
QString requestOf(Drawing drawing, std::size_t clicks);

} // namespace scriber::sketching
