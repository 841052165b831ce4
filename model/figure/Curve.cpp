#include "model/figure/Curve.h"

#include "model/figure/Family.h"
#include "model/figure/Minimum.h"
#include "model/figure/Splines.h"

#include <numbers>

namespace scriber::figure {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Planar<double> planarOf(const Vec2& vector)
{
    return {vector.x(), vector.y()};
}

Vec2 vectorOf(const Planar<double>& planar)
{
    return {planar.x, planar.y};
}

SplinePoint<double> pointOn(const BSpline& spline, double parameter)
{
    return splinePointAt(parameter, spline.degree, spline.knots, spline.weights,
                         [&](int pole) { return planarOf(spline.poles[pole]); });
}

double angleOn(const Vec2& first, const Vec2& second, const Vec2& fromCenter)
{
    return std::atan2(fromCenter.dot(second) / second.squaredNorm(), fromCenter.dot(first) / first.squaredNorm());
}

void addChords(const Curve& curve, double from, double to, double tolerance, int halvingsLeft,
               std::vector<Vec2>& points)
{
    const double middle = (from + to) / 2;
    const Vec2 end = curve.at(to);
    if (halvingsLeft > 0 && (curve.at(middle) - (points.back() + end) / 2).norm() > tolerance) {
        addChords(curve, from, middle, tolerance, halvingsLeft - 1, points);
        addChords(curve, middle, to, tolerance, halvingsLeft - 1, points);
    } else {
        points.push_back(end);
    }
}

} // namespace

BSpline bSplineOf(const Entity& entity)
{
    std::vector<Planar<double>> points(entity.points.size());
    std::ranges::transform(entity.points, points.begin(), planarOf);
    SplineForm<double> form = splineFormOf(entity, std::move(points));
    BSpline spline{int(form.knots.size() - form.poles.size()) - 1, {}, std::move(form.knots), {}};
    std::ranges::transform(form.poles, std::back_inserter(spline.poles), vectorOf);
    if (entity.kind == EntityKind::PoleSpline)
        spline.weights = entity.weights;
    return spline;
}

Curve::Curve(const Entity& entity) : kind_(entity.kind), base_(entity.points.front())
{
    const Family family = familyOf(entity);
    if (family == Family::Spline)
        spline_ = bSplineOf(entity);
    if (hasDirection(family))
        first_ = entity.points[1] - base_;
    if (centerOf(entity) == Ref::whole)
        return;

    const double radius = kind_ == EntityKind::Arc ? (entity.points[1] - base_).norm() : entity.radius;
    if (family == Family::Round)
        first_ = Vec2(radius, 0);
    second_ = vectorOf(planarOf(first_).unit().turned() * radius);
    sweep_ = fullTurn;
    if (startOf(entity) != Ref::whole) {
        startAngle_ = angleOn(first_, second_, entity.points[startOf(entity)] - base_);
        sweep_ = angleOn(first_, second_, entity.points[endOf(entity)] - base_) - startAngle_;
        if (sweep_ <= 0)
            sweep_ += fullTurn;
    }
}

Vec2 Curve::at(double parameter) const
{
    if (kind_ >= EntityKind::Spline)
        return vectorOf(pointOn(spline_, parameter).position);
    if (kind_ <= EntityKind::Line)
        return base_ + parameter * first_;
    const double angle = startAngle_ + parameter * sweep_;
    return base_ + std::cos(angle) * first_ + std::sin(angle) * second_;
}

Vec2 Curve::velocity(double parameter) const
{
    if (kind_ >= EntityKind::Spline)
        return vectorOf(pointOn(spline_, parameter).velocity);
    if (kind_ <= EntityKind::Line)
        return first_;
    const double angle = startAngle_ + parameter * sweep_;
    return sweep_ * (std::cos(angle) * second_ - std::sin(angle) * first_);
}

double Curve::nearest(const Vec2& to) const
{
    const auto distance = [&](double parameter) { return (at(parameter) - to).squaredNorm(); };
    if (kind_ <= EntityKind::Line)
        return first_.isZero(0) ? 0 : std::clamp((to - base_).dot(first_) / first_.squaredNorm(), 0.0, 1.0);
    if (kind_ > EntityKind::Arc)
        return leastAmong(samples(), distance);
    const double angle = std::fmod(angleOn(first_, second_, to - base_) - startAngle_ + fullTurn, fullTurn);
    if (angle <= sweep_)
        return angle / sweep_;
    return distance(0) <= distance(1) ? 0 : 1;
}

std::vector<double> Curve::samples(double from, double to) const
{
    const auto [low, high] = std::minmax(from, to);
    std::vector<double> breaks{low};
    std::ranges::copy_if(spline_.knots, std::back_inserter(breaks),
                         [&](double knot) { return low < knot && knot < high; });
    breaks.push_back(high);
    const int steps = kind_ >= EntityKind::Spline ? 3 * spline_.degree
                                                  : std::max(1, int(std::ceil(32 * (high - low) * sweep_ / fullTurn)));
    std::vector<double> parameters;
    for (std::size_t each = 1; each < breaks.size(); ++each)
        for (int step = 0; step < steps && breaks[each - 1] < breaks[each]; ++step)
            parameters.push_back(std::lerp(breaks[each - 1], breaks[each], double(step) / steps));
    parameters.push_back(high);
    if (from > to)
        std::ranges::reverse(parameters);
    return parameters;
}

std::vector<Vec2> Curve::polyline(double tolerance, double from, double to) const
{
    const std::vector<double> parameters = samples(from, to);
    std::vector<Vec2> points{at(from)};
    for (std::size_t each = 1; each < parameters.size(); ++each)
        addChords(*this, parameters[each - 1], parameters[each], tolerance, 10, points);
    return points;
}

} // namespace scriber::figure
