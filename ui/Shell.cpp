#include "ui/Shell.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QWindow>

namespace scriber {
namespace {

int runInFrontOf(QWindow* window, QDialog& dialog)
{
    dialog.winId(); // A widget has no window of its own until it is asked for one.
    dialog.windowHandle()->setTransientParent(window);
    return dialog.exec();
}

} // namespace

Shell::Shell(Editor& editor, Commands& commands)
    : editor_(editor), commands_(commands), status_(editor), outliner_(editor), inspector_(editor), renderer_(editor)
{
    connect(&editor.workspace, &Workspace::documentChanged, this, &Shell::changed);
    connect(&editor.workspace.jobs(), &JobQueue::stateChanged, this, &Shell::changed);
    connect(&editor, &Editor::lockChanged, this, &Shell::changed);
    connect(&editor, &Editor::quitRequested, this, &Shell::quitRequested);
    connect(&editor, &Editor::helpRequested, this, &Shell::helpRequested);

    // Queued, so that no dialog's event loop runs inside the QML handler that asked for it.
    const auto later = [&](auto request, auto action) {
        connect(&editor, request, this, action, Qt::QueuedConnection);
    };
    later(&Editor::openRequested, &Shell::chooseFile);
    later(&Editor::newRequested, [this] {
        if (!mayDiscardDocument())
            return;
        editor_.startEmpty();
        editor_.view.lookIsometric();
    });
    later(&Editor::sampleRequested, [this] {
        if (!mayDiscardDocument())
            return;
        editor_.workspace.jobs().cancel();
        editor_.openSample(editor_.reportingFailure<OpenReport>());
    });
}

QString Shell::title() const
{
    const QString& name = editor_.workspace.title();
    return name.isEmpty() ? QStringLiteral("Scriber") : name + QStringLiteral(" – Scriber");
}

bool Shell::showsStart() const
{
    return editor_.workspace.revision() == 0 && !editor_.workspace.jobs().isBusy() && !editor_.isLocked();
}

void Shell::open(const QString& path)
{
    if (editor_.isLocked() || !mayDiscardDocument())
        return;
    folder_ = QFileInfo(path).absolutePath();
    editor_.workspace.jobs().cancel();
    editor_.open(path, editor_.reportingFailure<OpenReport>());
}

void Shell::drop(const QList<QUrl>& urls)
{
    if (urls.size() != 1)
        emit editor_.reported(Severity::Error, tr("Drop one file at a time."));
    else if (!urls.front().isLocalFile())
        emit editor_.reported(
            Severity::Error,
            tr("Cannot open %1: it is not a file on this computer.").arg(urls.front().toDisplayString()));
    else // After the drop has ended, since the program that it came from waits for that.
        QMetaObject::invokeMethod(
            this, [this, path = urls.front().toLocalFile()] { open(path); }, Qt::QueuedConnection);
}

bool Shell::mayDiscardDocument()
{
    if (!editor_.workspace.history().canUndo() || editor_.isLocked())
        return true;
    QMessageBox question(QMessageBox::Warning, QStringLiteral("Scriber"),
                         tr("Your changes to this document will be lost."), QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Cancel);
    return runInFrontOf(window_, question) == QMessageBox::Discard;
}

void Shell::aimContextMenuAtRow(int row)
{
    commands_.aimContextMenu(Item{outliner_.idAt(row), {}});
}

void Shell::chooseFile()
{
    QFileDialog dialog(nullptr, tr("Open"), folder_, tr("STEP files (*.step *.stp *.STEP *.STP *.p21);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (runInFrontOf(window_, dialog) == QDialog::Accepted)
        open(dialog.selectedFiles().constFirst());
}

} // namespace scriber
