#include "model/io/StepDamage.h"

#include "model/io/StepEntities.h"
#include "model/io/StepModel.h"
#include "model/kernel/Occt.h"

#include <QSet>

#include <Interface_Check.hxx>
#include <Interface_ReportEntity.hxx>
#include <StepBasic_SiUnit.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_UndefinedEntity.hxx>
#include <StepGeom_CartesianPoint.hxx>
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
    // The kernel may or may not have classes for them.
    return std::ranges::any_of(entitiesOf<Standard_Transient>(model), [](const auto& entity) {
        const auto unknown = Handle(StepData_UndefinedEntity)::DownCast(entity);
        const QByteArrayView type = unknown ? unknown->StepType() : entity->DynamicType()->Name();
        return type == "TESSELLATED_SOLID" || type == "TESSELLATED_SHELL" || type == "StepVisual_TessellatedSolid" ||
               type == "StepVisual_TessellatedShell";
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

struct DamageReport {
    STEPCAFControl_Reader& reader;
    const std::vector<Product>& products;
    Handle(StepData_StepModel) model = Handle(StepData_StepModel)::DownCast(reader.Reader().Model());
    std::vector<Warning> warnings;

    /// By their numbers in the file, since solids and faces seldom have names.
    template <class Entity, class IsLost>
    void addLost(const QString& sentence, IsLost isLost)
    {
        QStringList lost;
        QSet<QString> owners;
        for (const auto& entity : entitiesOf<Entity>(model)) {
            if (!isLost(entity))
                continue;
            lost.append(QStringLiteral("#%1").arg(model->IdentLabel(entity)));
            owners.insert(productNameOf(reader, entity));
        }
        if (lost.empty())
            return;
        Warning& warning = warnings.emplace_back(Warning{sentence.arg(listOfSome(lost, 6))});
        for (std::uint32_t product = 0; product < products.size(); ++product)
            if (owners.contains(products[product].name))
                warning.products.push_back(product);
    }
};

} // namespace

std::vector<Warning> damageReportOf(STEPCAFControl_Reader& reader, const std::vector<Product>& products)
{
    DamageReport report{reader, products};
    const auto& transfer = reader.Reader().WS()->TransferReader()->TransientProcess();
    if (hasTessellatedParts(report.model))
        report.warnings.push_back(
            {Text::tr("It has parts that are stored only as tessellated triangles, which Scriber cannot read.")});
    const auto yields = [&](const Handle(Standard_Transient) & entity, TopAbs_ShapeEnum type) {
        return transfer && hasAny(TransferBRep::ShapeResult(transfer, entity), type);
    };
    report.addLost<StepShape_ManifoldSolidBrep>(
        Text::tr("Solids that are damaged, or that no part places, are left out: %1."),
        [&](const auto& solid) { return !yields(solid, TopAbs_FACE); });
    report.addLost<StepShape_ManifoldSolidBrep>(
        Text::tr("Solids that do not close were read as surfaces: %1."),
        [&](const auto& solid) { return yields(solid, TopAbs_FACE) && !yields(solid, TopAbs_SOLID); });
    report.addLost<StepShape_Face>(Text::tr("Faces that cannot be built are left out: %1."), [&](const auto& face) {
        return transfer && transfer->Find(face) && !transfer->Find(face)->HasResult();
    });
    report.addLost<StepGeom_CartesianTransformationOperator3d>(
        Text::tr("Placements that mirror or scale may be misread, so check the parts that they place: %1."),
        mirrorsOrScales);
    const auto isMisspelt = [&](const Handle(Standard_Transient) & entity) {
        const auto fault = report.model->ReportEntity(report.model->Number(entity));
        return fault && fault->Check() && fault->Check()->HasFailed();
    };
    report.addLost<StepBasic_SiUnit>(Text::tr("Units are damaged, so check the size of its parts: %1."), isMisspelt);
    report.addLost<StepGeom_CartesianPoint>(Text::tr("Points are damaged, so check the shape of its parts: %1."),
                                            isMisspelt);
    if (const auto check = report.model->GlobalCheck(); check && check->HasFailed())
        report.warnings.push_back({Text::tr("The file is damaged (%1), so something may be missing or misplaced.")
                                       .arg(textOf(check->Fail(1)).simplified())});
    return report.warnings;
}

} // namespace scriber
