#include "ui/Editor.h"

namespace scriber {

void Editor::open(const QString& path, const Done<OpenReport>& done)
{
    openFile(workspace, path, showingOpened(done));
}

void Editor::openSample(const Done<OpenReport>& done)
{
    scriber::openSample(workspace, showingOpened(done));
}

void Editor::startEmpty()
{
    workspace.jobs().cancel();
    workspace.measurer().jobs().cancel();
    workspace.reset();
}

void Editor::setLocked(bool locked)
{
    locked_ = locked;
    emit lockChanged();
}

Done<OpenReport> Editor::showingOpened(const Done<OpenReport>& done)
{
    return [this, done](const Result<OpenReport>& report) {
        if (report) {
            workspace.measurer().jobs().cancel();
            view.lookIsometric();
            if (!report->warnings.empty())
                emit reported(Severity::Warning,
                              workspace.title() + QStringLiteral(": ") + report->warnings.join(u'\n'));
        }
        done(report);
    };
}

} // namespace scriber
