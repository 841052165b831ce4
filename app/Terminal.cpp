#include "app/Terminal.h"

#include <cstdio>

#include <unistd.h>

namespace scriber {
namespace {

void write(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

void printResult(const QString& line)
{
    write(stdout, line + u'\n');
}

void printNote(const QString& line)
{
    write(stderr, line + u'\n');
}

int fail(const QString& sentence)
{
    write(stderr, QStringLiteral("scriber: %1\n").arg(sentence));
    return Failure;
}

void reportOnTerminal(Editor& editor)
{
    QObject::connect(&editor, &Editor::reported, &editor, [](Severity severity, const QString& text) {
        for (const QString& line : text.split(u'\n'))
            fail(severity == Severity::Warning ? QStringLiteral("warning: ") + line : line);
    });
    if (!isatty(STDERR_FILENO))
        return;
    JobQueue& jobs = editor.workspace.jobs();
    QObject::connect(&jobs, &JobQueue::stateChanged, &editor, [&jobs, isShown = false]() mutable {
        const QString clearLine = QStringLiteral("\r\x1b[K");
        if (const auto& progress = jobs.progress())
            write(stderr,
                  clearLine + QStringLiteral("%1% %2").arg(qRound(100 * progress->fraction), 3).arg(progress->stage));
        else if (isShown)
            write(stderr, clearLine);
        isShown = jobs.progress().has_value();
    });
}

} // namespace scriber
