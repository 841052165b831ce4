#include "model/figure/Nesting.h"

#include "model/solver/DisjointSets.h"

#include <algorithm>
#include <utility>

namespace scriber::figure {

Nesting::Nesting(std::size_t entityCount, const Network& network, const Tiling& tiling)
    : network_(network),
      tiling_(tiling),
      isStray_(entityCount),
      endingAt_(network.junctions.size()),
      outlines_(entityCount)
{
    findStrays();
    solver::DisjointSets sets(entityCount);
    for (const std::vector<int>& ending : endingAt_)
        for (const int entity : ending)
            sets.join(ending.front(), entity);
    for (int entity = 0; entity < std::ssize(outlines_); ++entity)
        outlines_[entity] = sets.rootOf(entity);
}

void Nesting::findStrays()
{
    // What bounds nothing is in no ring, even if it leads from one ring to another.
    for (const Network::Way& way : network_.ways)
        isStray_[way.stretch.entity] = true;
    for (int way = 0; way < std::ssize(network_.ways); ++way)
        if (tiling_.divides(way))
            isStray_[network_.ways[way].stretch.entity] = false;
    for (int entity = 0; entity < std::ssize(isStray_); ++entity)
        for (const int junction : network_.ends[entity])
            if (junction >= 0 && !isStray_[entity])
                endingAt_[junction].push_back(entity);

    for (int first = 0; first < std::ssize(endingAt_); ++first) {
        for (int junction = first; endingAt_[junction].size() == 1;) {
            const int entity = endingAt_[junction].front();
            isStray_[entity] = true;
            endingAt_[junction].clear();
            junction = network_.ends[entity][network_.ends[entity][0] == junction ? 1 : 0];
            std::erase(endingAt_[junction], entity);
        }
    }
}

// The outlines are peeled off from outside. Each round takes those that can be reached, with the strays that touch
// them, and what that lays open has the round's number as its depth.
std::vector<int> Nesting::depths() const
{
    std::vector<std::vector<int>> waysOfOutline(outlines_.size());
    std::vector<std::vector<int>> waysOfRegion(tiling_.regions.size());
    std::vector<int> reached;
    for (int way = 0; way < std::ssize(network_.ways); ++way) {
        if (!tiling_.divides(way))
            continue;
        waysOfOutline[outlineOf(way)].push_back(way);
        (tiling_.leftOf[way] == Tiling::outside ? reached : waysOfRegion[tiling_.leftOf[way]]).push_back(way);
    }

    std::vector<bool> isPeeled(outlines_.size());
    const auto peel = [&](std::vector<int> ways) {
        while (!ways.empty()) {
            const int outline = outlineOf(ways.back());
            ways.pop_back();
            if (isPeeled[outline])
                continue;
            isPeeled[outline] = true;
            for (const int way : waysOfOutline[outline])
                std::ranges::copy_if(
                    network_.junctions[network_.ways[way].from].ways, std::back_inserter(ways),
                    [&](int other) { return isStray_[outlineOf(other)] && !isPeeled[outlineOf(other)]; });
        }
    };

    std::vector<int> depths(tiling_.regions.size(), -1);
    for (int depth = 0; !reached.empty(); ++depth) {
        peel(reached);
        for (std::vector<int> open = std::exchange(reached, {}); !open.empty();) {
            const int way = open.back();
            open.pop_back();
            const int beyond = tiling_.leftOf[way ^ 1];
            if (beyond == Tiling::outside || depths[beyond] >= 0)
                continue;
            if (isPeeled[outlineOf(way)]) {
                depths[beyond] = depth;
                open.insert(open.end(), waysOfRegion[beyond].begin(), waysOfRegion[beyond].end());
            } else {
                reached.push_back(way);
            }
        }
        std::erase_if(reached, [&](int way) { return depths[tiling_.leftOf[way ^ 1]] >= 0; });
    }
    return depths;
}

std::vector<Vec2> Nesting::selfCrossings() const
{
    std::vector<bool> hasFork(outlines_.size());
    for (const std::vector<int>& ending : endingAt_)
        if (ending.size() > 2)
            hasFork[outlines_[ending.front()]] = true;

    std::vector<Vec2> places;
    std::vector<int> passing;
    for (const Network::Junction& junction : network_.junctions) {
        passing.clear();
        for (const int way : junction.ways)
            if (!isStray_[outlineOf(way)] && !hasFork[outlineOf(way)])
                passing.push_back(outlineOf(way));
        std::ranges::sort(passing);
        for (std::size_t fourth = 3; fourth < passing.size(); ++fourth) {
            if (passing[fourth] == passing[fourth - 3]) {
                places.push_back(junction.at);
                break;
            }
        }
    }
    return places;
}

} // namespace scriber::figure
