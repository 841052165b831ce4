#include "picking/LineSet.h"

#include "picking/BvhBuilder.h"

namespace scriber {

LineSet::LineSet(const std::vector<Line>& lines)
{
    if (lines.empty())
        return;
    Box3 bounds;
    for (const Line& line : lines)
        bounds.extend(line.from).extend(line.to);
    bvh_.origin = bounds.center();
    std::vector<BvhItem> items;
    items.reserve(lines.size());
    for (const Line& line : lines)
        items.push_back({enclosingFloatBox(Box3(line.from).extend(line.to), bvh_.origin), std::uint32_t(items.size())});
    bvh_.nodes = buildBvhNodes(items, {.most = 3});
    lines_.reserve(lines.size());
    for (const BvhItem& item : items)
        lines_.push_back(lines[item.id]);
}

} // namespace scriber
