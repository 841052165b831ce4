#include "model/document/Totals.h"

#include "model/document/Operands.h"
#include "model/features/Import.h"

namespace scriber {

Totals totalsOf(const Document& document)
{
    std::unordered_map<DefinitionId, std::size_t> asTools;
    for (const ObjectId tool : hiddenOperandsIn(document))
        asTools[document.object(tool).definition] += document.object(tool).instanceCount();
    Totals totals;
    document.forEachDefinition([&](const Definition& definition) {
        if (definition.isGuide())
            return;
        const Body& body = *definition.body();
        const auto tools = asTools.find(definition.id);
        const std::size_t placements = definition.placements - (tools == asTools.end() ? 0 : tools->second);
        totals.parts += placements;
        totals.assemblyGeometry += definition.features.front().params.contains(assemblyGeometryKey) ? placements : 0;
        totals.uniqueParts += placements > 0 ? 1 : 0;
        totals.solids += placements * body.shape().solids;
        totals.faces += placements * body.faces().size();
        totals.triangles += placements * body.mesh().triangles().size();
    });
    return totals;
}

std::vector<BodyPtr> allBodies(const Document& document)
{
    std::unordered_set<BodyPtr> bodies;
    document.forEachDefinition([&](const Definition& definition) { bodies.insert(definition.body()); });
    return {bodies.begin(), bodies.end()};
}

} // namespace scriber
