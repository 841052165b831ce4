#include "model/Edits.h"

#include "model/Placement.h"
#include "model/PlainMesh.h"
#include "model/features/Primitive.h"

#include <QSet>

#include <unordered_set>

namespace scriber {
namespace {

/// Beyond this, positions lose whole millimetres.
constexpr double farthestPosition = 1e15;

Result<> check(const PropertyChanges& changes)
{
    if (changes.name && changes.name->trimmed().isEmpty())
        return failure(QStringLiteral("A name cannot be empty."));
    if (changes.position && !(changes.position->array().abs() <= farthestPosition).all())
        return failure(QStringLiteral("A position must be three numbers within 1e15 mm of the origin."));
    if (changes.rotation && !changes.rotation->allFinite())
        return failure(QStringLiteral("A rotation must be three finite angles."));
    return {};
}

/// Returns whether anything changed. Leaves the size alone.
bool apply(Document& document, ObjectId id, const PropertyChanges& changes)
{
    const Properties before = document.object(id);
    Properties after = before;
    after.name = changes.name.value_or(before.name);
    after.visible = changes.visible.value_or(before.visible);
    after.pickable = changes.pickable.value_or(before.pickable);
    if (changes.color)
        after.color = changes.color;
    if (changes.position || changes.rotation)
        after.placement = placementFor(document, id, changes.position, changes.rotation);
    if (after == before)
        return false;
    document.setProperties(id, after);
    return true;
}

QString labelFor(const PropertyChanges& changes)
{
    if (changes.size)
        return QStringLiteral("Resize");
    if (changes.position)
        return QStringLiteral("Move");
    if (changes.rotation)
        return QStringLiteral("Rotate");
    if (changes.color)
        return QStringLiteral("Change Colour");
    if (changes.visible)
        return *changes.visible ? QStringLiteral("Show") : QStringLiteral("Hide");
    if (changes.pickable)
        return *changes.pickable ? QStringLiteral("Make Pickable") : QStringLiteral("Make Unpickable");
    return QStringLiteral("Rename");
}

/// A definition as it was when work on it began, and the parameters that it is to have.
struct Rebuild {
    Definition definition;
    QJsonObject params;
};

Result<BodyPtr> build(Kernel& kernel, const QString& kind, const QJsonObject& params)
{
    return kernel.call(BuildRequest{kind, params}).map([](BodyData data) {
        return std::make_shared<const Body>(std::move(data));
    });
}

/// Builds the primitives anew, then gives `done` the document as it is by then, with them in it.
void rebuild(Workspace& workspace, const std::vector<Rebuild>& rebuilds, const Done<Document>& done)
{
    using Definitions = std::vector<Definition>;
    const auto work = [rebuilds](Kernel& kernel) -> Result<Definitions> {
        Definitions rebuilt;
        for (const Rebuild& each : rebuilds) {
            Feature& feature = rebuilt.emplace_back(each.definition).features.front();
            const Result<BodyPtr> body = build(kernel, feature.kind, each.params);
            if (!body)
                return failure(body.error());
            feature.params = each.params;
            feature.result = *body;
        }
        return rebuilt;
    };
    const auto merge = [&workspace, rebuilds](const Definitions& rebuilt) -> Result<Document> {
        Document document = workspace.document();
        for (std::size_t i = 0; i < rebuilt.size(); ++i) {
            const Definition* now = document.findDefinition(rebuilt[i].id);
            if (!now || now->body() != rebuilds[i].definition.body())
                return failure(
                    QStringLiteral("The part changed while this edit was being built, so the edit was dropped."));
            document.define(rebuilt[i]);
        }
        return document;
    };
    workspace.jobs().submit<Definitions>(
        QStringLiteral("Rebuilding"), work,
        [merge, done](const Result<Definitions>& rebuilt) { done(rebuilt.and_then(merge)); });
}

Result<const Primitive*> primitiveOf(const Document& document, ObjectId id)
{
    const Object& object = document.object(id);
    const Primitive* primitive =
        object.isGroup() ? nullptr : findPrimitive(document.definitionOf(object).features.front().kind);
    if (!primitive)
        return failure(QStringLiteral("\"%1\" is not a primitive, so it has no dimensions to edit.").arg(object.name));
    return primitive;
}

Result<std::vector<Rebuild>> rebuildsForSize(const Document& document, const std::vector<ObjectId>& ids,
                                             const Vec3& size)
{
    std::vector<Rebuild> rebuilds;
    std::unordered_set<DefinitionId> seen;
    for (const ObjectId id : ids) {
        const auto primitive = primitiveOf(document, id);
        if (!primitive)
            return failure(primitive.error());
        const Definition& definition = document.definitionOf(document.object(id));
        const auto params = (*primitive)->resized(definition.features.front().params, size);
        if (!params)
            return failure(params.error());
        if (seen.insert(definition.id).second)
            rebuilds.push_back({definition, *params});
    }
    return rebuilds;
}

/// "Box", then "Box 2", among the objects at the top level.
QString unusedName(const Document& document, const QString& stem)
{
    QSet<QString> taken;
    for (const ObjectId id : document.children())
        taken.insert(document.object(id).name);
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = QStringLiteral("%1 %2").arg(stem).arg(number);
    return name;
}

ObjectId insert(Workspace& workspace, const Definition& definition, const QString& label,
                const PropertyChanges& changes)
{
    Document document = workspace.document();
    document.define(definition);
    const ObjectId id = document.add({changes.name ? *changes.name : unusedName(document, label)}, definition.id);
    apply(document, id, changes);
    workspace.commit(QStringLiteral("Insert ") + label, document);
    return id;
}

} // namespace

void setProperties(Workspace& workspace, const std::vector<ObjectId>& ids, const PropertyChanges& changes,
                   const Done<>& done)
{
    const auto commit = [&workspace, ids, changes](Document document) {
        bool changed = changes.size.has_value();
        for (const ObjectId id : ids)
            if (document.find(id) && apply(document, id, changes))
                changed = true;
        if (changed)
            workspace.commit(labelFor(changes), std::move(document));
    };
    if (const Result<> valid = check(changes); !valid || !changes.size) {
        done(valid.map([&] { commit(workspace.document()); }));
        return;
    }
    const auto rebuilds = rebuildsForSize(workspace.document(), ids, *changes.size);
    if (rebuilds)
        rebuild(workspace, *rebuilds, [commit, done](const Result<Document>& resized) { done(resized.map(commit)); });
    else
        done(failure(rebuilds.error()));
}

void removeObjects(Workspace& workspace, const std::vector<ObjectId>& ids)
{
    Document document = workspace.document();
    for (const ObjectId id : ids)
        if (document.find(id)) // It may have gone with its group.
            document.remove(id);
    if (document.objectCount() != workspace.document().objectCount())
        workspace.commit(QStringLiteral("Delete"), document);
}

void createPrimitive(Workspace& workspace, const QString& kind, const QJsonObject& params,
                     const PropertyChanges& changes, const Done<ObjectId>& done)
{
    const Primitive* primitive = findPrimitive(kind);
    if (!primitive) {
        done(failure(QStringLiteral("There is no kind of object called \"%1\".").arg(kind)));
        return;
    }
    const auto complete = check(changes).and_then([&] { return primitive->changed(primitive->defaults(), params); });
    if (!complete) {
        done(failure(complete.error()));
        return;
    }
    workspace.jobs().submit<BodyPtr>(
        QStringLiteral("Building"), [kind, all = *complete](Kernel& kernel) { return build(kernel, kind, all); },
        [&workspace, primitive, all = *complete, changes, done](const Result<BodyPtr>& body) {
            done(body.map([&](const BodyPtr& built) {
                return insert(workspace, Definition::startingWith(primitive->kind, all, built), primitive->label,
                              changes);
            }));
        });
}

Result<ObjectId> createMesh(Workspace& workspace, const std::vector<Vec3>& vertices,
                            const std::vector<Triangle>& triangles, const PropertyChanges& changes)
{
    return check(changes).and_then([&] { return plainMeshData(vertices, triangles); }).map([&](BodyData data) {
        const auto body = std::make_shared<const Body>(std::move(data));
        return insert(workspace, Definition::startingWith(meshFeature, {}, body), QStringLiteral("Mesh"), changes);
    });
}

void editPrimitive(Workspace& workspace, ObjectId part, const QJsonObject& params, const Done<>& done)
{
    const Document& document = workspace.document();
    const auto primitive = primitiveOf(document, part);
    if (!primitive) {
        done(failure(primitive.error()));
        return;
    }
    const Definition& definition = document.definitionOf(document.object(part));
    const auto all = (*primitive)->changed(definition.features.front().params, params);
    if (!all || *all == definition.features.front().params) {
        done(all.map([](const QJsonObject&) {}));
        return;
    }
    rebuild(workspace, {{definition, *all}},
            [&workspace, done, label = (*primitive)->label](const Result<Document>& edited) {
                done(
                    edited.map([&](const Document& next) { workspace.commit(QStringLiteral("Edit ") + label, next); }));
            });
}

} // namespace scriber
