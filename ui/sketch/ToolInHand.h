#pragma once

#include "ui/sketch/SketchTools.h"

namespace scriber::sketching {

/// The sketch's one tool at work. It hands that the pointer and the keys, starts it over when it asks, and draws it.
class ToolInHand : public MarkSource {
    Q_OBJECT

public:
    explicit ToolInHand(Bench& bench);

    /// `id` is its command's. Given while no sketch is open, it waits for the next.
    void take(const QString& id, const ToolMaker& maker);
    /// Goes back to selecting.
    void putAway() { take({}, selectTool); }
    /// Empty while selecting.
    [[nodiscard]] QString id() const { return id_; }
    /// For when a sketch has been opened or closed, or places in it have changed.
    void startOver();
    /// Makes an edit that is not the tool's, and starts that over.
    void interrupt(const std::function<void()>& edit);
    /// For when a setting of the bench has changed.
    void refresh() { work({}); }

    void move(std::optional<DevicePixel> to, Qt::KeyboardModifiers modifiers);
    void press(DevicePixel at, Qt::KeyboardModifiers modifiers);
    void release(Qt::KeyboardModifiers modifiers);
    bool doubleClick();
    /// It is Escape to a tool. While selecting, it takes what is under the pointer, and leaves the menu to open.
    bool rightClick();
    /// Drops the press under way.
    void cancel();
    bool key(int key);
    // As in `SketchTool`.
    bool takeBack();
    [[nodiscard]] bool isUnderWay() const { return tool_ && tool_->isUnderWay(); }

    [[nodiscard]] QString hint() const { return tool_ ? tool_->hint() : QString(); }
    [[nodiscard]] Marks marks() const override { return tool_ && !isAtWork_ ? tool_->marks() : Marks(); }

private:
    /// What the tool does may change the document or the camera, and the moves that follow from that must wait.
    void work(const std::function<void()>& action);
    void aim(DevicePixel pixel);
    void remake();
    void drop();
    void escape();
    void dropWork();

    Bench& bench_;
    QString id_;
    ToolMaker maker_ = selectTool;
    SketchToolPtr tool_;
    DevicePixel pressedAt_;
    bool isAtWork_ = false;
};

} // namespace scriber::sketching
