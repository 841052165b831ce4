#include "ui/editor/Session.h"

#include "model/document/Failures.h"
#include "model/inspect/PartsList.h"

namespace scriber {

Session::Session()
{
    connect(&workspace, &Workspace::documentChanged, this, &Session::reportRegeneration);
    connect(&workspace, &Workspace::catchingUpFailed, this,
            [this](const QString& sentence) { reports.report(Severity::Error, sentence); });
}

/// Tells the user when an edit has broken a later feature, or has changed other placements of the part.
void Session::reportRegeneration()
{
    if (workspace.isPreviewing())
        return;
    QStringList failures;
    std::size_t placements = 0;
    bool hasReshaped = false;
    const Document before = std::exchange(reported_, workspace.document());
    Document::diffDefinitions(before, reported_, [&](const Definition* from, const Definition* to) {
        hasReshaped = hasReshaped || !from || !to || from->body() != to->body();
        if (!from || !to)
            return;
        if (from->body() != to->body())
            placements = std::max(placements, to->placements);
        for (const Feature& feature : to->features)
            if (const Feature* earlier = from->find(feature.id); feature.hasFailed && earlier && !earlier->hasFailed)
                failures.append(tr("%1 has failed. %2").arg(nameOf(feature), feature.message));
    });
    if (hasReshaped || !failures.empty())
        reports.report(Severity::Warning, failures.join(u'\n'), "regeneration");
    // Queued, since the change of selection that may follow would clear it.
    if (placements > 1)
        QMetaObject::invokeMethod(
            this,
            [this, placements] {
                reports.notice(tr("All %1 placements of the part have changed. Modify > Make Unique splits one off.")
                                   .arg(placements));
            },
            Qt::QueuedConnection);
}

void Session::exportTo(const QString& path, const ExportOptions& options, const Done<>& done)
{
    ExportOptions shown = options;
    if (options.onlyVisible && !options.items && workspace.presentation().isolation) {
        shown.items.emplace();
        for (const InstanceId slot : workspace.scene().visibleSlots())
            shown.items->push_back(workspace.scene().parts()[slot].item());
    }
    exportFile(workspace, path, shown, [this, path, done](const Result<QStringList>& warnings) {
        done(warnings.map([&](const QStringList& lines) { reportWarnings(QFileInfo(path).fileName(), lines); }));
    });
}

void Session::exportPartsList(const QString& path, const Done<>& done)
{
    scriber::exportPartsList(workspace, path, [this, path, done](const Result<>& written) {
        done(written.map([&] {
            QStringList warnings;
            for (const FailedFeature& failed : failuresIn(workspace.document(), workspace.document().parts()))
                warnings.append(failed.sentence);
            reportWarnings(QFileInfo(path).fileName(), warnings);
        }));
    });
}

void Session::open(const QString& path, const Done<OpenReport>& done, const ImportOptions& options)
{
    openFile(workspace, path, showingOpened(done), options);
}

void Session::openSample(const Done<OpenReport>& done)
{
    scriber::openSample(workspace, showingOpened(done));
}

void Session::insert(const QString& path, const Done<OpenReport>& done, const ImportOptions& options)
{
    insertFile(workspace, path, showingInserted(path, done), options);
}

Done<OpenReport> Session::showingInserted(const QString& path, const Done<OpenReport>& done)
{
    return [this, path, done](const Result<OpenReport>& report) {
        if (report) {
            view.frame();
            reportWarnings(QFileInfo(path).fileName(), report->warnings);
            emit imported(*report);
        }
        done(report);
    };
}

void Session::reportWarnings(const QString& name, const QStringList& warnings)
{
    warnings_ = warnings;
    if (warnings.empty())
        return;
    // Each warning is one line, whatever the names in it hold.
    QStringList lines = warnings;
    lines.front().prepend(name + QStringLiteral(": "));
    reports.report(Severity::Warning, lines.replaceInStrings(u"\n", u" ").join(u'\n'));
}

void Session::startEmpty()
{
    workspace.jobs().cancel();
    workspace.measurer().jobs().cancel();
    workspace.reset();
    warnings_.clear();
}

Done<OpenReport> Session::showingOpened(const Done<OpenReport>& done)
{
    return [this, done](const Result<OpenReport>& report) {
        if (report) {
            workspace.measurer().jobs().cancel();
            if (report->view)
                view.setCamera({report->view->pose, report->view->lens, view.camera().size()});
            else
                view.lookIsometric();
            view.setSection(report->view ? report->view->section : std::nullopt);
            reportWarnings(workspace.origin().title, report->warnings);
            emit imported(*report);
        }
        done(report);
    };
}

} // namespace scriber
