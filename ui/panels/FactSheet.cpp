#include "ui/panels/FactSheet.h"

#include "model/document/Placement.h"
#include "model/inspect/Sizes.h"
#include "model/workspace/SceneFacts.h"
#include "ui/support/Format.h"
#include "ui/tools/DimensionMarks.h"

namespace scriber {
namespace {

QString count(std::size_t number)
{
    return formatNumber(double(number));
}

void addSizes(FactSection& section, const Scene& scene, const Item& element, const DisplayUnit& unit)
{
    for (const Dimension& size : sizesOf(scene, element))
        if (!size.isRepeat)
            section.rows.emplace_back(size.label, valueText(size, unit));
}

FactSection faceSection(const Scene& scene, const Item& face, const Dimension* thickness, const QString& unmeasured,
                        const DisplayUnit& unit)
{
    const auto facts = factsOf(scene, face);
    if (!facts)
        return {Text::tr("Face"), {{Text::tr("Type"), unmeasured}, {Text::tr("Area"), unmeasured}}};
    const QString type =
        std::array{Text::tr("Plane"),  Text::tr("Cylinder"), Text::tr("Cone"),
                   Text::tr("Sphere"), Text::tr("Torus"),    Text::tr("Freeform")}[std::size_t(facts->type)];
    FactSection section{Text::tr("Face"), {{Text::tr("Type"), type}}};
    if (const auto wall = placedWallOf(scene, face); wall && wall->role == Wall::Hole)
        section.rows.emplace_back(Text::tr("Hole"), wall->isThrough ? Text::tr("Through") : Text::tr("Blind"));
    addSizes(section, scene, face, unit);
    if (facts->normal)
        section.rows.emplace_back(Text::tr("Normal"), formatDirection(*facts->normal));
    if (facts->axis)
        section.rows.emplace_back(Text::tr("Axis"), formatDirection(*facts->axis));
    if (thickness)
        section.rows.emplace_back(thickness->label, valueText(*thickness, unit));
    return section;
}

FactSection edgeSection(const Scene& scene, const Item& edge, const QString& unmeasured, const DisplayUnit& unit)
{
    const auto facts = factsOfEdge(scene, edge);
    if (!facts)
        return {Text::tr("Edge"), {{Text::tr("Type"), unmeasured}, {Text::tr("Length"), unmeasured}}};
    const QString type = std::array{Text::tr("Line"), facts->isClosed ? Text::tr("Circle") : Text::tr("Arc"),
                                    Text::tr("Ellipse"), Text::tr("Freeform")}[std::size_t(facts->type)];
    FactSection section{Text::tr("Edge"), {{Text::tr("Type"), type}}};
    addSizes(section, scene, edge, unit);
    if (facts->axis)
        section.rows.emplace_back(facts->type == CurveType::Line ? Text::tr("Direction") : Text::tr("Axis"),
                                  formatDirection(*facts->axis));
    if (facts->faces.size() == 2)
        section.rows.emplace_back(Text::tr("Corner"),
                                  std::array{Text::tr("Smooth"), Text::tr("Convex"), Text::tr("Concave")}[facts->bend]);
    return section;
}

FactSection vertexSection(const Scene& scene, const Item& vertex, const DisplayUnit& unit)
{
    FactSection section{Text::tr("Vertex")};
    addSizes(section, scene, vertex, unit);
    return section;
}

FactSection withMaker(FactSection section, const Document& document, const Item& face)
{
    if (const Feature* maker = document.definitionOf(document.object(face.object)).makerOf(face.element.name))
        section.rows.emplace_back(Text::tr("Made by"), nameOf(*maker));
    return section;
}

FactSection bodySection(const Workspace& workspace, const Object& part, const QString& unmeasured,
                        const DisplayUnit& unit)
{
    const Definition& definition = workspace.document().definitionOf(part);
    const Body& body = *definition.body();
    const auto amounts = amountsOf(placedBodies(workspace.scene(), {*workspace.scene().slotOf({part.id})}));
    const auto volume = [&] {
        return amounts->volume > 0 ? unit.volume(amounts->volume) : Text::tr("None (not closed)");
    };
    FactSection section{Text::tr("Body"),
                        {{Text::tr("Size"), unit.size(sizeOf(workspace.document(), part.id))},
                         {Text::tr("Volume"), amounts ? volume() : unmeasured},
                         {Text::tr("Area"), amounts ? unit.area(amounts->area) : unmeasured}}};
    if (body.isMesh())
        section.rows.emplace_back(Text::tr("Triangles"), count(body.mesh().triangles().size()));
    else
        section.rows.emplace_back(Text::tr("Faces"), count(body.faces().size()));
    if (body.shape().solids > 1)
        section.rows.emplace_back(Text::tr("Solids"), count(body.shape().solids));
    if (definition.placements > 1)
        section.rows.emplace_back(Text::tr("Used"),
                                  formatCount(definition.placements, Text::tr("time"), Text::tr("times")));
    return section;
}

FactSection groupSection(const std::optional<SharedProperties>& group, const QString& unmeasured,
                         const DisplayUnit& unit)
{
    FactSection section{Text::tr("Group"), {{Text::tr("Parts"), group ? count(group->partsInGroup) : unmeasured}}};
    if (!group || group->sizeOfGroup)
        section.rows.emplace_back(Text::tr("Size"), group ? unit.size(*group->sizeOfGroup) : unmeasured);
    return section;
}

} // namespace

FactSection documentFacts(const Totals& totals)
{
    return {Text::tr("Document"),
            {{Text::tr("Parts"), count(totals.parts)},
             {Text::tr("Distinct parts"), count(totals.uniqueParts)},
             {Text::tr("Solids"), count(totals.solids)},
             {Text::tr("Faces"), count(totals.faces)},
             {Text::tr("Triangles"), count(totals.triangles)}}};
}

std::vector<FactSection> selectionFacts(const Workspace& workspace, const SelectionSummary& summary,
                                        const Dimension* thickness, const QString& unmeasured, const DisplayUnit& unit)
{
    const Object* lone = summary.loneObject();
    if (!lone || workspace.document().isGuide(*lone))
        return {};
    if (workspace.isArriving() && (lone->isGroup() || workspace.isAwaited(*lone)))
        return {{lone->isGroup() ? Text::tr("Group") : Text::tr("Body"), {{Text::tr("Size"), unmeasured}}}};
    if (lone->isGroup())
        return {groupSection(summary.properties(), unmeasured, unit)};
    std::vector<FactSection> sections;
    const auto& items = workspace.selection().items();
    const Item only = items.size() == 1 ? items.front() : Item();
    if (only.isFace())
        sections.push_back(
            withMaker(faceSection(workspace.scene(), only, thickness, unmeasured, unit), workspace.document(), only));
    else if (only.isEdge())
        sections.push_back(edgeSection(workspace.scene(), only, unmeasured, unit));
    else if (only.isVertex())
        sections.push_back(vertexSection(workspace.scene(), only, unit));
    sections.push_back(bodySection(workspace, *lone, unmeasured, unit));
    return sections;
}

} // namespace scriber
