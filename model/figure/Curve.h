#pragma once

#include "model/figure/Figure.h"

namespace scriber::figure {

[[nodiscard]] inline double cross(const Vec2& a, const Vec2& b)
{
    return a.x() * b.y() - a.y() * b.x();
}

/// Counter-clockwise, from -π to π.
[[nodiscard]] inline double angleFrom(const Vec2& a, const Vec2& b)
{
    return std::atan2(cross(a, b), a.dot(b));
}

/// By a quarter turn.
[[nodiscard]] inline Vec2 turnedLeft(const Vec2& vector)
{
    return {-vector.y(), vector.x()};
}

/// A clamped B-spline.
struct BSpline {
    int degree = 3;
    std::vector<Vec2> poles;
    /// From 0 to 1, with repeats written out.
    std::vector<double> knots;
    /// One for each pole, or none.
    std::vector<double> weights;
};

/// Exactly the curve of either kind of spline. One through points is the natural or periodic cubic, with knots by chord
/// length.
[[nodiscard]] BSpline bSplineOf(const Entity& entity);

/// Evaluates a sound entity. The parameter runs from 0 at its start to 1 at its end. A circle starts at +X, and an
/// ellipse at the end of its major axis.
class Curve {
public:
    explicit Curve(const Entity& entity);

    [[nodiscard]] EntityKind kind() const { return kind_; }
    [[nodiscard]] Vec2 at(double parameter) const;
    /// The derivative by the parameter.
    [[nodiscard]] Vec2 velocity(double parameter) const;
    /// The parameter of the curve's nearest point.
    [[nodiscard]] double nearest(const Vec2& to) const;
    /// Parameters from `from` to `to`, so close that the curve has no feature between two of them.
    [[nodiscard]] std::vector<double> samples(double from = 0, double to = 1) const;
    /// Points from `from` to `to`, whose chords stray from the curve by about `tolerance` at most.
    [[nodiscard]] std::vector<Vec2> polyline(double tolerance, double from = 0, double to = 1) const;

    /// Of a circle, an ellipse or an arc of one, in radians. An ellipse's are those of the circle that it is a squashed
    /// copy of, from its major axis.
    [[nodiscard]] double startAngle() const { return startAngle_; }
    [[nodiscard]] double sweep() const { return sweep_; }

private:
    EntityKind kind_;
    /// A line's start and span, or a centre and two half axes.
    Vec2 base_;
    Vec2 first_ = Vec2::Zero();
    Vec2 second_ = Vec2::Zero();
    double startAngle_ = 0;
    double sweep_ = 0;
    BSpline spline_;
};

} // namespace scriber::figure
