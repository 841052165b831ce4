#pragma once

#include "model/figure/Family.h"
#include "model/figure/Planar.h"

#include <algorithm>
#include <array>

// The arithmetic of splines, once for drawing and for solving.
namespace scriber::figure {

/// As in OpenCASCADE.
inline constexpr int highestDegree = 25;

template <class Number>
struct SplineForm {
    std::vector<Planar<Number>> poles;
    /// From 0 to 1.
    std::vector<Number> knots;
};

/// Whether a spline through points ends where it starts, and so has no corner there.
inline bool closesSmoothly(const Entity& entity)
{
    return entity.kind == EntityKind::Spline && entity.points.size() > 3 &&
           (entity.points.front() - entity.points.back()).norm() <= nearness;
}

/// A sixth of the second derivative at each point of a cubic spline, from its chords' lengths and directions.
template <class Number>
std::vector<Planar<Number>> bendsOfCubic(const std::vector<Number>& chords, const std::vector<Planar<Number>>& slopes,
                                         bool isClosed)
{
    // The tridiagonal system, with no bend at the ends. `shares` is what a bend of 1 at both would add.
    const std::size_t last = chords.size();
    std::vector<Planar<Number>> bends(last + 1);
    std::vector<Number> ratios(last + 1);
    std::vector<Number> shares(last + 1, 1);
    for (std::size_t i = 1; i < last; ++i) {
        const Number pivot = 2 * (chords[i - 1] + chords[i]) - chords[i - 1] * ratios[i - 1];
        ratios[i] = chords[i] / pivot;
        bends[i] = (slopes[i] - slopes[i - 1] - bends[i - 1] * chords[i - 1]) / pivot;
        if (isClosed)
            shares[i] = -shares[i - 1] * chords[i - 1] / pivot;
    }
    for (std::size_t i = last - 1; i > 0; --i)
        bends[i] = bends[i] - bends[i + 1] * ratios[i];
    if (!isClosed)
        return bends;

    for (std::size_t i = last - 1; i > 0; --i)
        shares[i] = shares[i] - shares[i + 1] * ratios[i];
    const Planar<Number> atEnds =
        (slopes.front() - slopes.back() - bends[1] * chords.front() - bends[last - 1] * chords.back()) /
        (chords.front() * (2 + shares[1]) + chords.back() * (2 + shares[last - 1]));
    for (std::size_t i = 0; i <= last; ++i)
        bends[i] = bends[i] + atEnds * shares[i];
    return bends;
}

/// The natural cubic through the points, or the periodic one. The knot of point `i` is `knots[i + 3]`.
template <class Number>
SplineForm<Number> cubicThrough(const std::vector<Planar<Number>>& points, bool isClosed)
{
    const std::size_t last = points.size() - 1;
    std::vector<Number> chords;
    std::vector<Planar<Number>> slopes;
    SplineForm<Number> form{{points.front()}, std::vector<Number>(4)};
    for (std::size_t i = 0; i < last; ++i) {
        chords.push_back((points[i + 1] - points[i]).length());
        slopes.push_back((points[i + 1] - points[i]) / chords[i]);
        form.knots.push_back(form.knots.back() + chords[i]);
    }
    const Number total = form.knots.back();
    form.knots.pop_back();
    for (Number& knot : form.knots)
        knot = knot / total;
    form.knots.resize(form.knots.size() + 4, 1);

    const std::vector<Planar<Number>> bends = bendsOfCubic(chords, slopes, isClosed);

    // Each inner pole is the cubic's blossom at a knot and its two neighbours.
    for (std::size_t i = 0; i <= last; ++i) {
        const Number before = i > 0 ? chords[i - 1] : 0;
        const Number after = i < last ? chords[i] : 0;
        const Planar<Number> velocity = i < last ? slopes[i] - (bends[i] * 2 + bends[i + 1]) * after
                                                 : slopes[i - 1] + (bends[i] * 2 + bends[i - 1]) * before;
        form.poles.push_back(points[i] + velocity * ((after - before) / 3) - bends[i] * (before * after));
    }
    form.poles.push_back(points.back());
    return form;
}

/// Of either kind of spline, with these in place of its points.
template <class Number>
SplineForm<Number> splineFormOf(const Entity& entity, std::vector<Planar<Number>> points)
{
    if (entity.kind == EntityKind::Spline)
        return cubicThrough(points, closesSmoothly(entity));
    SplineForm<Number> form{std::move(points), {}};
    for (const double knot : entity.knots)
        form.knots.emplace_back((knot - entity.knots.front()) / (entity.knots.back() - entity.knots.front()));
    return form;
}

template <class Number>
struct SplinePoint {
    Planar<Number> position;
    Planar<Number> velocity;
};

/// De Boor's algorithm, with room for so many poles. `poleAt` gives a pole by its place.
template <int room, class Number, class PoleAt>
SplinePoint<Number> deBoor(const Number& parameter, int degree, const std::vector<Number>& knots,
                           const std::vector<double>& weights, const PoleAt& poleAt)
{
    const auto after =
        std::upper_bound(knots.begin() + degree + 1, knots.end() - degree - 1, solver::valueOf(parameter),
                         [](double value, const Number& knot) { return value < solver::valueOf(knot); });
    const int first = int(after - knots.begin()) - 1 - degree;
    std::array<Planar<Number>, room> points;
    std::array<Number, room> masses{};
    for (int i = 0; i <= degree; ++i) {
        masses[i] = weights.empty() ? 1 : weights[first + i];
        points[i] = poleAt(first + i);
    }
    Planar<Number> velocity;
    for (int level = 1; level <= degree; ++level) {
        for (int i = degree; i >= level; --i) {
            const Number width = knots[first + i + 1 + degree - level] - knots[first + i];
            Number share = (parameter - knots[first + i]) / width;
            Number pace = degree;
            if (!weights.empty()) {
                const Number mass = masses[i - 1] + (masses[i] - masses[i - 1]) * share;
                pace = degree * masses[i - 1] * masses[i] / (mass * mass);
                share = share * masses[i] / mass;
                masses[i] = mass;
            }
            const Planar<Number> leg = points[i] - points[i - 1];
            if (level == degree)
                velocity = leg * (pace / width);
            points[i] = points[i - 1] + leg * share;
        }
    }
    return {points[degree], velocity};
}

/// Beyond the ends, the end spans go on.
template <class Number, class PoleAt>
SplinePoint<Number> splinePointAt(const Number& parameter, int degree, const std::vector<Number>& knots,
                                  const std::vector<double>& weights, const PoleAt& poleAt)
{
    // Most are cubic, and clearing room for the highest degree would take longer than the arithmetic.
    return degree <= 3 ? deBoor<4>(parameter, degree, knots, weights, poleAt)
                       : deBoor<highestDegree + 1>(parameter, degree, knots, weights, poleAt);
}

} // namespace scriber::figure
