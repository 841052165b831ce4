#pragma once

#include "ui/tools/PointerTool.h"

namespace scriber {

/// The pointer tools, from the top down. Each question goes to the first that answers it, so nothing outside needs to
/// know which tools there are.
class ToolStack : public QObject {
    Q_OBJECT

public:
    /// It keeps `mode` up to date with what the tools allow.
    ToolStack(CurrentMode& mode, std::vector<ToolPtr> tools);

    /// Below the others.
    void add(ToolPtr tool);
    template <class Tool, class... Arguments>
    Tool& addOnTop(Arguments&&... arguments)
    {
        add(std::make_unique<Tool>(std::forward<Arguments>(arguments)...));
        std::ranges::rotate(tools_, std::prev(tools_.end()));
        return static_cast<Tool&>(*tools_.front());
    }
    [[nodiscard]] const std::vector<ToolPtr>& all() const { return tools_; }

    // These return null if there is no such tool.
    [[nodiscard]] PointerTool* armed() const;
    /// Tells each tool but `dragging` where the pointer is, and returns the one that claims it.
    PointerTool* hover(std::optional<DevicePixel> at, const PointerTool* dragging = nullptr);
    [[nodiscard]] PointerTool* wantingDragFrom(DevicePixel at) const;

    // As in `PointerTool`.
    bool doubleClick(DevicePixel at);
    bool rightClick() { return first(&PointerTool::rightClick) != nullptr; }
    bool key(int key, Qt::KeyboardModifiers modifiers = {});
    void setModifiers(Qt::KeyboardModifiers modifiers);
    [[nodiscard]] bool addsClickOn(const Item& item) const;
    [[nodiscard]] bool picksEdges() const { return first(&PointerTool::picksEdges) != nullptr; }
    [[nodiscard]] bool mayPick(const Item& item) const;
    [[nodiscard]] QString hint() const { return firstText(&PointerTool::hint); }
    [[nodiscard]] QString idleHint() const { return firstText(&PointerTool::idleHint); }
    [[nodiscard]] QString state() const { return firstText(&PointerTool::state); }
    [[nodiscard]] const std::vector<InstanceId>* previewedParts() const;

signals:
    /// Follows the `changed` of any tool.
    void changed();

private:
    [[nodiscard]] PointerTool* first(const std::function<bool(PointerTool&)>& answers) const;
    [[nodiscard]] QString firstText(QString (PointerTool::*text)() const) const;

    CurrentMode& mode_;
    std::vector<ToolPtr> tools_;
};

/// Scriber's own tools, from the top down.
std::vector<ToolPtr> pointerTools(const ToolContext& context);

} // namespace scriber
