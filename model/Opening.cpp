#include "model/Opening.h"

#include "model/Arranging.h"
#include "model/io/NativeFile.h"

#include <QFileInfo>

namespace scriber {
namespace {

template <class Request>
Result<OpenedFile> importWith(Kernel& kernel, const Request& request, const QString& name)
{
    Result<AssemblyData> assembly = kernel.call(request);
    kernel.stop(); // Only ending the worker gives back all the memory that a reader took.
    return std::move(assembly).map([&](AssemblyData data) { return unfold(std::move(data), name); });
}

/// Puts "Cannot open FILE:" before a failure's cause.
template <class T>
Done<T> naming(const QString& verb, const QString& path, const Done<T>& done)
{
    return [=](Result<T> result) {
        if (!result && result.error() != cancelledMessage())
            result = failure(QStringLiteral("Cannot %1 %2: %3")
                                 .arg(verb, path, result.error().left(1).toLower() + result.error().mid(1)));
        done(std::move(result));
    };
}

void read(Workspace& workspace, const QString& path, const std::function<Result<>(const OpenedFile&)>& take,
          const Done<OpenReport>& done)
{
    const QFileInfo file(path);
    const auto work = [absolute = file.absoluteFilePath(), name = file.fileName()](Kernel& kernel) {
        return isNativeFile(absolute) ? readNativeFile(absolute) : importWith(kernel, ImportRequest{absolute}, name);
    };
    workspace.jobs().submit<OpenedFile>(
        QStringLiteral("Opening ") + file.fileName(), work, [take, done](const Result<OpenedFile>& result) {
            done(result.and_then(take).map([&] { return OpenReport{result->unit, result->warnings, result->view}; }));
        });
}

} // namespace

void openFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done)
{
    const auto take = [&workspace, path, stamp = workspace.history().stamp()](const OpenedFile& opened) -> Result<> {
        if (workspace.history().stamp() != stamp && workspace.isModified())
            return failure(
                QStringLiteral("The open document was edited meanwhile, and those edits would have been lost."));
        workspace.reset(opened.document, Origin::of(path, opened.view.has_value()));
        return {};
    };
    read(workspace, path, take, naming(QStringLiteral("open"), path, done));
}

void insertFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done)
{
    const auto take = [&workspace, name = QFileInfo(path).fileName()](const OpenedFile& opened) {
        workspace.selection().apply(
            Combine::Replace, wholeItems(insertDocument(workspace, opened.document, QStringLiteral("Insert ") + name)));
        return Result<>();
    };
    read(workspace, path, take, naming(QStringLiteral("insert"), path, done));
}

void openSample(Workspace& workspace, const Done<OpenReport>& done)
{
    const QString title = QStringLiteral("Sample");
    workspace.jobs().submit<OpenedFile>(
        QStringLiteral("Building the sample"),
        [title](Kernel& kernel) { return importWith(kernel, SampleRequest{}, title); },
        [&workspace, title, done](const Result<OpenedFile>& result) {
            done(result.map([&](const OpenedFile& opened) {
                workspace.reset(opened.document, {title});
                return OpenReport{opened.unit, opened.warnings};
            }));
        });
}

void saveFile(Workspace& workspace, const QString& path, const SavedView& view, const Done<>& done)
{
    const QFileInfo file(path);
    const auto work = [document = workspace.history().current(), view,
                       absolute = file.absoluteFilePath()](Kernel&) -> Result<> {
        if (QFileInfo(absolute).size() > 0 && !absolute.endsWith(nativeExtension, Qt::CaseInsensitive) &&
            !isNativeFile(absolute))
            return failure(
                QStringLiteral("That would replace a file of another kind. Use a name that ends in .scriber."));
        return writeNativeFile(absolute, document, view);
    };
    const auto finish = [&workspace, path, stamp = workspace.history().stamp(),
                         done = naming(QStringLiteral("save"), path, done)](const Result<>& saved) {
        done(saved.map([&] { workspace.markSaved(Origin::of(path, true), stamp); }));
    };
    workspace.jobs().submit<void>(QStringLiteral("Saving ") + file.fileName(), work, finish);
}

} // namespace scriber
