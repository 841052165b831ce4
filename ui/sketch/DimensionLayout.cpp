#include "ui/sketch/DimensionLayout.h"

#include "ui/sketch/DimensionValue.h"

namespace scriber::sketching {
namespace {

/// In logical pixels, from what is measured to a label in its usual place.
constexpr double labelGap = 34;

struct Layout {
    std::vector<Vec2> extent;
    std::vector<std::vector<Vec2>> leaders;
    bool hasOneHead = false;
};

/// A straight distance: from one point to another, along a way.
struct Reach {
    Vec2 from;
    Vec2 to;
    Vec2 way;
};

Vec2 wayOr(const Vec2& way, const Vec2& otherwise)
{
    return way.squaredNorm() > 1e-24 ? way.normalized() : otherwise;
}

Reach reachBetween(const Vec2& from, const Vec2& to)
{
    return {from, to, wayOr(to - from, Vec2::UnitX())};
}

/// A round counts by its centre here, and a line by its point nearest to the label.
Vec2 coreOf(const Figure& figure, Ref ref, const Vec2& label)
{
    return isRound(figure, ref) ? figure.entity(ref).points[0] : nearestOn(figure, ref, label);
}

Reach reachOfDistance(const Figure& figure, const Constraint& distance, const Vec2& label)
{
    const auto [first, second] = std::pair(distance.operands[0], distance.operands[1]);
    Reach reach = reachBetween(coreOf(figure, first, label), coreOf(figure, second, label));
    if ((reach.to - reach.from).norm() < 1e-9)
        reach.way = wayOr(label - reach.from, Vec2::UnitX());
    for (const Ref ref : distance.operands)
        if (isLine(figure, ref))
            reach.way = turned(wayOf(figure.entity(ref)));
    // Of the sides of the rims, those that are the distance apart are meant.
    const auto rimOf = [&](Ref ref) { return isRound(figure, ref) ? radiusOf(figure.entity(ref)) : 0.0; };
    std::vector<Reach> choices;
    for (const double one : {1, -1})
        for (const double other : {1, -1})
            choices.push_back(
                {reach.from + one * rimOf(first) * reach.way, reach.to + other * rimOf(second) * reach.way, reach.way});
    return std::ranges::min(choices, {}, [&](const Reach& each) {
        return std::round(1e6 * std::abs(std::abs(each.way.dot(each.to - each.from)) - distance.value));
    });
}

/// Nothing for an angle, a round's size, or a curve's length.
std::optional<Reach> reachOf(const Figure& figure, const Constraint& dimension, const Vec2& label)
{
    using enum ConstraintKind;
    const std::vector<Ref>& operands = dimension.operands;
    const Entity& entity = figure.entity(operands[0]);
    const std::vector<Vec2>& points = entity.points;
    if (dimension.kind == Distance)
        return reachOfDistance(figure, dimension, label);
    if (dimension.kind == DistanceX || dimension.kind == DistanceY) {
        const Vec2 way = Vec2::Unit(dimension.kind == DistanceX ? 0 : 1);
        return operands.size() == 1 ? Reach{points[0], points[1], way}
                                    : Reach{figure.position(operands[0]), figure.position(operands[1]), way};
    }
    if (dimension.kind == Length && entity.kind == EntityKind::Line)
        return reachBetween(points[0], points[1]);
    if (dimension.kind == Length || dimension.kind == Angle || !isElliptic(entity))
        return std::nullopt;
    if (dimension.kind == MinorRadius)
        return reachBetween(points[0], points[0] + entity.radius * turned(wayOf(entity)));
    return reachBetween(dimension.kind == Diameter ? Vec2(2 * points[0] - points[1]) : points[0], points[1]);
}

Layout layoutOfReach(const Reach& reach, const Vec2& label, const SketchSight& sight)
{
    const Vec2 across = turned(reach.way);
    Layout layout;
    for (const Vec2& end : {reach.from, reach.to}) {
        const double aside = across.dot(label - end);
        layout.extent.emplace_back(end + aside * across);
        if (const Vec2 step = std::copysign(sight.lengthOf(4), aside) * across; std::abs(aside) > step.norm())
            layout.leaders.push_back({end + step, layout.extent.back() + step});
    }
    layout.leaders.push_back({nearestOn(figure::line(layout.extent[0], layout.extent[1]), label), label});
    return layout;
}

std::vector<Vec2> arcFrom(const Vec2& centre, const Vec2& spoke, double sweep)
{
    const int steps = 2 + int(std::abs(sweep) * 12);
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step)
        points.emplace_back(centre + Eigen::Rotation2Dd(sweep * step / steps) * spoke);
    return points;
}

double turnBetween(const Vec2& from, const Vec2& to)
{
    return std::atan2(cross(from, to), from.dot(to));
}

Layout layoutOfRound(const Entity& round, bool isDiameter, const Vec2& label)
{
    const Vec2& centre = round.points[0];
    const Vec2 spoke = radiusOf(round) * wayOr(label - centre, Vec2::UnitX());
    const bool isOutside = (label - centre).norm() > spoke.norm();
    const Vec2 rim = centre + spoke;
    Layout layout{{isDiameter ? Vec2(centre - spoke) : isOutside ? label : centre, rim}, {}, !isDiameter};
    if (isDiameter && isOutside)
        layout.leaders.push_back({rim, label});
    // An arc is carried on to the arrow.
    if (const Vec2 end = nearestOn(round, rim); !isDiameter && (end - rim).norm() > 1e-6 * spoke.norm())
        layout.leaders.push_back(arcFrom(centre, spoke, turnBetween(spoke, end - centre)));
    return layout;
}

/// Where the lines cross, and the way that halves the angle on the side of `toward`.
std::pair<Vec2, Vec2> cornerOfAngle(const Figure& figure, const Constraint& angle, const Vec2& toward)
{
    const Entity& first = figure.entity(angle.operands[0]);
    const Vec2 vertex = crossingOf(first, figure.entity(angle.operands[1])).value_or(first.points[0]);
    const Vec2 halver = Eigen::Rotation2Dd(radians(shownValueOf(angle)) / 2) * wayOf(first);
    return {vertex, halver.dot(toward - vertex) < 0 ? Vec2(-halver) : halver};
}

Layout layoutOfAngle(const Figure& figure, const Constraint& angle, const Vec2& label)
{
    const auto [vertex, halver] = cornerOfAngle(figure, angle, label);
    const double half = radians(shownValueOf(angle)) / 2;
    const double radius = (label - vertex).norm();
    Layout layout{arcFrom(vertex, Eigen::Rotation2Dd(-half) * halver * radius, 2 * half)};
    const std::array ends{layout.extent.front(), layout.extent.back()};
    for (std::size_t side = 0; side < 2; ++side)
        layout.leaders.push_back({nearestOn(figure, angle.operands[side], ends[side]), ends[side]});
    if (const double turn = turnBetween(halver, label - vertex); std::abs(turn) > half)
        layout.leaders.push_back(arcFrom(vertex, ends[turn > 0 ? 1 : 0] - vertex, turn - std::copysign(half, turn)));
    return layout;
}

Layout layoutOf(const Figure& figure, const Constraint& dimension, const Vec2& label, const SketchSight& sight)
{
    const Entity& entity = figure.entity(dimension.operands[0]);
    if (const std::optional<Reach> reach = reachOf(figure, dimension, label))
        return layoutOfReach(*reach, label, sight);
    if (dimension.kind == ConstraintKind::Angle)
        return layoutOfAngle(figure, dimension, label);
    if (dimension.kind != ConstraintKind::Length)
        return layoutOfRound(entity, dimension.kind == ConstraintKind::Diameter, label);
    if (entity.kind != EntityKind::Arc)
        return {{}, {{nearestOn(entity, label), label}}};
    const Vec2& centre = entity.points[0];
    Layout layout{arcFrom(centre, wayOf(entity) * (label - centre).norm(), Curve(entity).sweep())};
    layout.leaders = {{entity.points[1], layout.extent.front()}, {entity.points[2], layout.extent.back()}};
    return layout;
}

} // namespace

Vec2 meanOf(const Figure& figure, const Constraint& dimension)
{
    Vec2 sum = Vec2::Zero();
    int count = 0;
    for (const Ref operand : dimension.operands) {
        const std::vector<Vec2>& points = figure.entity(operand).points;
        for (int point = 0; point < std::ssize(points); ++point) {
            if (operand.point == Ref::whole || operand.point == point) {
                sum += points[point];
                ++count;
            }
        }
    }
    return sum / count;
}

std::optional<Vec2> crossingOf(const Entity& line, const Entity& other)
{
    const double sine = cross(wayOf(line), wayOf(other));
    if (std::abs(sine) < 1e-6)
        return std::nullopt;
    return line.points[0] + wayOf(line) * cross(other.points[0] - line.points[0], wayOf(other)) / sine;
}

Vec2 usualLabelOf(const Figure& figure, const Constraint& dimension, const Vec2& centre, const SketchSight& sight)
{
    const double gap = sight.lengthOf(labelGap);
    const Entity& entity = figure.entity(dimension.operands[0]);
    if (const std::optional<Reach> reach = reachOf(figure, dimension, meanOf(figure, dimension))) {
        const Vec2 middle = (reach->from + reach->to) / 2;
        const Vec2 across = turned(reach->way);
        const double aside = std::abs(across.dot(reach->to - middle)) + gap;
        return middle + across * (across.dot(middle - centre) < -1e-9 ? -aside : aside);
    }
    if (dimension.kind == ConstraintKind::Angle) {
        const Ref drawn = dimension.operands[isAxis(dimension.operands[0]) ? 1 : 0];
        const Vec2 middle = middleOn(figure.entity(drawn));
        const auto [vertex, halver] = cornerOfAngle(figure, dimension, middle);
        return vertex + halver * std::max(2 * gap, 0.8 * (middle - vertex).norm());
    }
    const Curve curve(entity);
    const double along = entity.kind == EntityKind::Circle ? 0.125 : 0.5;
    return curve.at(along) - turned(curve.velocity(along)).normalized() * gap;
}

Vec2 labelPlaceOf(const Sketch& sketch, int dimension, const Vec2& centre, const SketchSight& sight)
{
    const Constraint& constraint = sketch.figure.constraints[dimension];
    const std::optional<Vec2>& noted = sketch.constraintNotes[dimension].label;
    return noted ? Vec2(meanOf(sketch.figure, constraint) + *noted)
                 : usualLabelOf(sketch.figure, constraint, centre, sight);
}

void putLabel(Sketch& sketch, int dimension, const Vec2& at)
{
    sketch.constraintNotes[dimension].label = at - meanOf(sketch.figure, sketch.figure.constraints[dimension]);
}

void drawDimension(Marks& marks, const SketchSight& sight, const Figure& figure, const Constraint& dimension,
                   const Mark& tag, const Vec2& label)
{
    const Layout layout = layoutOf(figure, dimension, label, sight);
    const Mark::Ink ink = tag.ink == Mark::Firm ? Mark::Quiet : tag.ink;
    Mark leaders = strokes(ink, 0.8);
    for (const std::vector<Vec2>& leader : layout.leaders)
        sight.trace(leaders, leader);
    Mark extent{.shape = layout.hasOneHead ? Mark::Tip : Mark::Extent, .ink = ink};
    sight.trace(extent, layout.extent);
    marks.insert(marks.end(), {leaders, extent, tag});
    marks.back().points = {sight.pixelOf(label)};
}

} // namespace scriber::sketching
