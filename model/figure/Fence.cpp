#include "model/figure/Fence.h"

#include "model/figure/Quadrature.h"
#include "model/figure/Root.h"

namespace scriber::figure {
namespace {

/// The area between a stretch and the straight line back to its start, by Green's theorem.
double bulgeOf(const Entity& entity, const Curve& curve, const Stretch& stretch)
{
    if (entity.kind == EntityKind::Line)
        return 0;
    if (entity.kind < EntityKind::Spline) {
        const double radii = cross(curve.at(0) - entity.points[0], curve.velocity(0)) / curve.sweep();
        const double angle = (stretch.to - stretch.from) * curve.sweep();
        return radii * (angle - std::sin(angle)) / 2;
    }
    const Vec2 start = curve.at(stretch.from);
    const std::vector<double> breaks = curve.samples(stretch.from, stretch.to);
    double area = 0;
    for (std::size_t each = 1; each < breaks.size(); ++each) {
        const double half = (breaks[each] - breaks[each - 1]) / 2;
        for (const auto& [place, weight] : gaussRule) {
            const double parameter = breaks[each - 1] + half * (1 + place);
            area += weight * half * cross(curve.at(parameter) - start, curve.velocity(parameter)) / 2;
        }
    }
    return area;
}

/// Adds the coordinates on `axis` at which the chord's curve has this level on the other axis.
void addLevelCrossings(const Curve& curve, const Chord& chord, int axis, double level, std::vector<double>& found)
{
    const double first = chord.start[1 - axis] - level;
    const double last = chord.end[1 - axis] - level;
    if ((first > 0) != (last > 0)) {
        const auto above = [&](double parameter) { return curve.at(parameter)[1 - axis] - level; };
        found.push_back(curve.at(rootBetween(chord.from, chord.to, first, last, above))[axis]);
    } else if (const double sag = chord.sag(); sag > 1e-10 && std::min(std::abs(first), std::abs(last)) < sag) {
        const double middle = (chord.from + chord.to) / 2;
        const Vec2 between = curve.at(middle);
        addLevelCrossings(curve, {chord.from, middle, chord.start, between, chord.spread * 0.6}, axis, level, found);
        addLevelCrossings(curve, {middle, chord.to, between, chord.end, chord.spread * 0.6}, axis, level, found);
    }
}

} // namespace

double areaOf(std::span<const Entity> entities, const Loop& loop)
{
    const Vec2 first = Curve(entities[loop.front().entity]).at(loop.front().from);
    Vec2 last = Vec2::Zero();
    double area = 0;
    for (const Stretch& stretch : loop) {
        const Curve curve(entities[stretch.entity]);
        const Vec2 start = curve.at(stretch.from) - first;
        const Vec2 end = curve.at(stretch.to) - first;
        area += (cross(last, start) + cross(start, end)) / 2 + bulgeOf(entities[stretch.entity], curve, stretch);
        last = end;
    }
    return area;
}

Fence::Fence(std::span<const Entity> entities, const Loop& outer, std::span<const Loop> holes)
{
    add(entities, outer);
    for (const Loop& hole : holes)
        add(entities, hole);
    if (rails_.size() > 200)
        tree_.emplace(rails_, [](const Rail& rail) { return rail.chord.box(); });
}

void Fence::add(std::span<const Entity> entities, const Loop& loop)
{
    const std::size_t first = rails_.size();
    for (const Stretch& stretch : loop) {
        curves_.emplace_back(entities[stretch.entity]);
        for (const Chord& chord : chordsOf(curves_.back(), stretch.from, stretch.to)) {
            rails_.push_back({int(curves_.size()) - 1, chord});
            box_.extend(chord.box());
        }
    }
    // No line may slip between two stretches.
    for (std::size_t rail = first; rail < rails_.size(); ++rail)
        rails_[rail].chord.end = rails_[rail + 1 < rails_.size() ? rail + 1 : first].chord.start;
}

std::vector<double> Fence::crossingsAlong(int axis, const Vec2& through) const
{
    std::vector<double> found;
    const auto search = [&](int rail) {
        addLevelCrossings(curves_[rails_[rail].curve], rails_[rail].chord, axis, through[1 - axis], found);
    };
    if (tree_) {
        Box2 line = box_;
        line.min()[1 - axis] = line.max()[1 - axis] = through[1 - axis];
        tree_->visit(line, search);
    } else {
        for (int rail = 0; rail < std::ssize(rails_); ++rail)
            search(rail);
    }
    std::ranges::sort(found);
    return found;
}

bool Fence::surrounds(const Vec2& point) const
{
    if (!box_.contains(point))
        return false;
    // The short way out.
    const int axis = box_.sizes().x() > box_.sizes().y() ? 1 : 0;
    const std::vector<double> crossings = crossingsAlong(axis, point);
    return (std::ranges::lower_bound(crossings, point[axis]) - crossings.begin()) % 2 == 1;
}

Vec2 Fence::pointWithin() const
{
    Vec2 best = box_.center();
    double mostRoom = -1;
    for (int attempt = 0; attempt < 9 && mostRoom < box_.sizes().minCoeff() / 8; ++attempt) {
        // These levels spread evenly, and avoid the middle, where drawings have their corners.
        Vec2 point = box_.min() + box_.sizes() * std::fmod(0.4871 + attempt * 0.618034, 1);
        const std::vector<double> across = crossingsAlong(0, point);
        double width = -1;
        for (std::size_t each = 1; each < across.size(); each += 2) {
            if (across[each] - across[each - 1] > width) {
                width = across[each] - across[each - 1];
                point.x() = (across[each] + across[each - 1]) / 2;
            }
        }
        double room = width / 2;
        for (const double level : crossingsAlong(1, point))
            room = std::min(room, std::abs(level - point.y()));
        if (room > mostRoom) {
            mostRoom = room;
            best = point;
        }
    }
    return best;
}

} // namespace scriber::figure
