#include "picking/BvhBuilder.h"

#include <algorithm>
#include <future>
#include <optional>

namespace scriber {
namespace {

constexpr int binCount = 16;
/// Deeper than this, ranges are simply halved. That limits the tree's depth, whatever the boxes are.
constexpr int heuristicDepth = 32;
constexpr std::size_t itemsWorthAThread = 10'000;

struct Range {
    std::span<BvhItem> items;
    FloatBox box;

    Range() = default;
    explicit Range(std::span<BvhItem> held) : items(held)
    {
        for (const BvhItem& item : items)
            box.extend(item.box);
    }
};

/// Sorts items into equal slices of the box around their centres.
class Binning {
public:
    explicit Binning(std::span<const BvhItem> items)
    {
        FloatBox centres;
        for (const BvhItem& item : items)
            centres.extend(item.box.center());
        low_ = centres.min();
        scale_ = (centres.sizes().array() > 1e-30F).select(binCount / centres.sizes().array(), 0.0F);
    }

    [[nodiscard]] Eigen::Array3i binsOf(const BvhItem& item) const
    {
        return ((item.box.center() - low_).array() * scale_).cast<int>().max(0).min(binCount - 1);
    }

private:
    Eigen::Vector3f low_;
    Eigen::Array3f scale_;
};

struct Bin {
    FloatBox box;
    std::size_t count = 0;

    void add(const FloatBox& more, std::size_t items)
    {
        box.extend(more);
        count += items;
    }
    /// A wide node tests eight boxes at once, so what lies below it costs far less than in proportion to its items.
    [[nodiscard]] float cost() const { return halfArea(box) * std::sqrt(float(count)); }
};

struct Cut {
    int axis;
    int firstRightBin;
};

std::optional<Cut> cheapestCut(std::span<const BvhItem> items, const Binning& binning)
{
    std::array<std::array<Bin, binCount>, 3> bins;
    for (const BvhItem& item : items) {
        const Eigen::Array3i index = binning.binsOf(item);
        for (int axis = 0; axis < 3; ++axis)
            bins[axis][index[axis]].add(item.box, 1);
    }

    std::optional<Cut> best;
    float bestCost = std::numeric_limits<float>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        std::array<float, binCount> rightCost{};
        Bin right;
        for (int bin = binCount - 1; bin > 0; --bin) {
            right.add(bins[axis][bin].box, bins[axis][bin].count);
            rightCost[bin] = right.cost();
        }
        Bin left;
        for (int bin = 1; bin < binCount; ++bin) {
            left.add(bins[axis][bin - 1].box, bins[axis][bin - 1].count);
            const float cost = left.cost() + rightCost[bin];
            if (left.count > 0 && left.count < items.size() && cost < bestCost) {
                bestCost = cost;
                best = Cut{axis, bin};
            }
        }
    }
    return best;
}

/// Reorders the items, and returns how many go left.
std::size_t split(std::span<BvhItem> items, int depth)
{
    if (items.size() > 2 && depth < heuristicDepth) {
        const Binning binning(items);
        if (const auto cut = cheapestCut(items, binning)) {
            const auto goesLeft = [&](const BvhItem& item) {
                return binning.binsOf(item)[cut->axis] < cut->firstRightBin;
            };
            return items.size() - std::ranges::partition(items, goesLeft).size();
        }
    }
    return items.size() / 2;
}

struct Builder {
    const BvhItem* firstItem;
    LeafSizes leafSizes;
    std::vector<BvhNode> nodes;

    /// Splits the first range among a node's lanes, and returns how many it used. An empty lane costs as much to test
    /// as a used one, so even a range that is small enough for a leaf is split.
    std::size_t fill(std::array<Range, BvhNode::width>& ranges, int depth) const
    {
        const auto urgency = [&](const Range& range) {
            const float size = depth < heuristicDepth ? halfArea(range.box) : float(range.items.size());
            return std::pair(range.items.size() > leafSizes.whole, size);
        };
        std::size_t used = 1;
        while (used < ranges.size()) {
            Range& largest = *std::ranges::max_element(std::span(ranges).first(used), {}, urgency);
            if (largest.items.size() <= leafSizes.whole)
                break;
            const std::size_t left = split(largest.items, depth);
            ranges[used++] = Range(largest.items.subspan(left));
            largest = Range(largest.items.first(left));
        }
        return used;
    }

    std::uint32_t adopt(const std::vector<BvhNode>& subtree)
    {
        const auto base = std::uint32_t(nodes.size());
        for (BvhNode node : subtree) {
            for (std::size_t lane = 0; lane < BvhNode::width; ++lane)
                node.child[lane] += node.count[lane] == 0 && node.child[lane] != BvhNode::none ? base : 0;
            nodes.push_back(node);
        }
        return base;
    }

    std::uint32_t addNode(const Range& whole, int depth)
    {
        std::array<Range, BvhNode::width> ranges{whole};
        const std::size_t used = fill(ranges, depth);
        std::array<std::future<std::vector<BvhNode>>, BvhNode::width> apart;
        for (std::size_t lane = 0; lane < used; ++lane)
            if (depth < 2 && ranges[lane].items.size() > itemsWorthAThread)
                apart[lane] = std::async([&, lane] {
                    Builder builder{firstItem, leafSizes, {}};
                    builder.addNode(ranges[lane], depth + 1);
                    return std::move(builder.nodes);
                });

        const auto index = std::uint32_t(nodes.size());
        nodes.emplace_back();
        for (std::size_t lane = 0; lane < used; ++lane) {
            const Range& range = ranges[lane];
            if (range.items.size() > leafSizes.most) {
                const std::uint32_t child = apart[lane].valid() ? adopt(apart[lane].get()) : addNode(range, depth + 1);
                nodes[index].set(lane, range.box, child, 0);
            } else if (!range.items.empty()) {
                nodes[index].set(lane, range.box, range.items.data() - firstItem, range.items.size());
            }
        }
        return index;
    }
};

} // namespace

std::vector<BvhNode> buildBvhNodes(std::span<BvhItem> items, LeafSizes leafSizes)
{
    Builder builder{items.data(), leafSizes, {}};
    builder.addNode(Range(items), 0);
    builder.nodes.shrink_to_fit();
    return std::move(builder.nodes);
}

} // namespace scriber
