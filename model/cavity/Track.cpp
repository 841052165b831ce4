#include "model/cavity/Track.h"

namespace scriber::cavity {
namespace {

/// In radians, between two nodes.
constexpr double widestTurn = 0.3;

Box3 boxOfSpan(const Vec3& from, const Vec3& to)
{
    const Vec3 sag = Vec3::Constant(widestTurn / 6 * (to - from).norm());
    return {from.cwiseMin(to) - sag, from.cwiseMax(to) + sag};
}

/// The search of one track for its crossings. It halves a span for as long as one may hide in it.
struct CrossingSearch {
    struct Stop {
        Track::Node node;
        std::optional<double> height;
    };

    const Track& track;
    const Box3& zone;
    const Track::Height& height;
    double flat = 0;
    std::vector<Track::Node> found;

    double heightAt(Stop& stop) const
    {
        return stop.height ? *stop.height : stop.height.emplace(height(stop.node.point));
    }

    void search(Stop& from, Stop& to, int halvingsLeft)
    {
        if (!boxOfSpan(from.node.point, to.node.point).intersects(zone))
            return;
        const double length = (to.node.point - from.node.point).norm();
        Stop middle{track.roughAt(std::midpoint(from.node.place, to.node.place))};
        if (length < zone.diagonal().norm()) {
            const double start = heightAt(from);
            const double end = heightAt(to);
            const bool crosses = (start > 0) != (end > 0);
            if (!crosses && std::abs(start + end) > 1.05 * length)
                return;
            const double bulge = std::abs(heightAt(middle) - std::midpoint(start, end));
            const double harmless =
                crosses ? 0.1 * std::abs(end - start) : 0.4 * std::min(std::abs(start), std::abs(end));
            if (halvingsLeft <= 0 || bulge < std::max(flat, harmless)) {
                interpolate(from, middle);
                interpolate(middle, to);
                return;
            }
        }
        search(from, middle, halvingsLeft - 1);
        search(middle, to, halvingsLeft - 1);
    }

    void interpolate(Stop from, Stop to)
    {
        if ((*from.height > 0) == (*to.height > 0))
            return;
        for (int step = 0;; ++step) {
            const double share = *from.height / (*from.height - *to.height);
            Stop between{track.roughAt(std::lerp(from.node.place, to.node.place, share))};
            if (step == 5 || std::abs(heightAt(between)) < flat)
                return found.push_back(between.node);
            ((*between.height > 0) == (*from.height > 0) ? from : to) = between;
        }
    }
};

} // namespace

Track::Node Track::Node::towards(const Node& next, double at) const
{
    const double span = next.place - place;
    const double share = (at - place) / span;
    const Vec3 mean = (next.point - point) / span;
    const Vec3 square = 3 * mean - 2 * velocity - next.velocity;
    const Vec3 cube = velocity + next.velocity - 2 * mean;
    return {at, point + span * share * (velocity + share * (square + share * cube)),
            velocity + share * (2 * square + 3 * share * cube)};
}

Track::Track(std::vector<Node> nodes, Refine refine, bool isClosed)
    : nodes_(std::move(nodes)), refine_(std::move(refine)), isClosed_(isClosed)
{
    for (std::size_t node = 1; node < nodes_.size(); ++node)
        box_.extend(boxOfSpan(nodes_[node - 1].point, nodes_[node].point));
}

Track Track::along(const Path& path, double from, double to, double accuracy, bool isClosed)
{
    constexpr int mostSpans = 256;
    const auto nodeAt = [&](double place) {
        const double before = std::max(from, place - 1e-6 * (to - from));
        const double after = std::min(to, place + 1e-6 * (to - from));
        return Node{place, path(place), (path(after) - path(before)) / (after - before)};
    };
    const auto isCloseEnough = [&](const Node& start, const Node& end) {
        const Vec3 chord = end.point - start.point;
        const auto runsAlong = [&](const Vec3& run) {
            return chord.norm() < accuracy || run.normalized().dot(chord.normalized()) > std::cos(widestTurn / 2);
        };
        return end.place - start.place < 1.5 * (to - from) / mostSpans ||
               (runsAlong(start.velocity) && runsAlong(end.velocity) &&
                std::ranges::all_of(
                    std::array{0.31, 0.62},
                    [&](double share) {
                        const Node between = start.towards(end, std::lerp(start.place, end.place, share));
                        return (between.point - path(between.place)).norm() < accuracy;
                    }));
    };
    std::vector nodes{nodeAt(from)};
    for (std::vector ahead{nodeAt(to)}; !ahead.empty();) {
        if (isCloseEnough(nodes.back(), ahead.back())) {
            nodes.push_back(ahead.back());
            ahead.pop_back();
        } else {
            ahead.push_back(nodeAt(std::midpoint(nodes.back().place, ahead.back().place)));
        }
    }
    return {std::move(nodes), [path](const Node& rough) { return path(rough.place); }, isClosed};
}

Track::Node Track::roughAt(double place) const
{
    if (isClosed_)
        place -= (last() - first()) * std::floor((place - first()) / (last() - first()));
    place = std::clamp(place, first(), last());
    const auto next = std::ranges::upper_bound(nodes_.begin() + 1, nodes_.end() - 1, place, {}, &Node::place);
    return std::prev(next)->towards(*next, place);
}

std::optional<Track::Node> Track::nearestTo(const Vec3& point, double limit) const
{
    std::optional<Node> nearest;
    for (std::size_t next = 1; next < nodes_.size() && box_.exteriorDistance(point) < limit; ++next) {
        const Node& from = nodes_[next - 1];
        const Node& to = nodes_[next];
        if (boxOfSpan(from.point, to.point).exteriorDistance(point) >= limit)
            continue;
        Node foot{from.place, from.point, (to.point - from.point) / (to.place - from.place)};
        for (int step = 0; step < 4; ++step) {
            const double slide = foot.velocity.dot(point - foot.point) / (foot.velocity.squaredNorm() + 1e-30);
            const Node slid = from.towards(to, std::clamp(foot.place + slide, from.place, to.place));
            if (step > 0 && (slid.point - point).norm() >= (foot.point - point).norm())
                break;
            foot = slid;
        }
        if (const double distance = (foot.point - point).norm(); distance < limit) {
            limit = distance;
            nearest = foot;
        }
    }
    return nearest;
}

std::vector<double> Track::placesBetween(double from, double to) const
{
    std::vector places{from};
    const auto advanceTo = [&](double end) {
        const double start = places.back();
        for (const double share : {0.25, 0.5, 0.75, 1.0})
            places.push_back(std::lerp(start, end, share));
    };
    for (const double lap : {0.0, last() - first()})
        for (const Node& node : nodes_)
            if (node.place + lap > places.back() + 1e-3 * (to - from) && node.place + lap < to - 1e-3 * (to - from))
                advanceTo(node.place + lap);
    advanceTo(to);
    return places;
}

std::vector<Track::Node> Track::crossings(const Box3& zone, const Height& height, double flat) const
{
    CrossingSearch search{*this, zone, height, flat};
    CrossingSearch::Stop from{nodes_.front()};
    for (std::size_t next = 1; next < nodes_.size() && box_.intersects(zone); ++next) {
        CrossingSearch::Stop to{nodes_[next]};
        search.search(from, to, 14);
        from = to;
    }
    return search.found;
}

std::optional<double> Track::exactCrossing(const Node& rough, const Height& height) const
{
    const double nudge = 1e-6 * (last() - first());
    double place = rough.place;
    double before = place + (place + nudge < last() ? nudge : -nudge);
    double heightBefore = height(exactAt(before));
    for (int step = 0; step < 8; ++step) {
        const double now = height(exactAt(place));
        if (std::abs(now) < (step < 4 ? 1e-10 : 1e-6))
            return place;
        const double next = place - now * (place - before) / (now - heightBefore);
        if (!std::isfinite(next))
            return std::abs(now) < 1e-6 ? std::optional(place) : std::nullopt;
        before = std::exchange(place, next);
        heightBefore = now;
    }
    return std::nullopt;
}

} // namespace scriber::cavity
