#include "model/Opening.h"

#include <QFileInfo>

namespace scriber {
namespace {

template <class Request>
void open(Workspace& workspace, const Request& request, const QString& title, const Done<OpenReport>& done)
{
    const auto work = [request, title](Kernel& kernel) {
        Result<AssemblyData> assembly = kernel.call(request);
        kernel.stop(); // Only ending the worker gives back all the memory that a reader took.
        return std::move(assembly).map([&](AssemblyData data) { return unfold(std::move(data), title); });
    };
    const auto show = [&workspace, title](const OpenedFile& opened) {
        workspace.reset(opened.document, title);
        return OpenReport{opened.unit, opened.warnings};
    };
    workspace.jobs().submit<OpenedFile>(QStringLiteral("Opening ") + title, work,
                                        [show, done](const Result<OpenedFile>& opened) { done(opened.map(show)); });
}

} // namespace

void openFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done)
{
    const QFileInfo file(path);
    open(workspace, ImportRequest{file.absoluteFilePath()}, file.fileName(), [path, done](Result<OpenReport> report) {
        if (!report && report.error() != cancelledMessage())
            report = failure(
                QStringLiteral("Cannot open %1: %2").arg(path, report.error().at(0).toLower() + report.error().mid(1)));
        done(std::move(report));
    });
}

void openSample(Workspace& workspace, const Done<OpenReport>& done)
{
    open(workspace, SampleRequest{}, QStringLiteral("Sample"), done);
}

} // namespace scriber
