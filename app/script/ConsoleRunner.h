#pragma once

#include "app/script/ScriptEngine.h"

namespace scriber {

/// Runs what the window's console is given.
class ConsoleRunner : public QObject {
public:
    explicit ConsoleRunner(MainWindow& window);

private:
    std::unique_ptr<ScriptEngine> newEngine();
    /// The one for typed entries. A file gets its own.
    ScriptEngine& shared();
    void run(ScriptEngine& engine, const QString& source, const QString& path);
    QStringList namesIn(const QString& object);

    MainWindow& window_;
    Console& console_;
    std::unique_ptr<ScriptEngine> shared_;
};

} // namespace scriber
