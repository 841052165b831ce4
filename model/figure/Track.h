#pragma once

#include "model/figure/BoxTree.h"
#include "model/figure/Curve.h"
#include "model/figure/Family.h"

namespace scriber::figure {

/// A smooth part of a curve that is nearly straight.
struct Chord {
    double from = 0;
    double to = 0;
    Vec2 start;
    Vec2 end;
    double spread = 0; ///< How far the curve's direction strays from the chord's at most, in radians.

    /// How far the curve strays from the chord at most.
    [[nodiscard]] double sag() const { return (end - start).norm() * spread / 2; }
    [[nodiscard]] Box2 box() const { return widened(Box2(start).extend(end), sag() + nearness); }
};

/// Of the curve between two parameters.
[[nodiscard]] std::vector<Chord> chordsOf(const Curve& curve, double from, double to);

/// The parameter of the nearest point between `from` and `to`, for a point close to the curve and to the guess.
[[nodiscard]] double footOn(const Curve& curve, const Vec2& point, double guess, double from, double to);

/// A curve that is ready to be searched.
class Track {
public:
    explicit Track(const Entity& entity);

    [[nodiscard]] const Curve& curve() const { return curve_; }
    [[nodiscard]] Family family() const { return family_; }
    [[nodiscard]] const Box2& box() const { return box_; }
    /// None for a circle or an ellipse.
    [[nodiscard]] std::span<const Vec2> ends() const { return std::span(ends_).first(hasEnds_ ? 2 : 0); }
    // Of a round.
    [[nodiscard]] const Vec2& center() const { return center_; }
    [[nodiscard]] double radius() const { return (ends_[0] - center_).norm(); }

    [[nodiscard]] const std::vector<Chord>& chords() const;
    [[nodiscard]] const BoxTree& chordTree() const;

    /// The rising parameters at which it passes through the point. At an end, that is exactly 0 or 1.
    [[nodiscard]] std::vector<double> passes(const Vec2& point) const;

private:
    Curve curve_;
    Family family_;
    bool hasEnds_;
    Vec2 center_;
    std::array<Vec2, 2> ends_;
    Box2 box_;
    // Lines and rounds seldom need these.
    mutable std::vector<Chord> chords_;
    mutable BoxTree chordTree_;
};

} // namespace scriber::figure
