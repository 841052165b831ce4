#include "model/io/StepModel.h"

#include "model/io/StepEntities.h"
#include "model/kernel/Occt.h"

#include <QHash>

#include <Interface_EntityIterator.hxx>
#include <Interface_ReportEntity.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <STEPConstruct_Styles.hxx>
#include <StepBasic_Product.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepBasic_ProductDefinitionFormation.hxx>
#include <StepData_UndefinedEntity.hxx>
#include <StepRepr_MappedItem.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepRepr_ProductDefinitionShape.hxx>
#include <StepRepr_RepresentationMap.hxx>
#include <StepRepr_ShapeRepresentationRelationship.hxx>
#include <StepShape_ContextDependentShapeRepresentation.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <StepShape_ShapeDefinitionRepresentation.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <StepVisual_Colour.hxx>
#include <StepVisual_ContextDependentOverRidingStyledItem.hxx>
#include <StepVisual_PresentationStyleAssignment.hxx>
#include <TColStd_SequenceOfAsciiString.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <map>

namespace scriber {
namespace {

QString nameOf(const Handle(StepBasic_ProductDefinition) & definition)
{
    const auto product = definition && definition->Formation() ? definition->Formation()->OfProduct() : nullptr;
    if (!product)
        return {};
    const QString name = textOf(product->Name());
    return name.isEmpty() ? textOf(product->Id()) : name;
}

/// The older way to place a product: its representation as a mapped item in the assembly's.
void addMappedUsages(const Handle(Interface_InterfaceModel) & model, const Handle(Transfer_TransientProcess) & transfer,
                     ProductIndex& index)
{
    std::map<const Standard_Transient*, QString> names;
    for (const auto& link : entitiesOf<StepShape_ShapeDefinitionRepresentation>(model))
        if (const auto property = link->Definition().PropertyDefinition();
            property && property->Definition().ProductDefinition())
            names[link->UsedRepresentation().get()] = nameOf(property->Definition().ProductDefinition());
    for (const auto& item : entitiesOf<StepRepr_MappedItem>(model)) {
        const auto name =
            item->MappingSource() ? names.find(item->MappingSource()->MappedRepresentation().get()) : names.end();
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, item);
        if (name != names.end() && !shape.IsNull() && !index.usages.IsBound(shape))
            index.usages.Bind(shape, {name->second, {}});
    }
}

void addProducts(const Handle(XSControl_WorkSession) & file, const XCAFDoc_DataMapOfShapeLabel& labels,
                 const UsageColors& colors, ProductIndex& index)
{
    if (!file || !file->Model() || !file->TransferReader()->TransientProcess())
        return;
    const auto& transfer = file->TransferReader()->TransientProcess();
    for (const auto& definition : entitiesOf<StepBasic_ProductDefinition>(file->Model())) {
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, definition);
        const TDF_Label* label = labels.Seek(shape.Located({}));
        if (!label)
            label = labels.Seek(shape);
        if (label && !shape.IsNull())
            index.products.Bind(*label, nameOf(definition));
    }
    for (const auto& usage : entitiesOf<StepRepr_NextAssemblyUsageOccurrence>(file->Model())) {
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, usage);
        if (shape.IsNull())
            continue;
        const auto color = std::ranges::find(colors, usage.get(), [](const auto& each) { return each.first.get(); });
        index.usages.Bind(shape, {nameOf(usage->RelatedProductDefinition()),
                                  color == colors.end() ? std::nullopt : std::optional(color->second)});
    }
    addMappedUsages(file->Model(), transfer, index);
}

/// The entities that say where a style applies. OpenCASCADE cannot hold a placement there, and keeps the raw record
/// instead.
Interface_EntityIterator contextOf(const Handle(Interface_InterfaceModel) & model,
                                   const Handle(StepVisual_ContextDependentOverRidingStyledItem) & item)
{
    Interface_EntityIterator context;
    const Handle(Interface_ReportEntity) report = model->ReportEntity(model->Number(item));
    if (const auto raw = report ? Handle(StepData_UndefinedEntity)::DownCast(report->Content()) : nullptr)
        raw->FillShared(context);
    return context;
}

std::optional<Color> surfaceColorOf(const STEPConstruct_Styles& styles, const Handle(StepVisual_StyledItem) & item)
{
    Handle(StepVisual_Colour) surface;
    Handle(StepVisual_Colour) unused;
    double transparency = 0;
    bool isComponent = false;
    Quantity_Color color;
    styles.GetColors(item, surface, unused, unused, unused, transparency, isComponent);
    return surface && STEPConstruct_Styles::DecodeColor(surface, color) ? std::optional(toColor(color)) : std::nullopt;
}

} // namespace

UsageColors takeUsageColors(STEPCAFControl_Reader& reader)
{
    const auto model = reader.Reader().Model();
    std::map<const Standard_Transient*, Handle(Standard_Transient)> usageOfPlacement;
    for (const auto& link : entitiesOf<StepShape_ContextDependentShapeRepresentation>(model))
        if (link->RepresentedProductRelation())
            usageOfPlacement[link->RepresentationRelation().get()] =
                link->RepresentedProductRelation()->Definition().Value();

    UsageColors colors;
    const STEPConstruct_Styles styles;
    for (const auto& item : entitiesOf<StepVisual_ContextDependentOverRidingStyledItem>(model)) {
        auto usage = usageOfPlacement.end();
        for (Interface_EntityIterator step = contextOf(model, item); step.More(); step.Next())
            if (usageOfPlacement.contains(step.Value().get()))
                usage = usageOfPlacement.find(step.Value().get());
        // An occurrence has one colour, for all of its part and wherever its own assembly is used. Anything finer
        // stays.
        const auto color = item->Styles() ? surfaceColorOf(styles, item) : std::nullopt;
        const bool coversSolid = !item->Item() || item->Item()->IsKind(STANDARD_TYPE(StepShape_ManifoldSolidBrep));
        if (usage == usageOfPlacement.end() || !color || !coversSolid)
            continue;
        colors.emplace_back(usage->second, *color);
        item->SetStyles(new StepVisual_HArray1OfPresentationStyleAssignment(1, 1));
    }
    return colors;
}

ProductIndex productIndexOf(STEPCAFControl_Reader& reader, const UsageColors& colors)
{
    ProductIndex index;
    for (const auto& external : reader.ExternFiles())
        addProducts(external->GetWS(), reader.GetShapeLabelMap(), {}, index);
    addProducts(reader.Reader().WS(), reader.GetShapeLabelMap(), colors, index);
    return index;
}

void transferLooseShapes(STEPCAFControl_Reader& reader, const Handle(TDocStd_Document) & document)
{
    STEPControl_Reader& plain = reader.ChangeReader();
    const auto shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    plain.ClearShapes();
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

} // namespace scriber
