#include "model/cavity/Tracing.h"

namespace scriber::cavity {
namespace {

/// A point on two surfaces.
struct Meeting {
    Vec3 point;
    Vec3 run; ///< The cross product of their normals.
    bool isExact = false;
};

/// The nearest, by Newton's method. Where the surfaces all but touch, it moves only along their normal.
Meeting meetingNear(const SurfaceProbe& one, const SurfaceProbe& other, const Vec3& start)
{
    Meeting meeting{start};
    for (int step = 0; step < 10 && !meeting.isExact; ++step) {
        const SurfaceProbe::Foot here = one.footOf(meeting.point);
        const SurfaceProbe::Foot there = other.footOf(meeting.point);
        meeting.run = here.normal.cross(there.normal);
        if (meeting.run.norm() < 3e-3)
            return {meeting.point - (here.height * here.normal + there.height * there.normal) / 2, meeting.run};
        const Vec3 change =
            (here.height * there.normal - there.height * here.normal).cross(meeting.run) / meeting.run.squaredNorm();
        meeting.point -= change;
        meeting.isExact = change.norm() < 1e-6;
    }
    return meeting;
}

class Tracer {
public:
    Tracer(const Layer& one, const Layer& other, double leastSine, const std::vector<Vec3>& corners)
        : one_(one), other_(other), leastSine_(leastSine), corners_(corners), depth_(one.depth)
    {
    }

    Crossing run()
    {
        for (const Sheet& here : one_.sheets) {
            for (const Sheet& there : other_.sheets) {
                zone_ = here.box.intersection(there.box);
                if (!zone_.isEmpty()) {
                    startFrom(here.net, other_.probe);
                    startFrom(there.net, one_.probe);
                }
            }
        }
        return std::move(found_);
    }

private:
    using Nodes = std::vector<Track::Node>;

    [[nodiscard]] Meeting meetingAt(const Vec3& point) const { return meetingNear(one_.probe, other_.probe, point); }
    [[nodiscard]] bool bothReach(const Vec3& point) const { return one_.reaches(point) && other_.reaches(point); }
    [[nodiscard]] bool crosses(const Meeting& meeting) const
    {
        return meeting.isExact && meeting.run.norm() > leastSine_;
    }
    [[nodiscard]] bool isKnown(const Vec3& point) const
    {
        return std::ranges::any_of(
            found_.tracks, [&](const Track& track) { return track.nearestTo(point, 0.03 * depth_).has_value(); });
    }
    [[nodiscard]] double gapAt(const Vec3& point) const
    {
        return std::max(std::abs(one_.probe.footOf(point).height), std::abs(other_.probe.footOf(point).height));
    }

    void startFrom(const std::vector<Track>& net, const SurfaceProbe& surface)
    {
        const auto height = [&](const Vec3& point) { return surface.footOf(point).height; };
        for (const Track& line : net)
            for (const Track::Node& seed : line.crossings(zone_, height, 1e-3 * depth_))
                if (!isKnown(seed.point) && bothReach(seed.point))
                    if (const Meeting start = meetingAt(seed.point);
                        crosses(start) && !isKnown(start.point) && bothReach(start.point))
                        traceFrom(start);
    }

    void traceFrom(const Meeting& start)
    {
        Nodes nodes{{0, start.point, start.run.normalized()}};
        bool isClosed = advance(nodes, 1);
        if (!isClosed) {
            std::ranges::reverse(nodes);
            for (Track::Node& node : nodes)
                node = {-node.place, node.point, -node.velocity};
            isClosed = advance(nodes, -1); // It may step over a gap between sheets, at which the first run ended.
        }
        const auto refine = [one = &one_.probe, other = &other_.probe](const Track::Node& rough) {
            return meetingNear(*one, *other, rough.point).point;
        };
        if (nodes.size() > 1)
            found_.tracks.emplace_back(std::move(nodes), refine, isClosed);
    }

    /// Places are lengths along the curve, so that it is smooth in them.
    static Track::Node nodeAfter(const Track::Node& last, const Vec3& point, const Vec3& direction)
    {
        return {last.place + (point - last.point).norm() * (1 + (direction - last.velocity).squaredNorm() / 24), point,
                direction};
    }

    /// Adds nodes until a sheet ends, the layers touch or the curve closes. True if it closes.
    bool advance(Nodes& nodes, double sense)
    {
        constexpr int mostTries = 4000;
        double step = 0.3 * depth_;
        for (int tries = 0; tries < mostTries && step > 5e-4 * depth_; ++tries) {
            const Track::Node last = nodes.back();
            const Vec3 guess = last.point + step * last.velocity;
            const Meeting meeting = meetingAt(guess);
            const Track::Node next = nodeAfter(last, meeting.point, sense * meeting.run.normalized());
            const double turn = (next.velocity - last.velocity).norm();
            const bool isSound = crosses(meeting) && turn < 0.25 && (next.point - guess).norm() < 0.15 * step &&
                                 gapAt(last.towards(next, std::midpoint(last.place, next.place)).point) < 2e-4 * depth_;
            const bool hasEnded = !bothReach(isSound ? next.point : guess);
            if (!isSound && hasEnded && step < 0.02 * depth_)
                return false;
            if (!isSound || (hasEnded && step > depth_ && !(one_.probe.isPlane() && other_.probe.isPlane()))) {
                step /= 3;
                continue;
            }
            if (const Track::Node& first = nodes.front(); nodes.size() > 3 && passes(first, last, next)) {
                nodes.push_back(nodeAfter(last, first.point, first.velocity));
                return true;
            }
            nodes.push_back(next);
            if (hasEnded)
                return false;
            step *= turn < 0.08 ? 2.5 : turn < 0.15 ? 1.4 : 1;
        }
        goOnToCorner(nodes);
        return false;
    }

    /// Also if it is only a little beyond, so that the last span is not a tiny one.
    static bool passes(const Track::Node& node, const Track::Node& from, const Track::Node& to)
    {
        const double along = (node.point - from.point).dot(from.velocity);
        const double length = to.place - from.place;
        return along > 0 && along < 1.1 * length && node.velocity.dot(to.velocity) > 0.9 &&
               (from.towards(to, from.place + along).point - node.point).norm() < 0.05 * length;
    }

    void goOnToCorner(Nodes& nodes)
    {
        const Track::Node last = nodes.back();
        const double close = one_.close;
        std::optional<Vec3> nearest;
        for (const Vec3& corner : corners_) {
            const Vec3 way = corner - last.point;
            if (way.dot(last.velocity) > 0.9 * way.norm() - 5 * close &&
                (!nearest || way.norm() < (*nearest - last.point).norm()) && bothReach(corner) &&
                gapAt(corner) < 5 * close && meetingAt(corner).run.norm() < leastSine_)
                nearest = corner;
        }
        if (!nearest)
            return;
        found_.tangencies.push_back(*nearest);
        // The last steps were ever shorter, and would bend the curve sharply.
        const double gap = (*nearest - last.point).norm();
        while (nodes.size() > 1 && last.place - nodes.back().place < gap + close &&
               last.place - nodes[nodes.size() - 2].place < 3 * gap + 10 * close)
            nodes.pop_back();
        const Track::Node from = nodes.back();
        if (const Vec3 chord = (*nearest - from.point).normalized(); chord.dot(from.velocity) > 0.9)
            nodes.push_back(nodeAfter(from, *nearest, 2 * chord * chord.dot(from.velocity) - from.velocity));
    }

    const Layer& one_;
    const Layer& other_;
    double leastSine_;
    const std::vector<Vec3>& corners_;
    double depth_;
    Box3 zone_;
    Crossing found_;
};

} // namespace

Crossing crossingOf(const Layer& one, const Layer& other, double leastSine, const std::vector<Vec3>& corners)
{
    return Tracer(one, other, leastSine, corners).run();
}

} // namespace scriber::cavity
