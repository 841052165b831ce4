#pragma once

#include "ui/support/CommandSpec.h"
#include "ui/support/Reports.h"
#include "ui/tools/Marks.h"
#include "ui/view/View.h"

namespace scriber {

class FeatureForm;
class Gauge;

/// What a tool may work with.
struct ToolContext {
    Workspace& workspace;
    View& view;
    Reports& reports;
    const CurrentMode& mode;
    FeatureForm& form;
    Gauge& gauge; ///< Of the selection.
    Preferences& preferences;
};

/// Something that the left button does in the view, other than a click that selects. A tool lives as long as the editor
/// and overrides only what it needs. It emits `changed` whenever one of its answers may have changed. Positions are
/// device pixels.
class PointerTool : public MarkSource {
public:
    explicit PointerTool(const ToolContext& context) : workspace_(context.workspace), view_(context.view) {}

    /// Those that start it or set it up. It is asked once.
    virtual CommandGroup commands() { return {}; }

    /// Returns whether a press here would be this tool's. It gets no position while the pointer is out of the view, in
    /// another drag, or claimed by a tool above.
    virtual bool hover(std::optional<DevicePixel> /*at*/) { return false; }
    /// Offers it a drag that no tool claimed by `hover` and that does not move the camera. A click there still selects.
    [[nodiscard]] virtual bool wantsDragFrom(DevicePixel /*at*/) const { return false; }

    // After either says yes, it gets `press`, any number of `drag`s, and then `release` or `cancel`.
    virtual void press(DevicePixel /*at*/) {}
    virtual void drag(DevicePixel /*to*/) {}
    /// With the modifiers that were held at the press or are held now.
    virtual void release(Qt::KeyboardModifiers /*modifiers*/) {}
    /// For Escape, or when the window loses the pointer.
    virtual void cancel() {}
    /// Whether its drag is also cancelled when the view loses the keyboard, and with it Escape.
    [[nodiscard]] virtual bool needsFocus() const { return false; }

    /// Offers it the second click of a plain or Shift double-click, in place of `release`. Returns whether it took
    /// that.
    virtual bool doubleClick(DevicePixel /*at*/) { return false; }

    /// Offers it a click of the right button, in place of the context menu. Returns whether it took that.
    virtual bool rightClick() { return false; }

    /// It sees each key before the commands do. Returns whether it took the key.
    virtual bool key(int /*key*/) { return false; }

    /// The most that the user may do meanwhile. Anything less than `Editing` makes this an open tool.
    [[nodiscard]] virtual Mode mode() const { return Mode::Editing; }
    /// Whether clicks and hover now take a vertex or an edge near the pointer before the face, as if the key for that
    /// were held. One that `mayPick` refuses is passed over.
    [[nodiscard]] virtual bool picksEdges() const { return false; }
    /// Whether a plain click on this item now joins the selection, as if Shift were held.
    [[nodiscard]] virtual bool addsClickOn(const Item& /*item*/) const { return false; }
    /// An item that any tool refuses is neither hovered nor selected by a click.
    [[nodiscard]] virtual bool mayPick(const Item& /*item*/) const { return true; }

    /// For the status line, while the tool is at work. It takes the place of all other hints.
    [[nodiscard]] virtual QString hint() const { return {}; }
    /// For the status line while the tool only waits. It gives way to most other hints.
    [[nodiscard]] virtual QString idleHint() const { return {}; }
    /// A few words that stay at the right of the status line.
    [[nodiscard]] virtual QString state() const { return {}; }
    /// The parts that a release now would take, which are then tinted. Null if it takes none.
    [[nodiscard]] virtual const std::vector<InstanceId>* previewedParts() const { return nullptr; }

    /// An armed tool has the left button to itself, and the cursor is a cross. Escape disarms it.
    [[nodiscard]] bool isArmed() const { return isArmed_; }
    void setArmed(bool isArmed)
    {
        if (std::exchange(isArmed_, isArmed) != isArmed)
            emit changed();
    }

    /// Whether it has claimed the pointer by `hover`, and through the drag that follows.
    [[nodiscard]] bool hasPointer() const { return hasPointer_; }

protected:
    /// Those that are held now, or with the press or the key that it is being given.
    [[nodiscard]] Qt::KeyboardModifiers modifiers() const { return modifiers_; }

    Workspace& workspace_;
    View& view_;

private:
    friend class ToolStack;

    bool isArmed_ = false;
    bool hasPointer_ = false;
    Qt::KeyboardModifiers modifiers_;
};

using ToolPtr = std::unique_ptr<PointerTool>;

} // namespace scriber
