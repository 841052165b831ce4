#include "model/figure/Pieces.h"

#include "model/figure/Track.h"

#include <algorithm>

namespace scriber::figure {
namespace {

/// Boehm's algorithm. The curve stays the same.
void insertKnot(BSpline& spline, double knot)
{
    std::vector<double>& knots = spline.knots;
    const int span = int(std::ranges::upper_bound(knots, knot) - knots.begin()) - 1;
    spline.poles.insert(spline.poles.begin() + span, Vec2(spline.poles[span]));
    spline.weights.insert(spline.weights.begin() + span, double(spline.weights[span]));
    for (int pole = span; pole > span - spline.degree; --pole) {
        const double share = (knot - knots[pole]) / (knots[pole + spline.degree] - knots[pole]);
        const double weight = std::lerp(spline.weights[pole - 1], spline.weights[pole], share);
        const Vec2 before = spline.poles[pole - 1];
        spline.poles[pole] = before + (spline.poles[pole] - before) * (share * spline.weights[pole] / weight);
        spline.weights[pole] = weight;
    }
    knots.insert(knots.begin() + span + 1, knot);
}

/// Repeats a knot until the curve passes through a pole there, and gives the knot. A hair from one that it has, that
/// one serves.
double breakAt(BSpline& spline, double parameter)
{
    const double next = *std::ranges::lower_bound(spline.knots, parameter - 1e-12);
    const double knot = next <= parameter + 1e-12 ? next : parameter;
    while (std::ranges::count(spline.knots, knot) < spline.degree)
        insertKnot(spline, knot);
    return knot;
}

Entity pieceOfSpline(const Entity& entity, double from, double to)
{
    BSpline spline = bSplineOf(entity);
    const bool isRational = !spline.weights.empty();
    spline.weights.resize(spline.poles.size(), 1);
    from = breakAt(spline, from);
    to = breakAt(spline, to);
    const auto first = std::ranges::upper_bound(spline.knots, from) - spline.knots.begin() - spline.degree - 1;
    const auto end = std::ranges::lower_bound(spline.knots, to) - spline.knots.begin();
    Entity piece{EntityKind::PoleSpline, {spline.poles.begin() + first, spline.poles.begin() + end}};
    piece.knots.assign(spline.knots.begin() + first, spline.knots.begin() + end + spline.degree + 1);
    piece.knots.front() = from;
    piece.knots.back() = to;
    if (isRational)
        piece.weights.assign(spline.weights.begin() + first, spline.weights.begin() + end);
    return piece;
}

} // namespace

Entity pieceOf(const Entity& entity, double from, double to)
{
    const Curve curve(entity);
    // An end that stays does so exactly.
    const bool hasEnds = startOf(entity) != Ref::whole;
    const Vec2 start = hasEnds && from == 0 ? entity.points[startOf(entity)] : curve.at(from);
    const Vec2 end = hasEnds && to == 1 ? entity.points[endOf(entity)] : curve.at(to);
    Entity piece;
    switch (familyOf(entity)) {
    case Family::Round:
        piece = arc(entity.points[0], start, end);
        break;
    case Family::Ellipse:
        piece = {EntityKind::EllipseArc, {entity.points[0], entity.points[1], start, end}, entity.radius};
        break;
    case Family::Spline:
        piece = pieceOfSpline(entity, from, to);
        break;
    default:
        piece = line(start, end);
    }
    piece.isConstruction = entity.isConstruction;
    return piece;
}

Entity wholeOf(const Entity& entity)
{
    const std::vector<Vec2>& points = entity.points;
    if (entity.kind == EntityKind::Arc)
        return circle(points[0], (points[1] - points[0]).norm());
    return entity.kind == EntityKind::EllipseArc ? ellipse(points[0], points[1], entity.radius) : entity;
}

std::optional<Entity> offsetOf(const Entity& entity, double distance)
{
    const std::vector<Vec2>& points = entity.points;
    if (entity.kind == EntityKind::Line) {
        const Vec2 shift = turnedLeft(points[1] - points[0]).normalized() * distance;
        return line(points[0] + shift, points[1] + shift);
    }
    const double radius = wholeOf(entity).radius - distance;
    if (radius <= 10 * nearness)
        return std::nullopt;
    if (entity.kind == EntityKind::Circle)
        return circle(points[0], radius);
    const auto onRim = [&](int end) -> Vec2 { return points[0] + (points[end] - points[0]).normalized() * radius; };
    return arc(points[0], onRim(1), onRim(2));
}

} // namespace scriber::figure
