#include "model/io/StepModel.h"

#include <QHash>

#include <Interface_Check.hxx>
#include <Interface_CheckIterator.hxx>
#include <Interface_UndefinedContent.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <StepBasic_Product.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepBasic_ProductDefinitionFormation.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_UndefinedEntity.hxx>
#include <StepShape_Face.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <TColStd_SequenceOfAsciiString.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

namespace scriber {
namespace {

QString textOf(const Handle(TCollection_HAsciiString) & text)
{
    return text ? QString::fromUtf8(text->ToCString()).trimmed() : QString();
}

QString nameOf(const StepBasic_ProductDefinition& definition)
{
    const auto product = definition.Formation() ? definition.Formation()->OfProduct() : nullptr;
    if (!product)
        return {};
    const QString name = textOf(product->Name());
    return name.isEmpty() ? textOf(product->Id()) : name;
}

void addProducts(const Handle(XSControl_WorkSession) & file, const XCAFDoc_DataMapOfShapeLabel& labels,
                 ProductLabels& products)
{
    if (!file || !file->Model() || !file->TransferReader()->TransientProcess())
        return;
    const auto& transfer = file->TransferReader()->TransientProcess();
    for (int number = 1; number <= file->Model()->NbEntities(); ++number) {
        const auto definition = Handle(StepBasic_ProductDefinition)::DownCast(file->Model()->Value(number));
        const TopoDS_Shape shape = definition ? TransferBRep::ShapeResult(transfer, definition) : TopoDS_Shape();
        if (shape.IsNull())
            continue;
        const TDF_Label* label = labels.Seek(shape.Located({}));
        if (label || (label = labels.Seek(shape)))
            products.Bind(*label, nameOf(*definition));
    }
}

} // namespace

ProductLabels productLabelsOf(STEPCAFControl_Reader& reader)
{
    ProductLabels products;
    for (const auto& external : reader.ExternFiles())
        addProducts(external->GetWS(), reader.GetShapeLabelMap(), products);
    addProducts(reader.Reader().WS(), reader.GetShapeLabelMap(), products);
    return products;
}

QString lengthUnitOf(STEPCAFControl_Reader& reader)
{
    TColStd_SequenceOfAsciiString lengths;
    TColStd_SequenceOfAsciiString angles;
    TColStd_SequenceOfAsciiString solidAngles;
    reader.ChangeReader().FileUnits(lengths, angles, solidAngles);
    if (lengths.IsEmpty())
        return QStringLiteral("unknown");
    static const QHash<QString, QString> shortNames{
        {"millimetre", "mm"}, {"centimetre", "cm"}, {"metre", "m"}, {"kilometre", "km"}, {"micrometre", "µm"}};
    const QString name = QString::fromUtf8(lengths.First().ToCString()).toLower().replace("meter", "metre");
    return shortNames.value(name, name);
}

QStringList absentFilesOf(const STEPCAFControl_Reader& reader)
{
    QStringList names;
    for (const auto& external : reader.ExternFiles())
        if (external->GetLoadStatus() != IFSelect_RetDone)
            names.append(textOf(external->GetName()));
    names.sort();
    return names;
}

bool hasTessellatedParts(STEPCAFControl_Reader& reader)
{
    const auto model = reader.Reader().StepModel();
    for (int number = 1; number <= model->NbEntities(); ++number) {
        const auto unknown = Handle(StepData_UndefinedEntity)::DownCast(model->Value(number));
        const QByteArrayView type = unknown ? unknown->StepType() : "";
        if (type == "TESSELLATED_SOLID" || type == "TESSELLATED_SHELL")
            return true;
    }
    return false;
}

QStringList damageReportOf(STEPCAFControl_Reader& reader)
{
    const auto& transfer = reader.Reader().WS()->TransferReader()->TransientProcess();
    int lostFaces = 0;
    int lostSolids = 0;
    for (int index = 1; transfer && index <= transfer->NbMapped(); ++index) {
        const auto binder = transfer->MapItem(index);
        if (!binder || binder->HasResult())
            continue;
        lostFaces += transfer->Mapped(index)->IsKind(STANDARD_TYPE(StepShape_Face)) ? 1 : 0;
        lostSolids += transfer->Mapped(index)->IsKind(STANDARD_TYPE(StepShape_ManifoldSolidBrep)) ? 1 : 0;
    }

    QStringList report;
    for (const auto& [count, what] : {std::pair(lostSolids, "solids"), std::pair(lostFaces, "faces")})
        if (count > 0)
            report.append(QStringLiteral("The reader could not build %1 of the file's %2, and left that out.")
                              .arg(count)
                              .arg(what));
    if (const auto check = reader.Reader().StepModel()->GlobalCheck(); check && check->HasFailed())
        report.append(QStringLiteral("The file is damaged (%1), so something may be missing.")
                          .arg(textOf(check->Fail(1)).simplified()));
    return report;
}

} // namespace scriber
