#include "model/cavity/Tiles.h"

#include <map>

namespace scriber::cavity {
namespace {

using Polygon = std::vector<Vec2>;

double areaWithin(const Polygon& polygon)
{
    double area = 0;
    for (std::size_t next = 2; next < polygon.size(); ++next) {
        const Vec2 one = polygon[next - 1] - polygon[0];
        const Vec2 other = polygon[next] - polygon[0];
        area += (one.x() * other.y() - one.y() * other.x()) / 2;
    }
    return area;
}

/// Adds the U at which the polygon crosses a level of V.
void addPassesAt(double level, const Polygon& polygon, std::vector<double>& passes)
{
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Vec2& from = polygon[corner];
        const Vec2& to = polygon[(corner + 1) % polygon.size()];
        if ((from.y() > level) != (to.y() > level))
            passes.push_back(std::lerp(from.x(), to.x(), (level - from.y()) / (to.y() - from.y())));
    }
}

bool encloses(const Polygon& polygon, const Vec2& point)
{
    std::vector<double> passes;
    addPassesAt(point.y(), polygon, passes);
    return std::ranges::count_if(passes, [&](double pass) { return pass > point.x(); }) % 2 == 1;
}

/// The links on one layer, as a graph in the plane of its parameters.
class Chart {
public:
    Chart(const Layer& layer, const std::vector<Link>& links, const std::vector<std::size_t>& chosen) : layer_(layer)
    {
        for (const std::size_t number : chosen) {
            const Link& link = links[number];
            const Vec3 middle = link.middle().point;
            for (const int end : {0, 1}) {
                double& radius = radii_.try_emplace(link.knots[end], 0.1 * layer.depth).first->second;
                radius =
                    std::min(radius, (link.track->roughAt(end == 0 ? link.from : link.to).point - middle).norm() / 2);
            }
        }
        for (const std::size_t number : chosen)
            addLink(links[number], number);
        bridgePoles();
    }

    std::vector<Tile> tiles()
    {
        std::vector<Loop> loops = traceLoops();
        while (dropsBridges(loops))
            loops = traceLoops();
        std::ranges::stable_sort(loops, {}, &Loop::area);
        const auto outer = std::ranges::upper_bound(loops, 0.0, {}, &Loop::area);
        std::map<const Loop*, std::vector<const Loop*>> holes;
        for (const Loop& hole : std::ranges::subrange(loops.begin(), outer)) {
            const auto holds = [&](const Loop& loop) {
                return loop.island != hole.island && loop.area > -hole.area && encloses(loop.polygon, hole.polygon[2]);
            };
            if (const auto smallest = std::find_if(outer, loops.end(), holds); smallest != loops.end())
                holes[&*smallest].push_back(&hole);
        }
        std::vector<Tile> tiles;
        for (const Loop& loop : std::ranges::subrange(outer, loops.end())) {
            std::vector<const Loop*>& all = holes[&loop];
            all.insert(all.begin(), &loop);
            tiles.push_back(tileWithin(all));
        }
        return tiles;
    }

private:
    /// One direction of a line in the chart. The opposite one has the number that differs in the last bit.
    struct Arc {
        std::optional<Stride> stride; ///< None along a pole.
        Polygon points;
        std::size_t start = 0;
        bool isDropped = false;
    };
    /// A knot has one on each side of a seam, and at a pole one for each link.
    struct Junction {
        std::size_t knot = 0;
        Vec2 uv;
        std::optional<int> idleAxis;
    };
    struct Loop {
        std::vector<std::size_t> arcs;
        Polygon polygon;
        double area = 0;
        std::size_t island = 0;
    };

    /// The second point from each end is equally far off for all links of a knot, so tangent ones are told apart.
    void addLink(const Link& link, std::size_t number)
    {
        const Track& track = *link.track;
        const auto placeNear = [&](int end) {
            const double place = end == 0 ? link.from : link.to;
            const double step = std::min(radii_.at(link.knots[end]) / track.roughAt(place).velocity.norm(),
                                         0.4 * (link.to - link.from));
            return end == 0 ? place + step : place - step;
        };
        std::vector<double> places = track.placesBetween(placeNear(0), placeNear(1));
        places.insert(places.begin(), link.from);
        places.push_back(link.to);
        const auto path = [&](double place) {
            return place <= places[1] || place >= places[places.size() - 2] ? track.exactAt(place)
                                                                            : track.roughAt(place).point;
        };
        Polygon points = layer_.parametersAlong(path, places);
        for (int side = 0; side < (link.seamAxis ? 2 : 1); ++side) {
            if (const auto axis = link.seamAxis)
                for (Vec2& point : points)
                    point[*axis] = layer_.start[*axis] + side * layer_.probe.period(*axis);
            const std::size_t start = junctionAt(link.knots[0], points.front());
            addArcs(number, points, start, junctionAt(link.knots[1], points.back()));
        }
    }

    void addArcs(std::optional<std::size_t> link, const Polygon& points, std::size_t start, std::size_t end)
    {
        arcs_.push_back({link ? std::optional(Stride{*link, true}) : std::nullopt, points, start});
        arcs_.push_back(
            {link ? std::optional(Stride{*link, false}) : std::nullopt, {points.rbegin(), points.rend()}, end});
    }

    std::size_t junctionAt(std::size_t knot, const Vec2& uv)
    {
        const SurfaceProbe& probe = layer_.probe;
        const std::optional<int> idleAxis = probe.idleAxisAt(uv, 2 * layer_.close);
        const auto isOnSameSide = [&](const Junction& other, int axis) {
            return probe.period(axis) == 0 || std::abs(other.uv[axis] - uv[axis]) < probe.period(axis) / 2;
        };
        const auto known = std::ranges::find_if(junctions_, [&](const Junction& other) {
            return other.knot == knot && !idleAxis && isOnSameSide(other, 0) && isOnSameSide(other, 1);
        });
        if (known != junctions_.end())
            return std::size_t(known - junctions_.begin());
        junctions_.push_back({knot, uv, idleAxis});
        return junctions_.size() - 1;
    }

    void bridgePoles()
    {
        std::map<std::size_t, std::multimap<double, std::size_t>> poles;
        for (std::size_t number = 0; number < junctions_.size(); ++number)
            if (const Junction& junction = junctions_[number]; junction.idleAxis)
                poles[junction.knot].emplace(junction.uv[*junction.idleAxis], number);
        for (const auto& [knot, row] : poles) {
            for (auto from = row.begin(), to = std::next(from); to != row.end(); from = to++) {
                const Vec2& start = junctions_[from->second].uv;
                const Vec2& end = junctions_[to->second].uv;
                addArcs(std::nullopt, {start, (start + end) / 2, end}, from->second, to->second);
            }
        }
    }

    /// Each arc is followed by the one that turns most to the left.
    [[nodiscard]] std::vector<Loop> traceLoops() const
    {
        std::vector<std::multimap<double, std::size_t>> fans(junctions_.size());
        std::vector<std::size_t> islands(junctions_.size());
        std::iota(islands.begin(), islands.end(), 0);
        for (std::size_t arc = 0; arc < arcs_.size(); ++arc) {
            if (const Arc& own = arcs_[arc]; !own.isDropped) {
                const Vec2 run = own.points[1] - own.points[0];
                fans[own.start].emplace(std::atan2(run.y(), run.x()), arc);
                std::ranges::replace(islands, std::size_t(islands[own.start]),
                                     std::size_t(islands[arcs_[arc ^ 1].start]));
            }
        }
        std::map<std::size_t, std::size_t> nexts;
        for (const auto& fan : fans)
            for (auto each = fan.begin(); each != fan.end(); ++each)
                nexts[each->second ^ 1] = std::prev(each == fan.begin() ? fan.end() : each)->second;
        std::vector<Loop> loops;
        while (!nexts.empty()) {
            Loop& loop = loops.emplace_back();
            for (auto step = nexts.extract(nexts.begin()); step; step = nexts.extract(step.mapped())) {
                const Arc& arc = arcs_[step.key()];
                loop.arcs.push_back(step.key());
                loop.polygon.insert(loop.polygon.end(), arc.points.begin(), arc.points.end());
                loop.island = islands[arc.start];
            }
            loop.area = areaWithin(loop.polygon);
        }
        return loops;
    }

    /// Those that have the same loop on both sides. True if there were any.
    bool dropsBridges(const std::vector<Loop>& loops)
    {
        bool hasAny = false;
        for (const Loop& loop : loops) {
            const std::set<std::size_t> own(loop.arcs.begin(), loop.arcs.end());
            for (const std::size_t arc : loop.arcs)
                if (own.contains(arc ^ 1))
                    hasAny = arcs_[arc].isDropped = true;
        }
        return hasAny;
    }

    [[nodiscard]] Tile tileWithin(const std::vector<const Loop*>& loops) const
    {
        Tile tile;
        Eigen::AlignedBox2d range;
        for (const Loop* loop : loops) {
            std::vector<Stride>& strides = tile.loops.emplace_back();
            for (const std::size_t arc : loop->arcs)
                if (arcs_[arc].stride)
                    strides.push_back(*arcs_[arc].stride);
            for (const Vec2& point : loop->polygon)
                range.extend(point);
        }
        constexpr std::array levels{0.51, 0.09, 0.92, 0.29, 0.72};
        for (const double share : levels) {
            const double level = range.min().y() + share * range.sizes().y();
            std::vector<double> passes;
            for (const Loop* loop : loops)
                addPassesAt(level, loop->polygon, passes);
            std::ranges::sort(passes);
            for (std::size_t pass = 1; pass < passes.size(); pass += 2) {
                const auto at = [&](double along, double rise = 0) {
                    return layer_.probe.at({std::lerp(passes[pass - 1], passes[pass], along), level + rise});
                };
                tile.samples.push_back(at(share));
                const Vec3 rise = at(0.5, 1e-3 * range.sizes().y()) - at(0.5);
                tile.area += 1e6 * (at(0.501) - at(0.5)).cross(rise).norm() / double(levels.size());
            }
        }
        return tile;
    }

    const Layer& layer_;
    std::map<std::size_t, double> radii_; ///< By knot.
    std::vector<Junction> junctions_;
    std::vector<Arc> arcs_;
};

} // namespace

std::vector<Tile> tilesOf(const Layer& layer, const std::vector<Link>& links, const std::vector<std::size_t>& chosen)
{
    return Chart(layer, links, chosen).tiles();
}

} // namespace scriber::cavity
