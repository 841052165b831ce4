#include "ui/panels/Console.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace scriber {

void Console::print(const QString& text, Kind kind)
{
    constexpr qsizetype mostLines = 5000;
    constexpr qsizetype longestLine = 4000;
    for (const QString& line : text.split(u'\n'))
        printed_.append({line.size() > longestLine ? line.left(longestLine) + u'…' : line, int(kind)});
    printed_.remove(0, std::max<qsizetype>(printed_.size() - mostLines, 0));
    // Later, since a loop may print a million lines before the window next draws.
    if (!std::exchange(linesAreStale_, true))
        QMetaObject::invokeMethod(this, &Console::showLines, Qt::QueuedConnection);
}

void Console::showLines()
{
    linesAreStale_ = false;
    lines_.setRecords(printed_);
}

void Console::clear()
{
    printed_.clear();
    showLines();
}

void Console::copy() const
{
    QString text;
    for (const RecordList::Record& record : printed_)
        text += record[0].toString() + u'\n';
    QGuiApplication::clipboard()->setText(text);
}

bool Console::enter(const QString& source)
{
    if (source.trimmed().isEmpty() || !start(source, {}))
        return false;
    history_.removeAll(source);
    history_.append(source);
    recalled_ = history_.size();
    return true;
}

void Console::runFile(const QString& path)
{
    preferences_.set(&Preferences::showsConsole, true);
    start({}, path);
}

bool Console::start(const QString& source, const QString& path)
{
    if (!mode_.allows(Mode::Editing)) {
        print(mode_.isLocked()               ? tr("A script is running already.")
              : mode_.allows(Mode::Browsing) ? tr("A script must wait until the file has opened.")
                                             : tr("Finish or cancel the open form first."),
              Fault);
        return false;
    }
    print(source + path, Entry);
    isRunning_ = true;
    mode_.setLocked(true);
    emit runningChanged();
    // Queued, so that the script's own event loops do not run inside a QML handler.
    QMetaObject::invokeMethod(this, [this, source, path] { emit runRequested(source, path); }, Qt::QueuedConnection);
    return true;
}

void Console::finish()
{
    isRunning_ = false;
    mode_.setLocked(false);
    emit runningChanged();
}

QString Console::recall(int steps, const QString& typed)
{
    if (recalled_ == history_.size())
        draft_ = typed;
    recalled_ = std::clamp<qsizetype>(recalled_ + steps, 0, history_.size());
    return history_.value(recalled_, draft_);
}

QString Console::completed(const QString& typed)
{
    static const QRegularExpression lastName(QStringLiteral(R"((?:(\w+)\.)?(\w*)\z)"));
    const QRegularExpressionMatch match = lastName.match(typed);
    QStringList names = namesIn && !isRunning_ ? namesIn(match.captured(1)) : QStringList();
    names.removeIf([begun = match.captured(2)](const QString& name) { return !name.startsWith(begun); });
    if (names.empty())
        return typed;
    names.sort();
    const QString common = names.front().left(
        std::ranges::mismatch(std::as_const(names.front()), std::as_const(names.back())).in1 - names.front().cbegin());
    if (common == match.captured(2) && names.size() > 1)
        print(names.join(QStringLiteral("  ")));
    return typed.chopped(match.capturedLength(2)) + common;
}

} // namespace scriber
