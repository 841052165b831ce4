#include "model/io/StepDamage.h"
#include "model/io/StepModel.h"
#include "model/io/StepReferences.h"
#include "model/io/StepText.h"

#include <Message_ProgressIndicator.hxx>
#include <Message_ProgressScope.hxx>
#include <Standard_OutOfMemory.hxx>
#include <XCAFDoc_DocumentTool.hxx>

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
        report_({Text::tr("Reading"), parsed * double(served_) / double(text_.size())});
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
        report_({Text::tr("Building shapes"), parsed + (transferred - parsed) * GetPosition()});
    }

private:
    const ReportProgress& report_;
};

class StepReader {
public:
    explicit StepReader(ReportProgress report) : report_(std::move(report)) {}

    Result<> parse(QByteArray text)
    {
        ReportingSource source(std::move(text), report_);
        std::istream stream(&source);
        if (reader_.ChangeReader().ReadStream("", stream) != IFSelect_RetDone)
            return failure(Text::tr("Its STEP text is damaged and cannot be parsed."));
        return checkProductTree(reader_);
    }

    /// `name` is for what has none.
    Result<ShapeAssembly> transfer(const QString& name)
    {
        reader_.SetNameMode(false);
        reader_.SetLayerMode(false);
        reader_.SetPropsMode(false);
        reader_.SetGDTMode(false);
        reader_.SetMatMode(false);
        reader_.SetViewMode(false);
        XCAFDoc_DocumentTool::Set(document_->Main(), false);
        constexpr double metresPerMillimetre = 0.001;
        XCAFDoc_DocumentTool::SetLengthUnit(document_, metresPerMillimetre);
        const Handle(TransferProgress) progress = new TransferProgress(report_);
        const UsageColors colors = takeUsageColors(reader_);
        const ExternalFiles externals = takeExternalFiles(reader_);
        hideRepeatedPlacements(reader_);
        ShapeAssembly assembly;
        try {
            reader_.Transfer(document_, progress->Start());
            assembly = productTreeOf(document_, productIndexOf(reader_, colors, externals), name);
            if (assembly.shapes.empty() && assembly.externalFiles.empty()) {
                transferLooseShapes(reader_, document_);
                assembly = productTreeOf(document_, {}, name);
            }
        } catch (const Standard_OutOfMemory&) {
            throw;
        } catch (const Standard_Failure&) {
            const std::vector<Warning> damage = damageReportOf(reader_, {});
            return failure(damage.empty() ? Text::tr("Its geometry is damaged.") : damage.front().text);
        }
        assembly.structure.warnings = damageReportOf(reader_, assembly.structure.products);
        assembly.structure.unit = lengthUnitOf(reader_);
        return assembly;
    }

private:
    ReportProgress report_;
    STEPCAFControl_Reader reader_;
    Handle(TDocStd_Document) document_ = new TDocStd_Document("BinXCAF");
};

} // namespace

Result<AssemblyData> readStep(SourceFile file, const Reading& reading)
{
    const auto reader = std::make_shared<StepReader>(reading.report);
    if (reading.leftovers.empty())
        reading.leftovers.push_back(reader);
    return standardStepText(std::move(file.bytes), reading.options.encoding)
        .and_then([&](QByteArray text) { return reader->parse(std::move(text)); })
        .and_then([&] { return reader->transfer(file.stem()); })
        .map([&](const ShapeAssembly& assembly) {
            AssemblyData data = meshAssembly(assembly, reading.report, transferred);
            fillFromExternalFiles(data, assembly.externalFiles, file, reading);
            return data;
        });
}

} // namespace scriber
