#include "model/document/Omitting.h"

#include "model/features/Standing.h"
#include "model/shape/Edges.h"

#include <QSet>

namespace scriber {
namespace {

bool hasAllElementsOf(const Body& later, const Body& earlier)
{
    const auto hasAll = [&](Element::Kind kind) {
        for (std::uint32_t index = 0; index < countOf(earlier, kind); ++index) {
            const Element element = elementAt(earlier, kind, index);
            if (const auto found = later.indexOf(element); !found || elementAt(later, kind, *found) != element)
                return false;
        }
        return true;
    };
    return std::ranges::all_of(std::array{Element::Face, Element::Edge, Element::Vertex}, hasAll);
}

/// Whether one boolean is likely to build them all, so that bringing back a body between them is quick.
bool areIndependent(std::span<const Feature> steps, const Body& last)
{
    QStringList faces;
    std::ranges::transform(last.faces(), std::back_inserter(faces), &Face::name);
    QSet<QString> tags;
    for (const Feature& step : steps) {
        const auto isOnEarlierStep = [&](const Operand& operand) {
            return operand.use == Operand::OwnPick && tagsIn(operand.source.element).intersects(tags);
        };
        if (!step.isInForce() || step.hasFailed)
            continue;
        if (const Element& face = step.faces.front().element;
            !tags.empty() && (tagsIn(face).intersects(tags) || !isFoundByNameAlone(face.name, faces) ||
                              std::ranges::any_of(step.operands, isOnEarlierStep)))
            return false;
        tags.insert(step.tag);
    }
    return std::ranges::none_of(last.edges(), [&](const Edge& edge) {
        const QString one = tagOf(faces[edge.faces.front()]);
        const QString other = tagOf(faces[edge.faces.back()]);
        return one != other && tags.contains(one) && tags.contains(other);
    });
}

/// The steps from `first` up to `end` leave one body: the first made it, and the others pass it on.
struct KeptBody {
    std::size_t first = 0;
    std::size_t end = 0;
};

std::vector<KeptBody> keptBodiesOf(const std::vector<Feature>& steps)
{
    std::vector<KeptBody> kept;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (steps[step].result->isOmitted())
            continue;
        if (step > 0 && steps[step].result == steps[step - 1].result)
            kept.back().end = step + 1;
        else
            kept.push_back({step, step + 1});
    }
    return kept;
}

bool omitIn(Definition& definition, const std::function<bool(const Feature&)>& isUsed)
{
    std::vector<Feature>& steps = definition.features;
    const std::vector<KeptBody> kept = keptBodiesOf(steps);
    bool hasChanged = false;
    for (std::size_t each = 1, previous = 0; each + 1 < kept.size(); ++each) {
        const auto [first, end] = kept[each];
        const KeptBody& next = kept[each + 1];
        const Body& later = *steps[next.first].result;
        bool isDue = steps[next.first].input != steps[first].result || each + 2 < kept.size();
        for (std::size_t step = first; isDue && step < end; ++step)
            isDue = mayBeOmitted(definition, step) && !isUsed(steps[step]);
        if (!isDue || !areIndependent({&steps[kept[previous].end], &steps[next.first] + 1}, later) ||
            !hasAllElementsOf(later, *steps[first].result)) {
            previous = each;
            continue;
        }
        const BodyPtr omitted = omittedBodiesFor({steps[first].tag}, steps[first].result->faces()).front();
        for (std::size_t step = first; step < end; ++step) {
            steps[step].result = omitted;
            if (steps[step + 1].input)
                steps[step + 1].input = omitted;
        }
        hasChanged = true;
    }
    return hasChanged;
}

} // namespace

bool isJoinable(const Feature& feature)
{
    return feature.kind->isPlaced() && !endsOnThePart(*feature.kind, feature.params);
}

bool mayBeOmitted(const Definition& definition, std::size_t step)
{
    const auto allows = [](const Feature& feature) { return !feature.isInForce() || isJoinable(feature); };
    return step > 0 && step + 1 < definition.features.size() && allows(definition.features[step]) &&
           allows(definition.features[step + 1]);
}

std::unordered_set<FeatureId> stopsIn(const Document& document)
{
    std::unordered_set<FeatureId> stops;
    document.forEachWithOperands([&](const Definition& definition) {
        for (const Feature& feature : definition.features)
            for (const Operand& operand : feature.operands)
                if (operand.source.afterFeature)
                    stops.insert(operand.source.afterFeature);
    });
    return stops;
}

std::vector<BodyPtr> omittedBodiesFor(const QStringList& tags, const std::vector<Face>& faces)
{
    QHash<QString, QStringList> names;
    for (const Face& face : faces)
        names[tagOf(face.name)].append(face.name);
    std::vector<BodyPtr> bodies;
    for (const QString& tag : tags)
        bodies.push_back(Body::omitted(names.value(tag)));
    return bodies;
}

const BodyPtr& nextKeptBody(const Definition& definition, std::size_t step)
{
    while (definition.features[step].result->isOmitted() && step + 1 < definition.features.size())
        ++step;
    return definition.features[step].result;
}

const Body* bodyToAsk(const Definition& definition, FeatureId step, const Element& element)
{
    const Feature* own = definition.find(step);
    if (!own->result || !own->result->isOmitted())
        return own->result.get();
    for (const QString& tag : tagsIn(element))
        if (std::any_of(own + 1, &definition.features.back() + 1, [&](const Feature& each) { return each.tag == tag; }))
            return nullptr;
    return nextKeptBody(definition, own - definition.features.data()).get();
}

bool hadAfter(const Definition& definition, FeatureId step, const Element& element)
{
    const Body* body = bodyToAsk(definition, step, element);
    return body && body->indexOf(element);
}

void omitBodies(Document& document, const std::vector<DefinitionId>& definitions)
{
    if (definitions.empty())
        return;
    const std::unordered_set<FeatureId> stops = stopsIn(document);
    std::unordered_set<const Body*> operands;
    document.forEachWithOperands([&](const Definition& definition) {
        for (const Feature& feature : definition.features)
            for (const Operand& operand : feature.operands)
                operands.insert(operand.body.get());
    });
    const auto isUsed = [&](const Feature& step) {
        return stops.contains(step.id) || operands.contains(step.result.get());
    };
    for (const DefinitionId id : definitions)
        if (Definition definition = *document.findDefinition(id); omitIn(definition, isUsed))
            document.define(std::move(definition));
}

} // namespace scriber
