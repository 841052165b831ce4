#include "tests/support/Programs.h"

#include "tests/support/StepFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace scriber {

Outcome runProgram(const QString& program, const QStringList& arguments, const QMap<QString, QString>& settings)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        environment.insert(setting.key(), setting.value());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(180'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QList<int> childrenOf(qint64 process)
{
    QList<int> children;
    const QDir threads(QStringLiteral("/proc/%1/task").arg(process));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QByteArray& child : contentOf(threads.filePath(thread + "/children")).split(' '))
            if (child.toInt() > 0)
                children.append(child.toInt());
    return children;
}

QList<int> workers()
{
    return childrenOf(QCoreApplication::applicationPid());
}

Outcome runScriber(const QStringList& arguments, const QMap<QString, QString>& settings)
{
    return runProgram(buildFolder() + "/scriber", arguments, settings);
}

QString buildSetting(const QString& name)
{
    return QRegularExpression("\n" + name + ":\\w+=(.*)")
        .match(QString(contentOf(buildFolder() + "/CMakeCache.txt")))
        .captured(1);
}

QString buildFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
}

} // namespace scriber
