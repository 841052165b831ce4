#include "model/workspace/FeatureSteps.h"

#include "model/document/ElementWords.h"
#include "model/document/Omitting.h"
#include "model/features/Standing.h"
#include "model/jobs/BuildingInTime.h"
#include "model/jobs/Kernel.h"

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
    if (!endsOnThePart(*maker.kind, maker.values))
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
    if (feature.input && !feature.input->isOmitted()) {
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

QString labelOfReference(const Document& document, const Definition& definition, const Reference& reference)
{
    const Object* part = document.find(reference.object);
    if (!part)
        return labelOfElement(definition, reference.element);
    return Text::tr("%1, on %2", "a face, on another part")
        .arg(labelOfElement(document.definitionOf(*part), reference.element), part->name);
}

BodyPtr bodyMadeFrom(const BodyPtr& input, BodyData data)
{
    if (input)
        data.shape.color = input->shape().color;
    return std::make_shared<const Body>(std::move(data));
}

/// Without a result, the feature has failed.
void takeOutcome(Feature& feature, const FeatureOutcome& outcome, const BodyPtr& result)
{
    const std::vector<Reference*> references = referencesOf(feature);
    for (std::size_t index = 0; index < std::min(references.size(), outcome.references.size()); ++index)
        *references[index] = outcome.references[index];
    if (!outcome.spots.empty())
        feature.spots = outcome.spots;
    if (result)
        feature.slowWays = outcome.slowWays;
    feature.frame = outcome.frame.value_or(feature.frame);
    passOn(feature, result ? result : feature.input, outcome.message);
    feature.hasFailed = !result;
    feature.offer = outcome.offer;
    feature.faultPlaces = outcome.faultPlaces;
}

/// One that is known to fail is not tried again.
bool isToBeBuilt(const Feature& feature)
{
    return feature.isInForce() && !feature.hasFailed;
}

/// A face gets its landmarks at the first build, so a feature without them has no precedent.
Feature asLastBuilt(const Feature& feature)
{
    return feature.faces.front().landmarks.point ? feature : Feature();
}

/// Builds a stretch of a history, whose first step has its input.
class Stretch {
public:
    Stretch(Kernel& kernel, const Document& document, Definition& definition, std::span<Feature> steps)
        : kernel_(kernel), document_(document), definition_(definition), steps_(steps)
    {
    }

    Result<> build()
    {
        while (!steps_.empty()) {
            Feature& step = steps_.front();
            step.input = step.isInForce() ? input() : nullptr;
            if (!isToBeBuilt(step)) {
                step.result = input();
            } else if (buildSomeJoined()) {
                continue;
            } else if (Result<> built = buildStep(kernel_, document_, definition_, step, asLastBuilt(step)); !built) {
                return built;
            }
            steps_ = steps_.subspan(1);
        }
        return {};
    }

private:
    static constexpr std::size_t mostJoined = 2000;
    /// The next may not join either, and sending all that are left before each would take quadratic time.
    static constexpr std::size_t mostAfterLoneStep = 16;

    [[nodiscard]] const BodyPtr& input() const { return std::prev(steps_.data())->result; }

    /// A step that spoils a try is closed in on by halves, and then built by itself.
    bool buildSomeJoined()
    {
        while (mayJoin_ && most_ > 1) {
            JoinedRequest request{inputOf(*input())};
            QStringList tags;
            for (auto step = steps_.begin(); step != steps_.end() && request.steps.size() < most_; ++step) {
                if (isToBeBuilt(*step)) {
                    request.steps.push_back(requestFor(definition_, *step));
                    request.steps.back().input = {};
                    tags.append(step->tag);
                }
            }
            if (tags.size() < 2)
                return false;
            Result<JoinedOutcome> outcome = kernel_.call(request);
            mayJoin_ = outcome.has_value(); // Each crash or hang is dear.
            if (!outcome || outcome->tried < 2) {
                most_ = std::min(most_, mostAfterLoneStep);
                return false;
            }
            if (outcome->body && outcome->steps.size() <= request.steps.size()) {
                take(tags.first(std::ssize(outcome->steps)), *outcome);
                most_ = std::min(4 * most_, mostJoined);
                return true;
            }
            most_ = std::min(outcome->tried, most_) / 2;
        }
        most_ = 2;
        return false;
    }

    void take(const QStringList& tags, JoinedOutcome& outcome)
    {
        std::vector<BodyPtr> results = omittedBodiesFor(tags, outcome.body->shape.faces);
        std::ranges::replace_if(results, [](const BodyPtr& body) { return body->faces().empty(); }, nullptr);
        const auto backwards = results | std::views::reverse;
        if (const auto last = std::ranges::find_if(backwards, [](const BodyPtr& body) { return bool(body); });
            last != backwards.end())
            *last = bodyMadeFrom(input(), std::move(*outcome.body));
        for (std::size_t taken = 0; taken < results.size(); steps_ = steps_.subspan(1)) {
            Feature& step = steps_.front();
            step.input = step.isInForce() ? input() : nullptr;
            step.result = input();
            if (isToBeBuilt(step)) {
                takeOutcome(step, outcome.steps[taken], results[taken]);
                ++taken;
            }
        }
    }

    Kernel& kernel_;
    const Document& document_;
    Definition& definition_;
    std::span<Feature> steps_; ///< Those that are left.
    std::size_t most_ = mostJoined;
    bool mayJoin_ = true;
};

} // namespace

Result<> buildStep(Kernel& kernel, const Document& document, const Definition& definition, Feature& feature,
                   const Feature& before)
{
    return outcomeOf(kernel, definition, feature, before).and_then([&](FeatureOutcome outcome) -> Result<> {
        if (!outcome.body && feature.kind->isFirst())
            return failure(outcome.message);
        const BodyPtr made = outcome.body ? bodyMadeFrom(feature.input, std::move(*outcome.body)) : nullptr;
        takeOutcome(feature, outcome, made);
        const std::vector<Reference*> references = referencesOf(feature);
        if (const auto& faulty = outcome.faultyReference; faulty && *faulty < references.size())
            feature.message = Text::tr("\"%1\" %2.", "a face, and what became of it")
                                  .arg(labelOfReference(document, definition, *references[*faulty]), outcome.message);
        return {};
    });
}

Result<> buildOmitted(Kernel& kernel, const Document& document, Definition& definition, std::size_t step)
{
    std::size_t first = step + 1;
    while (definition.features[first - 1].result->isOmitted())
        --first;
    return Stretch(kernel, document, definition, std::span(definition.features).subspan(first, step + 1 - first))
        .build();
}

Result<BodyPtr> bodyAfter(Kernel& kernel, const Document& document, const Definition& definition, std::size_t step)
{
    if (const BodyPtr& kept = definition.features[step].result; !kept || !kept->isOmitted())
        return kept;
    Definition copy = definition;
    return buildOmitted(kernel, document, copy, step).map([&] { return copy.features[step].result; });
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

} // namespace scriber
