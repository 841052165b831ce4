#include "model/workspace/Regeneration.h"

#include "model/document/ElementWords.h"
#include "model/document/Operands.h"
#include "model/features/Standing.h"
#include "model/jobs/BuildingInTime.h"
#include "model/jobs/Kernel.h"
#include "model/workspace/GuideBuilding.h"

#include <ranges>
#include <set>

namespace scriber {
namespace {

FeatureRequest::Pick pickFor(const Operand& operand)
{
    return {operand.number, operand.source, operand.body ? std::optional(inputOf(*operand.body)) : std::nullopt,
            operand.placement};
}

std::optional<FeatureRequest::Pick> limitOf(const Feature& maker)
{
    // A pad that goes through ends level with its part as that was.
    const bool isThroughPad = maker.values.contains("through") && maker.kind->arrow.sense > 0;
    if (!maker.values.contains("upTo") && !isThroughPad)
        return std::nullopt;
    const Operand* operand = maker.operandFor(maker.values["upTo"]);
    FeatureRequest::Pick limit = operand ? pickFor(*operand) : FeatureRequest::Pick();
    if (!limit.shape)
        limit.shape = inputOf(*maker.input);
    return limit;
}

FeatureRequest requestFor(const Definition& definition, const Feature& feature);

/// The features that made a feature's faces, if each of them can be copied.
std::vector<FeatureRequest::Maker> makersOfFaces(const Definition& definition, const Feature& feature)
{
    std::set<const Feature*> makers;
    for (const Reference& face : feature.faces)
        makers.insert(definition.makerOf(face.element.name));
    const auto movesFaces = [](const Feature& each) {
        return each.isInForce() && each.kind->has(FeatureKind::MovesFaces);
    };
    std::vector<FeatureRequest::Maker> found;
    for (const Feature* maker : makers) {
        if (!maker || maker >= &feature || !maker->isInForce() || maker->hasFailed ||
            (!maker->kind->stamp && !maker->kind->shapes))
            return {};
        const bool isOutdated = std::any_of(maker, &feature, movesFaces);
        FeatureRequest::Maker& made = found.emplace_back(
            FeatureRequest::Maker{maker->kind->name, maker->tag, maker->values, maker->frame, isOutdated});
        if (maker->kind->shapes) {
            made.request = {requestFor(definition, *maker)};
        } else {
            made.spots = maker->spots.empty() ? std::vector{offsetOf(maker->values, maker->frame)} : maker->spots;
            made.limit = limitOf(*maker);
        }
    }
    // Of several holes, pads and pockets, Repeat copies just the chosen faces, as saved documents expect.
    const auto isStamped = [](const Feature* maker) { return maker->kind->stamp != nullptr; };
    if (!feature.kind->shapes && makers.size() > 1 && std::ranges::all_of(makers, isStamped))
        return {};
    return found;
}

FeatureRequest requestFor(const Definition& definition, const Feature& feature)
{
    FeatureRequest request{
        .kind = feature.kind->name, .tag = feature.tag, .values = feature.values, .references = feature.faces};
    if (feature.input) {
        request.input = inputOf(*feature.input);
        request.inputBounds = feature.input->bounds();
    }
    for (const Operand& operand : feature.operands) {
        if (operand.use == Operand::Basis) {
            request.bases.push_back({operand.number, operand.body->shape().guide->placed(operand.placement)});
            // In a mirrored part, the sketch's normal has turned round.
            if (operand.placement.linear().determinant() < 0 && request.values.contains("flip") &&
                &operand == feature.operandFor(feature.values["sketch"]))
                request.values["flip"] = !feature.values["flip"].toBool();
            continue;
        }
        if (operand.isElement()) {
            request.picks.push_back(pickFor(operand));
            continue;
        }
        const QString role = QStringLiteral("tool%1").arg(operand.number);
        const Pattern pattern = operand.pattern.value_or(Pattern());
        for (const int instance : pattern.instances())
            request.operands.push_back(
                {instance == 0 ? role : role + QString::number(-instance - 1), inputOf(*operand.body),
                 instance == 0 ? operand.placement : operand.placement * pattern.placementOf(instance)});
    }
    if (feature.kind->has(FeatureKind::RepeatsMaker))
        request.makersOfFaces = makersOfFaces(definition, feature);
    return request;
}

Result<FeatureOutcome> outcomeOf(Kernel& kernel, const Definition& definition, const Feature& feature,
                                 const Feature& before)
{
    if (feature.input && feature.input->isMesh() && feature.kind->remesh)
        return FeatureOutcome::of(feature.kind->remesh(feature.values, *feature.input));
    // One that has been given other faces has lost its result, and what was slow on the old ones says nothing.
    std::optional<Precedent> precedent;
    if (before.result || before.input)
        precedent = Precedent{before.result ? before.slowWays : QStringList(), before.message};
    return buildInTime(kernel, requestFor(definition, feature), feature.kind->deadline, precedent);
}

bool areBuiltAlike(const Feature& a, const Feature& b)
{
    const auto elements = std::views::transform(&Reference::element);
    return a.input == b.input && a.values == b.values && a.operands == b.operands &&
           std::ranges::equal(a.faces | elements, b.faces | elements);
}

void passOn(Feature& feature, const BodyPtr& input, const QString& cause)
{
    // A first feature has nothing to pass on, so it keeps its last shape.
    if (input || !feature.result)
        feature.result = input ? input : std::make_shared<const Body>(BodyData());
    feature.hasFailed = !cause.isEmpty();
    feature.message = cause;
    feature.offer = {};
    feature.faultPlaces.clear();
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

/// In the order of an outcome's.
std::vector<Reference*> referencesOf(Feature& feature)
{
    std::vector<Reference*> references;
    references.reserve(feature.faces.size() + feature.operands.size());
    for (Reference& face : feature.faces)
        references.push_back(&face);
    for (Operand& operand : feature.operands)
        if (operand.isElement())
            references.push_back(&operand.source);
    return references;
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
    };

    Kernel& kernel;
    Document& document;
    const Document& earlier;
    std::unordered_map<DefinitionId, State> states;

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
            if (std::exchange(hasChanged, false))
                document.define(definition);
        };
        for (; state.built < count; ++state.built) {
            Feature& feature = definition.features[state.built];
            if (!feature.operands.empty())
                publish(); // An operand may be built on the features so far.
            const Feature before = feature;
            const BodyPtr input = state.built > 0 ? definition.features[state.built - 1].result : nullptr;
            if (Result<> built =
                    buildOperands(feature, state).and_then([&] { return update(definition, feature, input); });
                !built)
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
            return outcomeOf(kernel, definition, feature, before).and_then([&](FeatureOutcome outcome) {
                return take(definition, feature, std::move(outcome));
            });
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

    [[nodiscard]] QString labelOf(const Definition& definition, const Reference& reference) const
    {
        const Object* part = document.find(reference.object);
        if (!part)
            return labelOfElement(definition, reference.element);
        return Text::tr("%1, on %2", "a face, on another part")
            .arg(labelOfElement(document.definitionOf(*part), reference.element), part->name);
    }

    Result<> take(const Definition& definition, Feature& feature, FeatureOutcome outcome) const
    {
        if (!outcome.body && feature.kind->isFirst())
            return failure(outcome.message);
        const std::vector<Reference*> references = referencesOf(feature);
        for (std::size_t index = 0; index < std::min(references.size(), outcome.references.size()); ++index)
            *references[index] = outcome.references[index];
        if (!outcome.spots.empty())
            feature.spots = outcome.spots;
        if (outcome.body)
            feature.slowWays = outcome.slowWays;
        feature.frame = outcome.frame.value_or(feature.frame);
        if (const auto& faulty = outcome.faultyReference; faulty && *faulty < references.size())
            outcome.message = Text::tr("\"%1\" %2.", "a face, and what became of it")
                                  .arg(labelOf(definition, *references[*faulty]), outcome.message);
        if (outcome.body && feature.input)
            outcome.body->shape.color = feature.input->shape().color;
        BodyPtr result = feature.input;
        if (outcome.body)
            result = std::make_shared<const Body>(std::move(*outcome.body));
        passOn(feature, result, outcome.message);
        feature.hasFailed = !outcome.body;
        feature.offer = outcome.offer;
        feature.faultPlaces = outcome.faultPlaces;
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
    noteLaggingPicks(document);
    return {};
}

} // namespace scriber
