#include "model/formats/step/StepBuilding.h"

#include "model/formats/ShapeAssembly.h"
#include "model/formats/step/StepEntities.h"
#include "model/formats/step/StepExcerpts.h"
#include "model/formats/step/StepSpace.h"

#include <BRepBndLib.hxx>
#include <Interface_Check.hxx>
#include <Interface_ReportEntity.hxx>
#include <Message_ProgressIndicator.hxx>
#include <Message_ProgressScope.hxx>

#include <set>

namespace scriber {
namespace {

// Where each stage ends on the progress bar, by its usual share of the time.
constexpr double parsed = 0.3;
constexpr double transferred = 0.7;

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

void buildPieces(const PartOrder& order, StepShapes& shapes, const ReportProgress& report)
{
    const Handle(TransferProgress) indicator = new TransferProgress(report);
    Message_ProgressScope progress(indicator->Start(), "", double(order.pieces.size()));
    for (const auto& [holder, items] : order.itemsByHolder())
        shapes.build(holder, items, progress.Next(double(items.size())));
}

/// A sheet that happens to close counts as a sheet.
Yield yieldOfShape(const TopoDS_Shape& shape, Yield expected)
{
    if (hasAny(shape, TopAbs_FACE))
        return expected == Yield::Solid && hasAny(shape, TopAbs_SOLID) ? Yield::Solid : Yield::Faces;
    return hasAny(shape, TopAbs_EDGE) ? Yield::Curves : Yield::Nothing;
}

std::vector<StepFinding> findingsOf(const PartOrder& order, const StepRecords& records, const StepShapes& shapes)
{
    std::vector<StepFinding> findings;
    const auto add = [&](StepFinding::Kind kind, StepId record) -> StepFinding& {
        return findings.emplace_back(StepFinding{order.source, record, kind});
    };
    for (const PartOrder::Piece& piece : order.pieces) {
        const TopoDS_Shape shape = shapes.shapeOf(piece.item);
        const Yield yield = yieldOfShape(shape, piece.expected);
        if (yield != piece.expected)
            add(StepFinding::OtherYield, piece.item).yield = yield;
        Bnd_Box box;
        if (piece.wantsExtent && yield >= Yield::Faces)
            BRepBndLib::Add(shape, box, false);
        if (!box.IsVoid())
            add(StepFinding::Extent, piece.item).extent = {toVec3(box.CornerMin().XYZ()),
                                                           toVec3(box.CornerMax().XYZ())};
    }
    for (const StepValue& face : records.ofType({"ADVANCED_FACE", "FACE_SURFACE"}))
        if (shapes.hasFailed(face.id()))
            add(StepFinding::FailedFace, face.id());
    for (const StepId face : shapes.unclearFaces())
        add(StepFinding::UnclearFace, face);

    const Handle(StepData_StepModel) model = shapes.model();
    for (const StepValue& record : records.ofType({"SI_UNIT", "CARTESIAN_POINT"}))
        if (const auto fault = model->ReportEntity(model->Number(shapes.entityOf(record.id())));
            fault && fault->Check() && fault->Check()->HasFailed())
            add(StepFinding::Misspelt, record.id());
    if (const auto check = model->GlobalCheck(); check && check->HasFailed())
        add(StepFinding::Unparsed, 0).cause = textOf(check->Fail(1)).simplified();
    return findings;
}

/// The pieces that gave a shape, each placed and painted.
class JoinedPieces {
public:
    JoinedPieces(const PartOrder& order, const StepShapes& shapes) : shapes_(shapes)
    {
        std::vector<const PartOrder::Piece*> built;
        std::vector<TopoDS_Shape> placed;
        std::set<std::optional<Color>> colors;
        for (const PartOrder::Piece& piece : order.pieces) {
            const TopoDS_Shape shape = shapes.shapeOf(piece.item);
            if (!hasAny(shape, TopAbs_EDGE))
                continue;
            built.push_back(&piece);
            placed.push_back(placedShape(shape, piece.placement));
            if (hasAny(shape, TopAbs_FACE))
                colors.insert(piece.color);
        }
        body_ = {order.name, placed.size() == 1 ? placed[0] : compoundOf(placed),
                 colors.size() == 1 ? *colors.begin() : std::nullopt};
        allFaces_ = subshapes(body_.shape, TopAbs_FACE);
        body_.faceColors.resize(allFaces_.Extent());
        for (std::size_t index = 0; index < built.size(); ++index)
            add(*built[index], facesOf(placed[index]));
    }

    [[nodiscard]] BuiltPart meshed() const
    {
        BuiltPart part = meshPart(body_);
        if (solidsOf(body_.shape).size() > 1)
            part.solids = solids_;
        return part;
    }

private:
    /// A placed copy has its faces in the same order.
    void add(const PartOrder::Piece& piece, const Faces& moved)
    {
        const TopoDS_Shape shape = shapes_.shapeOf(piece.item);
        const TopTools_IndexedMapOfShape own = subshapes(shape, TopAbs_FACE);
        const auto paint = [&](const TopoDS_Shape& some, const std::optional<Color>& color) {
            for (const TopoDS_Face& face : facesOf(some))
                if (const int number = own.FindIndex(face))
                    body_.faceColors[allFaces_.FindIndex(moved.at(number - 1)) - 1] = color;
        };
        paint(shape, piece.color);
        for (const auto& [face, color] : piece.faces)
            paint(shapes_.shapeOf(face), color);
        if (hasAny(shape, TopAbs_SOLID) && !moved.empty() && !piece.name.isEmpty())
            solids_.push_back(
                {piece.name, std::uint32_t(allFaces_.FindIndex(moved[0]) - 1), std::uint32_t(moved.size())});
    }

    const StepShapes& shapes_;
    ColoredShape body_;
    TopTools_IndexedMapOfShape allFaces_;
    std::vector<NamedSolid> solids_;
};

} // namespace

Result<BuiltPart> buildPart(const PartRequest& request, StepShapes& shapes, const ReportProgress& report)
{
    const PartOrder& order = request.order;
    // A small part is done before its progress could be shown.
    const ReportProgress told = request.excerpt.size() > 500'000 ? report : [](const Progress&) {};
    const StepRecords records(request.isPartial ? excerptFor(StepRecords(request.excerpt), order) : request.excerpt);
    return shapes
        .parse(textWithExplicitSpace(records), [&](double share) { told({Text::tr("Reading"), parsed * share}); })
        .map([&] {
            buildPieces(order, shapes, told);
            BuiltPart part = JoinedPieces(order, shapes).meshed();
            part.findings = findingsOf(order, records, shapes);
            return part;
        });
}

} // namespace scriber
