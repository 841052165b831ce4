#include "model/figure/Quantities.h"

namespace scriber::figure {
namespace {

/// The sides of two rounds.
enum Containing : std::uint8_t { Apart = 1, SecondInFirst, FirstInSecond };

/// The lower family comes first.
Formula gapBetween(const Party& a, const Party& b, int side)
{
    if (b.family == Family::Point)
        return [a = a.spot, b = b.spot](Reader& read) { return (b(read) - a(read)).length(); };
    if (a.family == Family::Point)
        return [=](Reader& read) { return side * b.shape->offset(read, a.spot(read)); };
    if (b.family == Family::Line)
        return [=](Reader& read) { return side * b.shape->offset(read, a.shape->middle(read)); };
    if (a.family == Family::Line)
        return [=](Reader& read) { return side * a.shape->offset(read, b.spot(read)) - read(b.shape->radius()); };
    return [=](Reader& read) {
        const Real between = (b.spot(read) - a.spot(read)).length();
        const Real first = read(a.shape->radius());
        const Real second = read(b.shape->radius());
        if (side == Apart)
            return between - first - second;
        return (side == SecondInFirst ? first - second : second - first) - between;
    };
}

/// The side that shows is the one with the widest gap, since the others' are negative.
template <class OnSide>
Formula keepingSide(const std::vector<int>& sides, int& side, solver::System& system, const OnSide& onSide)
{
    if (std::ranges::find(sides, side) == sides.end())
        side = *std::ranges::max_element(sides, {}, [&](int each) { return system.valueOf(onSide(each)); });
    return onSide(side);
}

Formula distanceBetween(Party a, Party b, int& side, solver::System& system)
{
    if (a.family > b.family)
        std::swap(a, b);
    const std::vector<int> sides =
        a.family == Family::Round ? std::vector<int>{Apart, SecondInFirst, FirstInSecond} : std::vector{1, -1};
    return keepingSide(sides, side, system, [&](int each) { return gapBetween(a, b, each); });
}

Formula distanceAlong(int axis, const std::vector<Party>& parties, int& side, solver::System& system)
{
    const Unknown from = parties[0].spot.x + axis;
    const Unknown to = (parties.size() == 2 ? parties[1].spot : parties[0].shape->spot(1)).x + axis;
    return keepingSide({1, -1}, side, system, [&](int each) -> Formula {
        return [=](Reader& read) { return each * (read(to) - read(from)); };
    });
}

} // namespace

Formula quantityOf(ConstraintKind kind, const std::vector<Party>& parties, int& side, solver::System& system)
{
    const Shape* shape = parties[0].shape;
    switch (kind) {
    case ConstraintKind::Radius:
    case ConstraintKind::Diameter:
        return [shape, factor = kind == ConstraintKind::Radius ? 1 : 2](Reader& read) {
            return factor *
                   (shape->family() == Family::Round ? read(shape->radius()) : shape->direction(read).length());
        };
    case ConstraintKind::MinorRadius:
        return [shape](Reader& read) { return read(shape->radius()); };
    case ConstraintKind::Distance:
        return distanceBetween(parties[0], parties[1], side, system);
    case ConstraintKind::DistanceX:
    case ConstraintKind::DistanceY:
        return distanceAlong(kind == ConstraintKind::DistanceX ? 0 : 1, parties, side, system);
    case ConstraintKind::Angle:
        return [shape, other = parties[1].shape](Reader& read) {
            return shape->direction(read).angleTo(other->direction(read));
        };
    default:
        return [shape](Reader& read) { return shape->length(read); };
    }
}

} // namespace scriber::figure
