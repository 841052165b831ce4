#include "model/io/StepDamage.h"

#include "model/io/StepEntities.h"
#include "model/kernel/Occt.h"

#include <Interface_Check.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_UndefinedEntity.hxx>
#include <StepGeom_CartesianTransformationOperator3d.hxx>
#include <StepGeom_Direction.hxx>
#include <StepShape_Face.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

namespace scriber {
namespace {

bool hasTessellatedParts(const Handle(Interface_InterfaceModel) & model)
{
    return std::ranges::any_of(entitiesOf<StepData_UndefinedEntity>(model), [](const auto& unknown) {
        const QByteArrayView type = unknown->StepType();
        return type == "TESSELLATED_SOLID" || type == "TESSELLATED_SHELL";
    });
}

bool mirrorsOrScales(const Handle(StepGeom_CartesianTransformationOperator3d) & placement)
{
    const std::array given{placement->Axis1(), placement->Axis2(), placement->Axis3()};
    Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
    for (int axis = 0; axis < 3; ++axis)
        for (int row = 0; given[axis] && row < std::min(3, given[axis]->NbDirectionRatios()); ++row)
            axes(row, axis) = given[axis]->DirectionRatiosValue(row + 1);
    return (placement->HasAxis2() && axes.determinant() < 0) ||
           (placement->HasScale() && std::abs(placement->Scale() - 1) > 1e-9);
}

/// By their numbers in the file, since solids and faces seldom have names.
template <class Entity, class IsLost>
void reportLost(const Handle(StepData_StepModel) & model, const QString& sentence, IsLost isLost, QStringList& report)
{
    QStringList lost;
    for (const auto& entity : entitiesOf<Entity>(model))
        if (isLost(entity))
            lost.append(QStringLiteral("#%1").arg(model->IdentLabel(entity)));
    constexpr qsizetype listed = 6;
    const QString rest = lost.size() > listed ? QStringLiteral(" and %1 more").arg(lost.size() - listed) : QString();
    if (!lost.empty())
        report.append(sentence.arg(lost.mid(0, listed).join(QStringLiteral(", ")) + rest));
}

QStringList damageIn(const Handle(XSControl_WorkSession) & file)
{
    const auto model = Handle(StepData_StepModel)::DownCast(file->Model());
    const auto& transfer = file->TransferReader()->TransientProcess();
    QStringList report;
    if (hasTessellatedParts(model))
        report.append(QStringLiteral("It has parts that are stored only as tessellated triangles, which this version "
                                     "of OpenCASCADE cannot read."));
    const auto yields = [&](const Handle(Standard_Transient) & entity, TopAbs_ShapeEnum type) {
        return transfer && hasAny(TransferBRep::ShapeResult(transfer, entity), type);
    };
    reportLost<StepShape_ManifoldSolidBrep>(
        model, QStringLiteral("Solids that are damaged, or that no part places, are left out: %1."),
        [&](const auto& solid) { return !yields(solid, TopAbs_FACE); }, report);
    reportLost<StepShape_ManifoldSolidBrep>(
        model, QStringLiteral("Solids that do not close were read as surfaces: %1."),
        [&](const auto& solid) { return yields(solid, TopAbs_FACE) && !yields(solid, TopAbs_SOLID); }, report);
    reportLost<StepShape_Face>(
        model, QStringLiteral("Faces that cannot be built are left out: %1."),
        [&](const auto& face) { return transfer && transfer->Find(face) && !transfer->Find(face)->HasResult(); },
        report);
    reportLost<StepGeom_CartesianTransformationOperator3d>(
        model,
        QStringLiteral("Placements that mirror or scale may be misread, so check the parts that they place: %1."),
        mirrorsOrScales, report);
    if (const auto check = model->GlobalCheck(); check && check->HasFailed())
        report.append(QStringLiteral("The file is damaged (%1), so something may be missing or misplaced.")
                          .arg(textOf(check->Fail(1)).simplified()));
    return report;
}

} // namespace

QStringList damageReportOf(STEPCAFControl_Reader& reader)
{
    QStringList report = damageIn(reader.Reader().WS());
    QStringList absent;
    for (const auto& external : reader.ExternFiles()) {
        const QString name = textOf(external->GetName());
        if (external->GetLoadStatus() != IFSelect_RetDone)
            absent.append(name);
        else
            for (const QString& sentence : damageIn(external->GetWS()))
                report.append(QStringLiteral("In %1: %2").arg(name, sentence));
    }
    absent.sort();
    if (!absent.empty())
        report.prepend(QStringLiteral("It refers to files that are not beside it, or cannot be read: %1.")
                           .arg(absent.join(QStringLiteral(", "))));
    return report;
}

} // namespace scriber
