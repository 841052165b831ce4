#include "model/Summary.h"

namespace scriber {

Totals totalsOf(const Document& document)
{
    Totals totals;
    document.forEachDefinition([&](const Definition& definition) {
        const Body& body = *definition.body();
        totals.parts += definition.placements;
        totals.uniqueParts += 1;
        totals.solids += definition.placements * body.shape().solids;
        totals.faces += definition.placements * body.faces().size();
        totals.triangles += definition.placements * body.mesh().triangles().size();
    });
    return totals;
}

std::vector<InstanceId> slotsUnder(const Workspace& workspace, const std::vector<ObjectId>& ids)
{
    std::vector<InstanceId> parts;
    for (const ObjectId id : ids) {
        if (const auto slot = workspace.scene().slotOf(id)) {
            parts.push_back(*slot);
            continue;
        }
        for (const ObjectId part : workspace.document().parts(id))
            parts.push_back(*workspace.scene().slotOf(part));
    }
    std::ranges::sort(parts);
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    return parts;
}

std::vector<PlacedBody> placedBodies(const Scene& scene, const std::vector<InstanceId>& parts)
{
    std::vector<PlacedBody> placed;
    placed.reserve(parts.size());
    for (const InstanceId slot : parts)
        placed.push_back({scene.parts()[slot].body, scene.parts()[slot].world});
    return placed;
}

std::vector<BodyPtr> bodiesOf(const std::vector<PlacedBody>& placed)
{
    std::vector<BodyPtr> bodies(placed.size());
    std::ranges::transform(placed, bodies.begin(), &PlacedBody::body);
    return bodies;
}

std::optional<Amounts> amountsOf(const std::vector<PlacedBody>& placed)
{
    Amounts amounts;
    for (const auto& [body, world] : placed) {
        if (!body->facts())
            return std::nullopt;
        const double scale = scaleOf(world);
        amounts.volume += body->facts()->volume * scale * scale * scale;
        amounts.area += body->facts()->area * scale * scale;
    }
    return amounts;
}

std::optional<FaceFacts> factsOf(const Scene& scene, const Item& face)
{
    const ScenePart& part = scene.parts()[*scene.slotOf(face.object)];
    if (!part.body->facts())
        return std::nullopt;
    return part.body->facts()->faces[*part.body->faceNamed(face.face)].placed(part.world);
}

Color colorOf(const Scene& scene, const Item& partOrFace)
{
    const ScenePart& part = scene.parts()[*scene.slotOf(partOrFace.object)];
    const auto face = part.body->faceNamed(partOrFace.face);
    return face ? part.body->faces()[*face].color.value_or(part.color) : part.color;
}

} // namespace scriber
