#include "ui/render/SelectionLooks.h"

#include "model/Summary.h"

#include <ranges>

namespace scriber {

SelectionLooks::SelectionLooks()
{
    texture_.setFormat(QQuick3DTextureData::R8);
    upload({});
}

std::vector<InstanceId> SelectionLooks::follow(const Workspace& workspace)
{
    std::vector<InstanceId> changed;
    std::ranges::copy(std::views::keys(faceStates_), std::back_inserter(changed));
    faceStates_.clear();

    std::vector<ObjectId> whole;
    QByteArray states;
    for (const Item& item : workspace.selection().items()) {
        if (!item.isFace()) {
            whole.push_back(item.object);
            continue;
        }
        const InstanceId slot = *workspace.scene().slotOf(item.object);
        const Body& body = *workspace.scene().parts()[slot].body;
        const auto [entry, isNew] = faceStates_.try_emplace(slot, int(states.size()));
        if (isNew) {
            states.append(qsizetype(body.faces().size()), '\0');
            changed.push_back(slot);
        }
        states[entry->second + *body.faceNamed(item.face)] = '\xff';
    }
    upload(std::move(states));

    const std::vector<InstanceId> earlier = std::exchange(selected_, slotsUnder(workspace, whole));
    std::ranges::set_symmetric_difference(earlier, selected_, std::back_inserter(changed));
    return changed;
}

PartLook SelectionLooks::lookOf(InstanceId slot) const
{
    const auto states = faceStates_.find(slot);
    return {std::ranges::binary_search(selected_, slot), states == faceStates_.end() ? -1 : states->second};
}

void SelectionLooks::upload(QByteArray states)
{
    constexpr qsizetype width = 2048;
    const qsizetype rows = states.size() / width + 1;
    states.append(rows * width - states.size(), '\0');
    if (states == texture_.textureData())
        return;
    texture_.setSize({int(width), int(rows)});
    texture_.setTextureData(states);
}

} // namespace scriber
