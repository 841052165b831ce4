#include "ui/window/Dialogs.h"

#include "model/files/NativeFile.h"
#include "model/formats/Formats.h"
#include "ui/support/SettingsFile.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QListView>
#include <QTreeView>
#include <QWindow>

namespace scriber {
namespace {

QStringList modelFilters()
{
    QStringList filters;
    QStringList all{nativeExtension.mid(1), "gz", "zip"};
    for (const FormatInfo& format : formats()) {
        filters.append(filterFor(format.name, format.extensions));
        all += format.extensions;
    }
    filters.append(filterFor("DXF", {"dxf"}));
    all.append("dxf");
    filters.prepend(filterFor(Dialogs::tr("All that Scriber opens"), all));
    return filters;
}

/// Gives Qt's own chooser room for long names, and whole sizes and dates. A desktop's chooser has none of these views.
void layOutChooser(QFileDialog& dialog)
{
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.resize(800, 500);
    if (auto* places = dialog.findChild<QListView*>("sidebar"))
        places->setMinimumWidth(128);
    if (const auto* files = dialog.findChild<QTreeView*>("treeView")) {
        constexpr int typeColumn = 2; // It calls a STEP file plain text, and a document an archive.
        files->header()->hideSection(typeColumn);
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

} // namespace

QString titleOrUntitled(const QString& title)
{
    return title.isEmpty() ? Dialogs::tr("Untitled") : title;
}

/// It lists each pattern in upper case too, since some systems' dialogs tell the cases apart.
QString filterFor(const QString& label, const QStringList& extensions)
{
    const QString patterns = "*." + extensions.join(QStringLiteral(" *."));
    return QStringLiteral("%1 (%2 %3%4)")
        .arg(label, patterns, patterns.toUpper(), extensions.contains("stpz") ? " *.stpZ" : "");
}

Dialogs::Dialogs(const Workspace& workspace) : workspace_(workspace)
{
    remember({});
}

int Dialogs::runInFront(QDialog& dialog) const
{
    dialog.winId(); // A widget has no window of its own until it is asked for one.
    dialog.windowHandle()->setTransientParent(window_);
    return dialog.exec();
}

QMessageBox::StandardButton Dialogs::ask(const QString& question, QMessageBox::StandardButtons buttons,
                                         QMessageBox::StandardButton safest) const
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Scriber"), {}, buttons);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(safest);
    return QMessageBox::StandardButton(runInFront(box));
}

QString Dialogs::chooseFile(const QString& title, const QStringList& filters) const
{
    const QString near =
        workspace_.origin().path.isEmpty() ? recent_.records().value(0).value(1).toString() : workspace_.origin().path;
    QFileDialog dialog(nullptr, title, QFileInfo(near).path());
    layOutChooser(dialog);
    dialog.setNameFilters((filters.empty() ? modelFilters() : filters) + QStringList{tr("All files (*)")});
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runInFront(dialog) == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

QString Dialogs::chooseTarget(const QString& title, const QString& filter, const QStringList& extensions) const
{
    const Origin origin = workspace_.origin();
    QFileDialog dialog(nullptr, title, QFileInfo(origin.path).path(), filter);
    layOutChooser(dialog);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensions.front());
    // Enter alone must not lead to replacing the file that was opened.
    const QString stem = QFileInfo(titleOrUntitled(origin.title)).completeBaseName();
    const bool isItsSource = !origin.isNative && origin.path.endsWith(extensions.front(), Qt::CaseInsensitive);
    dialog.selectFile(stem + (isItsSource ? tr(" edited") : QString()) + extensions.front());
    if (runInFront(dialog) != QDialog::Accepted)
        return {};

    // The dialog adds no suffix to a name with a dot, such as "arm v1.2". It has then not checked whether the name with
    // the suffix exists.
    QString path = dialog.selectedFiles().constFirst();
    if (std::ranges::any_of(extensions, [&](const QString& each) { return path.endsWith(each, Qt::CaseInsensitive); }))
        return path;
    path += extensions.front();
    const bool isWanted =
        !QFile::exists(path) || ask(tr("%1 exists. Replace it?").arg(path), QMessageBox::Yes | QMessageBox::No,
                                    QMessageBox::No) == QMessageBox::Yes;
    return isWanted ? path : QString();
}

void Dialogs::remember(const QString& path)
{
    QSettings settings = userSettings();
    QStringList paths = settings.value("recentFiles").toStringList();
    if (!path.isEmpty()) {
        paths.removeAll(path);
        paths.prepend(path);
        constexpr qsizetype remembered = 8;
        settings.setValue("recentFiles", paths = paths.mid(0, remembered));
    }
    QList<RecordList::Record> records;
    for (const QString& each : std::as_const(paths))
        records.append({QFileInfo(each).fileName(), each});
    recent_.setRecords(records);
}

} // namespace scriber
