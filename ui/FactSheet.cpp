#include "ui/FactSheet.h"

#include "model/Placement.h"
#include "model/Summary.h"
#include "ui/Format.h"
#include "ui/Status.h"

namespace scriber {
namespace {

QString count(std::size_t number)
{
    return formatNumber(double(number));
}

FactSection documentSection(const Document& document)
{
    const Totals totals = totalsOf(document);
    return {"Document",
            {{"Parts", count(totals.parts)},
             {"Distinct parts", count(totals.uniqueParts)},
             {"Solids", count(totals.solids)},
             {"Faces", count(totals.faces)},
             {"Triangles", count(totals.triangles)}}};
}

FactSection faceSection(const Scene& scene, const Item& face, const QString& unmeasured)
{
    const auto facts = factsOf(scene, face);
    if (!facts)
        return {"Face", {{"Type", unmeasured}, {"Area", unmeasured}}};
    QString type = nameOf(facts->type);
    type[0] = type[0].toUpper();
    FactSection section{"Face", {{"Type", type}, {"Area", formatArea(facts->area)}}};
    if (facts->normal)
        section.rows.emplace_back("Normal", formatDirection(*facts->normal));
    if (facts->diameter)
        section.rows.emplace_back(facts->type == SurfaceType::Cone ? "Largest diameter" : "Diameter",
                                  formatLength(*facts->diameter));
    if (facts->axis)
        section.rows.emplace_back("Axis", formatDirection(*facts->axis));
    return section;
}

FactSection withMaker(FactSection section, const Document& document, const Item& face)
{
    if (const Feature* maker = document.definitionOf(document.object(face.object)).makerOf(face.face))
        section.rows.emplace_back("Made by", nameOf(*maker));
    return section;
}

FactSection bodySection(const Workspace& workspace, const Object& part, const QString& unmeasured)
{
    const Definition& definition = workspace.document().definitionOf(part);
    const Body& body = *definition.body();
    const auto amounts = amountsOf(placedBodies(workspace.scene(), {*workspace.scene().slotOf({part.id})}));
    const auto volume = [&] {
        return amounts->volume > 0 ? formatVolume(amounts->volume) : QStringLiteral("None (not closed)");
    };
    FactSection section{"Body",
                        {{"Size", formatSize(sizeOf(workspace.document(), part.id))},
                         {"Volume", amounts ? volume() : unmeasured},
                         {"Area", amounts ? formatArea(amounts->area) : unmeasured}}};
    if (body.isMesh())
        section.rows.emplace_back("Triangles", count(body.mesh().triangles().size()));
    else
        section.rows.emplace_back("Faces", count(body.faces().size()));
    if (body.shape().solids > 1)
        section.rows.emplace_back("Solids", count(body.shape().solids));
    if (definition.placements > 1)
        section.rows.emplace_back("Used", formatCount(definition.placements, "time", "times"));
    return section;
}

FactSection groupSection(const Document& document, ObjectId group)
{
    FactSection section{"Group", {{"Parts", count(document.parts(group).size())}}};
    if (!ownBox(document, group).isEmpty())
        section.rows.emplace_back("Size", formatSize(sizeOf(document, group)));
    return section;
}

} // namespace

std::vector<FactSection> factSheet(const Workspace& workspace, const Object* lonePart, const QString& unmeasured)
{
    const std::list<Item>& items = workspace.selection().items();
    if (items.empty())
        return {documentSection(workspace.document())};

    std::vector<FactSection> sections;
    if (items.size() > 1)
        sections.push_back({"Selected", {{"Count", describeSelection(workspace)}}});
    else if (items.front().isFace())
        sections.push_back(
            withMaker(faceSection(workspace.scene(), items.front(), unmeasured), workspace.document(), items.front()));
    else if (!lonePart)
        sections.push_back(groupSection(workspace.document(), items.front().object));
    if (lonePart)
        sections.push_back(bodySection(workspace, *lonePart, unmeasured));
    return sections;
}

} // namespace scriber
