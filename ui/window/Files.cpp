#include "ui/window/Files.h"

#include "model/document/DocumentJson.h"
#include "model/edits/SketchEdits.h"
#include "model/files/DxfImport.h"
#include "ui/sketch/PlaneChooser.h"
#include "ui/window/DxfDialog.h"
#include "ui/window/ExportDialog.h"
#include "ui/window/ImportDialog.h"

namespace scriber {
namespace {

/// The selected flat face or plane, or else XY: as `addingSketch` takes it, and in words.
std::pair<QJsonValue, QString> groundForDxf(const Workspace& workspace)
{
    const Document& document = workspace.document();
    if (const std::vector<Item> items = workspace.selection().list(); items.size() == 1) {
        const Item& item = items.front();
        const QString& name = document.object(item.object).name;
        if (const Guide* guide = guideOf(document, item.object); guide && guide->isPlane)
            return {toJson(item.host()), name};
        if (item.isFace() && sketching::canBearSketch(workspace, item))
            return {toJson(item), Text::tr("The selected face of %1").arg(name)};
    }
    return {basePlanes.front(), Text::tr("The XY plane")};
}

} // namespace

Files::Files(Session& session, Dialogs& dialogs, UnsavedWork& unsaved, Commands& commands)
    : session_(session), dialogs_(dialogs), unsaved_(unsaved)
{
    const auto startNew = [this] {
        unsaved_.leaveDocument([this] {
            session_.startEmpty();
            session_.view.lookIsometric();
        });
    };
    const auto openSample = [this] {
        unsaved_.leaveDocument([this] { session_.openSample(session_.reports.reportingFailure<OpenReport>()); });
    };
    const auto openChosen = [this] {
        if (const QString path = dialogs_.chooseFile(tr("Open")); !path.isEmpty())
            open(path);
    };
    const auto insertChosen = [this] {
        if (const QString path = dialogs_.chooseFile(tr("Insert")); !path.isEmpty())
            insert(path, {});
    };
    const auto insertChosenDxf = [this] {
        if (const QString path = dialogs_.chooseFile(tr("Sketch from DXF"), {filterFor("DXF", {"dxf"})});
            !path.isEmpty())
            insertDxf(path, {});
    };
    const auto exportPartsList = [this] {
        if (const QString path = dialogs_.chooseTarget(tr("Export the Parts List"), tr("CSV files (*.csv)"), {".csv"});
            !path.isEmpty())
            session_.exportPartsList(path, reportingExport(path));
    };
    const auto saveImage = [this] {
        if (const QString path =
                dialogs_.chooseTarget(tr("Save Image"), tr("Images (*.png *.jpg)"), {".png", ".jpg", ".jpeg"});
            !path.isEmpty())
            emit imageChosen(path);
    };
    const auto runScript = [this] {
        if (const QString path = dialogs_.chooseFile(tr("Run a Script"), {tr("Scripts (*.js)")}); !path.isEmpty())
            emit scriptChosen(path);
    };

    using enum CommandSpec::Trait;
    const CommandSpec::Traits asks = Edits | OpensDialog;
    commands.add({{
        {"file.new", Text::tr("New"), "Ctrl+N", "", Edits | WhileOpening, just(startNew)},
        {"file.open", Text::tr("Open…"), "Ctrl+O", "open", asks | InToolbar | WhileOpening, just(openChosen)},
        {"file.openWithOptions", Text::tr("Open with Options…"), "Ctrl+Shift+O", "", asks | WhileOpening,
         just([this] { askHowToOpen(); })},
        {"file.sample", Text::tr("Open the Sample"), "", "", Edits | WhileOpening, just(openSample)},
        {"file.save", Text::tr("Save"), "Ctrl+S", "save", asks | InToolbar | StartsSection | KeepsSketch,
         just([this] { unsaved_.save([] {}); })},
        {"file.saveAs", Text::tr("Save As…"), "Ctrl+Shift+S", "", asks | KeepsSketch,
         just([this] { unsaved_.saveAs([] {}); })},
        {"file.export", Text::tr("Export…"), "Ctrl+Shift+X", "", asks | NeedsObjects, just([this] { exportParts(); })},
        {"file.image", Text::tr("Save Image…"), "", "", OpensDialog | NeedsObjects, just(saveImage)},
        {"file.script", Text::tr("Run a Script…"), "", "", asks | StartsSection, just(runScript)},
        {"insert.file", Text::tr("File…"), "Ctrl+I", "", asks | StartsSection, just(insertChosen)},
        {"insert.dxf", Text::tr("Sketch from DXF…"), "", "", asks, just(insertChosenDxf)},
        {"inspect.csv", Text::tr("Export the Parts List…"), "", "", asks | NeedsObjects, just(exportPartsList)},
    }});
}

Done<OpenReport> Files::reportingImport(const ImportOptions& options)
{
    return [this, isUnitGiven = !options.unit.isEmpty()](const Result<OpenReport>& report) {
        session_.reports.reportFailure(report);
        if (report && report->unit == noUnit && !isUnitGiven)
            session_.reports.notice(
                tr("The file has no unit, so it was read as mm. File > Open with Options takes another."));
    };
}

void Files::askHowToOpen()
{
    const QString path = dialogs_.chooseFile(tr("Open with Options"));
    if (path.isEmpty())
        return;
    ImportDialog dialog(path);
    if (const int answer = dialogs_.runInFront(dialog); answer == ImportDialog::Open)
        openWith(path, dialog.options());
    else if (answer == ImportDialog::Insert)
        insert(path, dialog.options());
}

void Files::insert(const QString& path, const ImportOptions& options)
{
    if (isDxfFile(path))
        insertDxf(path, options);
    else
        session_.insert(path, reportingImport(options), options);
}

void Files::insertDxf(const QString& path, const ImportOptions& options)
{
    const auto [on, destination] = groundForDxf(session_.workspace);
    askAboutDxf(path, options, destination, [this, path, ground = on](const DxfOptions& chosen) {
        importSketch(session_.workspace, path, chosen, ground, ObjectId::create(),
                     session_.showingInserted(path, session_.reports.reportingFailure<OpenReport>()));
    });
}

void Files::askAboutDxf(const QString& path, const ImportOptions& options, const QString& destination,
                        const std::function<void(const DxfOptions&)>& goOn)
{
    if (session_.workspace.isArriving())
        session_.reports.notice(session_.workspace.waitingSentence(QFileInfo(path).fileName()));
    surveyDxf(session_.workspace, path, options.encoding, [=, this](const Result<DxfContents>& survey) {
        session_.reports.reportFailure(survey);
        const auto ask = [=, this] {
            if (DxfDialog dialog(path, *survey, destination, options); dialogs_.runInFront(dialog) == QDialog::Accepted)
                goOn(dialog.options());
        };
        // A dialog must not wait within the end of a job.
        if (survey)
            QMetaObject::invokeMethod(this, ask, Qt::QueuedConnection);
    });
}

void Files::openWith(const QString& path, const ImportOptions& options)
{
    if (isDxfFile(path)) {
        const auto show = [this](const Result<OpenReport>& report) {
            session_.reports.reportFailure(report);
            if (!report)
                return;
            session_.view.lookFrom(Vec3::UnitZ());
            dialogs_.remember(session_.workspace.origin().path);
        };
        askAboutDxf(path, options, tr("The XY plane of a new document"), [this, path, show](const DxfOptions& chosen) {
            unsaved_.leaveDocument(
                [=, this] { openDxf(session_.workspace, path, session_.showingOpened(show), chosen); });
        });
        return;
    }
    const auto opened = [this, options](const Result<OpenReport>& report) {
        reportingImport(options)(report);
        if (report)
            dialogs_.remember(session_.workspace.origin().path);
    };
    unsaved_.leaveDocument([this, path, opened, options] { session_.open(path, opened, options); });
}

void Files::drop(const QList<QUrl>& urls)
{
    if (urls.size() != 1)
        session_.reports.report(Severity::Error, tr("Drop one file at a time."));
    else if (!urls.front().isLocalFile())
        session_.reports.report(
            Severity::Error,
            tr("Cannot open %1: it is not a file on this computer.").arg(urls.front().toDisplayString()));
    else if (const QString path = urls.front().toLocalFile();
             isDxfFile(path) && !session_.workspace.document().isEmpty() && !session_.workspace.isArriving())
        insertDxf(path, {});
    else
        open(path);
}

void Files::exportParts()
{
    ExportDialog dialog(session_.workspace.selection());
    if (dialogs_.runInFront(dialog) != QDialog::Accepted)
        return;
    const FormatInfo& format = dialog.format();
    QStringList extensions;
    for (const QString& extension : format.extensions)
        extensions.append(u'.' + extension);
    const QString path = dialogs_.chooseTarget(
        tr("Export %1").arg(format.name), filterFor(tr("%1 files").arg(format.name), format.extensions), extensions);
    if (path.isEmpty())
        return;
    session_.exportTo(path, dialog.takeOptions(), reportingExport(path));
}

Done<> Files::reportingExport(const QString& path)
{
    return [this, path](const Result<>& exported) {
        session_.reports.reportFailure(exported);
        if (exported)
            session_.reports.notice(tr("Exported %1.").arg(path));
    };
}

} // namespace scriber
