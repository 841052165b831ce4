#include "model/files/Opening.h"

#include "model/edits/Copying.h"
#include "model/files/Arrivals.h"
#include "model/files/DxfImport.h"
#include "model/files/NativeFile.h"
#include "model/sample/GearDrive.h"
#include "model/workspace/Regeneration.h"

#include <QFileInfo>

namespace scriber {
namespace {

/// What a job needs to show a file's parts as they arrive.
struct Showing {
    std::weak_ptr<Arrivals> arrivals;           ///< The job's end owns it, since its timer must die on the main thread.
    std::function<void(const Unfolded&)> begin; ///< For the main thread.
};

Result<OpenedFile> importAndUnfold(Kernel& kernel, const ImportRequest& request, const Showing& showing)
{
    const QString name = QFileInfo(request.path).fileName();
    const auto tell = kernel.observer().tell;
    Document outline;
    ImportManner manner;
    if (showing.begin) {
        manner.onOutline = [&](const Imported& imported) {
            const Unfolded unfolded = unfold(imported, name);
            outline = unfolded.file.document;
            tell([begin = showing.begin, unfolded] { begin(unfolded); });
        };
        manner.onBody = [&](std::uint32_t place, const BodyPtr& body) {
            tell([arrivals = showing.arrivals, place, body] { arrivals.lock()->take(place, body); });
        };
    }
    return importThrough(kernel, request, manner).map([&](const Imported& imported) {
        return unfold(imported, name, outline).file;
    });
}

bool wasEditedSince(const Workspace& workspace, std::uint64_t stamp)
{
    return workspace.history().stamp() != stamp && workspace.isModified();
}

Result<> replaceDocument(Workspace& workspace, std::uint64_t stampAtStart, const Document& document,
                         const Origin& origin)
{
    if (wasEditedSince(workspace, stampAtStart))
        return failure(Text::tr("The open document was edited meanwhile, and those edits would have been lost."));
    workspace.reset(document, origin);
    return {};
}

void read(Workspace& workspace, const QString& path, const DxfOptions& options,
          const std::function<Result<OpenReport>(const OpenedFile&)>& take, const Done<OpenReport>& done,
          const Showing& showing = {})
{
    const QFileInfo file(path);
    const auto work = [absolute = file.absoluteFilePath(), options, showing](Kernel& kernel) {
        if (isNativeFile(absolute))
            return readNativeFile(absolute);
        return isDxfFile(absolute) ? readDxfDocument(kernel, {absolute, options})
                                   : importAndUnfold(kernel, {absolute, {options.unit, options.encoding}}, showing);
    };
    workspace.jobs().submit<OpenedFile>(
        Text::tr("Opening %1").arg(file.fileName()), work,
        [take, done](const Result<OpenedFile>& result) { done(result.and_then(take)); });
}

OpenReport reportOf(const OpenedFile& opened)
{
    return {opened.unit, opened.warnings, opened.view, opened.subjects};
}

void openAnyFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const DxfOptions& options,
                 Appearing appearing)
{
    const std::uint64_t stamp = workspace.history().stamp();
    const auto arrivals = std::make_shared<Arrivals>(workspace);
    Showing showing{arrivals};
    if (appearing == Appearing::PartByPart)
        showing.begin = [&workspace, stamp, path, weak = showing.arrivals](const Unfolded& outline) {
            if (!wasEditedSince(workspace, stamp))
                weak.lock()->begin(outline, Origin::of(path, false));
        };
    const auto take = [&workspace, path, stamp, arrivals](const OpenedFile& opened) -> Result<OpenReport> {
        if (!arrivals->isUnderWay())
            return replaceDocument(workspace, stamp, opened.document, Origin::of(path, opened.view.has_value()))
                .map([&] { return reportOf(opened); });
        arrivals->finish(opened.document);
        return reportOf(opened);
    };
    const auto end = [arrivals, done = naming(Text::tr("Cannot open %1: %2"), path, done)](Result<OpenReport> report) {
        arrivals->abandon();
        done(std::move(report));
    };
    read(workspace, path, options, take, end, showing);
}

} // namespace

void openFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const ImportOptions& options,
              Appearing appearing)
{
    openAnyFile(workspace, path, done, {options.unit, options.encoding}, appearing);
}

void openDxf(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const DxfOptions& options)
{
    openAnyFile(workspace, path, done, options, Appearing::Whole);
}

void insertFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const ImportOptions& options)
{
    const auto take = [&workspace, name = QFileInfo(path).fileName()](const OpenedFile& opened) -> Result<OpenReport> {
        return insertDocument(workspace, opened.document, Text::tr("Insert %1").arg(name))
            .map([&](const Inserted& inserted) {
                workspace.selection().apply(Combine::Replace, wholeItems(inserted.roots));
                OpenReport report = reportOf(opened);
                for (std::vector<Item>& subject : report.subjects)
                    for (Item& item : subject)
                        item.object = inserted.copies.at(item.object);
                return report;
            });
    };
    read(workspace, path, {options.unit, options.encoding}, take, naming(Text::tr("Cannot insert %1: %2"), path, done));
}

void openSample(Workspace& workspace, const Done<OpenReport>& done)
{
    const auto build = [](Kernel& kernel) {
        Document sample = gearDrive();
        return regenerate(kernel, sample).map([&] { return sample; });
    };
    const auto take = [&workspace, stamp = workspace.history().stamp()](const Document& sample) {
        return replaceDocument(workspace, stamp, sample, {Text::tr("Sample")});
    };
    workspace.jobs().submit<Document>(
        Text::tr("Building the sample"), build, [take, done](const Result<Document>& sample) {
            done(sample.and_then(take).map([] { return OpenReport{QStringLiteral("mm")}; }));
        });
}

void saveFile(Workspace& workspace, const QString& path, const SavedView& view, const Done<>& done)
{
    if (workspace.isArriving()) {
        done(failure(workspace.waitingSentence(Text::tr("Saving"))));
        return;
    }
    const QFileInfo file(path);
    const auto work = [document = workspace.committed(), view,
                       absolute = file.absoluteFilePath()](Kernel&) -> Result<> {
        if (QFileInfo(absolute).size() > 0 && !absolute.endsWith(nativeExtension, Qt::CaseInsensitive) &&
            !isNativeFile(absolute))
            return failure(Text::tr("That would replace a file of another kind. Use a name that ends in .scriber."));
        return writeNativeFile(absolute, document, view);
    };
    const auto finish = [&workspace, path, stamp = workspace.history().stamp(),
                         done = naming(Text::tr("Cannot save %1: %2"), path, done)](const Result<>& saved) {
        done(saved.map([&] { workspace.markSaved(Origin::of(path, true), stamp); }));
    };
    workspace.jobs().submit<void>(Text::tr("Saving %1").arg(file.fileName()), work, finish);
}

} // namespace scriber
