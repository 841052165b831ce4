#include "model/formats/step/StepShapes.h"

#include "model/formats/step/StepSurfaces.h"
#include "model/occt/Mending.h"
#include "model/occt/Sewing.h"

#include <StepRepr_Representation.hxx>
#include <StepRepr_RepresentationItem.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <istream>

namespace scriber {
namespace {

/// Hands the text to the parser a slice at a time, since the parser reports no progress of its own.
class ReportingSource : public std::streambuf {
public:
    ReportingSource(QByteArray text, const std::function<void(double)>& report)
        : text_(std::move(text)), report_(report)
    {
    }

protected:
    int_type underflow() override
    {
        const qsizetype size = std::min(qsizetype(slice_.size()), text_.size() - served_);
        if (size == 0)
            return traits_type::eof();
        report_(double(served_) / double(text_.size()));
        std::copy_n(text_.constData() + served_, size, slice_.data());
        setg(slice_.data(), slice_.data(), slice_.data() + size);
        served_ += size;
        return traits_type::to_int_type(slice_[0]);
    }

private:
    QByteArray text_;
    const std::function<void(double)>& report_;
    std::vector<char> slice_ = std::vector<char>(1U << 16U);
    qsizetype served_ = 0;
};

} // namespace

Result<> StepShapes::parse(QByteArray text, const std::function<void(double)>& report)
{
    ReportingSource source(std::move(text), report);
    std::istream stream(&source);
    if (reader_.ReadStream("", stream) != IFSelect_RetDone)
        return failure(Text::tr("Its STEP text is damaged and cannot be parsed."));
    const Handle(StepData_StepModel) parsed = model();
    entities_.reserve(parsed->NbEntities());
    for (int number = 1; number <= parsed->NbEntities(); ++number)
        entities_.insert(parsed->IdentLabel(parsed->Value(number)), parsed->Value(number));
    for (const Handle(Standard_Transient) & face : clarifySurfacesIn(parsed))
        unclearFaces_.push_back(parsed->IdentLabel(face));
    return {};
}

void StepShapes::build(StepId representation, const std::vector<StepId>& items, const Message_ProgressRange& range)
{
    std::vector<StepId> wanted;
    std::ranges::copy_if(items, std::back_inserter(wanted), [this](StepId id) {
        return !Handle(StepRepr_RepresentationItem)::DownCast(entityOf(id)).IsNull();
    });
    if (Handle(StepRepr_Representation)::DownCast(entityOf(representation)))
        reader_.TransferEntity(entityOf(representation), range);
    else
        for (const StepId id : wanted)
            reader_.TransferEntity(entityOf(id));
    for (const StepId id : wanted) {
        if (entityOf(id)->IsKind(STANDARD_TYPE(StepShape_ManifoldSolidBrep))) {
            closeIfOpen(id);
            refineEdgesOnSpheres(shapeOf(id));
            coverStrayingEdges(shapeOf(id));
        }
    }
}

void StepShapes::closeIfOpen(StepId solid)
{
    const TopoDS_Shape shape = shapeOf(solid);
    if (!hasAny(shape, TopAbs_FACE) || isClosedSolid(shape))
        return;
    if (std::optional<SewnSolids> closed = sewnIntoSolid(shape)) {
        sewnSolids_[solid] = closed->solids[0];
        sewnFaces_.merge(closed->faces);
    }
}

TopoDS_Shape StepShapes::shapeOf(StepId id) const
{
    const auto& transfer = session()->TransferReader()->TransientProcess();
    if (sewnSolids_.contains(id) || !transfer || !entityOf(id))
        return sewnSolids_.value(id);
    TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, entityOf(id));
    std::vector<TopoDS_Shape> sewn;
    for (const TopoDS_Face& face : sewnFaces_.empty() || shape.IsNull() ? Faces() : facesOf(shape))
        if (sewnFaces_.contains(face))
            sewn.push_back(sewnFaces_.at(face));
    return sewn.empty() ? shape : compoundOf(sewn);
}

bool StepShapes::hasFailed(StepId id) const
{
    const auto& transfer = session()->TransferReader()->TransientProcess();
    const Handle(Transfer_Binder) outcome = transfer && entityOf(id) ? transfer->Find(entityOf(id)) : nullptr;
    return outcome && !outcome->HasResult();
}

} // namespace scriber
