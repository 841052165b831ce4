#include "model/edits/Bases.h"

#include "model/document/Omitting.h"
#include "model/shape/Edges.h"
#include "model/shape/Guide.h"

#include <ranges>

namespace scriber {
namespace {

void pinGuide(Document& document, ObjectId guide, const Definition& definition, const Feature& feature)
{
    const Object* object = document.find(guide);
    if (!object || object->isGroup() || object->definition == definition.id ||
        !dependsBeyond(document, {guide}, spanBefore(document, definition, feature)))
        return;
    Definition pinned = document.definitionOf(*object);
    for (Operand& operand : pinned.features.front().operands) {
        const Object* source = document.find(operand.source.object);
        if (!source || source->isGroup())
            continue;
        if (operand.use == Operand::Basis) {
            pinGuide(document, source->id, definition, feature);
            continue;
        }
        if (source->definition != definition.id)
            pinPicksOf(document, document.definitionOf(*source), definition, feature);
        // What has been lost already is no reason to refuse.
        Reference reference = operand.source;
        const bool isLost = !operand.body || heirsOn(*operand.body, reference.element).empty();
        if (stopShortOf(document, reference, spanBefore(document, definition, feature)) || isLost)
            operand.source = reference;
    }
    document.define(std::move(pinned));
}

} // namespace

HistorySpan spanBefore(const Document& document, const Definition& definition, const Feature& feature)
{
    return {document.findDefinition(definition.id), std::size_t(&feature - definition.features.data())};
}

Result<Operand> takeBasis(Document& document, ObjectId guide, const Definition& definition, const Feature& feature)
{
    pinGuide(document, guide, definition, feature);
    Properties properties = document.object(guide);
    if (dependsBeyond(document, {guide}, spanBefore(document, definition, feature)))
        return failure(Text::tr("\"%1\" is itself built on %2, so using it here would make a cycle of references.")
                           .arg(properties.name, nameOf(feature)));
    const bool isUsedUp =
        feature.kind->has(FeatureKind::MayStartPart) || document.bodyOf(document.object(guide))->shape().guide->isPlane;
    if (isUsedUp && std::exchange(properties.visible, false))
        document.setProperties(guide, properties);
    return Operand{.source = {guide}, .use = Operand::Basis};
}

bool stopShortOf(const Document& document, Reference& reference, HistorySpan own)
{
    if (!dependsBeyond(document, reference, own))
        return true;
    const Definition& history = document.definitionOf(document.object(reference.object));
    for (const Feature& step : history.features | std::views::reverse) {
        reference.afterFeature = step.id;
        if (!dependsBeyond(document, reference, own))
            return std::any_of(history.features.data(), &step + 1, [&](const Feature& earlier) {
                const Body* body = bodyToAsk(history, earlier.id, reference.element);
                return body && !heirsOn(*body, reference.element).empty();
            });
    }
    return false;
}

void pinPicksOf(Document& document, Definition other, const Definition& definition, const Feature& feature)
{
    if (&feature == definition.features.data())
        return;
    const Feature& previous = *std::prev(&feature);
    bool hasChanged = false;
    for (Feature& each : other.features) {
        for (auto& operand : each.operands) {
            const Object* source = document.find(operand.source.object);
            if (operand.use == Operand::Pick && source && source->definition == definition.id &&
                !operand.source.afterFeature &&
                hadAfter(*document.findDefinition(definition.id), previous.id, operand.source.element)) {
                operand.source.afterFeature = previous.id;
                hasChanged = true;
            }
        }
    }
    if (hasChanged)
        document.define(std::move(other));
}

} // namespace scriber
