#include "model/files/DxfImport.h"

#include "model/edits/SketchEdits.h"
#include "model/formats/Sniffing.h"
#include "model/jobs/Kernel.h"
#include "model/workspace/Regeneration.h"

namespace scriber {
namespace {

Result<Reshape> addingDxf(const DxfContents& contents, const QString& path, const QJsonValue& on, ObjectId id)
{
    Sketch sketch;
    for (const figure::Entity& entity : contents.figure.entities)
        sketch.add(entity);
    for (const figure::Constraint& constraint : contents.figure.constraints)
        sketch.add(constraint);
    return addingSketch(on, sketch, id, stemOfFile(path).trimmed()).map([&](Reshape reshape) {
        reshape.label = Text::tr("Insert %1").arg(QFileInfo(path).fileName());
        return reshape;
    });
}

void submitDxf(Workspace& workspace, DxfRequest request, const Done<DxfContents>& done)
{
    const QFileInfo file(request.path);
    request.path = file.absoluteFilePath();
    workspace.jobs().submit<DxfContents>(
        Text::tr("Opening %1").arg(file.fileName()), [request](Kernel& kernel) { return kernel.call(request); }, done);
}

} // namespace

bool isDxfFile(const QString& path)
{
    QFile file(path);
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QByteArray start = isOpen ? file.read(sniffedBytes) : QByteArray();
    return startsLikeDxf(start) || (withoutGz(path).endsWith(u".dxf", Qt::CaseInsensitive) && !start.startsWith("PK") &&
                                    !formatOf(start, file.size()));
}

void surveyDxf(Workspace& workspace, const QString& path, const QString& encoding, const Done<DxfContents>& done)
{
    submitDxf(workspace, {path, {.encoding = encoding}, true}, naming(Text::tr("Cannot open %1: %2"), path, done));
}

Result<OpenedFile> readDxfDocument(Kernel& kernel, const DxfRequest& request)
{
    return kernel.call(request).and_then([&](const DxfContents& contents) {
        OpenedFile opened{.unit = contents.unit, .warnings = contents.warnings};
        const ObjectId id = ObjectId::create();
        opened.subjects.resize(opened.warnings.size(), {{id}});
        return addingDxf(contents, request.path, basePlanes.front(), id)
            .and_then([&](const Reshape& reshape) {
                return reshape.change(kernel, opened.document)
                    .and_then([&] { return regenerate(kernel, opened.document); })
                    .and_then([&] { return checkSubjects(opened.document, reshape.subjects); });
            })
            .map([&] { return opened; });
    });
}

void importSketch(Workspace& workspace, const QString& path, const DxfOptions& options, const QJsonValue& on,
                  ObjectId id, const Done<OpenReport>& done)
{
    const Done<OpenReport> finish = naming(Text::tr("Cannot insert %1: %2"), path, done);
    submitDxf(workspace, {path, options}, [&workspace, path, on, id, finish](const Result<DxfContents>& contents) {
        if (!contents) {
            finish(failure(contents.error()));
            return;
        }
        OpenReport report{.unit = contents->unit, .warnings = contents->warnings};
        report.subjects.resize(report.warnings.size(), {{id}});
        commitReshape(workspace, addingDxf(*contents, path, on, id),
                      [&workspace, id, report, finish](const Result<>& added) {
                          finish(added.map([&] {
                              workspace.selection().apply(Combine::Replace, Item{id});
                              return report;
                          }));
                      });
    });
}

} // namespace scriber
