#include "ui/editor/Session.h"

#include "model/document/Failures.h"
#include "model/inspect/PartsList.h"

namespace scriber {

Session::Session()
{
    connect(&workspace, &Workspace::documentChanged, this, &Session::reportRegeneration);
    connect(&workspace, &Workspace::arrivalChanged, this, &Session::followArrival);
    connect(&workspace, &Workspace::catchingUpFailed, this,
            [this](const QString& sentence) { reports.report(Severity::Error, sentence); });
}

/// Tells the user when an edit has broken a later feature, or has changed other placements of the part.
void Session::reportRegeneration()
{
    if (workspace.isPreviewing())
        return;
    // Parts that arrive have not been edited.
    if (std::exchange(wasArriving_, workspace.isArriving()))
        reported_ = workspace.document();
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
    if (!workspace.isArriving())
        arrivalView_.earlier = view.saved();
    openFile(workspace, path, showingOpened(done), options,
             view.isOnScreen() ? Appearing::PartByPart : Appearing::Whole);
}

void Session::followArrival()
{
    if (workspace.isArriving()) {
        view.lookIsometric();
        arrivalView_.framed = view.camera().pose();
        arrivalView_.earlierStamp = workspace.history().stamp();
    } else if (workspace.history().stamp() == arrivalView_.earlierStamp) {
        showView(arrivalView_.earlier);
    } else {
        hasArrived_ = true;
    }
}

void Session::showView(const SavedView& saved)
{
    view.setCamera({saved.pose, saved.lens, view.camera().size()});
    view.setSection(saved.section);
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
    workspace.reset();
    warnings_.clear();
}

Done<OpenReport> Session::showingOpened(const Done<OpenReport>& done)
{
    return [this, done](const Result<OpenReport>& report) {
        const bool hasArrived = std::exchange(hasArrived_, false);
        if (report) {
            // The outline was framed by rough bounds. A camera that the user has moved since stays where it is.
            if (report->view)
                showView(*report->view);
            else if (!hasArrived || mode.isLocked())
                view.lookIsometric();
            else if (view.destination().pose() == arrivalView_.framed)
                view.frame({}, View::Pace::Glide);
            reportWarnings(workspace.origin().title, report->warnings);
            emit imported(*report);
        }
        done(report);
    };
}

} // namespace scriber
