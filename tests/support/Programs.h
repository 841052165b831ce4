#pragma once

#include <QMap>
#include <QStringList>

namespace scriber {

struct Outcome {
    int code;
    QString out;
    QString err;
};

/// Runs a program to its end, with `settings` added to its environment. It gets no display unless they name one. The
/// code is -1 if it crashes or takes over three minutes.
Outcome runProgram(const QString& program, const QStringList& arguments, const QMap<QString, QString>& settings = {});
Outcome runScriber(const QStringList& arguments, const QMap<QString, QString>& settings = {});

/// The ids of the processes that one has started.
QList<int> childrenOf(qint64 process);
/// This program's own.
QList<int> workers();

/// The value of a variable in this build's CMake cache.
QString buildSetting(const QString& name);
inline QString sourceFolder()
{
    return buildSetting("CMAKE_HOME_DIRECTORY");
}
QString buildFolder();

} // namespace scriber
