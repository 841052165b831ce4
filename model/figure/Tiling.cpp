#include "model/figure/Tiling.h"

#include "model/figure/Fence.h"
#include "model/solver/DisjointSets.h"

#include <utility>

namespace scriber::figure {
namespace {

/// Makes one stretch of two that follow each other on one curve, and says whether it did.
bool absorb(Stretch& stretch, const Stretch& next, std::span<const Entity> entities)
{
    if (stretch.entity != next.entity || (stretch.to > stretch.from) != (next.to > next.from))
        return false;
    const bool isEndless = startOf(entities[next.entity]) == Ref::whole;
    if (!isEndless && stretch.to != next.from)
        return false;
    stretch.to = next.to + std::round(stretch.to - next.from);
    return true;
}

Loop loopOf(std::span<const int> ways, const Network& network, std::span<const Entity> entities)
{
    Loop loop;
    for (const int way : ways)
        if (loop.empty() || !absorb(loop.back(), network.ways[way].stretch, entities))
            loop.push_back(network.ways[way].stretch);
    if (loop.size() > 1 && absorb(loop.back(), loop.front(), entities))
        loop.erase(loop.begin());
    for (Stretch& stretch : loop) {
        const double turns = std::floor(std::min(stretch.from, stretch.to));
        stretch.from -= turns;
        stretch.to -= turns;
    }
    // A whole circle starts where its curve does, whatever once touched it.
    if (Stretch& only = loop.front(); loop.size() == 1 && startOf(entities[only.entity]) == Ref::whole)
        only = only.from < only.to ? Stretch{only.entity, 0, 1} : Stretch{only.entity, 1, 0};
    return loop;
}

class Tiler {
public:
    Tiler(std::span<const Entity> entities, const Network& network, const std::vector<bool>& isKept)
        : entities_(entities),
          network_(network),
          next_(network.ways.size(), -1),
          placeInPath_(network.junctions.size(), -1),
          islands_(network.junctions.size())
    {
        tiling_.leftOf.assign(network.ways.size(), Tiling::outside);
        std::vector<int> fan;
        for (const Network::Junction& junction : network.junctions) {
            fan.clear();
            std::ranges::copy_if(junction.ways, std::back_inserter(fan), [&](int way) { return isKept[way]; });
            for (std::size_t each = 0; each < fan.size(); ++each) {
                next_[fan[each] ^ 1] = fan[(each > 0 ? each : fan.size()) - 1];
                islands_.join(network.ways[fan[each]].from, network.headOf(fan[each]));
            }
        }
    }

    Tiling tile() &&
    {
        std::vector<Walk> shores;
        for (int way = 0; way < std::ssize(next_); ++way) {
            if (next_[way] < 0)
                continue;
            Walk walk = walkFrom(way);
            if (walk.region.outer.empty()) {
                shores.push_back(std::move(walk));
                continue;
            }
            for (const int each : walk.ways)
                tiling_.leftOf[each] = int(tiling_.regions.size());
            islandOfRegion_.push_back(islands_.rootOf(network_.ways[way].from));
            outerAreas_.push_back(walk.outerArea);
            tiling_.regions.push_back(std::move(walk.region));
        }
        placeIslands(shores);
        return std::move(tiling_);
    }

private:
    struct Walk {
        std::vector<int> ways;
        Region region; ///< With no outer loop, if the walk goes round the outside of an island.
        double outerArea = 0;
    };

    /// Always turns left. Wherever it comes back to a junction, it has closed a loop.
    Walk walkFrom(int way)
    {
        Walk walk;
        std::vector<int> path;
        for (; next_[way] >= 0; way = std::exchange(next_[way], -1)) {
            walk.ways.push_back(way);
            placeInPath_[network_.ways[way].from] = int(path.size());
            path.push_back(way);
            const int start = placeInPath_[network_.headOf(way)];
            if (start < 0)
                continue;
            const std::span<const int> ring = std::span(path).subspan(start);
            if (ring.front() != (way ^ 1))
                addLoop(loopOf(ring, network_, entities_), walk);
            for (const int each : ring)
                placeInPath_[network_.ways[each].from] = -1;
            path.resize(start);
        }
        return walk;
    }

    void addLoop(Loop loop, Walk& walk) const
    {
        const double area = areaOf(entities_, loop);
        walk.region.area += area;
        if (area < 0) {
            walk.region.holes.push_back(std::move(loop));
        } else if (area > walk.outerArea) {
            walk.region.outer = std::move(loop);
            walk.outerArea = area;
        }
    }

    /// Each island is a hole in the smallest region of another that surrounds it.
    void placeIslands(std::vector<Walk>& shores)
    {
        std::vector<Region>& regions = tiling_.regions;
        std::vector<Vec2> landmarks;
        landmarks.reserve(shores.size());
        for (const Walk& shore : shores)
            landmarks.push_back(network_.junctions[network_.ways[shore.ways.front()].from].at);
        const BoxTree tree(landmarks, [](const Vec2& landmark) { return Box2(landmark); });

        std::vector<int> rising(regions.size());
        std::iota(rising.begin(), rising.end(), 0);
        std::ranges::stable_sort(rising, {}, [&](int region) { return outerAreas_[region]; });

        std::vector<bool> isPlaced(shores.size());
        for (const int place : rising) {
            Region& region = regions[place];
            const Fence outer(entities_, region.outer);
            std::vector<int> within;
            tree.visit(outer.box(), [&](int shore) {
                if (!isPlaced[shore] &&
                    islands_.rootOf(network_.ways[shores[shore].ways.front()].from) != islandOfRegion_[place] &&
                    outer.surrounds(landmarks[shore]))
                    within.push_back(shore);
            });
            std::ranges::sort(within);
            for (const int shore : within) {
                isPlaced[shore] = true;
                region.area += shores[shore].region.area;
                std::ranges::move(shores[shore].region.holes, std::back_inserter(region.holes));
                for (const int way : shores[shore].ways)
                    tiling_.leftOf[way] = place;
            }
            region.inside =
                region.holes.empty() ? outer.pointWithin() : Fence(entities_, region.outer, region.holes).pointWithin();
        }
    }

    std::span<const Entity> entities_;
    const Network& network_;
    /// For each way that is still to be walked, the one that follows it.
    std::vector<int> next_;
    std::vector<int> placeInPath_;
    solver::DisjointSets islands_;
    std::vector<int> islandOfRegion_;
    std::vector<double> outerAreas_;
    Tiling tiling_;
};

} // namespace

Tiling tilingOf(std::span<const Entity> entities, const Network& network, const std::vector<bool>& isKept)
{
    return Tiler(entities, network, isKept).tile();
}

} // namespace scriber::figure
