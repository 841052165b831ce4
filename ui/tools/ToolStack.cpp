#include "ui/tools/ToolStack.h"

#include <QScopedValueRollback>

namespace scriber {

ToolStack::ToolStack(CurrentMode& mode, std::vector<ToolPtr> tools) : mode_(mode)
{
    for (ToolPtr& tool : tools)
        add(std::move(tool));
}

void ToolStack::add(ToolPtr tool)
{
    connect(tool.get(), &PointerTool::changed, this, [this] {
        Mode limit = Mode::Editing;
        for (const ToolPtr& each : tools_)
            limit = std::min(limit, each->mode());
        mode_.setToolLimit(limit);
        emit changed();
    });
    tools_.push_back(std::move(tool));
}

PointerTool* ToolStack::first(const std::function<bool(PointerTool&)>& answers) const
{
    const auto found = std::ranges::find_if(tools_, [&](const ToolPtr& tool) { return answers(*tool); });
    return found == tools_.end() ? nullptr : found->get();
}

PointerTool* ToolStack::armed() const
{
    return first(&PointerTool::isArmed);
}

PointerTool* ToolStack::hover(std::optional<DevicePixel> at, const PointerTool* dragging)
{
    const PointerTool* only = armed();
    PointerTool* claimant = nullptr;
    for (const ToolPtr& tool : tools_) {
        if (tool.get() == dragging)
            continue;
        const bool isOffered = at && !claimant && (!only || only == tool.get());
        const bool claims = tool->hover(isOffered ? at : std::nullopt) && isOffered;
        if (claims)
            claimant = tool.get();
        if (std::exchange(tool->hasPointer_, claims) != claims)
            emit tool->changed();
    }
    return claimant;
}

PointerTool* ToolStack::wantingDragFrom(DevicePixel at) const
{
    return first(
        [at, only = armed()](const PointerTool& tool) { return (!only || only == &tool) && tool.wantsDragFrom(at); });
}

bool ToolStack::doubleClick(DevicePixel at)
{
    return first([at](PointerTool& tool) { return tool.doubleClick(at); }) != nullptr;
}

bool ToolStack::key(int key, Qt::KeyboardModifiers modifiers)
{
    return first([=](PointerTool& tool) {
               const QScopedValueRollback held(tool.modifiers_, modifiers);
               return tool.key(key);
           }) != nullptr;
}

void ToolStack::setModifiers(Qt::KeyboardModifiers modifiers)
{
    for (const ToolPtr& tool : tools_)
        tool->modifiers_ = modifiers;
}

bool ToolStack::addsClickOn(const Item& item) const
{
    return first([&](const PointerTool& tool) { return tool.addsClickOn(item); }) != nullptr;
}

bool ToolStack::mayPick(const Item& item) const
{
    return !first([&](const PointerTool& tool) { return !tool.mayPick(item); });
}

QString ToolStack::firstText(QString (PointerTool::*text)() const) const
{
    const PointerTool* tool = first([text](const PointerTool& each) { return !(each.*text)().isEmpty(); });
    return tool ? (tool->*text)() : QString();
}

const std::vector<InstanceId>* ToolStack::previewedParts() const
{
    const PointerTool* tool = first([](const PointerTool& each) { return each.previewedParts() != nullptr; });
    return tool ? tool->previewedParts() : nullptr;
}

} // namespace scriber
