#include "app/script/DocApi.h"

#include "app/Describe.h"
#include "app/Json.h"
#include "model/Edits.h"
#include "model/kernel/Await.h"

namespace scriber {
namespace {

using Fields = QMap<QString, QJSValue>;

/// Takes from `fields` the properties that any object has. A size is left, since for a new box it is a parameter.
PropertyChanges takeProperties(Fields& fields)
{
    PropertyChanges changes;
    const auto take = [&](const QString& key, auto& target, auto convert) {
        if (fields.contains(key))
            target = convert(fields.take(key), u'"' + key + u'"');
    };
    take("name", changes.name, toText);
    take("visible", changes.visible, toBool);
    take("pickable", changes.pickable, toBool);
    take("position", changes.position, toPoint);
    take("rotation", changes.rotation, toPoint);
    take("color", changes.color, [](const QJSValue& value, const QString& what) {
        if (const auto color = Color::parse(toText(value, what)))
            return *color;
        throw ScriptError{QStringLiteral("%1 must be written as \"#rrggbb\", not \"%2\".").arg(what, value.toString())};
    });
    return changes;
}

void refuseRest(const Fields& fields)
{
    if (!fields.empty())
        throw ScriptError{QStringLiteral("There is no property called \"%1\".").arg(fields.firstKey())};
}

Triangle toTriangle(const QJSValue& value)
{
    const Vec3 corners = toPoint(value, "A triangle");
    if (corners.minCoeff() < 0 || corners.maxCoeff() > 4e9 || corners != corners.array().floor().matrix())
        throw ScriptError{QStringLiteral("A triangle must be three vertex indices, not [%1].").arg(value.toString())};
    return {std::uint32_t(corners[0]), std::uint32_t(corners[1]), std::uint32_t(corners[2])};
}

Result<ObjectId> createMeshFrom(Workspace& workspace, Fields fields, const PropertyChanges& changes)
{
    std::vector<Vec3> vertices;
    for (const QJSValue& vertex : toList(fields.take("vertices"), "\"vertices\""))
        vertices.push_back(toPoint(vertex, QStringLiteral("A vertex")));
    std::vector<Triangle> triangles;
    for (const QJSValue& triangle : toList(fields.take("triangles"), "\"triangles\""))
        triangles.push_back(toTriangle(triangle));
    refuseRest(fields);
    return createMesh(workspace, vertices, triangles, changes);
}

} // namespace

void DocApi::open(const QJSValue& path)
{
    guarded([&] {
        const QString file = toText(path, "A path");
        valueOrThrow(await<OpenReport>([&](const Done<OpenReport>& done) { editor_.open(file, done); }));
    });
}

void DocApi::openSample()
{
    guarded([&] { valueOrThrow(await<OpenReport>([&](const Done<OpenReport>& done) { editor_.openSample(done); })); });
}

QJsonValue DocApi::parts() const
{
    QJsonArray items;
    for (const ObjectId id : workspace_.document().parts())
        items.append(toJson(Item{id, {}}));
    return items;
}

QJsonValue DocApi::children(const QJSValue& parent) const
{
    return guarded([&]() -> QJsonValue {
        QJsonArray ids;
        const bool isTop = parent.isUndefined() || parent.isNull();
        for (const ObjectId id : workspace_.document().children(isTop ? ObjectId() : toItem(workspace_, parent).object))
            ids.append(id.text());
        return ids;
    });
}

QJsonValue DocApi::faces(const QJSValue& item) const
{
    return guarded([&]() -> QJsonValue {
        const Document& document = workspace_.document();
        QJsonArray items;
        for (const ObjectId part : document.parts(toItem(workspace_, item).object))
            for (const Face& face : document.bodyOf(document.object(part))->faces())
                items.append(toJson(Item{part, face.name}));
        return items;
    });
}

QJsonValue DocApi::describe(const QJSValue& item)
{
    return guarded(
        [&]() -> QJsonValue { return valueOrThrow(scriber::describe(workspace_, toItem(workspace_, item))); });
}

QString DocApi::create(const QJSValue& kind, const QJSValue& params)
{
    return guarded([&] {
        const QString name = toText(kind, "A kind");
        Fields fields = toFields(params, "The parameters");
        const PropertyChanges changes = takeProperties(fields);
        if (name == meshFeature)
            return valueOrThrow(createMeshFrom(workspace_, fields, changes)).text();

        QJsonObject dimensions;
        for (auto field = fields.cbegin(); field != fields.cend(); ++field)
            dimensions[field.key()] = QJsonValue::fromVariant(field.value().toVariant());
        const auto create = [&](const Done<ObjectId>& done) {
            createPrimitive(workspace_, name, dimensions, changes, done);
        };
        return valueOrThrow(await<ObjectId>(create)).text();
    });
}

void DocApi::set(const QJSValue& items, const QJSValue& properties)
{
    guarded([&] {
        const std::vector<ObjectId> ids = toObjects(items);
        Fields fields = toFields(properties, "The properties");
        PropertyChanges changes = takeProperties(fields);
        if (fields.contains("size"))
            changes.size = toPoint(fields.take("size"), "\"size\"");
        refuseRest(fields);
        valueOrThrow(await([&](const Done<>& done) { setProperties(workspace_, ids, changes, done); }));
    });
}

void DocApi::remove(const QJSValue& items)
{
    guarded([&] { removeObjects(workspace_, toObjects(items)); });
}

std::vector<ObjectId> DocApi::toObjects(const QJSValue& items) const
{
    std::vector<ObjectId> ids;
    for (const Item& item : toItems(workspace_, items))
        ids.push_back(item.object);
    return ids;
}

} // namespace scriber
