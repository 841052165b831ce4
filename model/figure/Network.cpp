#include "model/figure/Network.h"

#include "model/figure/Crossings.h"
#include "model/figure/Root.h"
#include "model/solver/DisjointSets.h"

#include <numbers>
#include <set>

namespace scriber::figure {
namespace {

/// Every curve is cut at every place that it passes, whichever curves gave that place. So curves that run together are
/// cut alike.
class Weaver {
public:
    explicit Weaver(std::span<const Entity> entities) : cuts_(entities.size())
    {
        tracks_.reserve(entities.size());
        for (const Entity& entity : entities) {
            tracks_.emplace_back(entity);
            if (!entity.isConstruction && tracks_.back().box().sizes().maxCoeff() > 4 * nearness)
                drawn_.push_back(int(tracks_.size()) - 1);
        }
        tree_ = BoxTree(drawn_, [&](int entity) { return tracks_[entity].box(); });
        network_.ends.assign(entities.size(), {-1, -1});
    }

    Network weave() &&
    {
        for (const int entity : drawn_)
            for (const Vec2& end : tracks_[entity].ends())
                cutAt(end);
        for (const int entity : drawn_)
            cutAtCrossingsOf(entity);
        for (const int entity : drawn_)
            if (cuts_[entity].empty())
                cutAt(tracks_[entity].curve().at(0));
        const std::vector<int> junctionOfPlace = makeJunctions();
        for (const int entity : drawn_)
            addWaysOf(entity, junctionOfPlace);
        for (Network::Junction& junction : network_.junctions)
            if (junction.ways.size() > 2)
                putInOrder(junction);
        return std::move(network_);
    }

private:
    struct Cut {
        double parameter;
        int place;

        auto operator<=>(const Cut&) const = default;
    };

    void cutAt(const Vec2& place)
    {
        // A thousand spokes would otherwise cut one another at their hub half a million times.
        if (!seen_.emplace(std::round(place.x() / nearness * 1024), std::round(place.y() / nearness * 1024)).second)
            return;
        tree_.visit(Box2(place), [&](int near) {
            for (const double parameter : tracks_[drawn_[near]].passes(place))
                cuts_[drawn_[near]].push_back({parameter, int(places_.size())});
        });
        places_.push_back(place);
    }

    void cutAtCrossingsOf(int entity)
    {
        tree_.visit(tracks_[entity].box(), [&](int near) {
            if (drawn_[near] >= entity)
                for (const Vec2& place : crossingsOf(tracks_[entity], tracks_[drawn_[near]]))
                    cutAt(place);
        });
    }

    std::vector<int> makeJunctions()
    {
        const BoxTree tree(places_, [](const Vec2& place) { return Box2(place); });
        solver::DisjointSets sets(places_.size());
        for (int place = 0; place < std::ssize(places_); ++place)
            tree.visit(widened(Box2(places_[place]), nearness), [&](int near) { sets.join(place, near); });
        std::vector<int> junctions(places_.size(), -1);
        for (int place = 0; place < std::ssize(places_); ++place) {
            int& junction = junctions[sets.rootOf(place)];
            if (junction < 0) {
                junction = int(network_.junctions.size());
                network_.junctions.push_back({places_[place], {}});
            }
            junctions[place] = junction;
        }
        return junctions;
    }

    void addWaysOf(int entity, const std::vector<int>& junctionOfPlace)
    {
        const Track& track = tracks_[entity];
        std::vector<Cut>& cuts = cuts_[entity];
        std::ranges::sort(cuts);
        if (track.ends().empty())
            cuts.push_back({cuts.front().parameter + 1, cuts.front().place});
        else
            network_.ends[entity] = {junctionOfPlace[cuts.front().place], junctionOfPlace[cuts.back().place]};

        std::vector<Cut> distinct;
        for (const Cut& cut : cuts) {
            if (distinct.empty() || junctionOfPlace[cut.place] != junctionOfPlace[distinct.back().place] ||
                (track.curve().at(std::lerp(distinct.back().parameter, cut.parameter, 0.4)) - places_[cut.place])
                        .norm() > 8 * nearness)
                distinct.push_back(cut);
        }
        distinct.back().parameter = cuts.back().parameter;
        for (std::size_t each = 1; each < distinct.size(); ++each)
            addWays({entity, distinct[each - 1].parameter, distinct[each].parameter},
                    junctionOfPlace[distinct[each - 1].place], junctionOfPlace[distinct[each].place]);
    }

    void addWays(const Stretch& stretch, int from, int to)
    {
        const auto isDouble = [&](int way) {
            return network_.headOf(way) == to && runsAlong(stretch, network_.ways[way].stretch);
        };
        if (std::ranges::any_of(network_.junctions[from].ways, isDouble))
            return;
        for (const Network::Way& way :
             {Network::Way{stretch, from}, {{stretch.entity, stretch.to, stretch.from}, to}}) {
            network_.junctions[way.from].ways.push_back(int(network_.ways.size()));
            network_.ways.push_back(way);
        }
    }

    [[nodiscard]] Vec2 pointOf(const Stretch& stretch, double share) const
    {
        return tracks_[stretch.entity].curve().at(std::lerp(stretch.from, stretch.to, share));
    }

    /// Of two stretches between the same junctions.
    [[nodiscard]] bool runsAlong(const Stretch& stretch, const Stretch& other) const
    {
        const Track& track = tracks_[other.entity];
        if (track.family() == Family::Line && tracks_[stretch.entity].family() == Family::Line)
            return true;
        const auto [from, to] = std::minmax(other.from, other.to);
        return std::ranges::all_of(std::array{0.5, 0.21, 0.83}, [&](double share) {
            const Vec2 point = pointOf(stretch, share);
            const double foot = footOn(track.curve(), point, std::lerp(other.from, other.to, share), from, to);
            return (track.curve().at(foot) - point).norm() <= 2 * nearness ||
                   std::ranges::any_of(track.passes(point), [&](double parameter) {
                       return (parameter < from ? parameter + 1 : parameter) <= to;
                   });
        });
    }

    /// Where the stretch is first so far from the junction. It must get so far at its middle or its end.
    [[nodiscard]] Vec2 exitOf(const Stretch& stretch, const Vec2& junction, double distance) const
    {
        const auto beyond = [&](double share) { return (pointOf(stretch, share) - junction).norm() - distance; };
        constexpr double step = 1.0 / 32;
        double share = step;
        while (share < 1 && beyond(share) < 0)
            share += step;
        const double before = std::min(beyond(share - step), 0.0);
        return pointOf(stretch, rootBetween(share - step, share, before, beyond(share), beyond)) - junction;
    }

    /// For two ways that set off nearly alike. They do not cross, so they are compared where they have parted the most.
    /// That also holds where their curvatures are equal, or their tangents differ by rounding alone.
    [[nodiscard]] bool isRightOf(int way, int other, const Vec2& junction, const Vec2& heading) const
    {
        const bool meetAgain = network_.headOf(way) == network_.headOf(other);
        const auto reachOf = [&](const Stretch& stretch) {
            return std::max((pointOf(stretch, 0.5) - junction).norm(),
                            meetAgain ? 0 : (pointOf(stretch, 1) - junction).norm());
        };
        const Stretch& a = network_.ways[way].stretch;
        const Stretch& b = network_.ways[other].stretch;
        const double distance = std::min(reachOf(a), reachOf(b));
        return angleFrom(heading, exitOf(a, junction, distance)) < angleFrom(heading, exitOf(b, junction, distance));
    }

    void putInOrder(Network::Junction& junction) const
    {
        struct Leaving {
            double angle;
            int way;
        };
        std::vector<Leaving> fan;
        for (const int way : junction.ways) {
            const Stretch& stretch = network_.ways[way].stretch;
            // A little way along, since a cut may fall just short of a spline's corner.
            const double share = std::min(25 * nearness / (pointOf(stretch, 0.5) - junction.at).norm(), 0.25);
            const Vec2 heading = tracks_[stretch.entity].curve().velocity(std::lerp(stretch.from, stretch.to, share)) *
                                 (stretch.to - stretch.from);
            fan.push_back({std::atan2(heading.y(), heading.x()), way});
        }
        std::ranges::sort(fan, {}, &Leaving::angle);

        // The list starts after the widest opening, so that no tie lies across its ends.
        const auto opening = [&](std::size_t before) {
            return fan[before].angle - (before > 0 ? fan[before - 1].angle : fan.back().angle - 2 * std::numbers::pi);
        };
        std::size_t widest = 0;
        for (std::size_t each = 1; each < fan.size(); ++each)
            if (opening(each) > opening(widest))
                widest = each;
        std::ranges::rotate(fan, fan.begin() + widest);

        const auto areSwapped = [&](const Leaving& earlier, const Leaving& later) {
            constexpr double tie = 0.05;
            return std::abs(std::remainder(later.angle - earlier.angle, 2 * std::numbers::pi)) < tie &&
                   isRightOf(later.way, earlier.way, junction.at, {std::cos(later.angle), std::sin(later.angle)});
        };
        for (std::size_t each = 1; each < fan.size(); ++each)
            for (std::size_t at = each; at > 0 && areSwapped(fan[at - 1], fan[at]); --at)
                std::swap(fan[at - 1], fan[at]);
        std::ranges::transform(fan, junction.ways.begin(), &Leaving::way);
    }

    std::vector<Track> tracks_;
    std::vector<int> drawn_;
    BoxTree tree_;
    std::vector<Vec2> places_;
    std::set<std::pair<double, double>> seen_;
    std::vector<std::vector<Cut>> cuts_;
    Network network_;
};

/// Whether it can lie in a plane with its ways in their order, by Euler's formula.
bool isPlanar(const Network& network)
{
    solver::DisjointSets islands(network.junctions.size());
    solver::DisjointSets walks(network.ways.size());
    std::ptrdiff_t sum = -std::ssize(network.ways) / 2;
    for (const Network::Junction& junction : network.junctions) {
        for (std::size_t each = 0; each < junction.ways.size(); ++each) {
            const int way = junction.ways[each];
            islands.join(network.ways[way].from, network.headOf(way));
            walks.join(way, junction.ways[(each + 1) % junction.ways.size()] ^ 1);
        }
    }
    for (int junction = 0; junction < std::ssize(network.junctions); ++junction)
        if (!network.junctions[junction].ways.empty())
            sum += islands.rootOf(junction) == junction ? -1 : 1;
    for (int way = 0; way < std::ssize(network.ways); ++way)
        sum += walks.rootOf(way) == way ? 1 : 0;
    return sum == 0;
}

} // namespace

Network networkOf(std::span<const Entity> entities)
{
    Network network = Weaver(entities).weave();
    // Curves that miss one another by just about `nearness` can seem to meet in one place and not in the next. They
    // plainly meet in a smaller copy, which has the same parameters.
    for (const double shrinking : {4, 16, 64}) {
        if (isPlanar(network))
            break;
        std::vector<Entity> small(entities.begin(), entities.end());
        for (Entity& entity : small) {
            entity.radius /= shrinking;
            for (Vec2& point : entity.points)
                point /= shrinking;
        }
        network = Weaver(small).weave();
        for (Network::Junction& junction : network.junctions)
            junction.at *= shrinking;
    }
    return network;
}

} // namespace scriber::figure
