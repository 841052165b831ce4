#include "ui/sketch/ToolInHand.h"

#include "ui/tools/Snapping.h"

#include <QScopedValueRollback>

namespace scriber::sketching {

ToolInHand::ToolInHand(Bench& bench) : bench_(bench)
{
    connect(&bench.entry, &SizeEntry::edited, this, &ToolInHand::refresh);
    connect(&bench.open, &OpenSketch::replacing, this, [this] { tool_.reset(); });
    connect(&bench.open, &OpenSketch::replaced, this, &ToolInHand::startOver);
    connect(&bench.open, &OpenSketch::closing, this, &ToolInHand::drop);
}

void ToolInHand::remake()
{
    bench_.entry.clear();
    bench_.entry.offer({});
    bench_.pointer.isDown = false;
    tool_.reset();
    if (bench_.open.id())
        tool_ = maker_(bench_);
}

void ToolInHand::work(const std::function<void()>& action)
{
    if (isAtWork_ || !tool_)
        return;
    {
        const QScopedValueRollback atWork(isAtWork_, true);
        if (action) {
            tool_->follow();
            action();
        }
        if (SketchToolPtr successor = tool_->takeSuccessor())
            tool_ = std::move(successor);
        const SketchTool::Sequel sequel = tool_->sequel();
        if (sequel == SketchTool::Sequel::PutAway) {
            id_.clear();
            maker_ = selectTool;
        }
        if (sequel != SketchTool::Sequel::None)
            remake();
        tool_->follow();
    }
    emit changed();
}

void ToolInHand::take(const QString& id, const ToolMaker& maker)
{
    cancel();
    work([this] { tool_->wrapUp(); });
    id_ = id;
    maker_ = maker;
    startOver();
}

void ToolInHand::drop()
{
    tool_.reset();
    putAway();
}

void ToolInHand::startOver()
{
    {
        const QScopedValueRollback atWork(isAtWork_, true);
        bench_.snapper.forget();
        remake();
    }
    work({});
    emit changed();
}

void ToolInHand::interrupt(const std::function<void()>& edit)
{
    cancel();
    tool_.reset();
    edit();
    startOver();
}

void ToolInHand::aim(DevicePixel pixel)
{
    Bench::Pointer& pointer = bench_.pointer;
    const std::optional<Vec2> at = bench_.open.sight().pointAt(pixel);
    pointer.pixel = pixel;
    pointer.isInView = at.has_value();
    pointer.at = at.value_or(pointer.at);
    pointer.hasTravelled = pointer.hasTravelled || (pointer.isDown && (pixel.centre() - pressedAt_.centre()).norm() >
                                                                          clickTravel * bench_.view.pixelRatio());
}

void ToolInHand::move(std::optional<DevicePixel> to, Qt::KeyboardModifiers modifiers)
{
    if (isAtWork_)
        return;
    bench_.pointer.modifiers = modifiers;
    if (to)
        aim(*to);
    else
        bench_.pointer.isInView = false;
    work({});
}

void ToolInHand::press(DevicePixel at, Qt::KeyboardModifiers modifiers)
{
    move(at, modifiers);
    if (!bench_.pointer.isInView) {
        bench_.reports.notice(tr("The sketch is seen edge on. Press N to look straight at it."));
        return;
    }
    bench_.open.forgetRefusal();
    pressedAt_ = at;
    for (bool isWanted = true; std::exchange(isWanted, false);) {
        aim(at);
        bench_.pointer.isDown = true;
        bench_.pointer.hasTravelled = false;
        work([&] {
            tool_->press();
            isWanted = tool_->sequel() == SketchTool::Sequel::PassPress;
        });
    }
}

void ToolInHand::release(Qt::KeyboardModifiers modifiers)
{
    bench_.pointer.modifiers = modifiers;
    if (bench_.pointer.isDown)
        work([this] {
            tool_->release();
            bench_.pointer.isDown = false;
        });
    // The click has taken the keys from the field.
    if (bench_.entry.isOpen())
        bench_.entry.open();
}

bool ToolInHand::doubleClick()
{
    bool isTaken = false;
    if (bench_.pointer.isDown && !bench_.pointer.hasTravelled)
        work([&] {
            isTaken = tool_->doubleClick();
            bench_.pointer.isDown = !isTaken;
        });
    return isTaken;
}

bool ToolInHand::rightClick()
{
    if (!id_.isEmpty()) {
        escape();
        return true;
    }
    work([this] { tool_->aimMenu(); });
    return false;
}

void ToolInHand::cancel()
{
    if (bench_.pointer.isDown && isUnderWay())
        dropWork();
    bench_.pointer.isDown = false;
}

void ToolInHand::dropWork()
{
    work([this] {
        tool_->escape();
        remake();
    });
}

bool ToolInHand::takeBack()
{
    bool isTaken = false;
    work([&] { isTaken = tool_->takeBack(); });
    return isTaken;
}

void ToolInHand::escape()
{
    bench_.open.forgetRefusal();
    if (bench_.entry.isOpen() && tool_->outlastsEntry() && !bench_.pointer.isDown) {
        work([this] { bench_.entry.clear(); });
    } else if (isUnderWay()) {
        dropWork();
    } else if (!id_.isEmpty()) {
        putAway();
    } else {
        bench_.open.select(Combine::Replace, {});
    }
}

bool ToolInHand::key(int key)
{
    if (!tool_)
        return false;
    if (key == Qt::Key_Escape) {
        const bool isForOthers = id_.isEmpty() && !tool_->isUnderWay();
        escape();
        return !isForOthers;
    }
    bool isTaken = false;
    work([&] {
        isTaken =
            key == Qt::Key_Return || key == Qt::Key_Enter ? tool_->accept() : tool_->key(key) || bench_.entry.key(key);
    });
    return isTaken;
}

} // namespace scriber::sketching
