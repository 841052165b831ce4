#include "model/figure/Regions.h"

#include "model/figure/Fence.h"
#include "model/figure/Gaps.h"
#include "model/figure/Nesting.h"

#include <utility>

namespace scriber::figure {

Outlines outlinesOf(std::span<const Entity> entities)
{
    const Network network = networkOf(entities);
    Tiling tiling = tilingOf(entities, network, std::vector(network.ways.size(), true));
    const Nesting nesting(entities.size(), network, tiling);
    const std::vector<int> depths = nesting.depths();
    Outlines outlines;
    outlines.crossings = nesting.selfCrossings();
    outlines.regions = std::move(tiling.regions);
    for (std::size_t region = 0; region < depths.size(); ++region)
        outlines.regions[region].depth = depths[region];
    for (const Network::Junction& junction : network.junctions)
        if (junction.ways.size() == 1)
            outlines.looseEnds.push_back(junction.at);
    if (!outlines.looseEnds.empty())
        outlines.gaps = gapsIn(entities, network, outlines.regions);
    return outlines;
}

bool contains(std::span<const Entity> entities, const Region& region, const Vec2& point)
{
    const auto surrounds = [&](const Loop& loop) { return Fence(entities, loop).surrounds(point); };
    return surrounds(region.outer) && std::ranges::none_of(region.holes, surrounds);
}

std::vector<Region> joined(std::span<const Entity> entities, const std::vector<Region>& regions)
{
    if (regions.size() < 2)
        return regions;
    const Network network = networkOf(entities);
    const Tiling tiling = tilingOf(entities, network, std::vector(network.ways.size(), true));
    const BoxTree insides(tiling.regions, [](const Region& region) { return Box2(region.inside); });
    std::vector<bool> isChosen(tiling.regions.size());
    for (const Region& region : regions) {
        const Fence fence(entities, region.outer, region.holes);
        insides.visit(fence.box(), [&](int place) {
            isChosen[place] = isChosen[place] || fence.surrounds(tiling.regions[place].inside);
        });
    }

    const auto hasChosenOnLeft = [&](int way) {
        return tiling.leftOf[way] != Tiling::outside && isChosen[tiling.leftOf[way]];
    };
    std::vector<bool> isRim(network.ways.size());
    for (int way = 0; way < std::ssize(isRim); ++way)
        isRim[way] = hasChosenOnLeft(way) != hasChosenOnLeft(way ^ 1);
    Tiling coarse = tilingOf(entities, network, isRim);
    std::vector<Region> result;
    for (int way = 0; way < std::ssize(isRim); ++way)
        if (isRim[way] && hasChosenOnLeft(way) && coarse.leftOf[way] != Tiling::outside)
            if (Region& region = coarse.regions[coarse.leftOf[way]]; !region.outer.empty())
                result.push_back(std::exchange(region, {}));
    return result;
}

std::vector<Vec2> polygonOf(std::span<const Entity> entities, const Loop& loop, double tolerance)
{
    std::vector<Vec2> points;
    for (const Stretch& stretch : loop) {
        const std::vector<Vec2> part = Curve(entities[stretch.entity]).polyline(tolerance, stretch.from, stretch.to);
        points.insert(points.end(), part.begin(), part.end() - 1);
    }
    return points;
}

} // namespace scriber::figure
