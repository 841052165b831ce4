#include "model/workspace/Regeneration.h"

#include "model/document/Omitting.h"
#include "model/document/Operands.h"
#include "model/jobs/Kernel.h"
#include "model/workspace/FeatureSteps.h"
#include "model/workspace/GuideBuilding.h"

#include <ranges>

namespace scriber {
namespace {

bool areBuiltAlike(const Feature& a, const Feature& b)
{
    const auto elements = std::views::transform(&Reference::element);
    return a.input == b.input && a.values == b.values && a.operands == b.operands &&
           std::ranges::equal(a.faces | elements, b.faces | elements);
}

bool isGone(const Operand& operand)
{
    return !operand.body && operand.use != Operand::OwnPick;
}

QString wordsForGone(const Operand& operand)
{
    if (operand.use == Operand::Tool)
        return Text::tr("A body that it uses has been deleted.");
    if (operand.use == Operand::Basis)
        return Text::tr("A sketch or a plane that it is built on has been deleted.");
    return operand.source.element.kind == Element::Edge
               ? Text::tr("The edge that it is placed from was on another part, and has been deleted.")
               : Text::tr("The face that it refers to was on another part, and has been deleted.");
}

/// It can be told only once every history is built.
void noteLaggingPicks(Document& document)
{
    const QString note = Text::tr("It does not follow a later change of the face or edge that it refers to, since that "
                                  "step builds on it. Roll back, and make the change earlier.");
    const auto lags = [&](const Operand& operand) { return lagsBehind(document, operand); };
    Document(document).forEachWithOperands([&](const Definition& definition) {
        for (const Feature& feature : definition.features) {
            const bool isDue = !definition.isGuide() && feature.isInForce() && !feature.hasFailed &&
                               std::ranges::any_of(feature.operands, lags);
            if (isDue == feature.message.endsWith(note))
                continue;
            Definition noted = *document.findDefinition(definition.id);
            noted.find(feature.id)->message =
                (isDue ? QString(feature.message + u' ' + note) : feature.message.chopped(note.size())).trimmed();
            document.define(std::move(noted));
        }
    });
}

struct Regenerator {
    struct State {
        std::size_t built = 0;  ///< How many of a definition's features are up to date.
        bool isWaiting = false; ///< The next one waits for its operands.
        bool hasChanged = false;
    };

    Kernel& kernel;
    Document& document;
    const Document& earlier;
    std::unordered_set<FeatureId> stops = stopsIn(document);
    std::unordered_map<DefinitionId, State> states;
    std::vector<DefinitionId> changed;

    Result<> buildUpTo(DefinitionId id, std::size_t count)
    {
        State& state = states[id];
        if (state.built >= count)
            return {};
        Definition definition = *document.findDefinition(id);
        if (state.isWaiting)
            return failure(
                Text::tr("%1 would be built from its own result.").arg(nameOf(definition.features[state.built])));

        bool hasChanged = false;
        const auto publish = [&] {
            if (!std::exchange(hasChanged, false))
                return;
            document.define(definition);
            if (!std::exchange(state.hasChanged, true))
                changed.push_back(id);
        };
        for (; state.built < count; ++state.built) {
            Feature& feature = definition.features[state.built];
            if (std::ranges::any_of(feature.operands, [](const Operand& each) { return bool(each.source.object); }))
                publish(); // An operand may be built on the features so far.
            const Feature before = feature;
            const BodyPtr input = state.built > 0 ? definition.features[state.built - 1].result : nullptr;
            Result<> built = buildOperands(feature, state).and_then([&] { return update(definition, feature, input); });
            if (built && (!mayBeOmitted(definition, state.built) || stops.contains(feature.id)))
                built = buildOmitted(kernel, document, definition, state.built);
            if (!built)
                return built;
            hasChanged = hasChanged || feature.result != before.result || feature.message != before.message ||
                         !areBuiltAlike(feature, before);
        }
        publish();
        return {};
    }

    Result<> buildOperands(const Feature& feature, State& state)
    {
        Result<> built;
        state.isWaiting = true;
        for (const Operand& operand : feature.operands)
            if (const auto history = historyBehind(document, operand.source); history && built)
                built = buildUpTo(history->definition->id, history->count);
        state.isWaiting = false;
        return built;
    }

    Result<> update(const Definition& definition, Feature& feature, const BodyPtr& input) const
    {
        if (feature.kind->isGiven())
            return {};
        const Result<QJsonObject> values = feature.kind->valuesOf(feature.params, document.parameters());
        if (!values && !input)
            return failure(values.error());

        const Feature before = feature;
        feature.input = feature.isInForce() ? input : nullptr;
        feature.values = values.value_or(QJsonObject());
        feature.operands = operandsAsTheyAre(document, feature);
        const Definition* known = earlier.findDefinition(definition.id);
        const Feature* built = known ? known->find(feature.id) : nullptr;

        if (definition.isGuide())
            return isGuideBuilt(feature, before) ? Result<>() : updateGuide(feature, before);
        if (!feature.isInForce() || !values) {
            passOn(feature, input, feature.isInForce() ? values.error() : QString());
        } else if (const auto gone = std::ranges::find_if(feature.operands, isGone); gone != feature.operands.end()) {
            passOn(feature, input, wordsForGone(*gone));
        } else if (built && built->result && areBuiltAlike(feature, *built)) {
            std::tie(feature.result, feature.faces, feature.frame, feature.spots) =
                std::tie(built->result, built->faces, built->frame, built->spots);
            std::tie(feature.hasFailed, feature.message, feature.offer, feature.slowWays) =
                std::tie(built->hasFailed, built->message, built->offer, built->slowWays);
            feature.faultPlaces = built->faultPlaces;
            for (std::size_t index = 0; index < feature.operands.size(); ++index)
                feature.operands[index].source = built->operands[index].source;
        } else if (!feature.result || !areBuiltAlike(feature, before)) {
            if (!isJoinable(feature))
                return buildStep(kernel, document, definition, feature, before);
            // It is built with those that follow it, once a body is needed.
            passOn(feature, Body::omitted({}), {});
        }
        return {};
    }

    Result<> updateGuide(Feature& feature, const Feature& before) const
    {
        Result<> built = buildGuide(kernel, document, feature, before);
        if (built || kernel.isCancelled())
            return built;
        passOn(feature, nullptr, built.error());
        return {};
    }
};

} // namespace

Result<> regenerate(Kernel& kernel, Document& document, const Document& earlier)
{
    extendPicks(document);
    std::vector<std::pair<DefinitionId, std::size_t>> histories;
    document.forEachDefinition([&](const Definition& definition) {
        if (!definition.features.back().kind->isGiven())
            histories.emplace_back(definition.id, definition.features.size());
    });
    Regenerator regenerator{kernel, document, earlier};
    for (const auto& [id, count] : histories)
        if (const Result<> built = regenerator.buildUpTo(id, count); !built)
            return built;
    omitBodies(document, regenerator.changed);
    noteLaggingPicks(document);
    return {};
}

} // namespace scriber
