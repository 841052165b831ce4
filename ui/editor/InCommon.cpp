#include "ui/editor/InCommon.h"

#include "model/document/ElementWords.h"
#include "model/document/Highlights.h"
#include "model/document/Placement.h"
#include "model/document/TypedPlacement.h"
#include "model/edits/Resizing.h"
#include "model/edits/SketchEdits.h"
#include "model/features/Params.h"

namespace scriber {
namespace {

std::vector<Item> stepsTo(const Document& document, const Item& item)
{
    std::vector<Item> steps;
    if (!item.isWhole())
        steps.push_back(item);
    if (item.instance)
        steps.push_back(item.host());
    for (ObjectId id = item.object; id; id = document.object(id).parent)
        steps.push_back({id});
    std::ranges::reverse(steps);
    return steps;
}

QString labelOfStep(const Document& document, const Item& step)
{
    const Object& object = document.object(step.object);
    if (!step.isWhole())
        return labelOfElement(document.definitionOf(object), step.element);
    return step.instance ? Text::tr("Instance %1").arg(*step.instance + 1) : object.name;
}

Vec3 worldAnglesOf(const Document& document, ObjectId id)
{
    return anglesOf(document.worldPlacement(id).linear());
}

/// Numbers count as equal within what a field shows.
QJsonArray sharedTriple(const Document& document, const std::vector<ObjectId>& ids,
                        Vec3 (*read)(const Document&, ObjectId), QJsonArray (*readTyped)(const Document&, ObjectId))
{
    const Vec3 first = read(document, ids.front());
    Eigen::Array<bool, 3, 1> differs = Eigen::Array<bool, 3, 1>::Constant(false);
    for (auto id = ids.begin() + 1; id != ids.end() && !differs.all(); ++id)
        differs = differs || (read(document, *id) - first).array().abs() > 5e-5;
    const QJsonArray typed = readTyped(document, ids.front());
    const bool areTypedAlike = !differs.all() && hasExpressions(typed) && std::ranges::all_of(ids, [&](ObjectId id) {
        const QJsonArray other = readTyped(document, id);
        return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
            return differs[axis] || other[axis].toString() == typed[axis].toString();
        });
    });
    QJsonArray values;
    for (int axis = 0; axis < 3; ++axis)
        values.append(differs[axis] ? QJsonValue() : areTypedAlike ? typed[axis] : first[axis]);
    return values;
}

/// What the children of a group inherit from it, and from the groups above it.
Properties handedDownBy(const Document& document, ObjectId group)
{
    const Object& object = document.object(group);
    return object.within(group ? handedDownBy(document, object.parent)
                               : Properties{.highlight = Highlight::defaults()});
}

/// All but the placement.
SharedProperties sharedLooksOf(const Document& document, const std::vector<ObjectId>& ids)
{
    SharedProperties shared{.areBarePrimitives = true};
    std::optional<ObjectId> parent;
    Properties above;
    for (const ObjectId id : ids) {
        const auto take = [isFirst = id == ids.front()](auto& common, const auto& own) {
            if (isFirst)
                common = own;
            else if (common != own)
                common.reset();
        };
        const Object& object = document.object(id);
        if (std::exchange(parent, object.parent) != object.parent)
            above = handedDownBy(document, object.parent);
        const Definition* definition = object.isGroup() ? nullptr : &document.definitionOf(object);
        const Color ofBody =
            definition ? definition->body()->shape().color.value_or(defaultPartColor) : defaultPartColor;
        take(shared.name, object.name);
        take(shared.color, object.color.value_or(above.color.value_or(ofBody)));
        take(shared.opacity, object.opacity);
        take(shared.density, object.density.value_or(0));
        take(shared.inheritedDensity, above.density.value_or(0));

        const Highlight look = object.highlight.over(above.highlight);
        take(shared.highlight.style, look.style);
        take(shared.highlight.surfaceColor, look.surfaceColor);
        take(shared.highlight.surfaceAlpha, look.surfaceAlpha);
        take(shared.highlight.edgeColor, look.edgeColor);
        take(shared.highlight.outlineColor, look.outlineColor);
        take(shared.highlight.outlineWidth, look.outlineWidth);
        shared.hasOwnHighlight = shared.hasOwnHighlight || object.highlight != Highlight();
        shared.hasGroups = shared.hasGroups || !definition;
        shared.areBarePrimitives = shared.areBarePrimitives && definition && isBarePrimitive(*definition);
    }
    return shared;
}

} // namespace

Census censusOf(const Document& document, const std::vector<Item>& items)
{
    Census census;
    if (items.empty())
        return census;
    std::vector<Item> common = stepsTo(document, items.front());
    for (const Item& item : items) {
        if (const Guide* guide = guideOf(document, item.object))
            ++(guide->isPlane ? census.planes : census.sketches);
        else
            ++(document.object(item.object).isGroup() ? census.groups : census.byKind.at(item.element.kind));
        if (!common.empty())
            common.erase(std::ranges::mismatch(common, stepsTo(document, item)).in1, common.end());
    }
    for (const Item& step : common)
        census.path.push_back({step, labelOfStep(document, step)});
    return census;
}

SharedProperties sharedPropertiesOf(const Document& document, const std::vector<ObjectId>& ids)
{
    if (ids.empty()) {
        SharedProperties viewport{.highlight = highlightOf(document, {})};
        viewport.hasOwnHighlight = document.object({}).highlight != Highlight();
        return viewport;
    }
    SharedProperties shared = sharedLooksOf(document, ids);
    shared.position = sharedTriple(document, ids, positionOf, typedPosition);
    shared.rotation = sharedTriple(document, ids, worldAnglesOf, typedRotation);
    if (!shared.hasGroups) {
        shared.size = sharedTriple(document, ids, sizeOf, typedSize);
    } else if (ids.size() == 1) {
        shared.partsInGroup = document.parts(ids.front()).size();
        if (shared.partsInGroup > 0)
            shared.sizeOfGroup = sizeOf(document, ids.front());
    }
    return shared;
}

} // namespace scriber
