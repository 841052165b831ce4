#include "model/files/Exporting.h"

#include "model/base/WholeFile.h"
#include "model/base/Zip.h"
#include "model/document/Totals.h"
#include "model/files/Folding.h"
#include "model/files/Opening.h"
#include "model/jobs/Kernel.h"
#include "model/workspace/Regeneration.h"

#include <QDir>
#include <QRegularExpression>

namespace scriber {
namespace {

/// Writes an OBJ file's materials beside it, and has it refer to them. The user did not choose that file's name, so an
/// existing file with other content is kept, and the materials get a numbered name.
Result<> writeMaterials(const QFileInfo& obj, ExportedFile& exported)
{
    const QString stem = stemOfFile(obj.fileName()).replace(QRegularExpression("\\s"), "_");
    for (int number = 1;; ++number) {
        const QFileInfo file(obj.dir(), stem + (number == 1 ? QString() : u'_' + QString::number(number)) + ".mtl");
        const bool isWritten = file.isFile() && file.size() == exported.materials.size() &&
                               readWholeFile(file.filePath()) == exported.materials;
        if (!isWritten && (file.exists() || file.isSymLink()))
            continue;
        if (number > 1)
            exported.warnings.append(Text::tr("%1 was there already and is unchanged. The colours are in %2.")
                                         .arg(stem + ".mtl", file.fileName()));
        exported.content.prepend("mtllib " + file.fileName().toUtf8() + '\n');
        return isWritten ? Result<>() : writeAtomically(file.filePath(), exported.materials);
    }
}

/// Returns the warnings.
Result<QStringList> writeFiles(const QFileInfo& file, const ExportRequest& request, ExportedFile exported)
{
    return (exported.materials.isEmpty() ? Result<>() : writeMaterials(file, exported))
        .and_then([&] {
            return isGzipName(file.fileName()) ? gzipped(exported.content) : Result<QByteArray>(exported.content);
        })
        .and_then([&](const QByteArray& bytes) { return writeAtomically(file.absoluteFilePath(), bytes); })
        .map([&] { return request.assembly.warningTexts() + exported.warnings; });
}

Result<QStringList> writeExport(Kernel& kernel, Document document, const QFileInfo& file, const ExportOptions& options)
{
    const FormatInfo* format = formatNamedBy(file.fileName());
    if (!format)
        return failure(Text::tr("Use a name that ends in %1.").arg(usualExtensions()));
    if (!options.unit.isEmpty() && !format->units.contains(options.unit))
        return failure(Text::tr("The unit of %1 is always %2.").arg(format->name, format->units.front()));
    if (const Result<> current = regenerate(kernel, document); !current)
        return failure(current.error());
    const ExportRequest request{fold(document, options, *format, stemOfFile(file.fileName())), options.schema,
                                withoutGz(file.fileName()), format->format};
    QStringList warnings = request.assembly.warningTexts();
    if (request.assembly.roots.empty() && document.parts().empty() && !allBodies(document).empty())
        warnings.append(Text::tr("Sketches and planes are kept only in a .scriber file."));
    if (request.assembly.roots.empty())
        return failure(Text::tr("There is nothing to export.") +
                       (warnings.empty() ? QString() : u' ' + warnings.front()));
    Result<ExportedFile> exported = kernel.call(request);
    kernel.stop(); // OpenCASCADE's writers change global settings and hold on to much memory.
    return exported.and_then([&](ExportedFile& files) { return writeFiles(file, request, std::move(files)); });
}

} // namespace

void exportFile(Workspace& workspace, const QString& path, const ExportOptions& options, const Done<QStringList>& done)
{
    if (workspace.isArriving()) {
        done(failure(workspace.waitingSentence(Text::tr("The export"))));
        return;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    workspace.jobs().submit<QStringList>(
        Text::tr("Exporting %1").arg(QFileInfo(path).fileName()),
        [document = workspace.committed(), absolute, options](Kernel& kernel) {
            return writeExport(kernel, document, QFileInfo(absolute), options);
        },
        naming(Text::tr("Cannot export %1: %2"), path, done));
}

} // namespace scriber
