#include "app/script/InputApi.h"

#include "app/script/ViewApi.h"

namespace scriber {
namespace {

struct Held {
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
};

Held toHeld(const QJSValue& options)
{
    auto fields = toFields(options, "The options");
    Held held;
    if (fields.contains("button"))
        held.button =
            std::array{Qt::LeftButton, Qt::MiddleButton,
                       Qt::RightButton}[toChoice(fields.take("button"), {"left", "middle", "right"}, "The button")];
    held.modifiers.setFlag(Qt::ShiftModifier, fields.take("shift").toBool());
    held.modifiers.setFlag(Qt::ControlModifier, fields.take("ctrl").toBool());
    held.modifiers.setFlag(Qt::AltModifier, fields.take("alt").toBool());
    if (!fields.empty())
        throw ScriptError{QStringLiteral("The mouse has no option \"%1\"; it takes shift, ctrl, alt and button.")
                              .arg(fields.firstKey())};
    return held;
}

} // namespace

void MouseApi::work(const std::function<void()>& gesture)
{
    guarded([&] {
        const sketching::Sketcher& sketcher = commands_.sketcher();
        mode_.setLocked(!sketcher.isOpen());
        const auto relock = qScopeGuard([this] { mode_.setLocked(true); });
        gesture();
        while ((sketcher.isOpen() || sketcher.isStarting()) && commands_.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
}

void MouseApi::move(const QJSValue& x, const QJSValue& y)
{
    work([&] { gestures_.move(toPixel(x, y)); });
}

void MouseApi::press(const QJSValue& x, const QJSValue& y, const QJSValue& options)
{
    work([&] {
        const Held held = toHeld(options);
        gestures_.press(toPixel(x, y), held.button, held.modifiers);
    });
}

void MouseApi::release(const QJSValue& x, const QJSValue& y, const QJSValue& options)
{
    work([&] {
        const Held held = toHeld(options);
        gestures_.release(toPixel(x, y), held.button, held.modifiers);
    });
}

void MouseApi::doubleClick(const QJSValue& x, const QJSValue& y, const QJSValue& options)
{
    work([&] {
        const Held held = toHeld(options);
        const DevicePixel at = toPixel(x, y);
        for (const bool isSecond : {false, true}) {
            gestures_.press(at, held.button, held.modifiers);
            if (isSecond)
                gestures_.markDoubleClick();
            gestures_.release(at, held.button, held.modifiers);
        }
    });
}

void MouseApi::drag(const QJSValue& fromX, const QJSValue& fromY, const QJSValue& toX, const QJSValue& toY,
                    const QJSValue& options)
{
    work([&] {
        const Held held = toHeld(options);
        const DevicePixel to = toPixel(toX, toY);
        gestures_.press(toPixel(fromX, fromY), held.button, held.modifiers);
        gestures_.release(to, held.button, held.modifiers);
    });
}

void MouseApi::wheel(const QJSValue& x, const QJSValue& y, const QJSValue& steps)
{
    work([&] { gestures_.wheel(toPixel(x, y), toNumber(steps, "The steps")); });
}

void KeysApi::press(const QJSValue& name)
{
    guarded([&] {
        const QKeySequence keys(toText(name, "A key"), QKeySequence::PortableText);
        if (keys.count() != 1 || keys[0].key() == Qt::Key_unknown)
            throw ScriptError{QStringLiteral("\"%1\" is not the name of a key.").arg(name.toString())};
        // The lock is against the user's edits, not the script's own.
        mode_.setLocked(false);
        commands_.press(keys[0].key(), int(keys[0].keyboardModifiers()));
        mode_.setLocked(true);
        while (commands_.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        view_.setCamera(view_.destination());
    });
}

} // namespace scriber
