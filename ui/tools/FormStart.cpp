#include "ui/tools/FormStart.h"

#include "model/document/DocumentJson.h"
#include "model/document/Operands.h"
#include "model/edits/FeaturePicks.h"
#include "model/edits/SketchEdits.h"
#include "model/figure/Regions.h"
#include "ui/tools/DrawnEdges.h"

namespace scriber {
namespace {

std::vector<Item> shownSketches(const Document& document)
{
    std::vector<Item> sketches;
    document.forEachBelow({}, [&](const Object& object) {
        if (object.visible && isSketch(document, object.id))
            sketches.push_back({object.id});
    });
    return sketches;
}

bool enclosesAnything(const Document& document, const Item& item)
{
    return isSketch(document, item.object) &&
           !figure::outlinesOf(guideOf(document, item.object)->entities).regions.empty();
}

/// Null unless the sketch has just one line of construction. A rectangle's diagonal, within a region, does not count.
QJsonValue centreLineOf(const Guide& guide)
{
    const std::vector<figure::Region> regions = figure::outlinesOf(guide.entities).regions;
    const auto isWithin = [&](const figure::Entity& line) {
        const Vec2 middle = (line.points[0] + line.points[1]) / 2;
        const Vec2 aside = 1e-4 * (line.points[1] - line.points[0]).unitOrthogonal();
        return std::ranges::any_of(regions, [&](const figure::Region& region) {
            return figure::contains(guide.entities, region, middle + aside) &&
                   figure::contains(guide.entities, region, middle - aside);
        });
    };
    QStringList names;
    for (qsizetype place = 0; place < guide.names.size() && names.size() < 2; ++place)
        if (const figure::Entity& entity = guide.entities[place]; entity.kind == figure::EntityKind::Line &&
                                                                  entity.isConstruction && !entity.isProjected &&
                                                                  !isWithin(entity))
            names.append(guide.names[place]);
    return names.size() == 1 ? QJsonValue(names.front()) : QJsonValue();
}

bool isModelled(const Document& document, ObjectId id)
{
    const Object* part = document.find(id);
    return part && !part->isGroup() && document.bodyOf(*part)->shape().solids > 0 && !document.bodyOf(*part)->isMesh();
}

} // namespace

const FeatureKind& kindFor(const Document& document, const FeatureKind& kind, const std::vector<Item>& items)
{
    const bool hasSketch =
        std::ranges::any_of(items, [&](const Item& item) { return isSketch(document, item.object); });
    return hasSketch ? *findKind(kind.name, {{"sketch", true}}) : kind;
}

QString labelOfBasePlane(const QString& plane)
{
    return std::array{Text::tr("Top (XY)"), Text::tr("Front (XZ)"), Text::tr("Right (YZ)")}[basePlanes.indexOf(plane)];
}

bool isBuiltOnBases(const FeatureKind& kind)
{
    return kind.has(FeatureKind::MayStartPart) || kind.has(FeatureKind::IsGuide);
}

bool isPicked(const Field& field)
{
    return field.type >= Field::Pick && field.type <= Field::Path;
}

QJsonObject withPicksCleared(const FeatureKind& kind, QJsonObject params)
{
    for (const Field& field : kind.fields)
        if (isPicked(field) && params.value(field.path).isString())
            params[field.path] = QJsonValue::Null;
    return params;
}

bool canGive(const Document& document, const Item& item, const Field& field)
{
    if (!field.takes(item.element.kind) || !document.has(item))
        return false;
    if (item.isWhole())
        return field.type == Field::Plane ? guideOf(document, item.object) != nullptr : isSketch(document, item.object);
    if (field.type != Field::Axis)
        return true;
    const Body& body = *document.bodyOf(document.object(item.object));
    return isStraight(body.edges()[*body.indexOf(item.element)]);
}

bool isMissing(const Field& field, const QJsonValue& value)
{
    const qsizetype fewest = field.type == Field::Sketches ? 2 : 1;
    return isPicked(field) &&
           (value.isArray() ? value.toArray().size() < fewest : value.isNull() || value.isUndefined());
}

QJsonValue withPicked(const Document& document, const Field& field, const QJsonValue& value, const QJsonValue& picked)
{
    const Item item = itemIn(picked);
    const bool isPathEdge = field.type == Field::Path && item.isEdge();
    if (!field.initial.isArray() && !isPathEdge)
        return picked;
    QJsonArray list = value.isObject() && itemIn(value).isEdge() ? QJsonArray{value} : value.toArray();
    std::vector<Item> added{item};
    if (isPathEdge) {
        const Body& body = *document.bodyOf(document.object(item.object));
        for (const std::uint32_t edge : tangentChainOf(body, *body.indexOf(item.element)))
            added.push_back({item.object, elementAt(body, Element::Edge, edge), item.instance});
    }
    for (const Item& each : added)
        if (!list.contains(toJson(each)))
            list.append(toJson(each));
    return list;
}

QJsonObject withItemsDealt(const Document& document, const FeatureKind& kind, QJsonObject params,
                           std::vector<Item> items, double scale)
{
    const bool isFromSketches = kind.has(FeatureKind::MayStartPart);
    if (const std::vector<Item> shown = isFromSketches && items.empty() ? shownSketches(document) : std::vector<Item>();
        shown.size() == 1)
        items = shown;
    // Of two sketches, the closed one is the profile and the other the path.
    if (params.contains("path"))
        std::ranges::stable_partition(items, [&](const Item& item) { return enclosesAnything(document, item); });

    QStringList given;
    for (const Item& item : items) {
        const auto field = std::ranges::find_if(kind.fields, [&](const Field& each) {
            return isPicked(each) && canGive(document, item, each) && (!isFromSketches || params.contains(each.path)) &&
                   (!given.contains(each.path) || params.value(each.path).isArray());
        });
        if (field == kind.fields.end())
            continue;
        given.append(field->path);
        params = withFieldChosen(kind, params, field->path, scale);
        params[field->path] = withPicked(document, *field, params.value(field->path), toJson(item));
    }
    return params;
}

QJsonObject withFieldChosen(const FeatureKind& kind, QJsonObject params, const QString& path, double scale)
{
    for (const Choice& choice : kind.choices)
        for (std::size_t option = 0; option < choice.options.size(); ++option)
            if (choice.options[option].keys.contains(path))
                params = kind.withOption(params, choice, option, scale);
    return params;
}

QJsonObject withAxisGuessed(const Document& document, QJsonObject params)
{
    if (const Guide* guide = guideOf(document, itemIn(params.value("sketch")).object);
        guide && params.value("axis").isNull())
        params["axis"] = centreLineOf(*guide);
    return params;
}

Item partUnder(const Document& document, ObjectId guide)
{
    if (!guideOf(document, guide))
        return {};
    const Feature& feature = document.definitionOf(document.object(guide)).features.front();
    const Operand* ground = feature.operandFor(feature.params["on"]);
    if (!ground || !isModelled(document, ground->source.object))
        return ground ? partUnder(document, ground->source.object) : Item();
    const bool isPattern = document.object(ground->source.object).pattern.has_value();
    return {ground->source.object, {}, isPattern ? std::optional(ground->instance) : std::nullopt};
}

Item likelyPart(const Document& document, ObjectId sketch, const std::vector<Item>& items)
{
    for (const Item& item : items)
        if (isModelled(document, item.object))
            return item.host();
    if (const Item under = partUnder(document, sketch); under.object)
        return under;
    std::vector<ObjectId> parts = document.parts();
    std::erase_if(parts, [&, tools = hiddenOperandsIn(document)](ObjectId id) { return tools.contains(id); });
    return parts.size() == 1 && isModelled(document, parts.front()) ? Item{parts.front()} : Item();
}

} // namespace scriber
