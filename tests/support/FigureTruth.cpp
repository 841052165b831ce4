#include "tests/support/FigureTruth.h"

#include <Eigen/SVD>

#include <numbers>

namespace scriber::figure {
namespace {

double trueRadius(const Entity& entity)
{
    return entity.kind == EntityKind::Circle ? entity.radius : (entity.points[1] - entity.points[0]).norm();
}

Vec2 trueDirection(const Entity& entity)
{
    return (entity.points[1] - entity.points[0]).normalized();
}

double leftOfLine(const Entity& line, const Vec2& at)
{
    return crossOf(trueDirection(line), at - line.points[0]);
}

double trueLength(const Entity& entity)
{
    if (entity.kind == EntityKind::Line)
        return trueRadius(entity);
    const Vec2 from = entity.points[1] - entity.points[0];
    const Vec2 to = entity.points[2] - entity.points[0];
    return from.norm() * (std::numbers::pi + std::atan2(-crossOf(from, to), -from.dot(to)));
}

Vec2 trueSplineDirection(const std::vector<Vec2>& through, double parameter)
{
    return (trueSplinePoint(through, parameter + 1e-5) - trueSplinePoint(through, parameter - 1e-5)).normalized();
}

double offSpline(const std::vector<Vec2>& through, const Vec2& at)
{
    double best = 0;
    for (int round = 0; round < 7; ++round) {
        const double reach = std::pow(20, -round);
        const double around = best;
        double least = INFINITY;
        for (int step = -40; step <= 40; ++step) {
            const double parameter = std::clamp(around + reach * step / 40, 0.0, 1.0);
            if (const double gap = (trueSplinePoint(through, parameter) - at).norm(); gap < least) {
                least = gap;
                best = parameter;
            }
        }
    }
    return crossOf(trueSplineDirection(through, best), at - trueSplinePoint(through, best));
}

double offCurve(const Entity& curve, const Vec2& at)
{
    if (curve.kind == EntityKind::Line)
        return leftOfLine(curve, at);
    if (curve.kind == EntityKind::Spline)
        return offSpline(curve.points, at);
    const Vec2 fromCenter = at - curve.points[0];
    if (curve.kind != EntityKind::Ellipse)
        return fromCenter.norm() - trueRadius(curve);
    return std::pow(fromCenter.dot(trueDirection(curve)) / trueRadius(curve), 2) +
           std::pow(crossOf(trueDirection(curve), fromCenter) / curve.radius, 2) - 1;
}

Vec2 directionAtEnd(const Entity& curve, int end)
{
    if (curve.kind == EntityKind::Line)
        return trueDirection(curve);
    if (curve.kind == EntityKind::Spline)
        return trueSplineDirection(curve.points, end == 0 ? 0 : 1);
    const Vec2 outward = (curve.points[end] - curve.points[0]).normalized();
    return {-outward.y(), outward.x()};
}

double tangencyMiss(const Figure& figure, Ref first, Ref second, const Figure& like)
{
    const Entity& a = figure.entity(first);
    const Entity& b = figure.entity(second);
    for (const Constraint& other : like.constraints)
        if (other.kind == ConstraintKind::Coincident && other.operands[0].entity == first.entity &&
            other.operands[1].entity == second.entity && other.operands[1].point >= 0)
            return crossOf(directionAtEnd(a, other.operands[0].point), directionAtEnd(b, other.operands[1].point));
    if (a.kind != EntityKind::Line) {
        const double between = (a.points[0] - b.points[0]).norm();
        const double apart = between - trueRadius(a) - trueRadius(b);
        const double nested = between - std::abs(trueRadius(a) - trueRadius(b));
        return std::abs(apart) < std::abs(nested) ? apart : nested;
    }
    const double reach = b.kind == EntityKind::Ellipse
                             ? std::hypot(trueRadius(b) * crossOf(trueDirection(a), trueDirection(b)),
                                          b.radius * trueDirection(a).dot(trueDirection(b)))
                             : trueRadius(b);
    return std::abs(leftOfLine(a, b.points[0])) - reach;
}

std::vector<double> allTrueMisses(const Figure& figure, const Figure& like)
{
    std::vector<double> misses;
    for (const Entity& entity : figure.entities)
        if (entity.kind == EntityKind::Arc)
            misses.push_back(offCurve(entity, entity.points[2]));
    for (const Constraint& constraint : figure.constraints)
        for (const double miss : trueMisses(figure, constraint, like))
            misses.push_back(miss);
    return misses;
}

} // namespace

Vec2 trueSplinePoint(const std::vector<Vec2>& through, double parameter)
{
    // Hermite's form, with the slopes found by relaxation.
    const std::size_t last = through.size() - 1;
    std::vector<double> chords;
    double along = 0;
    for (std::size_t i = 0; i < last; ++i)
        along += parameter * chords.emplace_back((through[i + 1] - through[i]).norm());
    std::vector<Vec2> slopes(through.size(), Vec2::Zero());
    for (int round = 0; round < 30; ++round) {
        for (std::size_t i = 0; i <= last; ++i) {
            Vec2 sum = Vec2::Zero();
            double weight = 0;
            for (std::size_t span = std::max<std::size_t>(i, 1) - 1; span <= std::min(i, last - 1); ++span) {
                sum += (3 * (through[span + 1] - through[span]) / chords[span] - slopes[span == i ? i + 1 : span]) /
                       chords[span];
                weight += 2 / chords[span];
            }
            slopes[i] = sum / weight;
        }
    }
    std::size_t span = 0;
    while (span + 1 < last && along > chords[span])
        along -= chords[span++];
    const double t = along / chords[span];
    return through[span] + t * t * (3 - 2 * t) * (through[span + 1] - through[span]) +
           along * (1 - t) * ((1 - t) * slopes[span] - t * slopes[span + 1]);
}

std::vector<double> trueMisses(const Figure& figure, const Constraint& constraint, const Figure& like)
{
    const Ref first = constraint.operands.front();
    const Ref last = constraint.operands.back();
    const Entity& a = figure.entity(first);
    const Entity& b = figure.entity(last);
    const Vec2& p = figure.position(first);
    const Vec2& q = figure.position(last);
    const double value = constraint.value;
    const auto both = [](const Vec2& miss) { return std::vector{miss.x(), miss.y()}; };
    switch (constraint.kind) {
    case ConstraintKind::Coincident:
        return figure.isPoint(last) ? both(p - q) : std::vector{offCurve(b, p)};
    case ConstraintKind::Horizontal:
        return {trueDirection(a).y()};
    case ConstraintKind::Vertical:
        return {trueDirection(a).x()};
    case ConstraintKind::Parallel:
        return {crossOf(trueDirection(a), trueDirection(b))};
    case ConstraintKind::Perpendicular:
        return {trueDirection(a).dot(trueDirection(b))};
    case ConstraintKind::Collinear:
        return {leftOfLine(a, b.points[0]), leftOfLine(a, b.points[1])};
    case ConstraintKind::Tangent:
        return {tangencyMiss(figure, first, last, like)};
    case ConstraintKind::Equal:
        return {trueRadius(a) - trueRadius(b)};
    case ConstraintKind::Concentric:
        return both(p - q);
    case ConstraintKind::Midpoint:
        return both(2 * p - b.points[0] - b.points[1]);
    case ConstraintKind::Symmetric: {
        const Vec2 normal(-trueDirection(b).y(), trueDirection(b).x());
        return both(p - 2 * leftOfLine(b, p) * normal - figure.position(constraint.operands[1]));
    }
    case ConstraintKind::Fixed:
        return both(p - like.position(first));
    case ConstraintKind::Repeated:
        break;
    case ConstraintKind::Length:
        return {trueLength(a) - value};
    case ConstraintKind::Radius:
        return {trueRadius(a) - value};
    case ConstraintKind::Diameter:
        return {2 * trueRadius(a) - value};
    case ConstraintKind::MinorRadius:
        return {a.radius - value};
    case ConstraintKind::Distance:
        return {(figure.isPoint(last) ? (p - q).norm() : std::abs(leftOfLine(b, p))) - value};
    case ConstraintKind::DistanceX:
        return {std::abs(p.x() - q.x()) - value};
    case ConstraintKind::DistanceY:
        return {std::abs(p.y() - q.y()) - value};
    case ConstraintKind::Angle: {
        const double turn = std::atan2(trueDirection(b).y(), trueDirection(b).x()) -
                            std::atan2(trueDirection(a).y(), trueDirection(a).x());
        return {std::remainder(turn * 180 / std::numbers::pi - value, 360)};
    }
    }
    return {NAN};
}

double worstTrueMiss(const Figure& figure, const Figure& like)
{
    double worst = 0;
    for (const double miss : allTrueMisses(figure, like))
        worst = std::isnan(miss) ? INFINITY : std::max(worst, std::abs(miss));
    return worst;
}

TrueMobility trueMobility(const Figure& figure)
{
    Figure moved = figure;
    std::vector<std::pair<double*, std::size_t>> numbers;
    for (std::size_t place = 0; place < moved.entities.size(); ++place) {
        Entity& entity = moved.entities[place];
        for (Vec2& each : entity.points)
            numbers.insert(numbers.end(), {{&each.x(), place}, {&each.y(), place}});
        if (entity.radius > 0)
            numbers.emplace_back(&entity.radius, place);
    }
    const int count = int(numbers.size());
    const int rows = int(allTrueMisses(figure, figure).size());
    Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(std::max(rows, count), std::max(rows, count));
    for (int column = 0; column < count; ++column) {
        constexpr double step = 1e-4;
        double& number = *numbers[column].first;
        const double was = number;
        for (const double sign : {1, -1}) {
            number = was + sign * step;
            const std::vector<double> misses = allTrueMisses(moved, figure);
            for (int row = 0; row < rows; ++row)
                slopes(row, column) += sign * misses[row] / (2 * step);
        }
        number = was;
    }

    const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::NoQRPreconditioner> svd(slopes, Eigen::ComputeFullV);
    TrueMobility mobility{count, std::vector<bool>(figure.entities.size())};
    for (int each = 0; each < slopes.cols(); ++each) {
        const double singular = svd.singularValues()[each];
        mobility.isClear = mobility.isClear && (singular > 1e-5 || singular < 1e-7);
        mobility.freedoms -= singular > 1e-6 ? 1 : 0;
        for (int column = 0; column < count && singular <= 1e-6; ++column)
            if (std::abs(svd.matrixV()(column, each)) > 1e-5)
                mobility.isFree[numbers[column].second] = true;
    }
    return mobility;
}

} // namespace scriber::figure
