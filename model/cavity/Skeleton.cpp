#include "model/cavity/Skeleton.h"

#include "model/cavity/Tracing.h"

#include <map>

namespace scriber::cavity {
namespace {

/// The sines of the flattest angles at which things count as crossing. Layers with a joint are taken for tangent at
/// steeper ones, since the joint says better where they meet.
constexpr double flattestCrossing = 0.012;
constexpr double flattestBesideJoint = 0.12;

class SkeletonFinder {
public:
    SkeletonFinder(const Layers& layers, const DepthGauge& gauge, const Underside& underside)
        : layers_(layers), gauge_(gauge), depth_(underside.depth()), close_(underside.close())
    {
    }

    Skeleton run(const std::vector<Vec3>& corners)
    {
        addJoints();
        for (std::size_t layer = 0; layer < layers_.all.size(); ++layer) {
            addSeamsAndPoles(layer);
            for (std::size_t other = 0; other < layer; ++other)
                addCrossing(other, layer, corners);
        }
        for (const Link& curve : curves_) {
            for (const std::size_t layer : curve.layers)
                addKnotsAtSeams(curve, layers_.all[layer]);
            for (std::size_t layer = 0; layer < layers_.all.size() && !curve.seamAxis; ++layer)
                addKnotsAtLayer(curve, layer);
        }
        for (const Link& curve : curves_)
            addLinksAlong(curve);
        return std::move(found_);
    }

private:
    using LayerSet = std::set<std::size_t>;

    [[nodiscard]] double leastSineOf(std::size_t one, std::size_t other) const
    {
        return joined_.contains(std::minmax(one, other)) ? flattestBesideJoint : flattestCrossing;
    }

    [[nodiscard]] bool isOnCavity(const Vec3& point, const LayerSet& layers) const
    {
        return std::ranges::all_of(layers, [&](std::size_t layer) { return layers_.all[layer].owns(point); }) &&
               gauge_.isDeep(point);
    }

    void addJoints()
    {
        for (const Joint& joint : layers_.joints) {
            joined_.insert(std::minmax(joint.layers[0], joint.layers[1]));
            curves_.push_back(
                {.track = &joint.track, .layers = {joint.layers.begin(), joint.layers.end()}, .joint = &joint});
            for (const double end : {0, 1})
                addKnot(joint.track.exactAt(end), curves_.back().layers);
        }
    }

    void addCrossing(std::size_t one, std::size_t other, const std::vector<Vec3>& corners)
    {
        if (!layers_.all[one].box.intersects(layers_.all[other].box))
            return;
        Crossing crossing = crossingOf(layers_.all[one], layers_.all[other], leastSineOf(one, other), corners);
        for (const Vec3& point : crossing.tangencies)
            addKnot(point, {one, other});
        for (Track& track : crossing.tracks) {
            if (track.isClosed())
                addKnot(track.nodes().front().point, {one, other});
            curves_.push_back({.track = &found_.tracks.emplace_back(std::move(track)), .layers = {one, other}});
        }
    }

    void addSeamsAndPoles(std::size_t number)
    {
        const Layer& layer = layers_.all[number];
        const SurfaceProbe& probe = layer.probe;
        if (probe.isPlane())
            return;
        Eigen::AlignedBox2d range = probe.range();
        const auto addIfPole = [&](const Vec3& point) {
            const Vec2 uv = probe.footOf(point).uv;
            range.extend(uv);
            if (probe.idleAxisAt(uv, close_))
                addKnot(point, {number});
        };
        for (const Sheet& sheet : layer.sheets)
            for (const Track& line : sheet.net)
                for (const double end : {line.first(), line.last()})
                    addIfPole(line.roughAt(end).point);
        for (const int axis : {0, 1}) {
            if (!layer.hasSeam[axis])
                continue;
            const int along = 1 - axis;
            const auto path = [&layer, along](double place) {
                Vec2 uv = layer.start;
                uv[along] = place;
                return layer.probe.at(uv);
            };
            const double period = probe.period(along);
            const double from = period > 0 ? layer.start[along] : range.min()[along];
            const double to = period > 0 ? from + period : range.max()[along];
            const Track& track = found_.tracks.emplace_back(Track::along(path, from, to, 2e-4 * depth_, period > 0));
            curves_.push_back({.track = &track, .layers = {number}, .seamAxis = axis});
            for (const double end : {from, to})
                addKnot(path(end), {number});
        }
    }

    void addKnot(const Vec3& point, const LayerSet& layers, bool isOnJoint = false)
    {
        const LayerSet origin = isOnJoint ? layers : LayerSet();
        for (auto near = byX_.lower_bound(point.x() - close_); near != byX_.end() && near->first < point.x() + close_;
             ++near)
            if ((found_.knots[near->second] - point).norm() < close_)
                return origins_[near->second].insert(origin.begin(), origin.end());
        if (!isOnCavity(point, layers))
            return;
        byX_.emplace(point.x(), found_.knots.size());
        found_.knots.push_back(point);
        origins_.push_back(origin);
    }

    void addKnotsAtSeams(const Link& curve, const Layer& layer)
    {
        for (const int axis : {0, 1}) {
            if (!layer.hasSeam[axis] || curve.seamAxis)
                continue;
            const double period = layer.probe.period(axis);
            const auto turnAt = [&](const Vec3& point) {
                return std::remainder(layer.probe.footOf(point).uv[axis] - layer.start[axis], period) / period;
            };
            const Track& track = *curve.track;
            std::pair<double, double> before(track.first(), turnAt(track.nodes().front().point));
            for (const double place : track.placesBetween(track.first(), track.last())) {
                const double turn = turnAt(track.roughAt(place).point);
                if ((turn > 0) != (before.second > 0) && std::abs(turn - before.second) < 0.4) {
                    const double near = std::lerp(before.first, place, before.second / (before.second - turn));
                    addKnot(track.exactAt(track.exactCrossing(track.roughAt(near), turnAt).value_or(near)),
                            curve.layers);
                }
                before = {place, turn};
            }
        }
    }

    void addKnotsAtLayer(const Link& curve, std::size_t number)
    {
        const Layer& layer = layers_.all[number];
        if (!layer.box.intersects(curve.track->box()) || curve.layers.contains(number))
            return;
        const auto height = [&](const Vec3& point) { return layer.probe.footOf(point).height; };
        for (const Sheet& sheet : layer.sheets) {
            for (const Track::Node& rough : curve.track->crossings(sheet.box, height, 1e-4 * depth_)) {
                if (!layer.reaches(rough.point))
                    continue;
                const Vec3 normal = layer.probe.footOf(rough.point).normal;
                const auto isCrossed = [&](std::size_t own) {
                    return normal.cross(layers_.all[own].probe.footOf(rough.point).normal).norm() >
                           leastSineOf(own, number);
                };
                if (std::abs(normal.dot(rough.velocity.normalized())) < flattestCrossing ||
                    !std::ranges::all_of(curve.layers, isCrossed))
                    continue;
                LayerSet layers = curve.layers;
                layers.insert(number);
                if (const auto place = curve.track->exactCrossing(rough, height))
                    addKnot(curve.track->exactAt(*place), layers, curve.joint != nullptr);
            }
        }
    }

    /// By place. Rough surfaces miss their joint a little, so a knot on that may miss a crossing of its layers by more.
    [[nodiscard]] std::multimap<double, std::size_t> knotsOn(const Link& curve) const
    {
        const Track& track = *curve.track;
        const double widest = std::max(0.03 * depth_, 2 * close_);
        std::multimap<double, std::size_t> knots;
        const auto end = byX_.upper_bound(track.box().max().x() + widest);
        for (auto each = byX_.lower_bound(track.box().min().x() - widest); each != end; ++each) {
            const Vec3& point = found_.knots[each->second];
            if (track.box().exteriorDistance(point) > widest)
                continue;
            const bool isOwn =
                !curve.seamAxis && !curve.joint && std::ranges::includes(origins_[each->second], curve.layers);
            const auto foot = track.nearestTo(point, isOwn ? widest : 1.2 * close_);
            if (!foot)
                continue;
            const double slide = foot->velocity.dot(point - track.exactAt(foot->place)) / foot->velocity.squaredNorm();
            const double place = std::abs(slide) * foot->velocity.norm() < widest ? foot->place + slide : foot->place;
            knots.emplace(std::clamp(place, track.first(), track.last()), each->second);
        }
        return knots;
    }

    void addLinksAlong(Link link)
    {
        const Track& track = *link.track;
        std::multimap<double, std::size_t> knots = knotsOn(link);
        if (track.isClosed() && !knots.empty())
            knots.emplace(knots.begin()->first + track.last() - track.first(), knots.begin()->second);
        for (auto from = knots.begin(); from != knots.end() && std::next(from) != knots.end(); ++from) {
            const auto to = std::next(from);
            link.from = from->first;
            link.to = to->first;
            link.knots = {from->second, to->second};
            const auto holdsAt = [&](double share) {
                return isOnCavity(track.roughAt(std::lerp(link.from, link.to, share)).point, link.layers);
            };
            if (link.to > link.from && std::ranges::all_of(std::array{0.5, 0.1, 0.9, 0.3, 0.7}, holdsAt))
                addLink(link);
        }
    }

    /// Where three layers meet along one curve, it comes three times.
    void addLink(const Link& link)
    {
        std::vector<std::size_t>& twins = linksByKnots_[std::minmax(link.knots[0], link.knots[1])];
        for (const std::size_t number : twins) {
            Link& twin = found_.links[number];
            const auto foot = twin.track->nearestTo(link.middle().point, 2 * close_);
            const auto isWithin = [&](double place) { return place > twin.from && place < twin.to; };
            if (foot && !link.seamAxis && !twin.seamAxis &&
                (isWithin(foot->place) || isWithin(foot->place + twin.track->last() - twin.track->first())))
                return twin.layers.insert(link.layers.begin(), link.layers.end());
        }
        twins.push_back(found_.links.size());
        found_.links.push_back(link);
    }

    const Layers& layers_;
    const DepthGauge& gauge_;
    double depth_;
    double close_;
    std::set<std::pair<std::size_t, std::size_t>> joined_;
    std::vector<Link> curves_; ///< Whole, and so without their ends.
    std::multimap<double, std::size_t> byX_;
    std::vector<LayerSet> origins_; ///< By knot: the layers that it was found on, if that was along a joint.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> linksByKnots_;
    Skeleton found_;
};

} // namespace

Skeleton skeletonOf(const Layers& layers, const Underside& underside, const DepthGauge& gauge)
{
    return SkeletonFinder(layers, gauge, underside).run(underside.corners());
}

} // namespace scriber::cavity
