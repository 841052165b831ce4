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

void Editor::insert(const QString& path, const Done<OpenReport>& done)
{
    insertFile(workspace, path, [this, path, done](const Result<OpenReport>& report) {
        if (report) {
            view.frame();
            reportWarnings(QFileInfo(path).fileName(), *report);
        }
        done(report);
    });
}

void Editor::reportWarnings(const QString& name, const OpenReport& report)
{
    if (!report.warnings.empty())
        emit reported(Severity::Warning, name + QStringLiteral(": ") + report.warnings.join(u'\n'));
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
            if (report->view)
                view.setCamera({report->view->pose, report->view->lens, view.camera().size()});
            else
                view.lookIsometric();
            reportWarnings(workspace.origin().title, *report);
        }
        done(report);
    };
}

} // namespace scriber
