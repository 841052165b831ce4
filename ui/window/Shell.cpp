#include "ui/window/Shell.h"

#include "ui/commands/ShortcutSheet.h"
#include "ui/sketch/ToolInHand.h"

#include <QColorDialog>
#include <QGuiApplication>
#include <QMessageBox>

#include <ranges>

namespace scriber {

Shell::Shell(Editor& editor, Commands& commands)
    : editor_(editor),
      commands_(commands),
      status_(editor.workspace, editor.view, editor.reports, editor.gestures, editor.chosen, editor.summary,
              editor.form),
      outliner_(editor.workspace, editor.preferences, editor.reports, editor.mode, editor.chosen, editor.form,
                editor.gestures, commands),
      inspector_(editor.workspace, editor.view, editor.reports, editor.mode, editor.summary, editor.gauge, commands),
      properties_(editor.workspace, editor.view, editor.reports, editor.mode, editor.form, editor.chosen,
                  editor.summary, editor.tools, commands),
      dialogs_(editor.workspace),
      unsaved_(editor, dialogs_, commands.queue()),
      files_(editor, dialogs_, unsaved_, commands),
      finder_(editor.workspace, editor.preferences, editor.mode, editor.spotlight, commands),
      others_(editor.workspace, editor.view, editor.reports, editor.spotlight, editor.gestures, commands),
      pins_(editor.workspace, editor.view, editor.reports, editor.mode),
      findings_(editor.workspace, editor.view, editor.reports, editor.spotlight, editor.player, commands),
      extras_(editor.workspace, editor.preferences, editor.reports, editor.mode, editor.player, pins_, findings_),
      renderer_(editor.workspace, editor.view, editor.spotlight, editor.tools, editor.form),
      appearance_(editor.preferences),
      palette_(commands),
      console_(editor.preferences, editor.mode)
{
    addCommands();
    connect(&findings_, &Findings::gapWanted, this,
            [&editor] { editor.preferences.set(&Preferences::showsOutliner, true); });
    markSources_.append({QVariant::fromValue<MarkSource*>(&pins_)});
    markSources_.append({QVariant::fromValue<MarkSource*>(&inspector_.ruler())});
    markSources_.append({QVariant::fromValue<MarkSource*>(&editor.sketcher.bench().picture)});
    markSources_.append({QVariant::fromValue<MarkSource*>(&editor.sketcher.hand())});
    for (const ToolPtr& tool : std::views::reverse(editor.tools.all()))
        markSources_.append({QVariant::fromValue<MarkSource*>(tool.get())});

    const auto followMouse = [this] { mouseMoves_.setRecords(mouseSummary(editor_.preferences)); };
    followMouse();
    connect(&editor.preferences, &Preferences::changed, this, followMouse);
    connect(&editor.workspace, &Workspace::documentChanged, this, &Shell::changed);
    connect(&editor.workspace, &Workspace::arrivalChanged, this, [this, &workspace = editor.workspace] {
        // The first file has not opened after all.
        if (!workspace.isArriving() && workspace.history().stamp() == 0) {
            blankRevision_ = workspace.revision();
            emit changed();
        }
    });
    connect(&editor.workspace, &Workspace::originChanged, this, &Shell::changed);
    connect(&editor.workspace.jobs(), &JobQueue::stateChanged, this, &Shell::changed);
    connect(&editor.mode, &CurrentMode::changed, this, &Shell::changed);
    connect(&editor.view, &View::sectionChanged, this, &Shell::changed);
    connect(&editor.sketcher.chooser(), &PointerTool::changed, this, &Shell::changed);
    connect(&editor, &Session::imported, &findings_, &Findings::showImport);
    connect(&files_, &Files::scriptChosen, &console_, &Console::runFile);
    connect(&unsaved_, &UnsavedWork::mayClose, this, &Shell::quitRequested);
}

void Shell::addCommands()
{
    using enum CommandSpec::Trait;
    const auto showShortcuts = [this] {
        shortcuts_.setRecords(shortcutSheet(commands_, editor_.preferences));
        emit helpRequested();
    };
    const auto openContextMenu = [this] {
        commands_.aimContextMenu(editor_.workspace.selection().primary());
        emit contextMenuRequested();
    };
    commands_.add({{
        {"file.quit", Text::tr("Quit"), "Ctrl+Q", "", Selects | StartsSection, just([this] { emit quitRequested(); })},
        {"help.palette", Text::tr("Find a Command…"), "Ctrl+K; Ctrl+Shift+P", "command", {}, just([this] {
             emit paletteRequested();
         })},
        {"help.gestures", Text::tr("Mouse and Keys"), "F1", "", {}, just(showShortcuts)},
        {"help.about", Text::tr("About Scriber"), "", "", OpensDialog | StartsSection, just([this] { showAbout(); })},
        {"window.nextPanel", Text::tr("Go to the Next Panel"), "F6", "", {}, just([this] {
             emit nextPanelRequested();
         })},
        {"window.menu", Text::tr("Open the Context Menu"), "Shift+F10; Menu", "", NeedsObjects, just(openContextMenu)},
    }});
}

sketching::SizeEntry* Shell::sizeEntry() const
{
    return &editor_.sketcher.bench().entry;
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
    return editor_.workspace.revision() == blankRevision_ && !editor_.workspace.jobs().isBusy() &&
           !editor_.mode.isLocked() && !editor_.sketcher.isStarting();
}

bool Shell::requestClose()
{
    if (!console_.isRunning())
        return unsaved_.requestClose();
    connect(&console_, &Console::runningChanged, this, &Shell::quitRequested,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    console_.stop();
    return false;
}

void Shell::showAbout()
{
    QMessageBox box(QMessageBox::NoIcon, tr("About Scriber"),
                    QStringLiteral("Scriber ") + QCoreApplication::applicationVersion());
    box.setIconPixmap(QGuiApplication::windowIcon().pixmap(64));
    box.setInformativeText(
        tr("A CAD modeler with exact selection, built on Qt, OpenCASCADE, Eigen and Draco.\n\n"
           "It is free software under the GNU General Public License, version 3, and comes with no warranty."));
    dialogs_.runInFront(box);
}

void Shell::aimContextMenuAtRow(int row)
{
    commands_.aimContextMenu(outliner_.itemAt(row));
}

void Shell::chooseColor(int propertyRow, const QColor& start)
{
    QTimer::singleShot(0, this, [this, propertyRow, start] {
        QColorDialog dialog(start);
        if (dialogs_.runInFront(dialog) == QDialog::Accepted)
            properties_.enter(propertyRow, 0, dialog.selectedColor().name());
    });
}

} // namespace scriber
