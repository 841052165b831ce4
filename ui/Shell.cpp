#include "ui/Shell.h"

#include <QColorDialog>

namespace scriber {

Shell::Shell(Editor& editor, Commands& commands)
    : editor_(editor),
      commands_(commands),
      status_(editor),
      outliner_(editor),
      inspector_(editor),
      board_(editor),
      files_(editor),
      finder_(editor),
      others_(editor),
      shelf_(editor),
      renderer_(editor)
{
    connect(&editor.workspace, &Workspace::documentChanged, this, &Shell::changed);
    connect(&editor.workspace, &Workspace::originChanged, this, &Shell::changed);
    connect(&editor.workspace.jobs(), &JobQueue::stateChanged, this, &Shell::changed);
    connect(&editor, &Editor::lockChanged, this, &Shell::changed);
    connect(&editor, &Editor::quitRequested, this, &Shell::quitRequested);
    connect(&editor, &Editor::helpRequested, this, &Shell::helpRequested);
    connect(&files_, &Files::mayClose, this, &Shell::quitRequested);
}

QString Shell::title() const
{
    const QString& name = editor_.workspace.origin().title;
    const bool isModified = editor_.workspace.isModified();
    if (name.isEmpty() && !isModified)
        return QStringLiteral("Scriber");
    return QStringLiteral("%1%2 – Scriber")
        .arg(name.isEmpty() ? tr("Untitled") : name, isModified ? QStringLiteral(" *") : QString());
}

bool Shell::showsStart() const
{
    return editor_.workspace.revision() == 0 && !editor_.workspace.jobs().isBusy() && !editor_.isLocked();
}

void Shell::aimContextMenuAtRow(int row)
{
    commands_.aimContextMenu(outliner_.itemAt(row));
}

void Shell::chooseColor(int boardRow, const QColor& start)
{
    QTimer::singleShot(0, this, [this, boardRow, start] {
        QColorDialog dialog(start);
        if (files_.runInFront(dialog) == QDialog::Accepted)
            board_.enter(boardRow, 0, dialog.selectedColor().name());
    });
}

} // namespace scriber
