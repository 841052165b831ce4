#include "tests/bench/Watched.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryFile>

namespace scriber::bench {
namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString programOf(const QString& process)
{
    return QFile::symLinkTarget(QStringLiteral("/proc/%1/exe").arg(process));
}

/// With its children, in kibibytes.
qint64 residentMemory(const QString& process)
{
    const QByteArray status = contentOf(QStringLiteral("/proc/%1/status").arg(process));
    const qsizetype field = status.indexOf("VmRSS:");
    qint64 total = field < 0 ? 0 : status.mid(field).simplified().split(' ').value(1).toLongLong();
    const QDir threads(QStringLiteral("/proc/%1/task").arg(process));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QString& child :
             QString::fromLatin1(contentOf(threads.filePath(thread + "/children"))).split(u' ', Qt::SkipEmptyParts))
            // Until a new worker has loaded its own program, it shows its parent's pages as its own.
            if (programOf(child) != programOf(process))
                total += residentMemory(child);
    return total;
}

} // namespace

Result<Watched> watch(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + u'/' + program, arguments);
    if (!process.waitForStarted())
        return failure(QStringLiteral("Cannot start %1.").arg(process.program()));
    qint64 peak = 0;
    while (!process.waitForFinished(20))
        peak = std::max(peak, residentMemory(QString::number(process.processId())));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(QString::fromUtf8(process.readAllStandardError()).trimmed());
    return Watched{QJsonDocument::fromJson(process.readAllStandardOutput()).object(), double(peak) / 1024};
}

Result<Watched> watchScript(const QByteArray& source, const QString& path, bool inWindow)
{
    QTemporaryFile script;
    if (!script.open() || script.write(source) != source.size() || !script.flush())
        return failure(QStringLiteral("Cannot write a temporary script."));
    return watch("scriber", (inWindow ? QStringList{"run", "--window"} : QStringList{"run"})
                                << script.fileName() << path);
}

} // namespace scriber::bench
