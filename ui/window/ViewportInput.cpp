#include "ui/window/ViewportInput.h"

#include "ui/view/MousePreset.h"

#include <QCursor>
#include <QQuickWindow>

namespace scriber {
namespace {

Qt::KeyboardModifiers modifiersAfter(const QEvent& event, Qt::KeyboardModifiers before)
{
    if (event.type() == QEvent::MouseMove)
        return static_cast<const QMouseEvent&>(event).modifiers();
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease)
        return event.type() == QEvent::FocusOut ? Qt::NoModifier : before;
    // Systems disagree on whether a modifier's own event counts it as held.
    const auto& key = static_cast<const QKeyEvent&>(event);
    Qt::KeyboardModifiers held = key.modifiers();
    for (const auto& [code, modifier] : {std::pair(Qt::Key_Shift, Qt::ShiftModifier),
                                         {Qt::Key_Control, Qt::ControlModifier},
                                         {Qt::Key_Alt, Qt::AltModifier}})
        if (key.key() == code)
            held.setFlag(modifier, event.type() == QEvent::KeyPress);
    return held;
}

} // namespace

ViewportInput::ViewportInput()
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    setAcceptTouchEvents(true);
    setKeepMouseGrab(true);
}

void ViewportInput::componentComplete()
{
    QQuickItem::componentComplete();
    touch_.emplace(gestures(), shell_->view());
    connect(&gestures().tools(), &ToolStack::changed, this, [this] {
        if (const auto shape = gestures().tools().armed() ? Qt::CrossCursor : Qt::ArrowCursor;
            shape != cursor().shape())
            setCursor(shape);
    });
    connect(&gestures(), &Gestures::contextMenuRequested, this,
            [this](DevicePixel at, const std::optional<Item>& item) {
                shell_->commands()->aimContextMenu(item);
                emit contextMenuRequested(toLogical(at));
            });
    reportSize();
}

void ViewportInput::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    reportSize();
}

void ViewportInput::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange && data.window)
        data.window->installEventFilter(this);
    if (change == ItemDevicePixelRatioHasChanged || change == ItemSceneChange)
        reportSize();
}

void ViewportInput::reportSize()
{
    if (!shell_ || !window())
        return;
    const double ratio = window()->effectiveDevicePixelRatio();
    shell_->view().setViewport({qRound(width() * ratio), qRound(height() * ratio)}, ratio);
}

QPointF ViewportInput::toLogical(DevicePixel pixel) const
{
    return QPointF(pixel.x, pixel.y) / shell_->view().pixelRatio();
}

DevicePixel ViewportInput::toDevice(QPointF logical)
{
    reportSize(); // Qt does not announce every change of ratio.
    // At a ratio of 1.5, device pixel 100 arrives as 66.666..., which must not fall back to 99.
    const QPointF position = logical * shell_->view().pixelRatio() + QPointF(0.01, 0.01);
    return {int(std::floor(position.x())), int(std::floor(position.y()))};
}

void ViewportInput::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus(Qt::MouseFocusReason);
    setShowsFocus(false);
    gestures().press(toDevice(event->position()), event->button(), event->modifiers());
}

void ViewportInput::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    gestures().markDoubleClick();
}

void ViewportInput::mouseMoveEvent(QMouseEvent* event)
{
    gestures().move(toDevice(event->position()));
}

void ViewportInput::mouseReleaseEvent(QMouseEvent* event)
{
    gestures().release(toDevice(event->position()), event->button(), event->modifiers());
    if (!contains(event->position()))
        gestures().leave();
}

void ViewportInput::mouseUngrabEvent()
{
    gestures().abandon();
}

void ViewportInput::wheelEvent(QWheelEvent* event)
{
    const int sense = mousePresetOf(*shell_->preferences()).wheelAwayZoomsOut ? -1 : 1;
    gestures().wheel(toDevice(event->position()),
                     sense * event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
}

void ViewportInput::touchEvent(QTouchEvent* event)
{
    // A trackpad's fingers are not on the view; it sends wheel and pinch events instead.
    if (event->device()->type() != QInputDevice::DeviceType::TouchScreen) {
        event->ignore();
        return;
    }
    forceActiveFocus(Qt::MouseFocusReason);
    if (event->type() == QEvent::TouchCancel) {
        touch_->abandon();
        return;
    }
    std::vector<DevicePixel> fingers;
    for (const QEventPoint& point : event->points())
        if (point.state() != QEventPoint::Released)
            fingers.push_back(toDevice(point.position()));
    touch_->update(fingers);
}

void ViewportInput::touchUngrabEvent()
{
    touch_->abandon();
}

void ViewportInput::setShowsFocus(bool shows)
{
    if (std::exchange(showsFocus_, shows) != shows)
        emit showsFocusChanged();
}

void ViewportInput::focusInEvent(QFocusEvent* event)
{
    QQuickItem::focusInEvent(event);
    setShowsFocus(event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason);
}

void ViewportInput::focusOutEvent(QFocusEvent* event)
{
    setShowsFocus(false);
    QQuickItem::focusOutEvent(event);
    gestures().loseFocus();
}

bool ViewportInput::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (!isComponentComplete() || !shell_)
        return false;
    gestures().holdModifiers(modifiersAfter(*event, gestures().heldModifiers()));
    if (event->type() == QEvent::FocusOut)
        gestures().holdEdgeKey(false);
    const bool isPress = event->type() == QEvent::KeyPress;
    const auto* key = isPress || event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || key->key() != Gestures::edgeKey)
        return false;
    // Its repeats are kept from the commands too, or adding Ctrl for a click would undo.
    if (gestures().holdsEdgeKey()) {
        gestures().holdEdgeKey(isPress || key->isAutoRepeat());
        return true;
    }
    const QQuickItem* focused = window()->activeFocusItem();
    const bool isTyped = (focused && focused->flags().testFlag(ItemAcceptsInputMethod)) || shell_->commands()->isBusy();
    gestures().holdEdgeKey(isPress && !isTyped && gestures().heedsEdgeKey() &&
                           !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)));
    return gestures().holdsEdgeKey();
}

bool ViewportInput::event(QEvent* event)
{
    const auto* pinch = event->type() == QEvent::NativeGesture ? static_cast<QNativeGestureEvent*>(event) : nullptr;
    if (!pinch || pinch->gestureType() != Qt::ZoomNativeGesture)
        return QQuickItem::event(event);
    constexpr double stepsPerGrowth = 6;
    gestures().wheel(toDevice(pinch->position()), stepsPerGrowth * pinch->value());
    return true;
}

void ViewportInput::hoverMoveEvent(QHoverEvent* event)
{
    // Qt repeats the last position before each frame, which would undo a script's own moves.
    const DevicePixel at = toDevice(event->position());
    if (std::exchange(hoveredAt_, at) != at)
        gestures().move(at);
}

void ViewportInput::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    hoveredAt_.reset();
    gestures().leave();
}

} // namespace scriber
