#include "model/io/StepModel.h"

#include <QHash>

#include <Interface_Check.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <StepBasic_Product.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepBasic_ProductDefinitionFormation.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_UndefinedEntity.hxx>
#include <StepShape_Face.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <TColStd_SequenceOfAsciiString.hxx>
#include <TDF_LabelSequence.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

namespace scriber {
namespace {

template <class Entity>
std::vector<Handle(Entity)> entitiesOf(const Handle(Interface_InterfaceModel) & model)
{
    std::vector<Handle(Entity)> entities;
    for (int number = 1; model && number <= model->NbEntities(); ++number)
        if (const auto entity = Handle(Entity)::DownCast(model->Value(number)))
            entities.push_back(entity);
    return entities;
}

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
    for (const auto& definition : entitiesOf<StepBasic_ProductDefinition>(file->Model())) {
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, definition);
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

void transferLooseShapes(STEPCAFControl_Reader& reader, const Handle(TDocStd_Document) & document)
{
    STEPControl_Reader& plain = reader.ChangeReader();
    const auto shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    TDF_LabelSequence found;
    shapes->GetFreeShapes(found);
    if (!found.IsEmpty())
        return;
    // A representation brings its unit with it, so bare solids are the last resort.
    for (const auto& representation : entitiesOf<StepShape_ShapeRepresentation>(plain.Model()))
        plain.TransferEntity(representation);
    if (plain.NbShapes() == 0)
        for (const auto& solid : entitiesOf<StepShape_ManifoldSolidBrep>(plain.Model()))
            plain.TransferEntity(solid);
    for (int index = 1; index <= plain.NbShapes(); ++index)
        shapes->AddShape(plain.Shape(index), false);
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
    return std::ranges::any_of(entitiesOf<StepData_UndefinedEntity>(reader.Reader().Model()), [](const auto& unknown) {
        const QByteArrayView type = unknown->StepType();
        return type == "TESSELLATED_SOLID" || type == "TESSELLATED_SHELL";
    });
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
