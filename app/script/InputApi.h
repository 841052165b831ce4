#pragma once

#include "app/script/Api.h"
#include "ui/commands/Commands.h"

namespace scriber {

/// A script's `mouse`. It sends the gestures the same events as the window does.
class MouseApi : public Api {
    Q_OBJECT

public:
    MouseApi(Gestures& gestures, CurrentMode& mode, Commands& commands)
        : gestures_(gestures), mode_(mode), commands_(commands)
    {
    }

    Q_INVOKABLE void move(const QJSValue& x = {}, const QJSValue& y = {});
    Q_INVOKABLE void press(const QJSValue& x = {}, const QJSValue& y = {}, const QJSValue& options = {});
    Q_INVOKABLE void release(const QJSValue& x = {}, const QJSValue& y = {}, const QJSValue& options = {});
    Q_INVOKABLE void click(const QJSValue& x = {}, const QJSValue& y = {}, const QJSValue& options = {})
    {
        drag(x, y, x, y, options);
    }
    Q_INVOKABLE void doubleClick(const QJSValue& x = {}, const QJSValue& y = {}, const QJSValue& options = {});
    Q_INVOKABLE void drag(const QJSValue& fromX = {}, const QJSValue& fromY = {}, const QJSValue& toX = {},
                          const QJSValue& toY = {}, const QJSValue& options = {});
    Q_INVOKABLE void wheel(const QJSValue& x = {}, const QJSValue& y = {}, const QJSValue& steps = {});

private:
    /// In an open sketch the mouse edits, as the keys do.
    void work(const std::function<void()>& gesture);

    Gestures& gestures_;
    CurrentMode& mode_;
    Commands& commands_;
};

/// A script's `keys`.
class KeysApi : public Api {
    Q_OBJECT

public:
    KeysApi(View& view, CurrentMode& mode, Commands& commands) : view_(view), mode_(mode), commands_(commands) {}

    Q_INVOKABLE void press(const QJSValue& name = {});

private:
    View& view_;
    CurrentMode& mode_;
    Commands& commands_;
};

} // namespace scriber
