#pragma once

#include "model/figure/Figure.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <span>

namespace scriber::figure {

using Box2 = Eigen::AlignedBox2d;

[[nodiscard]] inline Box2 widened(const Box2& box, double margin)
{
    return {box.min() - Vec2::Constant(margin), box.max() + Vec2::Constant(margin)};
}

/// Finds the boxes that meet another, among many.
class BoxTree {
public:
    BoxTree() = default;

    template <class Items, class BoxOf>
    BoxTree(const Items& items, const BoxOf& boxOf)
    {
        nodes_.reserve(items.size());
        for (const auto& item : items)
            nodes_.push_back({std::invoke(boxOf, item), {}, int(nodes_.size())});
        // A few are searched as quickly in the order that they have.
        arrange(nodes_, nodes_.size() > 64);
    }

    /// Calls `visit` with the place of each item whose box meets this one.
    template <class Visit>
    void visit(const Box2& box, const Visit& visit) const
    {
        visitAmong(nodes_, box, visit);
    }

private:
    /// The middle node of a span is its root.
    struct Node {
        Box2 own;
        Box2 all;
        int place = 0;
    };

    static void arrange(std::span<Node> nodes, bool sorts)
    {
        if (nodes.empty())
            return;
        Box2 all;
        Box2 centers;
        for (const Node& node : nodes) {
            all.extend(node.own);
            centers.extend(node.own.center());
        }
        const int axis = centers.sizes().x() < centers.sizes().y() ? 1 : 0;
        const std::size_t middle = nodes.size() / 2;
        if (sorts)
            std::ranges::nth_element(nodes, nodes.begin() + middle, {},
                                     [&](const Node& node) { return node.own.min()[axis] + node.own.max()[axis]; });
        nodes[middle].all = all;
        arrange(nodes.first(middle), sorts);
        arrange(nodes.subspan(middle + 1), sorts);
    }

    template <class Visit>
    static void visitAmong(std::span<const Node> nodes, const Box2& box, const Visit& visit)
    {
        const std::size_t middle = nodes.size() / 2;
        if (nodes.empty() || !nodes[middle].all.intersects(box))
            return;
        visitAmong(nodes.first(middle), box, visit);
        if (nodes[middle].own.intersects(box))
            visit(nodes[middle].place);
        visitAmong(nodes.subspan(middle + 1), box, visit);
    }

    std::vector<Node> nodes_;
};

} // namespace scriber::figure
