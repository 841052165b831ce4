#include "model/io/StepModel.h"

#include "model/io/Limits.h"
#include "model/io/StepEntities.h"
#include "model/kernel/Occt.h"

#include <QHash>

#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <Interface_ReportEntity.hxx>
#include <STEPConstruct_Styles.hxx>
#include <StepBasic_Product.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepBasic_ProductDefinitionFormation.hxx>
#include <StepData_UndefinedEntity.hxx>
#include <StepRepr_MappedItem.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepRepr_ProductDefinitionShape.hxx>
#include <StepRepr_RepresentationMap.hxx>
#include <StepRepr_RepresentationRelationshipWithTransformation.hxx>
#include <StepRepr_ShapeRepresentationRelationship.hxx>
#include <StepShape_ContextDependentShapeRepresentation.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <StepShape_ShapeDefinitionRepresentation.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <StepVisual_Colour.hxx>
#include <StepVisual_ContextDependentOverRidingStyledItem.hxx>
#include <StepVisual_HArray1OfPresentationStyleAssignment.hxx>
#include <StepVisual_PresentationStyleAssignment.hxx>
#include <TColStd_HArray1OfListOfInteger.hxx>
#include <TColStd_ListOfInteger.hxx>
#include <TColStd_SequenceOfAsciiString.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFDoc_DataMapOfShapeLabel.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <deque>
#include <set>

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
                 const UsageColors& colors, const ExternalFiles& externals, ProductIndex& index)
{
    if (!file || !file->Model() || !file->TransferReader()->TransientProcess())
        return;
    const auto& transfer = file->TransferReader()->TransientProcess();
    for (const auto& definition : entitiesOf<StepBasic_ProductDefinition>(file->Model())) {
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, definition);
        const TDF_Label* label = labels.Seek(shape.Located({}));
        if (!label)
            label = labels.Seek(shape);
        if (!label || shape.IsNull())
            continue;
        index.products.Bind(*label, nameOf(definition));
        if (const auto external = externals.find(definition.get()); external != externals.end())
            index.externalFiles.Bind(*label, external->second);
    }
    std::map<const Standard_Transient*, Color> colorOfUsage;
    for (const auto& [usage, color] : colors)
        colorOfUsage.try_emplace(usage.get(), color);
    for (const auto& usage : entitiesOf<StepRepr_NextAssemblyUsageOccurrence>(file->Model())) {
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, usage);
        if (shape.IsNull())
            continue;
        const auto color = colorOfUsage.find(usage.get());
        index.usages.Bind(shape, {nameOf(usage->RelatedProductDefinition()),
                                  color == colorOfUsage.end() ? std::nullopt : std::optional(color->second)});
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

std::optional<Color> surfaceColorOf(const Handle(StepVisual_StyledItem) & item)
{
    const Handle(StepVisual_Colour) surface = surfaceColourIn(item);
    Quantity_Color color;
    return surface && STEPConstruct_Styles::DecodeColor(surface, color) ? std::optional(toColor(color)) : std::nullopt;
}

} // namespace

Result<> checkProductTree(STEPCAFControl_Reader& reader)
{
    const auto model = reader.Reader().Model();
    PlacementGraph graph;
    QStringList names;
    std::map<const Standard_Transient*, std::uint32_t> numbers;
    const auto numberOf = [&](const auto& entity, const auto& nameFor) {
        const auto [entry, isNew] = numbers.try_emplace(entity.get(), graph.size());
        if (isNew) {
            graph.emplace_back();
            names.append(nameFor(entity));
        }
        return entry->second;
    };
    const auto link = [&](const auto& parent, const auto& child, const auto& nameFor) {
        if (!parent || !child)
            return;
        const std::uint32_t held = numberOf(child, nameFor);
        const std::uint32_t holder = numberOf(parent, nameFor);
        graph[holder].push_back(held);
    };
    const auto check = [&] {
        return checkTree(std::exchange(graph, {}),
                         [all = std::exchange(names, {})](std::uint32_t number) { return all[number]; });
    };

    for (const auto& usage : entitiesOf<StepRepr_NextAssemblyUsageOccurrence>(model))
        link(usage->RelatingProductDefinition(), usage->RelatedProductDefinition(),
             [](const auto& each) { return nameOf(each); });
    return check().and_then([&] {
        for (const auto& holder : entitiesOf<StepRepr_Representation>(model))
            for (int index = 1; holder->Items() && index <= holder->NbItems(); ++index)
                if (const auto item = Handle(StepRepr_MappedItem)::DownCast(holder->ItemsValue(index));
                    item && item->MappingSource())
                    link(holder, item->MappingSource()->MappedRepresentation(),
                         [](const auto& each) { return textOf(each->Name()); });
        return check();
    });
}

void hideRepeatedPlacements(STEPCAFControl_Reader& reader)
{
    const auto model = reader.Reader().Model();
    std::map<int, std::set<int>> placementsOf;
    for (const auto& usage : entitiesOf<StepRepr_NextAssemblyUsageOccurrence>(model))
        placementsOf[model->Number(usage->RelatedProductDefinition())].insert(model->Number(usage));
    for (const auto& link : entitiesOf<StepShape_ContextDependentShapeRepresentation>(model))
        if (const auto relation =
                Handle(StepRepr_RepresentationRelationshipWithTransformation)::DownCast(link->RepresentationRelation()))
            for (const auto& side : {relation->Rep1(), relation->Rep2()})
                placementsOf[model->Number(side)].insert(model->Number(relation));
    placementsOf.erase(0);

    const Handle(TColStd_HArray1OfListOfInteger) referrers = reader.Reader().WS()->Graph().SharingTable();
    for (auto& [placed, placements] : placementsOf) {
        placements.erase(placements.begin());
        TColStd_ListOfInteger kept;
        for (const int referrer : referrers->Value(placed))
            if (!placements.contains(referrer))
                kept.Append(referrer);
        referrers->ChangeValue(placed) = kept;
    }
}

QString productNameOf(STEPCAFControl_Reader& reader, const Handle(Standard_Transient) & entity)
{
    // Upward through shells, solids and representations, and across links that place nothing.
    const Interface_Graph& graph = reader.Reader().WS()->Graph();
    std::deque<Handle(Standard_Transient)> reached{entity};
    std::set<const Standard_Transient*> seen{entity.get()};
    const auto reach = [&](const Handle(Standard_Transient) & next) {
        if (next && seen.insert(next.get()).second)
            reached.push_back(next);
    };
    constexpr std::size_t farthest = 200;
    for (std::size_t index = 0; index < std::min(reached.size(), farthest); ++index) {
        const Handle(Standard_Transient)& step = reached[index];
        if (const auto link = Handle(StepShape_ShapeDefinitionRepresentation)::DownCast(step);
            link && link->Definition().PropertyDefinition())
            return nameOf(link->Definition().PropertyDefinition()->Definition().ProductDefinition());
        if (step->DynamicType() == STANDARD_TYPE(StepRepr_ShapeRepresentationRelationship)) {
            reach(Handle(StepRepr_ShapeRepresentationRelationship)::DownCast(step)->Rep1());
            reach(Handle(StepRepr_ShapeRepresentationRelationship)::DownCast(step)->Rep2());
        }
        for (Interface_EntityIterator above = graph.Sharings(step); above.More(); above.Next())
            if (!above.Value()->IsKind(STANDARD_TYPE(StepVisual_StyledItem)))
                reach(above.Value());
    }
    return {};
}

UsageColors takeUsageColors(STEPCAFControl_Reader& reader)
{
    const auto model = reader.Reader().Model();
    std::map<const Standard_Transient*, Handle(Standard_Transient)> usageOfPlacement;
    for (const auto& link : entitiesOf<StepShape_ContextDependentShapeRepresentation>(model))
        if (link->RepresentedProductRelation())
            usageOfPlacement[link->RepresentationRelation().get()] =
                link->RepresentedProductRelation()->Definition().Value();

    UsageColors colors;
    for (const auto& item : entitiesOf<StepVisual_ContextDependentOverRidingStyledItem>(model)) {
        auto usage = usageOfPlacement.end();
        for (Interface_EntityIterator step = contextOf(model, item); step.More(); step.Next())
            if (usageOfPlacement.contains(step.Value().get()))
                usage = usageOfPlacement.find(step.Value().get());
        // An occurrence has one colour, for all of its part and wherever its own assembly is used. Anything finer
        // stays.
        const auto color = item->Styles() ? surfaceColorOf(item) : std::nullopt;
        const bool coversSolid = !item->Item() || item->Item()->IsKind(STANDARD_TYPE(StepShape_ManifoldSolidBrep));
        if (usage == usageOfPlacement.end() || !color || !coversSolid)
            continue;
        colors.emplace_back(usage->second, *color);
        item->SetStyles(new StepVisual_HArray1OfPresentationStyleAssignment(1, 1));
    }
    return colors;
}

ProductIndex productIndexOf(STEPCAFControl_Reader& reader, const UsageColors& colors, const ExternalFiles& externals)
{
    ProductIndex index;
    addProducts(reader.Reader().WS(), reader.GetShapeLabelMap(), colors, externals, index);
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
