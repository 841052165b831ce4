#pragma once

#include "model/Result.h"
#include "model/kernel/ShapeAssembly.h"

#include <STEPCAFControl_Reader.hxx>
#include <TDocStd_Document.hxx>

namespace scriber {

/// Reads one STEP file (AP203, AP214 or AP242) through XCAF, in millimetres, and meshes it.
class StepReader {
public:
    explicit StepReader(ReportProgress report) : report_(std::move(report)) {}

    /// A failure gives the cause, and leaves naming the file to the caller. No geometry at all is a failure.
    Result<AssemblyData> read(const QString& path);

private:
    Result<> parse(const QString& path, QByteArray text);
    Result<AssemblyData> convert(const QString& path);

    ReportProgress report_;
    STEPCAFControl_Reader reader_;
    Handle(TDocStd_Document) document_;
};

} // namespace scriber
