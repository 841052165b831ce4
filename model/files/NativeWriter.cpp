#include "model/document/DocumentJson.h"
#include "model/document/Pin.h"
#include "model/files/NativeFormat.h"
#include "model/shape/Guide.h"
#include "model/sketch/SketchJson.h"

#include <QJsonDocument>

#include <bit>
#include <map>
#include <unordered_set>

namespace scriber {
namespace {

static_assert(std::endian::native == std::endian::little, "Meshes are stored as they lie in memory.");

template <class T>
QByteArrayView bytesOf(const std::vector<T>& elements)
{
    return {reinterpret_cast<const char*>(elements.data()), qsizetype(elements.size() * sizeof(T))};
}

QJsonObject toJson(const SavedView& view)
{
    return {{"eye", scriber::toJson(view.pose.eye)},
            {"target", scriber::toJson(view.pose.target)},
            {"up", scriber::toJson(view.pose.up)},
            {"orthographic", view.lens.projection == Projection::Orthographic},
            {"fovY", view.lens.fovY},
            {"orthoHeight", view.lens.orthoHeight}};
}

QJsonArray toJson(const Transform& placement)
{
    QJsonArray numbers;
    for (const double number : placement.matrix().reshaped<Eigen::RowMajor>())
        numbers.append(number);
    return numbers;
}

QJsonObject toJson(const Guide& guide)
{
    QJsonArray entities;
    for (const figure::Entity& entity : guide.entities) {
        QJsonObject json = scriber::toJson(entity);
        json["name"] = guide.names[entities.size()];
        if (entity.isProjected)
            json["projected"] = true;
        entities.append(json);
    }
    return {
        {"frame", toJson(guide.frame)}, {"entities", entities}, {"plane", guide.isPlane}, {"adrift", guide.isAdrift}};
}

QJsonObject toJson(const Pattern& pattern)
{
    QJsonObject json{
        {"id", pattern.id.text()}, {"count", pattern.count}, {"direction", scriber::toJson(pattern.direction)}};
    if (pattern.centre)
        json["center"] = scriber::toJson(*pattern.centre);
    if (!pattern.expressions.empty())
        json["expressions"] = pattern.expressions;
    if (!pattern.removed.empty())
        json["removed"] = pattern.params(Transform::Identity()).value("removed");
    return json;
}

QJsonObject toJson(const Reference& face)
{
    const auto& [point, neighbours, ownNeighbours, offCentre, fromTwin] = face.landmarks;
    QJsonObject json{{"name", face.element.name},
                     {"neighbours", QJsonArray::fromStringList(neighbours)},
                     {"ownNeighbours", QJsonArray::fromStringList(ownNeighbours)}};
    if (face.element.kind != Element::Face)
        json["kind"] = elementKeys[face.element.kind];
    if (!offCentre.isZero(0))
        json["offCentre"] = QJsonArray{offCentre.x(), offCentre.y()};
    if (!fromTwin.isZero(0))
        json["fromTwin"] = scriber::toJson(fromTwin);
    if (point)
        json["point"] = scriber::toJson(*point);
    return json;
}

template <class Value>
QJsonObject toJson(const QMap<QString, Value>& map)
{
    QJsonObject json;
    for (auto entry = map.begin(); entry != map.end(); ++entry)
        json[entry.key()] = entry.value();
    return json;
}

/// What has its default value is left out.
QJsonObject toJson(const Object& object)
{
    QJsonObject json{{"id", object.id.text()}, {"name", object.name}, {"serial", qint64(object.serial)}};
    const auto put = [&](bool isSet, const char* key, const QJsonValue& value) {
        if (isSet)
            json[key] = value;
    };
    put(object.placement.matrix() != Transform::Identity().matrix(), "placement", toJson(object.placement));
    put(bool(object.parent), "parent", object.parent.text());
    put(!object.isGroup(), "definition", object.definition.text());
    put(object.color.has_value(), "color", object.color.value_or(Color()).text());
    put(object.opacity != 1, "opacity", object.opacity);
    put(object.density.has_value(), "density", object.density.value_or(0));
    put(!object.instanceName.isEmpty(), "instanceName", object.instanceName);
    put(!object.expressions.empty(), "expressions", object.expressions);
    put(!object.visible, "visible", false);
    put(!object.pickable, "pickable", false);
    put(object.highlight != Highlight(), "highlight", scriber::toJson(object.highlight));
    if (object.pattern)
        json["pattern"] = toJson(*object.pattern);
    return json;
}

QJsonArray setsOf(const Document& document)
{
    QJsonArray sets;
    for (const NamedSet& set : document.sets())
        sets.append(QJsonObject{{"name", set.name}, {"query", set.query}, {"items", scriber::toJson(set.items)}});
    return sets;
}

QJsonArray pinsOf(const Document& document)
{
    QJsonArray pins;
    for (const Pin& pin : document.pins()) {
        QJsonObject json{
            {"name", pin.name}, {"figure", figureKeys[int(pin.figure)]}, {"items", scriber::toJson(pin.items)}};
        if (pin.spot)
            json["at"] = scriber::toJson(*pin.spot);
        pins.append(json);
    }
    return pins;
}

QJsonArray clipsOf(const Document& document)
{
    QJsonArray clips;
    for (const Clip& clip : document.clips()) {
        std::map<QString, Vec3> sorted;
        for (const auto& [id, shift] : clip.shifts)
            if (document.find(id))
                sorted[id.text()] = shift;
        QJsonObject shifts;
        for (const auto& [id, shift] : sorted)
            shifts[id] = scriber::toJson(shift);
        clips.append(QJsonObject{{"name", clip.name}, {"shifts", shifts}});
    }
    return clips;
}

class Writer {
public:
    ZipEntries write(const Document& document, const SavedView& view)
    {
        QJsonArray objects;
        QJsonArray definitions;
        std::unordered_set<DefinitionId> written;
        document.forEachBelow({}, [&](const Object& object) {
            objects.append(toJson(object));
            if (!object.isGroup() && written.insert(object.definition).second)
                definitions.append(add(document.definitionOf(object)));
        });
        QJsonObject index{{"format", "scriber"},      {"version", formatVersion},
                          {"camera", toJson(view)},   {"highlight", scriber::toJson(document.object({}).highlight)},
                          {"objects", objects},       {"definitions", definitions},
                          {"bodies", bodies_},        {"parameters", toJson(document.parameters().expressions())},
                          {"sets", setsOf(document)}, {"clips", clipsOf(document)}};
        if (!document.pins().empty())
            index["pins"] = pinsOf(document);
        if (view.section)
            index["section"] = QJsonObject{{"point", scriber::toJson(view.section->point)},
                                           {"normal", scriber::toJson(view.section->normal)}};
        entries_[indexEntry] = QJsonDocument(index).toJson();
        return entries_;
    }

private:
    QJsonObject add(const Definition& definition)
    {
        QJsonArray features;
        for (const Feature& feature : definition.features)
            features.append(add(feature));
        return {{"id", definition.id.text()}, {"features", features}, {"issued", toJson(definition.issued)}};
    }

    QJsonObject add(const Feature& feature)
    {
        QJsonObject json{{"id", feature.id.text()},
                         {"kind", feature.kind->name},
                         {"params", feature.params},
                         {"body", add(*feature.result)}};
        const auto put = [&](bool isSet, const char* key, const QJsonValue& value) {
            if (isSet)
                json[key] = value;
        };
        QJsonArray faces;
        for (const Reference& face : feature.faces)
            faces.append(toJson(face));
        QJsonArray operands;
        QJsonArray picks;
        for (const Operand& operand : feature.operands)
            (operand.use == Operand::Tool ? operands : picks).append(add(operand));
        QJsonArray spots;
        for (const Vec2& spot : feature.spots)
            spots.append(QJsonArray{spot.x(), spot.y()});
        put(!feature.name.isEmpty(), "name", feature.name);
        put(!feature.tag.isEmpty(), "tag", feature.tag);
        put(!faces.empty(), "faces", faces);
        put(!operands.empty(), "tools", operands);
        put(!picks.empty(), "picks", picks);
        put(feature.params.contains("from") || feature.params.contains("places"), "spots", spots);
        put(bool(feature.host), "host", feature.host.text());
        put(feature.hostInstance != 0, "hostInstance", feature.hostInstance);
        put(feature.frame.matrix() != Transform::Identity().matrix(), "frame", toJson(feature.frame));
        put(!feature.slowWays.empty(), "slowWays", QJsonArray::fromStringList(feature.slowWays));
        put(feature.isSuppressed, "suppressed", true);
        put(feature.isRolledBack, "rolledBack", true);
        put(feature.hasFailed, "failed", true);
        put(!feature.message.isEmpty(), "message", feature.message);
        return json;
    }

    QJsonObject add(const Operand& operand)
    {
        QJsonObject json{{"placement", toJson(operand.placement)}, {"number", operand.number}};
        if (operand.source.object)
            json["object"] = operand.source.object.text();
        if (operand.source.afterFeature)
            json["afterFeature"] = operand.source.afterFeature.text();
        if (operand.body)
            json["body"] = add(*operand.body);
        if (operand.correction.matrix() != Transform::Identity().matrix())
            json["correction"] = toJson(operand.correction);
        if (operand.pattern)
            json["pattern"] = toJson(*operand.pattern);
        if (operand.isElement())
            json["element"] = toJson(operand.source);
        if (operand.use == Operand::OwnPick)
            json["own"] = true;
        if (operand.instance != 0)
            json["instance"] = operand.instance;
        return json;
    }

    int add(const Body& body)
    {
        const auto [known, isNew] = numbers_.try_emplace(&body, int(bodies_.size()));
        if (!isNew)
            return known->second;
        const BodyShape& shape = body.shape();
        if (body.isOmitted()) {
            QJsonArray names;
            std::ranges::transform(shape.faces, std::back_inserter(names), &Face::name);
            bodies_.append(QJsonObject{{"omitted", names}});
            return known->second;
        }
        const QString stem = QStringLiteral("shapes/%1").arg(known->second);
        if (!shape.brep.isEmpty())
            entries_[stem + ".brep"] = shape.brep;
        entries_[stem + ".mesh"]
            .append(bytesOf(body.mesh().vertices()))
            .append(bytesOf(shape.normals))
            .append(bytesOf(body.mesh().triangles()))
            .append(bytesOf(shape.segments));

        QJsonArray faces;
        for (const Face& face : shape.faces) {
            QJsonObject json{{"name", face.name}, {"firstTriangle", qint64(face.firstTriangle)}};
            if (face.color)
                json["color"] = face.color->text();
            if (!face.aliases.empty())
                json["aliases"] = QJsonArray::fromStringList(face.aliases);
            faces.append(json);
        }
        QJsonObject json{{"vertices", qint64(body.mesh().vertices().size())},
                         {"triangles", qint64(body.mesh().triangles().size())},
                         {"segments", qint64(shape.segments.size())},
                         {"solids", qint64(shape.solids)},
                         {"deflection", shape.deflection},
                         {"bounds", scriber::toJson(shape.bounds)},
                         {"faces", faces}};
        if (shape.color)
            json["color"] = shape.color->text();
        if (shape.guide)
            json["guide"] = toJson(*shape.guide);
        if (body.isMesh())
            json["mesh"] = true;
        bodies_.append(json);
        return known->second;
    }

    ZipEntries entries_;
    QJsonArray bodies_;
    std::unordered_map<const Body*, int> numbers_;
};

} // namespace

ZipEntries entriesFor(const Document& document, const SavedView& view)
{
    return Writer().write(document, view);
}

} // namespace scriber
