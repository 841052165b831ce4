#include "app/script/ScriptEngine.h"

namespace scriber {

ScriptEngine::ScriptEngine(Editor& editor, Commands& commands, MainWindow* window, const QStringList& arguments)
    : doc_(editor),
      selection_(editor.workspace),
      view_(editor.workspace, editor.view, editor.player, window),
      mouse_(editor.gestures, editor.mode, commands),
      keys_(editor.view, editor.mode, commands)
{
    globals_.install(
        arguments,
        {{"doc", &doc_}, {"selection", &selection_}, {"view", &view_}, {"mouse", &mouse_}, {"keys", &keys_}});
}

Result<QJSValue> ScriptEngine::run(QString source, const QString& path)
{
    if (source.startsWith(u"#!"))
        source.replace(0, 2, QStringLiteral("//"));
    globals_.resume();
    QStringList trace;
    QJSValue result = engine_.evaluate(source, path, 1, &trace);
    if (!result.isError() && trace.empty())
        return result;
    engine_.setInterrupted(false); // Or not even the message could be read.
    // A thrown string has no line of its own, so it comes from the trace: "function:line:column:file".
    const int line =
        result.isError() ? result.property("lineNumber").toInt() : std::abs(trace.value(0).section(u':', 1, 1).toInt());
    return failure(path.isEmpty() ? result.toString()
                                  : QStringLiteral("%1:%2: %3").arg(path, QString::number(line), result.toString()));
}

} // namespace scriber
