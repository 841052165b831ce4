#pragma once

#include "app/script/Api.h"

#include <QElapsedTimer>

namespace scriber {

/// UTF-8, or UTF-16 with a byte-order mark.
Result<QString> readTextFile(const QString& path);

/// A script's global functions.
class Globals : public Api {
    Q_OBJECT

public:
    explicit Globals(QJSEngine& engine);

    /// Makes these functions, `args` and the named objects global.
    void install(const QStringList& arguments, const QMap<QString, Api*>& objects);
    /// Ends the script in a way that it cannot catch.
    void stop(int exitCode);
    /// Lets the next script run.
    void resume();
    /// As `print` shows it.
    [[nodiscard]] QString textOf(const QJSValue& value) const { return format_.call({value}).toString(); }
    [[nodiscard]] std::optional<int> exitCode() const { return exitCode_; }

    Q_INVOKABLE void printLine(const QString& line) { emit printed(line); }
    Q_INVOKABLE QString readText(const QJSValue& path = {});
    Q_INVOKABLE void writeText(const QJSValue& path = {}, const QJSValue& text = {});
    Q_INVOKABLE double now() const { return double(clock_.nsecsElapsed()) / 1e6; }
    Q_INVOKABLE void wait(const QJSValue& milliseconds = {});
    Q_INVOKABLE void quit(const QJSValue& code = {}) { stop(code.toInt()); }

signals:
    void printed(const QString& line);
    void stopped();

private:
    QJSEngine& engine_;
    QJSValue format_;
    QElapsedTimer clock_;
    std::optional<int> exitCode_;
};

} // namespace scriber
