#include "model/document/Operands.h"

#include "model/document/Placement.h"
#include "model/shape/Edges.h"

#include <ranges>
#include <unordered_set>

namespace scriber {
namespace {

bool standsAlike(const Transform& a, const Transform& b)
{
    return (a.matrix() - b.matrix()).cwiseAbs().maxCoeff() < 1e-9;
}

template <class Visit>
void forEachUserOfOperands(const Document& document, Visit visit)
{
    document.forEachWithOperands([&](const Definition& definition) {
        for (const Feature& feature : definition.features)
            if (!feature.operands.empty())
                visit(feature);
    });
}

/// The frame that a feature's operands stand in.
Transform hostFrameOf(const Document& document, const Feature& feature)
{
    return worldOf(document, hostOf(document, feature));
}

bool stopsShort(const Operand& operand)
{
    return operand.use == Operand::Pick && operand.source.afterFeature;
}

/// The edges of what a face or an edge has become.
std::vector<const Edge*> edgesOfHeirs(const Body& body, const Element& element)
{
    std::vector<const Edge*> edges;
    for (const Element& heir : heirsOn(body, element))
        for (const std::uint32_t index : edgesAt(body, heir))
            edges.push_back(&body.edges()[index]);
    return edges;
}

/// A face that a sketch lies on, or an edge of the part that is built on it, is often used up by a later step. It is
/// then taken from the last step that had it.
BodyPtr bodyFor(const Feature& feature, const Operand& operand, const HistorySpan& history)
{
    const std::span steps = std::span(history.definition->features).first(history.count);
    const Element& element = operand.source.element;
    const auto isOmitted = [](const Feature& step) { return step.result && step.result->isOmitted(); };
    if (feature.kind->has(FeatureKind::IsGuide) && (element.kind == Element::Face || stopsShort(operand)) &&
        !isOmitted(steps.back()))
        for (const Feature& step : steps | std::views::reverse)
            if (step.result && !isOmitted(step) && !heirsOn(*step.result, element).empty())
                return step.result;
    return steps.back().result;
}

/// Keeps the shapes of parts that an edit has moved away from their operands.
class OperandCarrier {
public:
    OperandCarrier(const Document& before, Document& after) : before_(before), after_(after)
    {
        before.forEachWithOperands([&](const Definition& definition) {
            for (const Feature& feature : definition.features)
                for (const Operand& operand : feature.operands)
                    if (!operand.isElement() && isInBoth(feature.host) && isInBoth(operand.source.object) &&
                        !followsOwnParameters(operand.source.object))
                        uses_[operand.source.object].push_back({definition.id, &feature, &operand});
        });
    }

    void carry()
    {
        // An operand that is carried may have operands of its own.
        for (std::size_t carried = 1; carried > 0;)
            carried = carryGuidesWithTheirGround() + std::erase_if(uses_, [this](const auto& uses) {
                          return carryIfAllAgree(uses.first, uses.second);
                      });
        for (const auto& [operand, uses] : uses_) {
            const Transform motion = motionOf(operand);
            const auto movedWithIt = [&](const Use& use) { return standsAlike(motionOf(use), motion); };
            // An operand that was moved by itself is meant to change the parts that use it.
            if (isStill(motion) || std::ranges::any_of(uses, movedWithIt))
                for (const Use& use : uses)
                    if (!movedWithIt(use))
                        keepInPlace(use);
        }
    }

private:
    struct Use {
        DefinitionId definition;
        const Feature* feature;
        const Operand* operand;
    };

    [[nodiscard]] bool isInBoth(ObjectId id) const { return before_.find(id) && after_.find(id); }

    static bool isStill(const Transform& motion) { return standsAlike(motion, Transform::Identity()); }

    /// Exactly the identity for a part that has not moved. Far from the origin, the product would leave rounding
    /// errors.
    static Transform motionBetween(const Transform& from, const Transform& to)
    {
        return standsAlike(from, to) ? Transform::Identity() : Transform(to * from.inverse());
    }

    [[nodiscard]] Transform motionOf(ObjectId id) const
    {
        return motionBetween(before_.worldPlacement(id), after_.worldPlacement(id));
    }

    [[nodiscard]] Transform motionOf(const Use& use) const
    {
        return motionBetween(hostFrameOf(before_, *use.feature), hostFrameOf(after_, *use.feature));
    }

    /// When parameters change, an operand that is placed by expressions stands where those say.
    [[nodiscard]] bool followsOwnParameters(ObjectId operand) const
    {
        return !after_.object(operand).expressions.empty() && before_.parameters() != after_.parameters();
    }

    /// A sketch on a face would be built again in the face's new place anyway. Moving it saves that, and lets its users
    /// see that it has moved.
    std::size_t carryGuidesWithTheirGround()
    {
        std::size_t carried = 0;
        before_.forEachWithOperands([&](const Definition& definition) {
            const Feature& feature = definition.features.front();
            const Operand* ground = definition.isGuide() ? feature.operandFor(feature.params["on"]) : nullptr;
            if (ground && isInBoth(feature.host) && isInBoth(ground->source.object) && isStill(motionOf(feature.host)))
                carried += carryBy(feature.host, motionOf(ground->source.object)) ? 1 : 0;
        });
        return carried;
    }

    /// Of each part that a sketch or a plane takes something from, directly or through another.
    void addMotionsBehind(ObjectId guide, std::vector<Transform>& motions) const
    {
        if (const Object& object = before_.object(guide); before_.isGuide(object)) {
            for (const Operand& operand : before_.definitionOf(object).features.front().operands) {
                if (isInBoth(operand.source.object) && operand.use == Operand::Basis)
                    addMotionsBehind(operand.source.object, motions);
                else if (isInBoth(operand.source.object))
                    motions.push_back(motionOf(operand.source.object));
            }
        }
    }

    /// A sketch that takes something from parts goes only where those go, and there if any of its users does.
    bool carryIfAllAgree(ObjectId operand, const std::vector<Use>& uses)
    {
        std::vector<Transform> behind;
        addMotionsBehind(operand, behind);
        const Transform motion = behind.empty() ? motionOf(uses.front()) : behind.front();
        const auto agrees = [&](const Use& use) { return standsAlike(motionOf(use), motion); };
        const auto isAlike = [&](const Transform& other) { return standsAlike(other, motion); };
        const bool areAgreed = behind.empty()
                                   ? std::ranges::all_of(uses, agrees)
                                   : std::ranges::any_of(uses, agrees) && std::ranges::all_of(behind, isAlike);
        return areAgreed && isStill(motionOf(operand)) && carryBy(operand, motion);
    }

    bool carryBy(ObjectId operand, const Transform& motion)
    {
        if (isStill(motion))
            return false;
        applyMotion(after_, operand, motion);
        return !isStill(motionOf(operand));
    }

    /// Lets an operand go on acting where it did, though it and the part that uses it have parted.
    void keepInPlace(const Use& use)
    {
        const Definition* present = after_.findDefinition(use.definition);
        if (!present || !present->find(use.feature->id))
            return;
        const auto placementIn = [&](const Document& document) {
            return Transform(hostFrameOf(document, *use.feature).inverse() *
                             document.worldPlacement(use.operand->source.object));
        };
        Definition definition = *present;
        for (Operand& operand : definition.find(use.feature->id)->operands)
            if (operand.source.object == use.operand->source.object)
                operand.correction = use.operand->correction * placementIn(before_) * placementIn(after_).inverse();
        after_.define(std::move(definition));
    }

    const Document& before_;
    Document& after_;
    std::unordered_map<ObjectId, std::vector<Use>> uses_; ///< By operand.
};

} // namespace

std::optional<HistorySpan> historyBehind(const Document& document, const Reference& reference)
{
    const Object* part = document.find(reference.object);
    if (!part || part->isGroup())
        return std::nullopt;
    const Definition& definition = document.definitionOf(*part);
    const Feature* last =
        reference.afterFeature ? definition.find(reference.afterFeature) : &definition.features.back();
    if (!last)
        return std::nullopt;
    return HistorySpan{&definition, std::size_t(last - definition.features.data()) + 1};
}

void extendPicks(Document& document)
{
    const auto extend = [&](const Definition& user, std::size_t feature, std::size_t operand) {
        const Definition* present = document.findDefinition(user.id);
        Reference source = user.features[feature].operands[operand].source;
        const FeatureId former = std::exchange(source.afterFeature, {});
        const auto history = historyBehind(document, source);
        if (!history)
            return;
        const std::vector<Feature>& steps = history->definition->features;
        for (auto step = steps.rbegin(); step != steps.rend() && dependsBeyond(document, source, {present, feature});
             ++step)
            source.afterFeature = step->id;
        if (source.afterFeature == former)
            return;
        Definition changed = *present;
        changed.features[feature].operands[operand].source = source;
        document.define(std::move(changed));
    };
    Document(document).forEachWithOperands([&](const Definition& user) {
        for (std::size_t feature = 0; feature < user.features.size(); ++feature)
            for (std::size_t operand = 0; operand < user.features[feature].operands.size(); ++operand)
                if (stopsShort(user.features[feature].operands[operand]))
                    extend(user, feature, operand);
    });
}

bool lagsBehind(const Document& document, const Operand& operand)
{
    const Object* part = stopsShort(operand) && operand.body ? document.find(operand.source.object) : nullptr;
    if (!part || part->isGroup())
        return false;
    const Body& latest = *document.bodyOf(*part);
    const std::vector<const Edge*> before = edgesOfHeirs(*operand.body, operand.source.element);
    const std::vector<const Edge*> after = edgesOfHeirs(latest, operand.source.element);
    const double tolerance = std::max({latest.shape().deflection, operand.body->shape().deflection, 1e-3});
    // An edge that has only been cut or lengthened still shares a middle with what it was.
    for (const Edge* was : before)
        for (const Edge* is : after)
            if (std::min(was->distanceTo(is->middle()), is->distanceTo(was->middle())) <= tolerance)
                return false;
    return !before.empty() && !after.empty();
}

Item hostOf(const Document& document, const Feature& feature)
{
    const auto& pattern = document.object(feature.host).pattern;
    const bool hasInstance = pattern && feature.hostInstance < pattern->count;
    return {feature.host, {}, hasInstance ? std::optional(feature.hostInstance) : std::nullopt};
}

std::vector<Operand> operandsAsTheyAre(const Document& document, const Feature& feature)
{
    std::vector<Operand> operands = feature.operands;
    for (Operand& operand : operands) {
        const Object* part = document.find(operand.source.object);
        if (const auto history = historyBehind(document, operand.source); operand.source.object)
            operand.body = history ? bodyFor(feature, operand, *history) : nullptr;
        if (!part)
            continue;
        const bool isTool = operand.use == Operand::Tool;
        const Item source{part->id, {}, part->pattern && !isTool ? std::optional(operand.instance) : std::nullopt};
        if (isTool)
            operand.pattern = part->pattern;
        if (!document.has(source))
            operand.body = nullptr;
        if (!document.find(feature.host) || !document.has(source))
            continue;
        const Transform now = operand.correction * hostFrameOf(document, feature).inverse() * worldOf(document, source);
        if (!standsAlike(now, operand.placement))
            operand.placement = now;
    }
    return operands;
}

bool hasStaleOperands(const Document& document)
{
    bool isStale = false;
    forEachUserOfOperands(document, [&](const Feature& feature) {
        isStale = isStale || operandsAsTheyAre(document, feature) != feature.operands;
    });
    return isStale;
}

void carryOperands(const Document& before, Document& after)
{
    OperandCarrier(before, after).carry();
}

bool dependsBeyond(const Document& document, const Reference& reference, HistorySpan span)
{
    std::unordered_map<const Definition*, std::size_t> seen;
    for (std::vector<const Reference*> open{&reference}; !open.empty();) {
        const Reference& next = *open.back();
        open.pop_back();
        const auto needed = historyBehind(document, next);
        if (!needed)
            continue;
        // The end of a history lies beyond any span, since it takes in whatever is added.
        if (needed->definition == span.definition && (!next.afterFeature || needed->count > span.count))
            return true;
        for (std::size_t& index = seen[needed->definition]; index < needed->count; ++index)
            for (const Operand& operand : needed->definition->features[index].operands)
                open.push_back(&operand.source);
    }
    return false;
}

std::vector<ObjectId> operandsIn(const Document& document)
{
    std::vector<ObjectId> parts;
    forEachUserOfOperands(document, [&](const Feature& feature) {
        for (const Operand& operand : feature.operands)
            if (!operand.isElement() && document.find(operand.source.object))
                parts.push_back(operand.source.object);
    });
    return parts;
}

std::unordered_set<ObjectId> hiddenOperandsIn(const Document& document)
{
    std::unordered_set<ObjectId> hidden;
    for (const ObjectId operand : operandsIn(document))
        if (!document.object(operand).visible)
            hidden.insert(operand);
    return hidden;
}

std::unordered_set<ObjectId> operandsLeftOut(const Document& document, const std::vector<Item>& items)
{
    std::unordered_set<ObjectId> operands = hiddenOperandsIn(document);
    if (std::ranges::all_of(items, [&](const Item& item) { return operands.contains(item.object); }))
        for (const Item& item : items)
            operands.erase(item.object);
    return operands;
}

void showFreedOperands(Document& document, const std::vector<ObjectId>& formerOperands)
{
    const std::vector<ObjectId> operands = operandsIn(document);
    const std::unordered_set<ObjectId> used(operands.begin(), operands.end());
    for (const ObjectId id : formerOperands) {
        if (!document.find(id) || used.contains(id))
            continue;
        Properties properties = document.object(id);
        properties.visible = true;
        document.setProperties(id, properties);
    }
}

} // namespace scriber
