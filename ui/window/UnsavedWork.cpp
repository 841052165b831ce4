#include "ui/window/UnsavedWork.h"

#include "model/files/NativeFile.h"

#include <QStandardPaths>

namespace scriber {

UnsavedWork::UnsavedWork(Session& session, Dialogs& dialogs, CommandQueue& queue)
    : session_(session),
      dialogs_(dialogs),
      queue_(queue),
      recovery_(
          session.workspace, [&view = session.view] { return view.saved(); },
          QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/recovery"),
          std::chrono::seconds(5))
{
    const auto reportAutosave = [&reports = session.reports](const QString& fault) {
        reports.report(Severity::Standing, fault, "autosave");
    };
    connect(&recovery_, &Recovery::offerChanged, this, &UnsavedWork::recoverableChanged);
    connect(&recovery_, &Recovery::failed, this, reportAutosave);
    connect(&recovery_, &Recovery::saved, this, [reportAutosave] { reportAutosave({}); });
}

void UnsavedWork::save(const Then& then)
{
    const Origin origin = session_.workspace.origin();
    const QString question =
        tr("\"%1\" has changed on disk since it was opened or saved. Replace it?").arg(origin.title);
    if (origin.isNative && !origin.hasChangedOnDisk()) {
        saveTo(origin.path, then);
        return;
    }
    const auto answer =
        origin.isNative
            ? dialogs_.ask(question, QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::No)
            : QMessageBox::No;
    if (answer == QMessageBox::Yes)
        saveTo(origin.path, then);
    else if (answer == QMessageBox::No)
        saveAs(then);
}

void UnsavedWork::saveAs(const Then& then)
{
    if (const QString path =
            dialogs_.chooseTarget(tr("Save As"), tr("Scriber documents (*.scriber)"), {nativeExtension});
        !path.isEmpty())
        saveTo(path, then);
}

void UnsavedWork::saveTo(const QString& path, const Then& then)
{
    saveFile(session_.workspace, path, session_.view.saved(), [this, path, then](const Result<>& saved) {
        session_.reports.reportFailure(saved);
        if (!saved)
            return;
        dialogs_.remember(path);
        then();
    });
}

void UnsavedWork::leaveDocument(const Then& then)
{
    queue_.run(
        Mode::Browsing, tr("Leaving the document"),
        [this, then] { QTimer::singleShot(0, this, [this, then] { askAndLeave(then); }); },
        CommandQueue::Need::SketchLeft);
}

void UnsavedWork::askAndLeave(const Then& then)
{
    if (session_.mode.isLocked())
        return;
    const QString question = tr("Save the changes to \"%1\"?").arg(titleOrUntitled(session_.workspace.origin().title));
    const auto answer =
        session_.workspace.isModified()
            ? dialogs_.ask(question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save)
            : QMessageBox::Discard;
    if (answer == QMessageBox::Save) {
        save(then);
    } else if (answer == QMessageBox::Discard) {
        session_.workspace.jobs().cancel();
        then();
    }
}

bool UnsavedWork::requestClose()
{
    const bool hasWork =
        session_.workspace.isModified() || queue_.isFormInTheWay(Mode::Editing) || bool(session_.view.borrower());
    if (isClosing_ || session_.mode.isLocked() || !hasWork)
        return true;
    leaveDocument([this] {
        isClosing_ = true;
        emit mayClose();
    });
    return false;
}

QString UnsavedWork::recoverable() const
{
    const auto title = recovery_.offered();
    return title && !session_.mode.isLocked() ? titleOrUntitled(*title) : QString();
}

void UnsavedWork::recover()
{
    leaveDocument(
        [this] { recovery_.recover(session_.showingOpened(session_.reports.reportingFailure<OpenReport>())); });
}

void UnsavedWork::discardRecoverable()
{
    QTimer::singleShot(0, this, [this] {
        const QString question = tr("Discard the unsaved work on \"%1\" for good?").arg(recoverable());
        if (dialogs_.ask(question, QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) ==
            QMessageBox::Discard)
            recovery_.discardOffered();
    });
}

} // namespace scriber
