#include "model/figure/Track.h"

#include <utility>

namespace scriber::figure {
namespace {

void addFlatChords(const Curve& curve, Chord chord, int halvingsLeft, std::vector<Chord>& chords)
{
    constexpr double widestSpread = 0.15;
    const Vec2 span = (chord.end - chord.start) * (chord.to - chord.from);
    chord.spread = 0;
    // Just within the ends, since a spline may have a corner there.
    for (const double share : {1e-6, 0.5, 1 - 1e-6})
        chord.spread =
            std::max(chord.spread, std::abs(angleFrom(span, curve.velocity(std::lerp(chord.from, chord.to, share)))));
    if (chord.spread <= widestSpread || halvingsLeft == 0) {
        chords.push_back(chord);
        return;
    }
    const double middle = (chord.from + chord.to) / 2;
    const Vec2 between = curve.at(middle);
    addFlatChords(curve, {chord.from, middle, chord.start, between}, halvingsLeft - 1, chords);
    addFlatChords(curve, {middle, chord.to, between, chord.end}, halvingsLeft - 1, chords);
}

} // namespace

std::vector<Chord> chordsOf(const Curve& curve, double from, double to)
{
    const std::vector<double> parameters = curve.samples(from, to);
    std::vector<Chord> chords;
    for (std::size_t each = 1; each < parameters.size(); ++each) {
        const Vec2 start = chords.empty() ? curve.at(from) : chords.back().end;
        const Chord chord{parameters[each - 1], parameters[each], start, curve.at(parameters[each]),
                          std::abs(parameters[each] - parameters[each - 1]) * curve.sweep() / 2};
        if (curve.kind() <= EntityKind::Arc)
            chords.push_back(chord);
        else
            addFlatChords(curve, chord, 10, chords);
    }
    return chords;
}

double footOn(const Curve& curve, const Vec2& point, double guess, double from, double to)
{
    const double margin = 1e-9 * (to - from);
    for (int round = 0; round < 24; ++round) {
        const Vec2 velocity = curve.velocity(std::clamp(guess, from + margin, to - margin));
        if (velocity.squaredNorm() == 0)
            break;
        const double step = (point - curve.at(guess)).dot(velocity) / velocity.squaredNorm();
        const double before = std::exchange(guess, std::clamp(guess + step, from, to));
        if (std::abs(guess - before) * velocity.norm() < 1e-11)
            break;
    }
    return guess;
}

Track::Track(const Entity& entity)
    : curve_(entity),
      family_(familyOf(entity)),
      hasEnds_(startOf(entity) != Ref::whole),
      center_(entity.points[0]),
      ends_{curve_.at(0), curve_.at(1)}
{
    box_ = Box2(ends_[0]).extend(ends_[1]);
    if (family_ == Family::Round) {
        for (const Vec2& way : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            box_.extend(curve_.at(curve_.nearest(center_ + way * radius())));
    } else if (family_ > Family::Round) {
        for (const Chord& chord : chords())
            box_.extend(chord.box());
    }
    box_ = widened(box_, nearness);
}

const std::vector<Chord>& Track::chords() const
{
    if (chords_.empty()) {
        chords_ = chordsOf(curve_, 0, 1);
        chordTree_ = BoxTree(chords_, &Chord::box);
    }
    return chords_;
}

const BoxTree& Track::chordTree() const
{
    std::ignore = chords();
    return chordTree_;
}

std::vector<double> Track::passes(const Vec2& point) const
{
    const auto isThere = [&](double parameter) { return (curve_.at(parameter) - point).norm() <= nearness; };
    std::vector<double> found;
    const auto add = [&](double parameter) {
        // A curve that has left the point between two parameters passes it twice.
        const auto isSame = [&](double other) {
            return std::abs(other - parameter) < 0.5 &&
                   (curve_.at(std::lerp(other, parameter, 0.4)) - point).norm() <= 2 * nearness;
        };
        if (isThere(parameter) && std::ranges::none_of(found, isSame))
            found.push_back(parameter);
    };
    for (std::size_t end = 0; end < ends().size(); ++end)
        if ((ends_[end] - point).norm() <= nearness)
            found.push_back(double(end));
    if (family_ > Family::Round) {
        chordTree().visit(Box2(point), [&](int place) {
            const Chord& chord = chords_[place];
            add(footOn(curve_, point, (chord.from + chord.to) / 2, chord.from, chord.to));
        });
    } else if (found.empty()) {
        add(curve_.nearest(point));
    }
    std::ranges::sort(found);
    if (!hasEnds_ && found.size() > 1)
        found.resize(1);
    return found;
}

} // namespace scriber::figure
