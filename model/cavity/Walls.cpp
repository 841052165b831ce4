#include "model/cavity/Walls.h"

#include "model/base/WayLog.h"

#include <map>

namespace scriber::cavity {
namespace {

std::vector<Stride> stridesOf(const InnerWall& wall)
{
    std::vector<Stride> strides;
    for (const std::vector<Stride>& loop : wall.tile.loops)
        strides.insert(strides.end(), loop.begin(), loop.end());
    return strides;
}

/// The tiles of all layers, as walls that lie under no face yet.
std::vector<InnerWall> tiledBy(const std::vector<Link>& links, const Layers& layers)
{
    std::map<std::size_t, std::vector<std::size_t>> byLayer;
    for (std::size_t link = 0; link < links.size(); ++link)
        for (const std::size_t layer : links[link].layers)
            byLayer[layer].push_back(link);
    std::vector<InnerWall> walls;
    for (const auto& [layer, own] : byLayer)
        for (Tile& tile : tilesOf(layers.all[layer], links, own))
            walls.push_back({layer, std::move(tile)});
    return walls;
}

class WallChooser {
public:
    WallChooser(const Layers& layers, const Skeleton& skeleton, const DepthGauge& gauge)
        : layers_(layers), links_(skeleton.links), gauge_(gauge)
    {
    }

    Enclosure run()
    {
        for (InnerWall& wall : tiledBy(links_, layers_))
            if (isDeep(wall))
                consider(std::move(wall));
        double lost = 0;
        for (bool isDone = false; !isDone;) {
            for (std::set<std::size_t> loose = fringes(); !loose.empty(); loose = fringes())
                for (const std::size_t wall : loose)
                    lost += remove(wall);
            const std::set<std::size_t> inner = partitions();
            for (const std::size_t wall : inner)
                remove(wall);
            isDone = inner.empty();
        }
        double kept = 0;
        for (const Candidate& each : walls_)
            kept += each.isRemoved ? 0 : each.wall.tile.area;
        // A little is always lost in the sharp corners.
        if (lost > 0.01 * kept) {
            qCDebug(wayLog) << "the cavity leaks";
            return {};
        }
        return merged();
    }

private:
    struct Candidate {
        InnerWall wall;
        bool isUnderFace = false; ///< Straight under, and so not on the margin of a sheet.
        bool isRemoved = false;
    };
    struct Use {
        std::size_t wall = 0;
        bool isForward = true;
    };

    [[nodiscard]] bool isDeep(const InnerWall& wall) const
    {
        const auto isBeyondJoint = [&](const Stride& stride) {
            const Joint* joint = links_[stride.link].joint;
            return joint && std::ranges::any_of(std::array{0, 1}, [&](int side) {
                       return joint->layers[side] == wall.layer && joint->isOnLeft[side] != stride.isForward;
                   });
        };
        const std::vector<Vec3>& samples = wall.tile.samples;
        return std::ranges::none_of(stridesOf(wall), isBeyondJoint) &&
               std::ranges::any_of(samples, [&](const Vec3& point) { return layers_.all[wall.layer].owns(point); }) &&
               std::ranges::all_of(samples, [&](const Vec3& point) { return gauge_.isDeep(point); });
    }

    /// Two sheets that lie back to back enclose nothing, as in a rib that is just two walls thick.
    void consider(InnerWall wall)
    {
        const Layer& layer = layers_.all[wall.layer];
        std::set<bool> senses;
        const Sheet* nearest = nullptr;
        double least = qInf();
        for (const Sheet& sheet : layer.sheets) {
            for (const Vec3& point : wall.tile.samples) {
                const double distance =
                    sheet.box.contains(point) ? gauge_.distanceTo(sheet.face, point, 20 * layer.depth) : qInf();
                if (distance < least) {
                    least = distance;
                    nearest = &sheet;
                }
                if (distance < sheet.depth + layer.close) {
                    wall.faces.insert(sheet.face);
                    senses.insert(sheet.isReversed);
                    break;
                }
            }
        }
        if (!nearest || senses.size() > 1)
            return;
        wall.faces.insert(nearest->face);
        wall.isReversed = nearest->isReversed;
        for (const Stride& stride : stridesOf(wall))
            uses_[stride.link].push_back({walls_.size(), stride.isForward});
        walls_.push_back({std::move(wall), !senses.empty()});
    }

    /// Returns its area if it should have stayed.
    double remove(std::size_t number)
    {
        Candidate& gone = walls_[number];
        gone.isRemoved = true;
        for (const Stride& stride : stridesOf(gone.wall))
            std::erase_if(uses_.at(stride.link), [&](const Use& use) { return use.wall == number; });
        return gone.isUnderFace ? gone.wall.tile.area : 0;
    }

    /// The walls that have a link to themselves.
    [[nodiscard]] std::set<std::size_t> fringes() const
    {
        std::set<std::size_t> found;
        for (const auto& [link, uses] : uses_)
            if (uses.size() == 1)
                found.insert(uses[0].wall);
        return found;
    }

    /// The walls that have the cavity on both sides. Going round a link, their outside faces the inside of the next.
    [[nodiscard]] std::set<std::size_t> partitions() const
    {
        std::set<std::size_t> found;
        for (const auto& [link, uses] : uses_) {
            if (uses.size() < 3)
                continue;
            const Track::Node middle = links_[link].middle();
            const Vec3 run = middle.velocity.normalized();
            const Vec3 zero = run.unitOrthogonal();
            std::multimap<double, Use> fan;
            for (const Use& use : uses) {
                const Vec3 normal = layers_.all[walls_[use.wall].wall.layer].probe.footOf(middle.point).normal;
                const Vec3 inward = normal.cross(use.isForward ? run : -run);
                fan.emplace(std::atan2(run.cross(zero).dot(inward), zero.dot(inward)), use);
            }
            const auto looksAhead = [&](const Use& use) { return use.isForward != walls_[use.wall].wall.isReversed; };
            Use before = fan.rbegin()->second;
            for (const auto& [angle, use] : fan) {
                if (looksAhead(before) == looksAhead(use))
                    found.insert(looksAhead(use) ? before.wall : use.wall);
                before = use;
            }
        }
        return found;
    }

    /// The links that still part two layers, and the seams, with the layers that use them.
    [[nodiscard]] std::map<std::size_t, Link> linksInUse() const
    {
        std::map<std::size_t, Link> used;
        for (const auto& [number, uses] : uses_) {
            Link link = links_[number];
            link.layers.clear();
            for (const Use& use : uses)
                link.layers.insert(walls_[use.wall].wall.layer);
            if (link.layers.size() > (link.seamAxis ? 0 : 1))
                used[number] = link;
        }
        return used;
    }

    /// Joins links at the knots where no other arrives, and draws the tiles again.
    [[nodiscard]] Enclosure merged() const
    {
        std::map<std::size_t, Link> used = linksInUse();
        std::map<std::size_t, std::vector<std::size_t>> atKnots;
        std::map<std::size_t, std::vector<std::size_t>> parts;
        for (const auto& [number, link] : used) {
            parts[number] = {number};
            for (const std::size_t knot : link.knots)
                atKnots[knot].push_back(number);
        }
        for (auto& [knot, pair] : atKnots) {
            if (pair.size() != 2 || pair[0] == pair[1])
                continue;
            if (used.at(pair[0]).knots[1] != knot)
                std::swap(pair[0], pair[1]);
            const std::size_t second = pair[1];
            Link& link = used.at(pair[0]);
            const Link& next = used.at(second);
            if (link.track != next.track || link.layers != next.layers || link.knots[1] != next.knots[0])
                continue;
            link.to += next.to - next.from;
            link.knots[1] = next.knots[1];
            std::ranges::copy(parts.at(second), std::back_inserter(parts.at(pair[0])));
            std::ranges::replace(atKnots.at(link.knots[1]), second, std::size_t(pair[0]));
            used.erase(second);
        }
        Enclosure enclosure;
        std::vector<std::vector<std::size_t>> origins;
        for (const auto& [number, link] : used) {
            enclosure.links.push_back(link);
            origins.push_back(parts.at(number));
        }
        for (InnerWall& wall : tiledBy(enclosure.links, layers_)) {
            for (const Stride& stride : stridesOf(wall))
                for (const std::size_t origin : origins[stride.link])
                    inherit(wall, {origin, stride.isForward});
            if (!wall.faces.empty())
                enclosure.walls.push_back(std::move(wall));
        }
        return enclosure;
    }

    /// From the wall on its layer that had this stride, if one did.
    void inherit(InnerWall& whole, const Stride& stride) const
    {
        for (const Use& use : uses_.at(stride.link)) {
            if (const InnerWall& part = walls_[use.wall].wall;
                part.layer == whole.layer && use.isForward == stride.isForward) {
                whole.isReversed = part.isReversed;
                whole.faces.insert(part.faces.begin(), part.faces.end());
            }
        }
    }

    const Layers& layers_;
    const std::vector<Link>& links_;
    const DepthGauge& gauge_;
    std::vector<Candidate> walls_;
    std::map<std::size_t, std::vector<Use>> uses_; ///< By link.
};

} // namespace

Enclosure enclosureOf(const Layers& layers, const Skeleton& skeleton, const DepthGauge& gauge)
{
    return WallChooser(layers, skeleton, gauge).run();
}

} // namespace scriber::cavity
