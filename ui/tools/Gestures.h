#pragma once

#include "ui/tools/Snapping.h"
#include "ui/tools/ToolStack.h"
#include "ui/view/MousePreset.h"

#include <variant>

namespace scriber {

/// Turns pointer events, in device pixels, into clicks, moves of the camera and the drags of tools. The window, scripts
/// and tests all feed this one state machine. One gesture owns the pointer from its press to its release, and other
/// buttons are ignored meanwhile.
class Gestures : public QObject {
    Q_OBJECT

public:
    /// While it is held, clicks and hover take vertices and edges before faces. It is not Alt, since many desktops take
    /// a click with that for themselves.
    static constexpr Qt::Key edgeKey = Qt::Key_Z;

    Gestures(Workspace& workspace, View& view, Reports& reports, const CurrentMode& mode, ToolStack& tools);

    void press(DevicePixel at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    /// As the left button, but with more room for a tap, and a drag orbits.
    void pressWithFinger(DevicePixel at);
    /// Says that the press under way is the second of a double-click.
    void markDoubleClick();
    void move(DevicePixel to);
    void release(DevicePixel at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    /// Positive steps zoom in.
    void wheel(DevicePixel at, double steps);
    void leave();
    /// Ends the gesture with no result, as when the window loses the pointer.
    void abandon();
    /// Abandons the drag of a tool that needs the keyboard's focus.
    void loseFocus();

    void holdModifiers(Qt::KeyboardModifiers modifiers);
    [[nodiscard]] Qt::KeyboardModifiers heldModifiers() const { return held_; }
    void holdEdgeKey(bool isHeld);
    [[nodiscard]] bool holdsEdgeKey() const { return holdsEdgeKey_; }
    /// An open tool says for itself whether it picks edges, and the key may be meant for its fields.
    [[nodiscard]] bool heedsEdgeKey() const { return !mode_.isToolOpen(); }

    /// Does the first that applies: disarm a tool, cancel a tool's drag, clear the selection.
    void escape();

    [[nodiscard]] const ToolStack& tools() const { return tools_; }
    [[nodiscard]] bool hasPointer() const { return pointer_.has_value(); }
    /// Where the pointer is in the view, or was when it left it or opened the context menu.
    [[nodiscard]] const std::optional<DevicePixel>& lastPointer() const { return lastPointer_; }
    /// Where the last click of either button met this face. Nothing if it missed it, or would miss it now.
    [[nodiscard]] std::optional<FaceClick> clickOn(const Item& face) const;
    /// In the mode Object, unless a tool asks for a face or an edge and would refuse a part.
    [[nodiscard]] bool takesWholeParts() const;
    [[nodiscard]] bool isPressed() const { return press_.has_value(); }

signals:
    /// The button is up again, or the gesture was abandoned.
    void ended();
    void modifiersChanged();
    void edgeKeyChanged();
    void clicked(const scriber::Item& item);
    /// `item` is what a click there would select.
    void contextMenuRequested(scriber::DevicePixel at, const std::optional<scriber::Item>& item);

private:
    struct Press {
        DevicePixel at;
        Qt::MouseButton button;
        Qt::KeyboardModifiers modifiers;
        bool isDoubleClick = false;
        bool isFinger = false;
    };
    struct StillAClick {};
    struct Ignored {};
    struct OfCamera {
        CameraMove move;
        Vec3 pivot;
    };
    using Drag = std::variant<StillAClick, Ignored, OfCamera, PointerTool*>;

    /// Null unless the drag is a tool's.
    [[nodiscard]] PointerTool* draggingTool() const;
    void startDrag(const Press& press);
    void moveCamera(const OfCamera& drag, const Vec2& pixels);
    /// Nothing unless the key or a tool asks for those.
    [[nodiscard]] std::optional<Item> edgeOrVertexAt(DevicePixel at) const;
    [[nodiscard]] std::optional<Item> itemFor(const Pick& pick) const;
    [[nodiscard]] std::optional<Item> itemAt(DevicePixel at) const;
    [[nodiscard]] Combine combineOf(const Press& press, const Item& item) const;
    void click(const Press& press);
    /// For a double-click, whose first click has taken or dropped `first`.
    void takeEdges(const Press& press, const Item& first, const std::vector<Item>& edges);
    void setDrag(const Drag& drag);
    void refresh();

    Workspace& workspace_;
    View& view_;
    Reports& reports_;
    const CurrentMode& mode_;
    ToolStack& tools_;
    std::optional<DevicePixel> lastPointer_;
    std::optional<DevicePixel> pointer_;
    std::optional<Press> press_;
    std::optional<std::pair<Camera, DevicePixel>> lastClick_;
    Drag drag_;
    Qt::KeyboardModifiers held_;
    bool holdsEdgeKey_ = false;
};

} // namespace scriber
