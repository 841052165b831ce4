#include "model/edits/FeatureSubjects.h"

#include "model/document/Hosts.h"
#include "model/document/Operands.h"
#include "model/edits/Reshaping.h"

namespace scriber {
namespace {

Result<> checkOperands(const Document& document, const std::vector<ObjectId>& parts)
{
    const Object& target = document.object(parts.front());
    const Definition& history = document.definitionOf(target);
    for (const ObjectId id : std::span(parts).subspan(1)) {
        const Object& operand = document.object(id);
        if (operand.definition == target.definition)
            return failure(Text::tr(R"("%1" and "%2" are one part, placed twice. Use Make Unique on one first.)")
                               .arg(target.name, operand.name));
        if (dependsBeyond(document, {id}, {&history, history.rollbackIndex()}))
            return failure(
                Text::tr(R"("%2" is made from "%1", so it cannot be its tool.)").arg(target.name, operand.name));
    }
    return {};
}

} // namespace

Result<> checkItems(const Document& document, const FeatureKind& kind, const std::vector<Item>& items)
{
    using enum FeatureKind::Subject;
    const auto advice = failure(Text::tr("For %1, select %2.").arg(kind.label, kind.wanted));
    constexpr std::size_t mostBodies = 1000;
    if (items.empty() || (items.size() > mostBodies && items.front().isWhole()))
        return advice;

    const std::vector<ObjectId> parts = hostsOf(items);
    for (const ObjectId id : parts) {
        const Object* part = document.find(id);
        if (!part)
            return targetIsGone();
        if (part->isGroup() || document.isGuide(*part))
            return advice;
        if (const Body& body = *document.bodyOf(*part); !kind.remesh && (body.isMesh() || body.faces().empty()))
            return failure(Text::tr("\"%1\" has no exact faces, so it cannot be modelled.").arg(part->name));
    }

    if (kind.subject == Part)
        return {};
    if (kind.subject == Bodies)
        return parts.size() < 2 ? advice : checkOperands(document, parts);
    const bool areBodies = kind.takesWholeBody() && std::ranges::all_of(items, &Item::isWhole);
    const auto isTaken = [&](const Item& item) {
        return item.isFace() || (kind.takesEdges() && item.element.kind == Element::Edge);
    };
    const bool areFaces = std::ranges::all_of(items, isTaken) && (kind.subject != PlanarFace || items.size() == 1);
    return (areBodies || areFaces) && (parts.size() == 1 || !kind.has(FeatureKind::RepeatsMaker)) ? Result<>() : advice;
}

Result<> aim(Document& document, Feature& feature, const std::vector<Item>& items)
{
    const FeatureKind& kind = *feature.kind;
    if (const Result<> fits = checkItems(document, kind, items); !fits)
        return fits;
    feature.result.reset();
    const std::vector<Reference> former = std::exchange(feature.faces, {});
    if (kind.subject != FeatureKind::Subject::Bodies) {
        for (const Item& item : items) {
            // When a list of edges is changed, those that stay keep what is remembered of them. After a failure, one
            // may have been picked anew.
            const auto kept = std::ranges::find(former, item.element, &Reference::element);
            if (kept != former.end() && item.isEdge() &&
                !(feature.hasFailed && feature.input && feature.input->indexOf(item.element)))
                feature.faces.push_back(*kept);
            else if (!item.isWhole() && kind.subject != FeatureKind::Subject::Part)
                feature.faces.push_back({.element = item.element});
        }
        // The side of an edge that distances run to is settled again for the new face.
        for (Operand& operand : feature.operands)
            if (operand.source.element.kind == Element::Edge)
                operand.source.landmarks.offCentre.setZero();
        return {};
    }
    const std::vector<Operand> earlier = std::exchange(feature.operands, {});
    const std::vector<ObjectId> parts = hostsOf(items);
    const bool keepsHost =
        feature.host == parts.front() && items.front().instance.value_or(feature.hostInstance) == feature.hostInstance;
    feature.host = parts.front();
    feature.hostInstance = keepsHost ? feature.hostInstance : items.front().instance.value_or(0);
    int lastNumber = earlier.empty() ? 0 : std::ranges::max(earlier, {}, &Operand::number).number;
    for (const ObjectId id : std::span(parts).subspan(1)) {
        const auto kept = std::ranges::find(earlier, id, [](const Operand& each) { return each.source.object; });
        feature.operands.push_back({.source = {id}, .number = kept == earlier.end() ? ++lastNumber : kept->number});
        if (kept != earlier.end() && keepsHost)
            feature.operands.back().correction = kept->correction;
        Properties properties = document.object(id);
        properties.visible = false;
        document.setProperties(id, properties);
    }
    return {};
}

} // namespace scriber
