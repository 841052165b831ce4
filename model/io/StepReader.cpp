#include "model/io/StepReader.h"

#include "model/io/StepDamage.h"
#include "model/io/StepModel.h"
#include "model/io/StepText.h"

#include <QFile>
#include <QFileInfo>

#include <Message_ProgressIndicator.hxx>
#include <Message_ProgressScope.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XSControl_WorkSession.hxx>

#include <istream>

namespace scriber {
namespace {

// Where each stage ends on the progress bar, by its usual share of the time.
constexpr double parsed = 0.2;
constexpr double transferred = 0.75;

/// Hands the text to the parser a slice at a time, which is the only sign of how far it has come.
class ReportingSource : public std::streambuf {
public:
    ReportingSource(QByteArray text, const ReportProgress& report) : text_(std::move(text)), report_(report) {}

protected:
    int_type underflow() override
    {
        constexpr qsizetype sliceSize = 1 << 16;
        const qsizetype size = std::min(sliceSize, text_.size() - served_);
        if (size == 0)
            return traits_type::eof();
        report_({QStringLiteral("Reading"), parsed * double(served_) / double(text_.size())});
        char* slice = text_.data() + served_;
        setg(slice, slice, slice + size);
        served_ += size;
        return traits_type::to_int_type(*slice);
    }

private:
    QByteArray text_;
    const ReportProgress& report_;
    qsizetype served_ = 0;
};

class TransferProgress : public Message_ProgressIndicator {
public:
    explicit TransferProgress(const ReportProgress& report) : report_(report) {}

    void Show(const Message_ProgressScope& /*scope*/, const Standard_Boolean /*force*/) override
    {
        report_({QStringLiteral("Building shapes"), parsed + (transferred - parsed) * GetPosition()});
    }

private:
    const ReportProgress& report_;
};

} // namespace

Result<AssemblyData> StepReader::read(const QString& path)
{
    return readStepText(path).and_then([&](QByteArray text) { return parse(path, std::move(text)); }).and_then([&] {
        return convert(path);
    });
}

Result<> StepReader::parse(const QString& path, QByteArray text)
{
    ReportingSource source(std::move(text), report_);
    std::istream stream(&source);
    const QByteArray name = QFile::encodeName(path);
    if (reader_.ChangeReader().ReadStream(name.constData(), stream) != IFSelect_RetDone)
        return failure(QStringLiteral("Its STEP text is damaged and cannot be parsed."));
    // Other files that it refers to are looked for beside this one.
    reader_.Reader().WS()->SetLoadedFile(name.constData());
    return {};
}

Result<AssemblyData> StepReader::convert(const QString& path)
{
    reader_.SetNameMode(false);
    reader_.SetLayerMode(false);
    reader_.SetPropsMode(false);
    reader_.SetGDTMode(false);
    reader_.SetMatMode(false);
    reader_.SetViewMode(false);
    document_ = new TDocStd_Document("BinXCAF");
    XCAFDoc_DocumentTool::Set(document_->Main(), false);
    constexpr double metresPerMillimetre = 0.001;
    XCAFDoc_DocumentTool::SetLengthUnit(document_, metresPerMillimetre);
    const Handle(TransferProgress) progress = new TransferProgress(report_);
    const UsageColors colors = takeUsageColors(reader_);
    const QString name = QFileInfo(path).completeBaseName();
    ShapeAssembly assembly;
    try {
        reader_.Transfer(document_, progress->Start());
        assembly = productTreeOf(document_, productIndexOf(reader_, colors), name);
        if (assembly.shapes.empty()) {
            transferLooseShapes(reader_, document_);
            assembly = productTreeOf(document_, {}, name);
        }
    } catch (const Standard_Failure&) {
        return failure(damageReportOf(reader_).value(0, QStringLiteral("Its geometry is damaged.")));
    }
    assembly.structure.warnings = damageReportOf(reader_);
    assembly.structure.unit = lengthUnitOf(reader_);

    AssemblyData data = meshAssembly(assembly, report_, transferred);
    if (std::ranges::all_of(data.bodies, [](const BodyData& body) { return body.vertices.empty(); }))
        return failure(data.warnings.value(0, QStringLiteral("It holds no geometry.")));
    return data;
}

} // namespace scriber
