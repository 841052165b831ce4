#pragma once

// Each format's reader and writer. A reader's failure gives the cause, and leaves naming the file to the caller.

#include "model/formats/FileRequests.h"
#include "model/formats/SourceFile.h"

namespace scriber {

/// May be called from any thread.
using ReportProgress = std::function<void(const Progress&)>;

struct Reading {
    ImportOptions options;
    ReportProgress report;
    /// Reads a file that this one refers to, whatever its format.
    std::function<Result<AssemblyData>(SourceFile)> readOther;
    std::span<const StepFinding> findings;
};

/// Leaves its exact bodies as orders.
Result<AssemblyData> readStep(SourceFile file, const Reading& reading);
Result<AssemblyData> readIges(SourceFile file, const Reading& reading);
Result<AssemblyData> readBrep(SourceFile file, const Reading& reading);
Result<AssemblyData> readStl(SourceFile file, const Reading& reading);
Result<AssemblyData> readObj(SourceFile file, const Reading& reading);
Result<AssemblyData> readGltf(SourceFile file, const Reading& reading);
/// The file's `archive` is the 3MF package, and its `bytes` are empty.
Result<AssemblyData> readThreeMf(SourceFile file, const Reading& reading);

Result<ExportedFile> writeStep(const ExportRequest& request);
Result<ExportedFile> writeIges(const ExportRequest& request);
Result<ExportedFile> writeBrep(const ExportRequest& request);
Result<ExportedFile> writeStl(const ExportRequest& request);
Result<ExportedFile> writeObj(const ExportRequest& request);
Result<ExportedFile> writeGltf(const ExportRequest& request);
Result<ExportedFile> writeThreeMf(const ExportRequest& request);

/// "a, b, c and 5 more".
inline QString listOfSome(const QStringList& names, qsizetype most)
{
    const QString rest = names.size() > most ? Text::tr(" and %1 more").arg(names.size() - most) : QString();
    return names.mid(0, most).join(QStringLiteral(", ")) + rest;
}

} // namespace scriber
