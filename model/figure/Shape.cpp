#include "model/figure/Shape.h"

#include "model/figure/Quadrature.h"

#include <numbers>
#include <numeric>

namespace scriber::figure {
namespace {

/// Counter-clockwise, above 0 and up to a full turn.
Real sweepBetween(const Vector& from, const Vector& to)
{
    const Real angle = from.angleTo(to);
    return angle.value > 0 ? angle : angle + 2 * std::numbers::pi;
}

/// By Gauss's rule of five points on each panel.
template <class Integrand>
Real integral(const Real& from, const Real& width, int panels, const Integrand& integrand)
{
    Real sum;
    for (int panel = 0; panel < panels; ++panel)
        for (const auto& [node, weight] : gaussRule)
            sum = sum + weight * integrand(from + width * ((panel + (1 + node) / 2) / panels));
    return sum * width / (2 * panels);
}

} // namespace

Shape::Shape(solver::System& system, const Entity& entity, bool isConstant)
    : entity_(entity), first_(Unknown(system.values().size()))
{
    const auto add = [&](double value) { return isConstant ? system.addConstant(value) : system.addUnknown(value); };
    const std::vector<Vec2>& points = entity.points;
    for (const Vec2& each : points) {
        add(each.x());
        add(each.y());
    }
    if (centerOf(entity) != Ref::whole)
        radius_ = add(entity.kind == EntityKind::Arc ? (points[1] - points[0]).norm() : entity.radius);
    for (std::size_t each = 1; family() == Family::Spline && each < points.size(); ++each)
        pace_ += (points[each] - points[each - 1]).norm();
}

std::vector<Unknown> Shape::unknowns() const
{
    std::vector<Unknown> all(2 * entity_.points.size() + (radius_ == noUnknown ? 0 : 1));
    std::iota(all.begin(), all.end(), first_);
    return all;
}

Vector Shape::direction(Reader& read) const
{
    return spot(1)(read) - spot(0)(read);
}

Vector Shape::chord(Reader& read) const
{
    return spot(endOf(entity_))(read) - spot(startOf(entity_))(read);
}

Real Shape::length(Reader& read) const
{
    switch (entity_.kind) {
    case EntityKind::Circle:
        return 2 * std::numbers::pi * read(radius_);
    case EntityKind::Arc: {
        const Vector center = spot(0)(read);
        return read(radius_) * sweepBetween(spot(1)(read) - center, spot(2)(read) - center);
    }
    case EntityKind::Ellipse:
    case EntityKind::EllipseArc:
        return ellipseLength(read);
    case EntityKind::Spline:
    case EntityKind::PoleSpline:
        return splineLength(read);
    default:
        return direction(read).length();
    }
}

Real Shape::ellipseLength(Reader& read) const
{
    Real start;
    Real sweep = 2 * std::numbers::pi;
    if (entity_.kind == EntityKind::EllipseArc) {
        const Vector from = squashed(read, spot(2)(read));
        start = atan2(from.y, from.x);
        sweep = sweepBetween(from, squashed(read, spot(3)(read)));
    }
    const Real major = direction(read).length();
    const Real minor = read(radius_);
    return integral(start, sweep, 64, [&](const Real& angle) { return hypot(major * sin(angle), minor * cos(angle)); });
}

Real Shape::splineLength(Reader& read) const
{
    const SplineForm<Real> form = splineForm(read);
    Real sum;
    for (std::size_t knot = 1; knot < form.knots.size(); ++knot)
        if (const Real width = form.knots[knot] - form.knots[knot - 1]; width.value > 0)
            sum = sum + integral(form.knots[knot - 1], width, 6,
                                 [&](const Real& parameter) { return pointOf(form, parameter).velocity.length(); });
    return sum;
}

Vector Shape::middle(Reader& read) const
{
    const Vector first = spot(0)(read);
    if (entity_.kind == EntityKind::Line)
        return (first + spot(1)(read)) * 0.5;
    return first - chord(read).unit().turned() * read(radius_);
}

Vector Shape::squashed(Reader& read, const Vector& point) const
{
    const Vector center = spot(0)(read);
    const Vector major = spot(1)(read) - center;
    const Vector fromCenter = point - center;
    return {major.dot(fromCenter) * read(radius_) / major.dot(major), major.unit().cross(fromCenter)};
}

Real Shape::offset(Reader& read, const Vector& point) const
{
    if (family() == Family::Line) {
        const Vector start = spot(0)(read);
        return (spot(1)(read) - start).unit().cross(point - start);
    }
    return (family() == Family::Round ? point - spot(0)(read) : squashed(read, point)).length() - read(radius_);
}

Vector Shape::tangent(Reader& read, const Touch& at) const
{
    switch (family()) {
    case Family::Round:
        return (at.spot(read) - spot(0)(read)).turned();
    case Family::Ellipse: {
        const Vector local = squashed(read, at.spot(read));
        const Vector major = direction(read);
        return major.unit().turned() * (local.x * read(radius_)) - major * local.y;
    }
    case Family::Spline:
        return onSpline(read, at).velocity;
    default:
        return direction(read);
    }
}

SplineForm<Real> Shape::splineForm(Reader& read) const
{
    std::vector<Vector> points;
    points.reserve(entity_.points.size());
    for (int each = 0; each < std::ssize(entity_.points); ++each)
        points.push_back(spot(each)(read));
    return splineFormOf(entity_, std::move(points));
}

SplinePoint<Real> Shape::pointOf(const SplineForm<Real>& form, const Real& parameter) const
{
    static const std::vector<double> noWeights;
    return splinePointAt(parameter, int(form.knots.size() - form.poles.size()) - 1, form.knots,
                         entity_.kind == EntityKind::PoleSpline ? entity_.weights : noWeights,
                         [&](int pole) { return form.poles[pole]; });
}

SplinePoint<Real> Shape::onSpline(Reader& read, const Touch& at) const
{
    const SplineForm<Real> form = splineForm(read);
    if (at.along != noUnknown)
        return pointOf(form, read(at.along) / pace_);
    if (entity_.kind == EntityKind::Spline)
        return pointOf(form, form.knots[at.point + 3]);
    return pointOf(form, at.point == 0 ? 0 : 1);
}

Party partyOf(const Shape& shape, int point)
{
    return {&shape, point == Ref::whole ? shape.family() : Family::Point, shape.spot(std::max(point, 0))};
}

} // namespace scriber::figure
