#include "app/script/DocApi.h"

#include "app/support/Describe.h"
#include "app/support/Json.h"
#include "model/base/Await.h"
#include "model/base/Units.h"
#include "model/edits/Aligning.h"
#include "model/edits/Arranging.h"
#include "model/edits/Copying.h"
#include "model/edits/Deleting.h"
#include "model/edits/Edits.h"
#include "model/query/EdgeRuns.h"
#include "model/workspace/Slots.h"

namespace scriber {
namespace {

using GivenFields = QMap<QString, QJSValue>;

template <class Target, class Convert>
void take(GivenFields& fields, const QString& key, Target& target, Convert convert)
{
    if (fields.contains(key))
        target = convert(fields.take(key), u'"' + key + u'"');
}

Color toColor(const QJSValue& value, const QString& what)
{
    if (const auto color = Color::parse(toText(value, what)))
        return *color;
    throw ScriptError{QStringLiteral("%1 must be written as \"#rrggbb\", not \"%2\".").arg(what, value.toString())};
}

Highlight toHighlight(const QJSValue& value, const QString& what)
{
    GivenFields fields = value.isNull() ? GivenFields() : toFields(value, what);
    Highlight highlight;
    take(fields, "style", highlight.style, [](const QJSValue& style, const QString& key) {
        return HighlightStyle(toChoice(style, highlightStyleNames, key));
    });
    take(fields, "surfaceColor", highlight.surfaceColor, toColor);
    take(fields, "surfaceAlpha", highlight.surfaceAlpha, toNumber);
    take(fields, "edgeColor", highlight.edgeColor, toColor);
    take(fields, "outlineColor", highlight.outlineColor, toColor);
    take(fields, "outlineWidth", highlight.outlineWidth, toNumber);
    refuseRest(fields);
    return highlight;
}

void takeTriple(GivenFields& fields, const QString& key, const Parameters& parameters, PropertyChanges& changes)
{
    if (fields.contains(key))
        valueOrThrow(changes.type(key, QJsonValue::fromVariant(fields.take(key).toVariant()), parameters));
}

/// Takes from `fields` the properties that any object has. A size is left, since for a new box it is a parameter.
PropertyChanges takeProperties(GivenFields& fields, const Parameters& parameters)
{
    PropertyChanges changes{.dropsHighlight = fields.value("highlight").isNull()};
    take(fields, "name", changes.name, toText);
    take(fields, "visible", changes.visible, toBool);
    take(fields, "pickable", changes.pickable, toBool);
    takeTriple(fields, "position", parameters, changes);
    takeTriple(fields, "rotation", parameters, changes);
    take(fields, "color", changes.color, toColor);
    take(fields, "opacity", changes.opacity, toNumber);
    take(fields, "density", changes.density,
         [](const QJSValue& value, const QString& what) { return value.isNull() ? 0 : toNumber(value, what); });
    take(fields, "highlight", changes.highlight, toHighlight);
    return changes;
}

ImportOptions toImportOptions(const QJSValue& value)
{
    GivenFields fields = toFields(value, "The options");
    ImportOptions options;
    take(fields, "unit", options.unit,
         [](const QJSValue& unit, const QString& key) { return lengthUnits[toChoice(unit, lengthUnits, key)]; });
    take(fields, "encoding", options.encoding, toText);
    refuseRest(fields);
    return options;
}

QJsonArray idsToJson(const std::vector<ObjectId>& ids)
{
    QJsonArray texts;
    for (const ObjectId id : ids)
        texts.append(id.text());
    return texts;
}

Triangle toTriangle(const QJSValue& value)
{
    const Vec3 corners = toPoint(value, "A triangle");
    if (corners.minCoeff() < 0 || corners.maxCoeff() > 4e9 || corners != corners.array().floor().matrix())
        throw ScriptError{QStringLiteral("A triangle must be three vertex indices, not [%1].").arg(value.toString())};
    return {std::uint32_t(corners[0]), std::uint32_t(corners[1]), std::uint32_t(corners[2])};
}

Result<ObjectId> createMeshFrom(Workspace& workspace, GivenFields fields, const PropertyChanges& changes)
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

void DocApi::checkMayReplace() const
{
    if (guardsUnsavedWork_ && workspace_.isModified())
        throw ScriptError{
            QStringLiteral("That would lose the document's unsaved changes. Save it, or use File > New.")};
}

QJsonValue DocApi::warnings() const
{
    return QJsonArray::fromStringList(session_.warnings());
}

void DocApi::clear()
{
    guarded([&] {
        checkMayReplace();
        session_.startEmpty();
    });
}

void DocApi::open(const QJSValue& path, const QJSValue& options)
{
    guarded([&] {
        checkMayReplace();
        const QString file = toText(path, "A path");
        valueOrThrow(await<OpenReport>(
            [&](const Done<OpenReport>& done) { session_.open(file, done, toImportOptions(options)); }));
    });
}

void DocApi::openSample()
{
    guarded([&] {
        checkMayReplace();
        valueOrThrow(await<OpenReport>([&](const Done<OpenReport>& done) { session_.openSample(done); }));
    });
}

void DocApi::insert(const QJSValue& path, const QJSValue& options)
{
    guarded([&] {
        const QString file = toText(path, "A path");
        valueOrThrow(await<OpenReport>(
            [&](const Done<OpenReport>& done) { session_.insert(file, done, toImportOptions(options)); }));
    });
}

void DocApi::save(const QJSValue& path)
{
    guarded([&] {
        const QString file = toText(path, "A path");
        valueOrThrow(await([&](const Done<>& done) { saveFile(workspace_, file, session_.view.saved(), done); }));
    });
}

QJsonValue DocApi::parts() const
{
    QJsonArray items;
    for (const ObjectId id : workspace_.document().parts())
        for (const InstanceId slot : workspace_.scene().slotsOf(id))
            items.append(toJson(workspace_.scene().parts()[slot].item()));
    return items;
}

QJsonValue DocApi::children(const QJSValue& parent) const
{
    return guarded([&]() -> QJsonValue { return idsToJson(workspace_.document().children(toParent(parent))); });
}

QJsonValue DocApi::faces(const QJSValue& item) const
{
    return guarded([&]() -> QJsonValue {
        QJsonArray items;
        for (const InstanceId slot : slotsUnder(workspace_, {toItem(workspace_, item)})) {
            const ScenePart& part = workspace_.scene().parts()[slot];
            for (const Face& face : part.body->faces())
                items.append(toJson(Item{part.object, Element::face(face.name), part.instance}));
        }
        return items;
    });
}

QJsonValue DocApi::elementsOf(const QJSValue& item, Element::Kind kind) const
{
    return guarded([&]() -> QJsonValue {
        const Item owner = toItem(workspace_, item);
        QJsonArray items;
        for (const InstanceId slot : slotsUnder(workspace_, {owner}))
            for (const Item& each : elementsAt(workspace_.scene().parts()[slot], kind, owner.element))
                items.append(toJson(each));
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
        GivenFields fields = toFields(params, "The parameters");
        const PropertyChanges changes = takeProperties(fields, workspace_.document().parameters());
        if (name == meshFeature)
            return valueOrThrow(createMeshFrom(workspace_, fields, changes)).text();

        if (name == u"group") {
            const std::vector<ObjectId> members =
                fields.contains("items") ? toObjects(fields.take("items")) : std::vector<ObjectId>();
            refuseRest(fields);
            return valueOrThrow(createGroup(workspace_, members, changes)).text();
        }
        if (name == u"pattern") {
            const ObjectId part = toItem(workspace_, fields.take("of")).object;
            return valueOrThrow(createPattern(workspace_, part, toParams(fields), changes)).text();
        }
        if (const FeatureKind* found = findKind(name, {{"sketch", true}});
            found && found->has(FeatureKind::MayStartPart))
            return startObject(*found, toParams(fields), changes);
        const auto create = [&](const Done<ObjectId>& done) {
            createPrimitive(workspace_, name, toParams(fields), changes, done);
        };
        return valueOrThrow(await<ObjectId>(create)).text();
    });
}

void DocApi::set(const QJSValue& items, const QJSValue& properties)
{
    guarded([&] {
        const std::vector<ObjectId> ids = toObjects(items);
        GivenFields fields = toFields(properties, "The properties");
        PropertyChanges changes = takeProperties(fields, workspace_.document().parameters());
        takeTriple(fields, "size", workspace_.document().parameters(), changes);
        refuseRest(fields);
        valueOrThrow(await([&](const Done<>& done) { setProperties(workspace_, ids, changes, done); }));
    });
}

void DocApi::remove(const QJSValue& items)
{
    guarded([&] {
        const std::vector<Item> doomed = toItemsOrMatches(items);
        valueOrThrow(await([&](const Done<>& done) { deleteItems(workspace_, doomed, done); }));
    });
}

QJsonValue DocApi::duplicate(const QJSValue& items)
{
    return guarded(
        [&]() -> QJsonValue { return idsToJson(valueOrThrow(duplicateObjects(workspace_, toObjects(items)))); });
}

QJsonValue DocApi::ungroup(const QJSValue& items)
{
    return guarded([&]() -> QJsonValue { return idsToJson(ungroupObjects(workspace_, toObjects(items))); });
}

void DocApi::reparent(const QJSValue& items, const QJSValue& parent)
{
    guarded([&] { valueOrThrow(reparentObjects(workspace_, toObjects(items), toParent(parent))); });
}

void DocApi::align(const QJSValue& face, const QJSValue& onto, const QJSValue& options)
{
    guarded([&] {
        GivenFields fields = toFields(options, "The options");
        Alignment alignment;
        take(fields, "offset", alignment.offset, toNumber);
        take(fields, "flip", alignment.flip, toBool);
        refuseRest(fields);
        const std::array faces{toItem(workspace_, face), toItem(workspace_, onto)};
        valueOrThrow(await([&](const Done<>& done) { alignFaces(workspace_, faces[0], faces[1], alignment, done); }));
    });
}

void DocApi::waitForOperands() const
{
    while (workspace_.isCatchingUp())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

ObjectId DocApi::toParent(const QJSValue& parent) const
{
    return parent.isUndefined() || parent.isNull() ? ObjectId() : toItem(workspace_, parent).object;
}

std::vector<ObjectId> DocApi::toObjects(const QJSValue& items) const
{
    std::vector<ObjectId> ids;
    for (const Item& item : toItemsOrMatches(items))
        ids.push_back(item.object);
    return ids;
}

} // namespace scriber
