#include "model/workspace/Slots.h"

#include "model/document/Operands.h"

namespace scriber {

std::vector<InstanceId> slotsUnder(const Workspace& workspace, const std::vector<Item>& items)
{
    const Scene& scene = workspace.scene();
    std::vector<InstanceId> parts;
    for (const Item& item : items) {
        const std::span<const InstanceId> own = scene.slotsOf(item.object);
        if (!item.instance)
            std::ranges::copy(own, std::back_inserter(parts));
        else if (const auto slot = scene.slotOf(item))
            parts.push_back(*slot);
        if (own.empty())
            for (const ObjectId part : workspace.document().parts(item.object))
                std::ranges::copy(scene.slotsOf(part), std::back_inserter(parts));
    }
    std::ranges::sort(parts);
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    return parts;
}

std::vector<InstanceId> slotsOfRealParts(const Workspace& workspace, const std::vector<Item>& items)
{
    const std::unordered_set<ObjectId> tools = operandsLeftOut(workspace.document(), items);
    std::vector<InstanceId> parts = slotsUnder(workspace, items);
    std::erase_if(parts, [&](InstanceId slot) {
        const ScenePart& part = workspace.scene().parts()[slot];
        return tools.contains(part.object) || part.body->shape().guide;
    });
    return parts;
}

} // namespace scriber
