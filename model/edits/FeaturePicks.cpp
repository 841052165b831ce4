#include "model/edits/FeaturePicks.h"

#include "model/document/DocumentJson.h"
#include "model/document/Omitting.h"
#include "model/document/Operands.h"
#include "model/edits/Bases.h"
#include "model/features/Picks.h"
#include "model/shape/Guide.h"

namespace scriber {
namespace {

/// Scripts name a sketch or a plane by its id alone.
QJsonValue withIdsAsItems(const QJsonValue& value)
{
    if (value.isArray()) {
        QJsonArray list;
        for (const QJsonValue each : value.toArray())
            list.append(withIdsAsItems(each));
        return list;
    }
    return ObjectId::parse(value.toString()) ? QJsonObject{{"object", value}} : value;
}

Item usualPlacementOf(const Document& document, const Definition& definition, const Feature& feature)
{
    if (const Object* host = document.find(feature.host); host && host->definition == definition.id)
        return hostOf(document, feature);
    const Item first = firstPlacementOf(document, definition.id);
    const Item firstInstance{first.object, {}, 0};
    return document.has(firstInstance) ? firstInstance : first;
}

struct PickTaker {
    Document& document;
    const Definition& definition;
    Feature& feature;
    Item placement;
    bool isPlacementGiven;

    Result<int> numberFor(const Field& field, const QJsonValue& json)
    {
        const Item item = itemIn(json);
        const Object* part = document.find(item.object);
        if (!field.takes(item.element.kind) || (part && item.isWhole() && !suits(field, *part)))
            return failure(field.wordsForWrongPick());
        const bool isOfDefinition = part && part->definition == definition.id;
        const Operand* kept = operandFor(feature, json, isOn(item, placement));
        // Its own picks may have been listed for any placement.
        if (!kept && isOfDefinition && !isPlacementGiven)
            kept = operandFor(feature, json, true);
        const bool isOwn = isOfDefinition && (kept ? kept->use == Operand::OwnPick : isOn(item, placement));
        if (isOwn && &feature == definition.features.data())
            return failure(Text::tr("%1 cannot be built on itself.").arg(nameOf(feature)));
        const bool exists = part && !part->isGroup() &&
                            (document.has(item) ||
                             (isOwn && hadAfter(document.definitionOf(*part), std::prev(&feature)->id, item.element)));
        // One that is handed back keeps what is remembered of it. After a failure, it may have been picked anew.
        if (kept && !(feature.hasFailed && exists))
            return kept->number;
        if (!exists)
            return failure((item.isWhole()
                                ? Text::tr("\"%1\" names a sketch or a plane that the document does not have.")
                                : Text::tr("\"%1\" names a face or an edge that the document does not have."))
                               .arg(field.path));

        Result<Operand> operand = kept    ? pickedAnew(*kept)
                                  : isOwn ? Operand{.source = {.element = item.element}, .use = Operand::OwnPick}
                                          : onOtherPart(item);
        if (!operand)
            return failure(operand.error());
        operand->number =
            feature.operands.empty() ? 1 : std::ranges::max(feature.operands, {}, &Operand::number).number + 1;
        feature.operands.push_back(*operand);
        return operand->number;
    }

    /// A sketch lies on a plane, and so serves as one.
    [[nodiscard]] bool suits(const Field& field, const Object& whole) const
    {
        return document.isGuide(whole) &&
               (field.type == Field::Plane || !document.bodyOf(whole)->shape().guide->isPlane);
    }

    /// It is found by its name alone, but distances keep to their side of an edge.
    static Operand pickedAnew(Operand operand)
    {
        const Landmarks former = std::exchange(operand.source.landmarks, {});
        if (operand.source.element.kind == Element::Edge)
            operand.source.landmarks.offCentre = former.offCentre;
        return operand;
    }

    Result<Operand> onOtherPart(const Item& item)
    {
        const Object part = document.object(item.object);
        if (!item.isWhole() && document.bodyOf(part)->isMesh())
            return failure(Text::tr("\"%1\" has no exact faces, so nothing can be placed by it.").arg(part.name));
        if (const Result<> hosted = takeHost(); !hosted)
            return failure(hosted.error());
        if (item.isWhole())
            return takeBasis(document, part.id, definition, feature);
        if (part.definition != definition.id)
            pinPicksOf(document, document.definitionOf(part), definition, feature);

        // It follows all that is done to the other part, or as much of that as does not build on this feature.
        Reference source{item.object, {}, item.element};
        if (!stopShortOf(document, source, spanBefore(document, definition, feature)))
            return failure(Text::tr("That piece of \"%1\" is itself made from %2.").arg(part.name, nameOf(feature)));
        return Operand{.source = source, .use = Operand::Pick, .instance = item.instance.value_or(0)};
    }

    Result<> takeHost()
    {
        const auto followsAnother = [](const Operand& operand) { return bool(operand.source.object); };
        if (document.find(feature.host) && std::ranges::any_of(feature.operands, followsAnother)) {
            if (const Item host = hostOf(document, feature);
                placement.object != host.object || placement.instance.value_or(0) != host.instance.value_or(0))
                return failure(Text::tr("%1 already follows another part, from \"%2\". Edit it on that placement.")
                                   .arg(nameOf(feature), document.object(feature.host).name));
            return {};
        }
        feature.host = placement.object;
        feature.hostInstance = placement.instance.value_or(0);
        return {};
    }
};

} // namespace

Result<QJsonObject> takePicks(Document& document, const Definition& definition, Feature& feature, QJsonObject changes,
                              const Item& placement)
{
    PickTaker taker{document, definition, feature,
                    placement.object ? placement : usualPlacementOf(document, definition, feature),
                    bool(placement.object)};
    QString error;
    for (const Field& field : feature.kind->fields) {
        QJsonValue value = valueAt(changes, field.path);
        if (!field.holdsPicks() || value.isUndefined())
            continue;
        if (field.takes(Element::Whole))
            value = withIdsAsItems(value);
        // A query gives a list.
        if (const QJsonArray list = value.toArray();
            list.size() == 1 && list[0].toObject().contains("object") && !field.initial.isArray())
            value = list[0];
        setValueAt(changes, field.path, withObjectsChanged(value, "object", [&](const QJsonValue& item) {
                       const Result<int> number = taker.numberFor(field, item);
                       if (!number)
                           error = number.error();
                       return pickNumbered(number.value_or(0));
                   }));
    }
    return error.isEmpty() ? Result<QJsonObject>(changes) : failure(error);
}

Result<> settlePicks(Feature& feature)
{
    QHash<int, Element::Kind> kinds;
    for (const Operand& operand : feature.operands)
        kinds.insert(operand.number, operand.source.element.kind);
    std::unordered_set<int> named;
    for (const Field& field : feature.kind->fields) {
        for (const int number : field.holdsPicks() ? picksIn(valueAt(feature.params, field.path)) : QList<int>()) {
            if (!kinds.contains(number) || !field.takes(kinds[number]))
                return failure(field.wordsForWrongPick());
            named.insert(number);
        }
    }
    std::erase_if(feature.operands, [&](const Operand& operand) {
        return operand.use != Operand::Tool && !named.contains(operand.number);
    });
    return {};
}

QJsonObject withItems(const Feature& feature, QJsonObject params, const Document& document, const Item& placement)
{
    const auto itemFor = [&](const QJsonValue& pick) {
        const Operand* operand = feature.operandFor(pick);
        if (!operand)
            return pick;
        const auto& [object, afterFeature, element, landmarks] = operand->source;
        if (operand->use == Operand::OwnPick)
            return QJsonValue(toJson(Item{placement.object, element, placement.instance}));
        const Object* part = document.find(object);
        const bool hasInstance = (part && part->pattern) || operand->instance != 0;
        const Item item{object, element, hasInstance ? std::optional(operand->instance) : std::nullopt};
        QJsonObject json = toJson(item);
        if (!object || isOn(item, placement))
            json["pick"] = operand->number;
        return QJsonValue(json);
    };
    for (const Field& field : feature.kind->fields)
        if (const QJsonValue value = valueAt(params, field.path); field.holdsPicks() && !value.isUndefined())
            setValueAt(params, field.path, withObjectsChanged(value, "pick", itemFor));
    return params;
}

const Operand* operandFor(const Feature& feature, const QJsonValue& json, bool isOwn)
{
    const Item item = itemIn(json);
    const int number = json["pick"].toInt();
    const auto found = std::ranges::find_if(feature.operands, [&](const Operand& operand) {
        if (operand.source.element != item.element || (number > 0 && operand.number != number))
            return false;
        return isOwn && number <= 0
                   ? operand.use == Operand::OwnPick
                   : operand.use != Operand::Tool && operand.use != Operand::OwnPick &&
                         operand.source.object == item.object && operand.instance == item.instance.value_or(0);
    });
    return found == feature.operands.end() ? nullptr : &*found;
}

Item firstPlacementOf(const Document& document, DefinitionId definition)
{
    Item first;
    document.forEachBelow({}, [&](const Object& object) {
        if (!first.object && object.definition == definition)
            first.object = object.id;
    });
    return first;
}

bool isOn(const Item& element, const Item& placement)
{
    return element.object == placement.object &&
           (!element.instance || !placement.instance || element.instance == placement.instance);
}

Item itemIn(const QJsonValue& json)
{
    return {ObjectId::parse(json["object"].toString()).value_or(ObjectId()), elementIn(json),
            json["instance"].isDouble() ? std::optional(json["instance"].toInt()) : std::nullopt};
}

} // namespace scriber
