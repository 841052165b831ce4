#include "app/script/Script.h"

#include "app/Terminal.h"
#include "app/script/DocApi.h"
#include "app/script/Globals.h"
#include "app/script/InputApi.h"
#include "app/script/SelectionApi.h"
#include "app/script/ViewApi.h"

#include <QGuiApplication>

namespace scriber {
namespace {

/// "file:line: message". A thrown string has no line of its own, so it comes from the trace:
/// "function:line:column:file".
QString describeUncaught(const QString& path, const QJSValue& thrown, const QStringList& trace)
{
    const int line =
        thrown.isError() ? thrown.property("lineNumber").toInt() : std::abs(trace.value(0).section(u':', 1, 1).toInt());
    return QStringLiteral("%1:%2: %3").arg(path, QString::number(line), thrown.toString());
}

} // namespace

int runScript(const QString& path, const QStringList& arguments, bool inWindow)
{
    Result<QString> source = readTextFile(path);
    if (!source)
        return fail(source.error());
    if (source->startsWith(u"#!"))
        source->replace(0, 2, QStringLiteral("//"));

    Editor editor;
    Commands commands(editor);
    editor.setLocked(true);
    reportOnTerminal(editor);
    auto window = inWindow ? MainWindow::show(editor, commands) : nullptr;
    if (!window)
        return fail(window.error());

    QJSEngine engine;
    Globals globals(engine);
    DocApi doc(editor);
    SelectionApi selection(editor.workspace);
    ViewApi view(editor, window->get());
    MouseApi mouse(editor.gestures);
    KeysApi keys(editor, commands);
    globals.install(arguments,
                    {{"doc", &doc}, {"selection", &selection}, {"view", &view}, {"mouse", &mouse}, {"keys", &keys}});
    if (*window) {
        QGuiApplication::setQuitOnLastWindowClosed(false);
        QObject::connect(&(*window)->window(), &QWindow::visibleChanged, &globals, [&] {
            globals.stop(fail(QStringLiteral("The window was closed before %1 had ended.").arg(path)));
        });
    }

    QStringList trace;
    const QJSValue result = engine.evaluate(*source, path, 1, &trace);
    if (globals.exitCode())
        return *globals.exitCode();
    return result.isError() || !trace.empty() ? fail(describeUncaught(path, result, trace)) : Success;
}

} // namespace scriber
