#pragma once

#include <Eigen/Core>

#include <cstdint>
#include <vector>

/// A sketch's geometry and constraints as plain values, in millimetres and degrees. Entities and constraints are known
/// by their places in their lists, so whoever names them keeps the names.
namespace scriber::figure {

using Vec2 = Eigen::Vector2d;

/// With what each keeps in `Entity::points`. Arcs run counter-clockwise, and are whole if their ends are one point.
enum class EntityKind : std::uint8_t {
    Point,      ///< The point.
    Line,       ///< Start, end.
    Circle,     ///< Centre.
    Arc,        ///< Centre, start, end.
    Ellipse,    ///< Centre, end of the major axis. Constraints may make that axis the shorter one.
    EllipseArc, ///< Centre, end of the major axis, start, end.
    Spline,     ///< Two or more points that it passes through. If the last is the first again, it closes smoothly.
    PoleSpline, ///< The poles of a clamped B-spline, as an imported or projected curve has.
};

struct Entity {
    EntityKind kind = EntityKind::Point;
    std::vector<Vec2> points;
    /// A circle's radius, or an ellipse's minor one.
    double radius = 0;
    /// Of a `PoleSpline`, with repeats written out. Its degree is `knots.size() - points.size() - 1`.
    std::vector<double> knots;
    /// Of a `PoleSpline`: one for each pole, or none.
    std::vector<double> weights;
    bool isConstruction = false;
    /// It has no freedom, since it follows something outside the sketch.
    bool isProjected = false;

    bool operator==(const Entity&) const = default;
};

[[nodiscard]] Entity point(const Vec2& at);
[[nodiscard]] Entity line(const Vec2& start, const Vec2& end);
[[nodiscard]] Entity circle(const Vec2& center, double radius);
[[nodiscard]] Entity arc(const Vec2& center, const Vec2& start, const Vec2& end);
[[nodiscard]] Entity ellipse(const Vec2& center, const Vec2& majorEnd, double minorRadius);
[[nodiscard]] Entity spline(std::vector<Vec2> through);

/// An entity, or one of its points.
struct Ref {
    static constexpr int whole = -1;

    int entity = 0;
    /// A place in `Entity::points`. A `Point` is a point either way.
    int point = whole;

    auto operator<=>(const Ref&) const = default;
};

/// Every figure has these, outside its list of entities.
inline constexpr Ref origin{-1};
inline constexpr Ref xAxis{-2};
inline constexpr Ref yAxis{-3};

/// Places in `Entity::points`, or `Ref::whole` if it has no such point.
[[nodiscard]] int centerOf(const Entity& entity);
[[nodiscard]] int startOf(const Entity& entity);
[[nodiscard]] int endOf(const Entity& entity);

/// With the operands that each takes, in any order unless one is given. "Round" is a circle or an arc. Lines count as
/// endless and arcs as whole. Where a direction is wanted, an ellipse gives that of its major axis.
enum class ConstraintKind : std::uint8_t {
    Coincident,    ///< Two points, or a point and a curve.
    Horizontal,    ///< A direction, or two points.
    Vertical,      ///< The same.
    Parallel,      ///< Two directions.
    Perpendicular, ///< Two directions, or any other two curves where they cross.
    Collinear,     ///< Two lines.
    Tangent,       ///< Any two curves.
    Equal,         ///< Two rounds' radii, two ellipses' radii, two curves' lengths, or the distances of two pairs.
    Concentric,    ///< Two of: round, ellipse, point.
    Midpoint,      ///< A point, and a line or an arc.
    Symmetric,     ///< Two points, or two curves of one kind, then a line or a third point.
    Fixed,         ///< A point or a curve, which stays where the figure has it.
    Repeated,      ///< An entity and its copy, then two points to shift it by or two lines to turn it by.
    Length,        ///< A curve.
    Radius,        ///< A round, or an ellipse's major radius.
    Diameter,      ///< The same.
    MinorRadius,   ///< An ellipse.
    Distance,      ///< Two of: point, line, round. Two lines also become parallel. A round counts by its rim.
    DistanceX,     ///< Two points, or a line. A negative value puts the second on the other side.
    DistanceY,     ///< The same.
    Angle,         ///< Two directions, counter-clockwise from the first.
};

/// Whether it has a value.
[[nodiscard]] constexpr bool isDimension(ConstraintKind kind)
{
    return kind >= ConstraintKind::Length;
}

struct Constraint {
    ConstraintKind kind = ConstraintKind::Coincident;
    std::vector<Ref> operands;
    double value = 0;
    /// A dimension that only measures. Solving sets its value.
    bool isReference = false;
    /// Which side a tangency or a distance keeps. Solving turns 0 into the side that the figure shows. Save it, keep
    /// it when the value changes, and clear it when the operands change.
    int side = 0;

    bool operator==(const Constraint&) const = default;
};

struct Figure {
    std::vector<Entity> entities;
    /// Oldest first. Of constraints that say the same, the last is the needless one.
    std::vector<Constraint> constraints;

    /// Also knows the origin and the axes, which are projected lines of length 1.
    [[nodiscard]] const Entity& entity(Ref ref) const;
    [[nodiscard]] bool isPoint(Ref ref) const;
    /// Of a point.
    [[nodiscard]] const Vec2& position(Ref ref) const;

    bool operator==(const Figure&) const = default;
};

} // namespace scriber::figure
