#pragma once

#include "model/Opening.h"
#include "ui/Gestures.h"

namespace scriber {

enum class Severity : std::uint8_t { Warning, Error };

/// A workspace with its view and gestures: all that a user or a script acts on. It needs no window, and asks for what
/// only a window can do by signal.
class Editor : public QObject {
    Q_OBJECT

public:
    Workspace workspace;
    View view{workspace};
    Gizmo gizmo{workspace, view};
    Gestures gestures{workspace, view, gizmo};

    /// These also frame what they open, and report its warnings. A failure is left to the caller.
    void open(const QString& path, const Done<OpenReport>& done);
    void openSample(const Done<OpenReport>& done);
    void insert(const QString& path, const Done<OpenReport>& done);
    void startEmpty();
    Done<OpenReport> showingOpened(const Done<OpenReport>& done);

    /// While a script runs, the window may navigate and select, but not edit.
    [[nodiscard]] bool isLocked() const { return locked_; }
    void setLocked(bool locked);
    /// Nor during a drag, whose preview is no ground to build on.
    [[nodiscard]] bool mayEdit() const { return !locked_ && !workspace.isPreviewing(); }

    /// A `Done` that reports a failure, unless it was the user's own Cancel.
    template <class T = void>
    Done<T> reportingFailure()
    {
        return [this](const Result<T>& result) {
            if (!result && result.error() != cancelledMessage())
                emit reported(Severity::Error, result.error());
        };
    }

signals:
    void reported(scriber::Severity severity, const QString& text);
    void lockChanged();

    void newRequested();
    void openRequested();
    void sampleRequested();
    void insertRequested();
    void saveRequested();
    void saveAsRequested();
    void quitRequested();
    void renameRequested(scriber::ObjectId object);
    void expandAllRequested(bool expanded);
    void helpRequested();

private:
    void reportWarnings(const QString& name, const OpenReport& report);

    bool locked_ = false;
};

} // namespace scriber
