#include "model/figure/Translation.h"

#include "model/figure/Contact.h"
#include "model/figure/Copies.h"
#include "model/figure/Curve.h"
#include "model/figure/Dimensions.h"
#include "model/figure/Quantities.h"

#include <numbers>

namespace scriber::figure {
namespace {

using solver::Group;

constexpr double halfTurn = std::numbers::pi;

double largestSizeIn(const Figure& figure)
{
    double size = 0;
    for (const Entity& entity : figure.entities) {
        size = std::max(size, entity.radius);
        for (const Vec2& each : entity.points)
            size = std::max(size, (each - entity.points.front()).norm());
    }
    for (const Constraint& constraint : figure.constraints)
        if (isDimension(constraint.kind) && constraint.kind != ConstraintKind::Angle && !constraint.isReference)
            size = std::max(size, std::abs(constraint.value));
    return size > 0 ? size : 1;
}

/// Whether it puts a point on a point or on a curve.
bool isIncidence(const Constraint& constraint, const Figure& figure)
{
    if (constraint.kind == ConstraintKind::Distance)
        return constraint.value == 0 && !constraint.isReference && figure.isPoint(constraint.operands[0]) &&
               figure.isPoint(constraint.operands[1]);
    return constraint.kind == ConstraintKind::Coincident || constraint.kind == ConstraintKind::Concentric ||
           constraint.kind == ConstraintKind::Midpoint;
}

/// The first and the last, with the lower family first.
std::pair<Party, Party> byFamily(const std::vector<Party>& parties)
{
    if (parties.front().family <= parties.back().family)
        return {parties.front(), parties.back()};
    return {parties.back(), parties.front()};
}

Formula angleAt(const Shape& a, const Touch& onA, const Shape& b, const Touch& onB)
{
    return [&a, onA, &b, onB](Reader& read) { return a.tangent(read, onA).angleTo(b.tangent(read, onB)); };
}

Formula angleOfDirections(const Shape& a, const Shape& b)
{
    return [&a, &b](Reader& read) { return a.direction(read).angleTo(b.direction(read)); };
}

} // namespace

Translation::Translation(Figure& figure, Options options)
    : figure_(figure), options_(std::move(options)), system_(largestSizeIn(figure))
{
    shapes_.reserve(placeOf({int(figure.entities.size())}));
    for (int entity = yAxis.entity; entity < std::ssize(figure.entities); ++entity)
        shapes_.emplace_back(system_, figure.entity({entity}),
                             figure.entity({entity}).isProjected && !options_.journeys.contains(entity));
    samePoints_ = solver::DisjointSets(system_.values().size());
    for (const Ref axis : {xAxis, yAxis})
        samePoints_.join(shape(origin).spot(0).x, shape(axis).spot(0).x);
    for (int entity = 0; entity < std::ssize(figure.entities); ++entity)
        addShape({entity});

    // Incidences come first, since a tangency depends on whether its curves share a point.
    for (Group group = 0; group < std::ssize(figure.constraints); ++group) {
        if (const Constraint& constraint = figure.constraints[group]; isIncidence(constraint, figure)) {
            const auto [a, b] = byFamily(partiesOf(constraint));
            addIncidence(group, constraint, a, b);
        }
    }
    for (Group group = 0; group < std::ssize(figure.constraints); ++group)
        if (Constraint& constraint = figure.constraints[group]; !isIncidence(constraint, figure))
            addConstraint(group, constraint);
}

const std::vector<Party>& Translation::partiesOf(const Constraint& constraint)
{
    parties_.clear();
    for (const Ref ref : constraint.operands)
        parties_.push_back(partyOf(shape(ref), ref.point));
    return parties_;
}

void Translation::addShape(Ref ref)
{
    const Shape& added = shape(ref);
    const Entity& entity = added.entity();
    if (const auto journey = options_.journeys.find(ref.entity); journey != options_.journeys.end()) {
        const Shape goal(system_, *journey->second, true);
        for (const Unknown unknown : added.unknowns())
            system_.tie(solver::noGroup, unknown, unknown - added.spot(0).x + goal.spot(0).x);
    }
    if (entity.isProjected)
        return;
    if (added.radius() != noUnknown)
        system_.guard([&added](Reader& read) { return read(added.radius()); });
    if (hasDirection(added.family()))
        system_.guard([&added](Reader& read) { return added.direction(read).length(); }, true);
    if (entity.kind == EntityKind::Arc || entity.kind == EntityKind::EllipseArc) {
        // An arc's chord reverses where the arc would jump between nothing and a full turn.
        system_.guard([&added](Reader& read) { return added.chord(read).length(); });
        for (const int end : {startOf(entity), endOf(entity)})
            system_.require(solver::noGroup,
                            [&added, end](Reader& read) { return added.offset(read, added.spot(end)(read)); });
    }
    for (int each = 1; entity.kind == EntityKind::Spline && each < std::ssize(entity.points); ++each)
        system_.guard(
            [a = added.spot(each - 1), b = added.spot(each)](Reader& read) { return (b(read) - a(read)).length(); },
            true);
}

void Translation::addIncidence(Group group, const Constraint& constraint, const Party& a, const Party& b)
{
    if (constraint.kind == ConstraintKind::Midpoint) {
        requireZero(group, [a, b](Reader& read) { return a.spot(read) - b.shape->middle(read); });
        touches_[b.shape].push_back({a.spot});
    } else if (constraint.kind == ConstraintKind::Concentric || b.family == Family::Point) {
        join(group, a.spot, b.spot);
    } else {
        touches_[b.shape].push_back(putOn(group, a.spot, *b.shape));
    }
}

void Translation::addConstraint(Group group, Constraint& constraint)
{
    const std::vector<Party>& parties = partiesOf(constraint);
    const auto [a, b] = byFamily(parties);
    switch (constraint.kind) {
    case ConstraintKind::Horizontal:
    case ConstraintKind::Vertical: {
        const int axis = constraint.kind == ConstraintKind::Horizontal ? 1 : 0;
        system_.tie(group, a.spot.x + axis, (parties.size() == 2 ? b.spot : a.shape->spot(1)).x + axis);
        break;
    }
    case ConstraintKind::Parallel:
        requireAngle(group, angleOfDirections(*a.shape, *b.shape), 0, halfTurn);
        break;
    case ConstraintKind::Perpendicular:
        addPerpendicularity(group, a, b);
        break;
    case ConstraintKind::Collinear:
    case ConstraintKind::Tangent:
        addTangency(group, constraint, a, b);
        break;
    case ConstraintKind::Equal:
        if (parties.size() == 2)
            addEquality(group, *a.shape, *b.shape);
        else
            addEqualDistances(group, parties);
        break;
    case ConstraintKind::Symmetric:
        if (parties[0].family == Family::Point)
            addSymmetry(group, parties[0].spot, parties[1].spot, parties[2]);
        else
            requireCopy(system_, group, parties);
        break;
    case ConstraintKind::Repeated:
        requireCopy(system_, group, parties);
        break;
    case ConstraintKind::Fixed:
        fix(group, a);
        break;
    default:
        if (!constraint.isReference)
            addDimension(group, constraint, parties);
    }
}

void Translation::addDimension(Group group, Constraint& constraint, const std::vector<Party>& parties)
{
    if (constraint.side == 0 && constraint.value < 0 && constraint.kind != ConstraintKind::Angle)
        constraint.side = 1;
    Formula quantity = quantityOf(constraint.kind, parties, constraint.side, system_);
    if (constraint.kind == ConstraintKind::Angle) {
        requireAngle(group, std::move(quantity), std::fmod(constraint.value, 360) * halfTurn / 180, 2 * halfTurn);
        return;
    }
    system_.require(group, [quantity = std::move(quantity), value = constraint.value](Reader& read) {
        return quantity(read) - value;
    });
    if (constraint.kind == ConstraintKind::Distance && parties[0].family == Family::Line &&
        parties[1].family == Family::Line)
        requireAngle(group, angleOfDirections(*parties[0].shape, *parties[1].shape), 0, halfTurn,
                     solver::Equation::Kind::Implied);
}

void Translation::addTangency(Group group, Constraint& constraint, const Party& a, const Party& b)
{
    // At a shared point, the gap between the curves has no gradient of its own, so the angle stands for it. Two lines
    // have one, and that they are collinear makes it needless to put a point of one on the other.
    if (const std::optional<Meeting> shared = sharedPoint(*a.shape, *b.shape, 0);
        shared && (b.family != Family::Line || std::min(shared->first.point, shared->second.point) != Ref::whole)) {
        requireAngleAt(group, *a.shape, *b.shape, *shared, 0);
        return;
    }
    if (const auto choice = options_.tangencies.find(group); choice != options_.tangencies.end()) {
        for (const auto& [from, to] : {std::pair(a.shape, b.shape), std::pair(b.shape, a.shape)}) {
            const std::optional<Touch> common = commonPoint(*from, *to);
            if (!common)
                continue;
            if (choice->second == AtCommonPoint::Aligned)
                requireAngleAt(group, *from, *to, {*common, *common}, 0);
            else
                system_.require(
                    group, [to, spot = common->spot](Reader& read) { return to->offset(read, spot(read)); },
                    solver::Equation::Kind::Implied);
            return;
        }
    }
    if (b.family == Family::Line) {
        int side = 1;
        system_.require(group, quantityOf(ConstraintKind::Distance, {a, b}, side, system_));
        requireAngle(group, angleOfDirections(*a.shape, *b.shape), 0, halfTurn);
        return;
    }
    looseTangencies_.push_back(group);
    if (b.family == Family::Round)
        system_.require(group, quantityOf(ConstraintKind::Distance, {a, b}, constraint.side, system_));
    else
        requireAngleAt(group, *a.shape, *b.shape, addContact(group, *a.shape, *b.shape, false), 0);
}

void Translation::addPerpendicularity(Group group, const Party& a, const Party& b)
{
    if (hasDirection(a.family) && hasDirection(b.family)) {
        requireAngle(group, angleOfDirections(*a.shape, *b.shape), halfTurn / 2, halfTurn);
    } else if (a.family == Family::Line && b.family == Family::Round) {
        putOn(group, b.spot, *a.shape);
    } else {
        const std::optional<Meeting> shared = sharedPoint(*a.shape, *b.shape, halfTurn / 2);
        requireAngleAt(group, *a.shape, *b.shape, shared ? *shared : addContact(group, *a.shape, *b.shape, true),
                       halfTurn / 2);
    }
}

void Translation::addEquality(Group group, const Shape& a, const Shape& b)
{
    if (a.family() != b.family() || a.radius() == noUnknown) {
        system_.require(group, [&a, &b](Reader& read) { return a.length(read) - b.length(read); });
        return;
    }
    system_.tie(group, a.radius(), b.radius());
    if (a.family() == Family::Ellipse)
        system_.require(group,
                        [&a, &b](Reader& read) { return a.direction(read).length() - b.direction(read).length(); });
}

void Translation::addEqualDistances(Group group, const std::vector<Party>& parties)
{
    const auto distanceOfPair = [&](std::size_t first) {
        int side = 0;
        return quantityOf(ConstraintKind::Distance, {parties[first], parties[first + 1]}, side, system_);
    };
    system_.require(group, [a = distanceOfPair(0), b = distanceOfPair(2)](Reader& read) { return a(read) - b(read); });
}

void Translation::addSymmetry(Group group, Spot a, Spot b, const Party& mirror)
{
    const auto middle = [a, b](Reader& read) { return (a(read) + b(read)) * 0.5; };
    if (mirror.family == Family::Point) {
        requireZero(group, [=](Reader& read) { return middle(read) - mirror.spot(read); });
        return;
    }
    const Shape* across = mirror.shape;
    system_.require(group, [=](Reader& read) { return across->offset(read, middle(read)); });
    system_.require(group, [=](Reader& read) { return across->direction(read).unit().dot(b(read) - a(read)); });
}

void Translation::fix(Group group, const Party& party)
{
    const auto pin = [&](Unknown unknown) {
        system_.tie(group, unknown, system_.addConstant(system_.values()[unknown]));
    };
    if (party.family == Family::Point) {
        pin(party.spot.x);
        pin(party.spot.y());
        return;
    }
    const Entity& entity = party.shape->entity();
    const bool isArc = centerOf(entity) != Ref::whole && startOf(entity) != Ref::whole;
    for (int each = 0; each < std::ssize(entity.points); ++each) {
        const Spot spot = party.shape->spot(each);
        if (!isArc || each < startOf(entity)) {
            pin(spot.x);
            pin(spot.y());
            continue;
        }
        // The rim holds an end in one direction already.
        const Vec2 at = entity.points[each];
        const Vec2 outward = (at - entity.points.front()).normalized();
        system_.require(group, [=](Reader& read) {
            return Vector{outward.x(), outward.y()}.cross(spot(read) - Vector{at.x(), at.y()});
        });
    }
    if (party.shape->radius() != noUnknown)
        pin(party.shape->radius());
}

void Translation::join(Group group, Spot a, Spot b)
{
    system_.tie(group, a.x, b.x);
    system_.tie(group, a.y(), b.y());
    samePoints_.join(a.x, b.x);
}

template <class Function>
void Translation::requireZero(Group group, const Function& vector)
{
    system_.require(group, [vector](Reader& read) { return vector(read).x; });
    system_.require(group, [vector](Reader& read) { return vector(read).y; });
}

void Translation::requireAngle(Group group, Formula angle, double wanted, double period, solver::Equation::Kind kind)
{
    // The residual jumps by a full turn somewhere. That place lies opposite the middle of the way.
    const double now = system_.valueOf(angle);
    const double miss = std::remainder(now - wanted, period);
    system_.require(
        group,
        [angle = std::move(angle), halfway = now - miss / 2, miss, lever = system_.size()](Reader& read) {
            Real turn = angle(read);
            turn.value = std::remainder(turn.value - halfway, 2 * halfTurn) + miss / 2;
            return turn * lever;
        },
        kind);
}

void Translation::requireAngleAt(Group group, const Shape& a, const Shape& b, const Meeting& meeting, double wanted)
{
    requireAngle(group, angleAt(a, meeting.first, b, meeting.second), wanted, halfTurn);
}

Touch Translation::putOn(Group group, Spot spot, const Shape& curve)
{
    Touch touch{spot};
    if (&curve == &shape(xAxis)) {
        system_.tie(group, spot.y(), curve.spot(0).y());
    } else if (&curve == &shape(yAxis)) {
        system_.tie(group, spot.x, curve.spot(0).x);
    } else if (curve.family() != Family::Spline) {
        system_.require(group, [&curve, spot](Reader& read) { return curve.offset(read, spot(read)); });
    } else {
        const Vec2 at(system_.values()[spot.x], system_.values()[spot.y()]);
        touch.along = system_.addUnknown(Curve(curve.entity()).nearest(at) * curve.pace(), group);
        requireZero(group,
                    [&curve, touch](Reader& read) { return touch.spot(read) - curve.onSpline(read, touch).position; });
        // A spline does not go on beyond its ends.
        const double slack = 4 * system_.tolerances().vanished;
        system_.guard([touch, slack](Reader& read) { return read(touch.along) + slack; });
        system_.guard([touch, end = curve.pace() + slack](Reader& read) { return end - read(touch.along); });
    }
    return touch;
}

Translation::Meeting Translation::addContact(Group group, const Shape& a, const Shape& b, bool isSquare)
{
    const Vec2 at = likeliestContact(b.entity(), a.entity(), isSquare);
    const Spot contact{system_.addUnknown(at.x(), group)};
    system_.addUnknown(at.y(), group);
    return {putOn(group, contact, a), putOn(group, contact, b)};
}

std::vector<Touch> Translation::touchesOf(const Shape& curve) const
{
    const auto added = touches_.find(&curve);
    std::vector<Touch> all = added == touches_.end() ? std::vector<Touch>() : added->second;
    const Entity& entity = curve.entity();
    for (int each = 0; each < std::ssize(entity.points); ++each)
        if (each == startOf(entity) || each == endOf(entity) || entity.kind == EntityKind::Spline ||
            (each == 1 && curve.family() == Family::Ellipse))
            all.push_back({curve.spot(each), each});
    return all;
}

std::optional<Translation::Meeting> Translation::sharedPoint(const Shape& a, const Shape& b, double wanted)
{
    std::vector<Meeting> meetings;
    const std::vector<Touch> others = touchesOf(b);
    for (const Touch& onA : touchesOf(a))
        for (const Touch& onB : others)
            if (samePoints_.rootOf(onA.spot.x) == samePoints_.rootOf(onB.spot.x))
                meetings.emplace_back(onA, onB);
    if (meetings.empty())
        return std::nullopt;
    return *std::ranges::min_element(meetings, {}, [&](const Meeting& meeting) {
        return std::abs(std::sin(system_.valueOf(angleAt(a, meeting.first, b, meeting.second)) - wanted));
    });
}

std::optional<Touch> Translation::commonPoint(const Shape& a, const Shape& b)
{
    if (b.family() == Family::Spline)
        return std::nullopt;
    for (const Touch& touch : touchesOf(a)) {
        const double gap = system_.valueOf([&](Reader& read) { return b.offset(read, touch.spot(read)); });
        if (std::abs(gap) <= system_.tolerances().enough &&
            std::abs(std::sin(system_.valueOf(angleAt(a, touch, b, touch)))) < 1e-2)
            return touch;
    }
    return std::nullopt;
}

std::vector<int> Translation::tangenciesAtCommonPoints()
{
    std::vector<int> found;
    for (const int tangency : looseTangencies_) {
        const std::vector<Ref>& curves = figure_.constraints[tangency].operands;
        if (commonPoint(shape(curves[0]), shape(curves[1])) || commonPoint(shape(curves[1]), shape(curves[0])))
            found.push_back(tangency);
    }
    return found;
}

void Translation::writeBack()
{
    const std::vector<double>& values = system_.values();
    for (int place = 0; place < std::ssize(figure_.entities); ++place) {
        Entity& entity = figure_.entities[place];
        const Shape& solved = shape({place});
        for (int each = 0; each < std::ssize(entity.points); ++each)
            entity.points[each] = Vec2(values[solved.spot(each).x], values[solved.spot(each).y()]);
        if (solved.radius() != noUnknown && entity.kind != EntityKind::Arc)
            entity.radius = values[solved.radius()];
    }
    for (Constraint& constraint : figure_.constraints)
        if (constraint.isReference)
            constraint.value = measure(figure_, constraint).value_or(constraint.value);
}

} // namespace scriber::figure
