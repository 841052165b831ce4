#include "model/figure/Gaps.h"

#include "model/figure/Fence.h"
#include "model/solver/DisjointSets.h"

#include <utility>

namespace scriber::figure {
namespace {

class GapFinder {
public:
    GapFinder(std::span<const Entity> entities, const Network& network, const std::vector<Region>& regions)
        : entities_(entities),
          network_(network),
          regions_(regions),
          waysOfEnds_(network.junctions.size()),
          strandAt_(network.junctions.size(), -1)
    {
        for (int entity = 0; entity < std::ssize(entities); ++entity) {
            const auto [start, end] = network.ends[entity];
            if (start < 0)
                continue;
            const auto isDouble = [&](const Step& step) { return step.to == end; };
            if (std::ranges::any_of(waysOfEnds_[start], isDouble))
                continue;
            waysOfEnds_[start].push_back({{entity, 0, 1}, end});
            waysOfEnds_[end].push_back({{entity, 1, 0}, start});
        }
        for (int junction = 0; junction < std::ssize(network.junctions); ++junction) {
            if (!isLoose(junction))
                continue;
            loose_.push_back(junction);
            if (strandAt_[junction] < 0)
                addStrandFrom(junction);
        }
    }

    [[nodiscard]] std::vector<std::array<Vec2, 2>> gaps() const
    {
        std::vector<std::array<Vec2, 2>> found;
        std::vector<bool> isInRing(strands_.size());
        for (const auto& [first, second] : narrowGapsInRings()) {
            found.push_back({at(first), at(second)});
            isInRing[strandAt_[first]] = isInRing[strandAt_[second]] = true;
        }
        const BoxTree insides(regions_, [](const Region& region) { return Box2(region.inside); });
        for (std::size_t each = 0; each < strands_.size(); ++each)
            if (!isInRing[each] && isOpenOutline(strands_[each], insides))
                found.push_back({at(strands_[each].first), at(strands_[each].last)});
        return found;
    }

private:
    struct Step {
        Stretch stretch;
        int to;
    };
    /// Curves joined end to end, from a loose end to a fork or to whatever end comes last.
    struct Strand {
        int first;
        int last;
        std::vector<Vec2> points;
        double length = 0;
    };

    [[nodiscard]] bool isLoose(int junction) const { return network_.junctions[junction].ways.size() == 1; }
    [[nodiscard]] const Vec2& at(int junction) const { return network_.junctions[junction].at; }

    void addStrandFrom(int first)
    {
        Strand strand{first, first, {at(first)}};
        for (int before = -1; waysOfEnds_[strand.last].size() == (before < 0 ? 1 : 2);) {
            const std::vector<Step>& steps = waysOfEnds_[strand.last];
            const Step& step = steps[steps.front().to == before ? 1 : 0];
            for (const Chord& chord :
                 chordsOf(Curve(entities_[step.stretch.entity]), step.stretch.from, step.stretch.to)) {
                strand.points.push_back(chord.end);
                strand.length += (chord.end - chord.start).norm();
            }
            before = std::exchange(strand.last, step.to);
        }
        strandAt_[first] = int(strands_.size());
        if (isLoose(strand.last))
            strandAt_[strand.last] = int(strands_.size());
        strands_.push_back(std::move(strand));
    }

    /// Whether two loose ends are what sticks out of a corner that is closed.
    [[nodiscard]] bool overshoot(int first, int second) const
    {
        const int corner = network_.headOf(network_.junctions[first].ways.front());
        return corner == network_.headOf(network_.junctions[second].ways.front()) &&
               network_.junctions[corner].ways.size() > 2;
    }

    /// Pairs of loose ends that are each other's nearest, and near for the length of their strands.
    [[nodiscard]] std::vector<std::array<int, 2>> narrowGaps() const
    {
        constexpr double widestShare = 0.05;
        const BoxTree tree(loose_, [&](int junction) { return Box2(at(junction)); });
        std::vector<int> nearest(network_.junctions.size(), -1);
        for (const int junction : loose_) {
            const Strand& strand = strands_[strandAt_[junction]];
            double least = widestShare * strand.length;
            tree.visit(widened(Box2(at(junction)), least), [&](int place) {
                const Strand& other = strands_[strandAt_[loose_[place]]];
                const double apart = (at(loose_[place]) - at(junction)).norm();
                // Two straight lines side by side are no outline.
                const bool isBeside = strand.points.size() == 2 && other.points.size() == 2 &&
                                      std::abs(cross((strand.points[1] - strand.points[0]).normalized(),
                                                     (other.points[1] - other.points[0]).normalized())) < 0.01;
                if (loose_[place] != junction && apart < least && !isBeside) {
                    least = apart;
                    nearest[junction] = loose_[place];
                }
            });
        }
        std::vector<std::array<int, 2>> pairs;
        for (const int junction : loose_)
            if (const int other = nearest[junction];
                other > junction && nearest[other] == junction && !overshoot(junction, other))
                pairs.push_back({junction, other});
        return pairs;
    }

    /// Those that would close something, if all were closed.
    [[nodiscard]] std::vector<std::array<int, 2>> narrowGapsInRings() const
    {
        const int firmGround = int(strands_.size());
        solver::DisjointSets linked(strands_.size() + 1);
        for (int strand = 0; strand < firmGround; ++strand)
            if (!isLoose(strands_[strand].last))
                linked.join(firmGround, strand);
        std::vector<std::array<int, 2>> pairs = narrowGaps();
        std::vector<int> closing;
        for (const auto& [first, second] : pairs) {
            if (linked.rootOf(strandAt_[first]) == linked.rootOf(strandAt_[second]))
                closing.push_back(strandAt_[first]);
            linked.join(strandAt_[first], strandAt_[second]);
        }
        std::vector<bool> isRing(strands_.size() + 1);
        for (const int strand : closing)
            isRing[linked.rootOf(strand)] = true;
        std::erase_if(pairs, [&](const auto& pair) { return !isRing[linked.rootOf(strandAt_[pair[0]])]; });
        return pairs;
    }

    /// Whether it goes most of the way round, or would hold a whole region if its ends were joined.
    [[nodiscard]] bool isOpenOutline(const Strand& strand, const BoxTree& insides) const
    {
        if (strand.points.size() < 3 || !isLoose(strand.last) || overshoot(strand.first, strand.last))
            return false;
        if ((at(strand.last) - at(strand.first)).norm() < strand.length / 3)
            return true;
        std::vector<Entity> sides;
        Loop loop;
        for (std::size_t each = 0; each < strand.points.size(); ++each) {
            sides.push_back(line(strand.points[each], strand.points[(each + 1) % strand.points.size()]));
            loop.push_back({int(each), 0, 1});
        }
        const Fence fence(sides, loop);
        bool holdsOne = false;
        insides.visit(fence.box(), [&](int place) {
            const Region& region = regions_[place];
            holdsOne = holdsOne || (region.depth == 0 && fence.surrounds(region.inside) &&
                                    fence.box().contains(Fence(entities_, region.outer).box()));
        });
        return holdsOne;
    }

    std::span<const Entity> entities_;
    const Network& network_;
    const std::vector<Region>& regions_;
    /// For each junction, the whole entities that lead away from it.
    std::vector<std::vector<Step>> waysOfEnds_;
    std::vector<int> loose_;
    std::vector<Strand> strands_;
    /// For each junction that is a loose end.
    std::vector<int> strandAt_;
};

} // namespace

std::vector<std::array<Vec2, 2>> gapsIn(std::span<const Entity> entities, const Network& network,
                                        const std::vector<Region>& regions)
{
    return GapFinder(entities, network, regions).gaps();
}

} // namespace scriber::figure
