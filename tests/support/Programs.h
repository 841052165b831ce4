#pragma once

#include <QMap>
#include <QStringList>

namespace scriber {

struct Outcome {
    int code;
    QString out;
    QString err;
};

/// With no display, unless `settings` gives one.
Outcome runProgram(const QString& program, const QStringList& arguments, const QMap<QString, QString>& settings = {});
Outcome runScriber(const QStringList& arguments, const QMap<QString, QString>& settings = {});

/// What the build knows, by its name in CMake's cache.
QString buildSetting(const QString& name);
inline QString sourceFolder()
{
    return buildSetting("CMAKE_HOME_DIRECTORY");
}
QString buildFolder();

} // namespace scriber
