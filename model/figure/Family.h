#pragma once

#include "model/figure/Figure.h"

#include <array>

namespace scriber::figure {

/// Places that are no further apart are one place, in millimetres.
inline constexpr double nearness = 2e-6;

/// What a constraint sees in an operand: an arc is as good as its circle.
enum class Family : std::uint8_t { Point, Line, Round, Ellipse, Spline };

[[nodiscard]] inline Family familyOf(const Entity& entity)
{
    using enum Family;
    constexpr std::array families{Point, Line, Round, Round, Ellipse, Ellipse, Spline, Spline};
    return families[std::size_t(entity.kind)];
}

[[nodiscard]] inline Family familyOf(const Figure& figure, Ref ref)
{
    return ref.point == Ref::whole ? familyOf(figure.entity(ref)) : Family::Point;
}

/// Its first two points give it.
[[nodiscard]] constexpr bool hasDirection(Family family)
{
    return family == Family::Line || family == Family::Ellipse;
}

} // namespace scriber::figure
