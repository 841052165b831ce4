#include "model/figure/Faults.h"

#include "model/figure/Family.h"
#include "model/figure/Splines.h"

#include <algorithm>
#include <functional>

namespace scriber::figure {
namespace {

using Cause = Fault::Cause;

bool isUsable(double number)
{
    return std::abs(number) <= largestNumber;
}

bool hasSoundKnots(const Entity& entity)
{
    const std::vector<double>& knots = entity.knots;
    const int poleCount = int(entity.points.size());
    const int degree = int(knots.size()) - poleCount - 1;
    if (degree < 1 || degree > highestDegree || degree >= poleCount || !std::ranges::is_sorted(knots))
        return false;
    for (int knot = 1; knot < poleCount; ++knot)
        if (knots[knot] == knots[knot + degree])
            return false;
    return knots.front() == knots[degree] && knots[poleCount] == knots.back() &&
           (entity.weights.empty() || entity.weights.size() == entity.points.size()) &&
           std::ranges::all_of(entity.weights, [](double weight) { return weight > 0; });
}

bool isWellFormed(const Entity& entity)
{
    constexpr std::array<std::size_t, 6> pointCounts{1, 2, 1, 3, 2, 4};
    if (entity.kind == EntityKind::PoleSpline)
        return hasSoundKnots(entity);
    if (entity.kind == EntityKind::Spline)
        return entity.points.size() >= 2;
    return entity.kind < EntityKind::Spline && entity.points.size() == pointCounts[std::size_t(entity.kind)];
}

bool hasSize(const Entity& entity)
{
    const std::vector<Vec2>& points = entity.points;
    const auto areOne = [](const Vec2& a, const Vec2& b) { return (a - b).squaredNorm() == 0; };
    if (entity.kind == EntityKind::Spline)
        return std::ranges::adjacent_find(points, areOne) == points.end();
    if (entity.kind == EntityKind::PoleSpline)
        return std::ranges::adjacent_find(points, std::not_fn(areOne)) != points.end();
    if (centerOf(entity) == Ref::whole)
        return true;
    return (entity.kind == EntityKind::Arc || entity.radius > 0) &&
           std::none_of(points.begin() + 1, points.end(), [&](const Vec2& each) { return areOne(each, points[0]); });
}

bool exists(Ref ref, const Figure& figure)
{
    return ref.entity >= yAxis.entity && ref.entity < std::ssize(figure.entities) && ref.point >= Ref::whole &&
           ref.point < std::ssize(figure.entity(ref).points);
}

bool isAxis(Ref ref)
{
    return ref == xAxis || ref == yAxis;
}

bool takesOne(ConstraintKind kind, Ref ref, Family family)
{
    switch (kind) {
    case ConstraintKind::Horizontal:
    case ConstraintKind::Vertical:
        return hasDirection(family);
    case ConstraintKind::Fixed:
        return true;
    case ConstraintKind::Length:
        return family != Family::Point && !isAxis(ref);
    case ConstraintKind::Radius:
    case ConstraintKind::Diameter:
        return family == Family::Round || family == Family::Ellipse;
    case ConstraintKind::MinorRadius:
        return family == Family::Ellipse;
    case ConstraintKind::DistanceX:
    case ConstraintKind::DistanceY:
        return family == Family::Line && !isAxis(ref);
    default:
        return false;
    }
}

bool takesTwo(ConstraintKind kind, Ref first, Ref second, const Figure& figure)
{
    if (familyOf(figure, first) > familyOf(figure, second))
        std::swap(first, second);
    const Family lower = familyOf(figure, first);
    const Family higher = familyOf(figure, second);
    switch (kind) {
    case ConstraintKind::Coincident:
        return lower == Family::Point;
    case ConstraintKind::Horizontal:
    case ConstraintKind::Vertical:
    case ConstraintKind::DistanceX:
    case ConstraintKind::DistanceY:
        return higher == Family::Point;
    case ConstraintKind::Parallel:
    case ConstraintKind::Angle:
        return hasDirection(lower) && hasDirection(higher);
    case ConstraintKind::Collinear:
        return lower == Family::Line && higher == Family::Line;
    case ConstraintKind::Perpendicular:
    case ConstraintKind::Tangent:
        return lower != Family::Point;
    case ConstraintKind::Equal:
        return lower != Family::Point && !isAxis(first) && !isAxis(second);
    case ConstraintKind::Concentric:
        return lower != Family::Line && centerOf(figure.entity(second)) != Ref::whole && higher != Family::Point;
    case ConstraintKind::Midpoint:
        return lower == Family::Point && higher != Family::Point && !isAxis(second) &&
               (higher == Family::Line || figure.entity(second).kind == EntityKind::Arc);
    case ConstraintKind::Distance:
        return higher <= Family::Round;
    default:
        return false;
    }
}

/// Two points, or two curves that differ only in where their points are.
bool canBeCopies(Ref first, Ref second, const Figure& figure)
{
    if (figure.isPoint(first) || figure.isPoint(second))
        return figure.isPoint(first) && figure.isPoint(second);
    const Entity& a = figure.entity(first);
    const Entity& b = figure.entity(second);
    return a.kind == b.kind && a.points.size() == b.points.size() && a.knots == b.knots && a.weights == b.weights &&
           !isAxis(first) && !isAxis(second);
}

bool takes(ConstraintKind kind, const std::vector<Ref>& operands, const Figure& figure)
{
    if (operands.size() == 1)
        return takesOne(kind, operands[0], familyOf(figure, operands[0]));
    if (operands.size() == 2)
        return takesTwo(kind, operands[0], operands[1], figure);
    if (operands.size() == 4 && kind == ConstraintKind::Equal)
        return takesTwo(ConstraintKind::Distance, operands[0], operands[1], figure) &&
               takesTwo(ConstraintKind::Distance, operands[2], operands[3], figure);
    const bool isCopy = (operands.size() == 3 && kind == ConstraintKind::Symmetric) ||
                        (operands.size() == 4 && kind == ConstraintKind::Repeated);
    return isCopy && canBeCopies(operands[0], operands[1], figure) && familyOf(figure, operands[2]) <= Family::Line &&
           familyOf(figure, operands[2]) == familyOf(figure, operands.back());
}

/// Four operands are two pairs, which may have one in common.
bool repeatsAnOperand(const std::vector<Ref>& operands, const Figure& figure)
{
    const auto plain = [&](Ref ref) { return figure.isPoint(ref) ? Ref{ref.entity, std::max(ref.point, 0)} : ref; };
    for (std::size_t later = 1; later < operands.size(); ++later)
        for (std::size_t earlier = operands.size() == 4 ? later / 2 * 2 : 0; earlier < later; ++earlier)
            if (plain(operands[earlier]) == plain(operands[later]))
                return true;
    return false;
}

} // namespace

std::optional<Cause> faultIn(const Entity& entity)
{
    if (!isUsable(entity.radius) || !std::ranges::all_of(entity.knots, isUsable) ||
        !std::ranges::all_of(entity.weights, isUsable) ||
        !std::ranges::all_of(entity.points, [](const Vec2& each) { return isUsable(each.x()) && isUsable(each.y()); }))
        return Cause::NotFinite;
    if (!isWellFormed(entity))
        return Cause::MalformedEntity;
    if (!hasSize(entity))
        return Cause::NoSize;
    return std::nullopt;
}

std::optional<Cause> faultIn(const Constraint& constraint, const Figure& figure)
{
    if (!std::ranges::all_of(constraint.operands, [&](Ref ref) { return exists(ref, figure); }))
        return Cause::UnknownOperand;
    if (!takes(constraint.kind, constraint.operands, figure))
        return Cause::WrongOperands;
    if (repeatsAnOperand(constraint.operands, figure))
        return Cause::RepeatedOperand;
    if (!isDimension(constraint.kind) || constraint.isReference)
        return std::nullopt;
    if (!isUsable(constraint.value))
        return Cause::NotFinite;
    if ((constraint.kind < ConstraintKind::Distance && constraint.value <= 0) ||
        (constraint.kind == ConstraintKind::Distance && constraint.value < 0))
        return Cause::ValueNotPositive;
    return std::nullopt;
}

std::optional<Fault> faultIn(const Figure& figure)
{
    for (int entity = 0; entity < std::ssize(figure.entities); ++entity)
        if (const std::optional<Cause> cause = faultIn(figure.entities[entity]))
            return Fault{*cause, entity, {}};
    for (int constraint = 0; constraint < std::ssize(figure.constraints); ++constraint)
        if (const std::optional<Cause> cause = faultIn(figure.constraints[constraint], figure))
            return Fault{*cause, -1, {constraint}};
    return std::nullopt;
}

} // namespace scriber::figure
