#include "model/files/Opening.h"

#include "model/edits/Copying.h"
#include "model/files/DxfImport.h"
#include "model/files/NativeFile.h"
#include "model/files/Unfolding.h"
#include "model/jobs/Kernel.h"
#include "model/sample/GearDrive.h"
#include "model/workspace/Regeneration.h"

#include <QFileInfo>

namespace scriber {
namespace {

Result<OpenedFile> importThrough(Kernel& kernel, const ImportRequest& request)
{
    Result<AssemblyData> assembly = kernel.call(request);
    kernel.stop(); // Only ending the worker gives back all the memory that a reader took.
    return std::move(assembly).map(
        [&](AssemblyData data) { return unfold(std::move(data), QFileInfo(request.path).fileName()); });
}

Result<> replaceDocument(Workspace& workspace, std::uint64_t stampAtStart, const Document& document,
                         const Origin& origin)
{
    if (workspace.history().stamp() != stampAtStart && workspace.isModified())
        return failure(Text::tr("The open document was edited meanwhile, and those edits would have been lost."));
    workspace.reset(document, origin);
    return {};
}

void read(Workspace& workspace, const QString& path, const DxfOptions& options,
          const std::function<Result<OpenReport>(const OpenedFile&)>& take, const Done<OpenReport>& done)
{
    const QFileInfo file(path);
    const auto work = [absolute = file.absoluteFilePath(), options](Kernel& kernel) {
        if (isNativeFile(absolute))
            return readNativeFile(absolute);
        return isDxfFile(absolute) ? readDxfDocument(kernel, {absolute, options})
                                   : importThrough(kernel, {absolute, {options.unit, options.encoding}});
    };
    workspace.jobs().submit<OpenedFile>(
        Text::tr("Opening %1").arg(file.fileName()), work,
        [take, done](const Result<OpenedFile>& result) { done(result.and_then(take)); });
}

OpenReport reportOf(const OpenedFile& opened)
{
    return {opened.unit, opened.warnings, opened.view, opened.subjects};
}

void openAnyFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const DxfOptions& options)
{
    const auto take = [&workspace, path, stamp = workspace.history().stamp()](const OpenedFile& opened) {
        return replaceDocument(workspace, stamp, opened.document, Origin::of(path, opened.view.has_value())).map([&] {
            return reportOf(opened);
        });
    };
    read(workspace, path, options, take, naming(Text::tr("Cannot open %1: %2"), path, done));
}

} // namespace

void openFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const ImportOptions& options)
{
    openAnyFile(workspace, path, done, {options.unit, options.encoding});
}

void openDxf(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const DxfOptions& options)
{
    openAnyFile(workspace, path, done, options);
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
