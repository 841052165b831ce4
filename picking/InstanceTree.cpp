#include "picking/InstanceTree.h"

#include "picking/BvhBuilder.h"

#include <random>
#include <utility>

namespace scriber {
namespace {

/// A free lane if there is one, else the lane that `box` enlarges least. A tie goes to `dealt`, or boxes that coincide
/// would form a chain.
std::uint32_t bestLaneFor(const BvhNode& node, const FloatBox& box, std::uint32_t dealt)
{
    std::uint32_t best = 0;
    float leastGrowth = std::numeric_limits<float>::infinity();
    for (std::uint32_t lane = 0; lane < BvhNode::width; ++lane) {
        if (node.child[lane] == BvhNode::none)
            return lane;
        const FloatBox held = node.box(lane);
        const float growth = halfArea(held.merged(box)) - halfArea(held);
        if (growth < leastGrowth || (growth == leastGrowth && lane == dealt)) {
            leastGrowth = growth;
            best = lane;
        }
    }
    return best;
}

} // namespace

void InstanceTree::set(std::uint32_t id, const Box3& box)
{
    if (id >= boxes_.size()) {
        boxes_.resize(id + 1);
        leaves_.resize(id + 1);
    }
    boxes_[id] = box;
    pending_.push_back(id);
}

void InstanceTree::commit()
{
    const std::vector<std::uint32_t> changed = std::exchange(pending_, {});
    if (changed.size() > changesLeft_) {
        rebuild();
        return;
    }
    changesLeft_ -= changed.size();
    for (const std::uint32_t id : changed) {
        detach(id);
        if (!boxes_[id].isEmpty() && !attach(id)) {
            rebuild();
            return;
        }
    }
}

void InstanceTree::rebuild()
{
    Box3 all;
    for (const Box3& box : boxes_)
        all.extend(box);
    bvh_.origin = all.isEmpty() ? Vec3::Zero() : Vec3(all.center());

    std::vector<BvhItem> items;
    for (std::uint32_t id = 0; id < boxes_.size(); ++id)
        if (!boxes_[id].isEmpty())
            items.push_back({enclosingFloatBox(boxes_[id], bvh_.origin), id});
    bvh_.nodes = buildBvhNodes(items);
    changesLeft_ = items.size() / 4;

    leaves_.assign(boxes_.size(), {});
    parents_.assign(bvh_.nodes.size(), {});
    runs_.assign(bvh_.nodes.size(), {BvhNode::none, 0});
    order_.resize(items.size());
    std::ranges::transform(items, order_.begin(), &BvhItem::id);
    // Go backwards: children are stored after their parent, and must be done before it.
    for (auto index = std::uint32_t(bvh_.nodes.size()); index-- > 0;) {
        const BvhNode& node = bvh_.nodes[index];
        for (std::uint32_t lane = 0; lane < BvhNode::width && node.child[lane] != BvhNode::none; ++lane) {
            const std::uint32_t child = node.child[lane];
            const Run run = node.count[lane] > 0 ? Run{child, child + 1} : runs_[child];
            runs_[index] = {std::min(runs_[index].first, run.first), std::max(runs_[index].end, run.end)};
            if (node.count[lane] > 0)
                putLeaf({index, lane}, node.box(lane), order_[child]);
            else
                parents_[child] = {index, lane};
        }
    }
}

void InstanceTree::listBelow(std::uint32_t node, std::vector<std::uint32_t>& ids) const
{
    if (const auto [first, end] = runs_[node]; first < end) {
        ids.insert(ids.end(), order_.begin() + first, order_.begin() + end);
        return;
    }
    const BvhNode& changed = bvh_.nodes[node];
    for (std::size_t lane = 0; lane < BvhNode::width; ++lane) {
        if (changed.count[lane] > 0)
            ids.push_back(changed.child[lane]);
        else if (changed.child[lane] != BvhNode::none)
            listBelow(changed.child[lane], ids);
    }
}

void InstanceTree::detach(std::uint32_t id)
{
    const Lane leaf = std::exchange(leaves_[id], {});
    if (leaf.node == BvhNode::none)
        return;
    bvh_.nodes[leaf.node].clear(leaf.index);
    refitAbove(leaf.node);
}

bool InstanceTree::attach(std::uint32_t id)
{
    const FloatBox box = enclosingFloatBox(boxes_[id], bvh_.origin);
    // A row of parts forms a chain too. Near the greatest depth, boxes are dealt out wherever they lie, which is poor
    // for picking and so brings the next rebuild nearer.
    constexpr int dealingDepth = Bvh::maxDepth - 8;
    constexpr std::size_t costOfDealing = 15;
    std::minstd_rand dealer(id + 1);
    std::uint32_t index = 0;
    for (int depth = 1; depth < Bvh::maxDepth; ++depth) {
        const BvhNode node = bvh_.nodes[index];
        const auto dealt = std::uint32_t(dealer() % BvhNode::width);
        std::uint32_t lane = bestLaneFor(node, box, dealt);
        if (depth >= dealingDepth && node.child[lane] != BvhNode::none)
            lane = dealt;
        if (depth == dealingDepth)
            changesLeft_ -= std::min(changesLeft_, costOfDealing);
        if (node.child[lane] == BvhNode::none) {
            putLeaf({index, lane}, box, id);
            refitAbove(index);
            return true;
        }
        if (node.count[lane] > 0) {
            // The lane holds a leaf. Move that leaf down into a new node, which has room for the new box too.
            const auto added = std::uint32_t(bvh_.nodes.size());
            bvh_.nodes.emplace_back();
            parents_.push_back({index, lane});
            runs_.emplace_back();
            putLeaf({added, 0}, node.box(lane), node.child[lane]);
            bvh_.nodes[index].set(lane, node.box(lane), added, 0);
        }
        index = bvh_.nodes[index].child[lane];
    }
    return false;
}

void InstanceTree::putLeaf(Lane lane, const FloatBox& box, std::uint32_t id)
{
    bvh_.nodes[lane.node].set(lane.index, box, id, 1);
    leaves_[id] = lane;
}

void InstanceTree::refitAbove(std::uint32_t node)
{
    runs_[0] = {};
    while (node != 0) {
        runs_[node] = {};
        const Lane parent = parents_[node];
        const FloatBox box = bvh_.nodes[node].box();
        if (box.isEmpty())
            bvh_.nodes[parent.node].clear(parent.index);
        else
            bvh_.nodes[parent.node].setBox(parent.index, box);
        node = parent.node;
    }
}

} // namespace scriber
