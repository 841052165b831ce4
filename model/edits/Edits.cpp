#include "model/edits/Edits.h"

#include "model/base/JsonValues.h"
#include "model/base/Limits.h"
#include "model/document/DocumentLimits.h"
#include "model/document/Placement.h"
#include "model/document/TypedPlacement.h"
#include "model/edits/Arranging.h"
#include "model/edits/PatternEdits.h"
#include "model/edits/Reshaping.h"
#include "model/edits/Resizing.h"
#include "model/shape/PlainMesh.h"
#include "model/workspace/Regeneration.h"

namespace scriber {
namespace {

/// `wanted`, or just one axis of it in place of the present value's.
template <class Present>
std::optional<Vec3> completed(const std::optional<Vec3>& wanted, std::optional<int> onlyAxis, Present present)
{
    if (!wanted || !onlyAxis)
        return wanted;
    Vec3 value = present();
    value[*onlyAxis] = (*wanted)[*onlyAxis];
    return value;
}

/// As `completed`, but for numbers and expressions as they were typed.
QJsonArray completedAsTyped(const PropertyChanges& changes, const QString& key, const std::optional<Vec3>& wanted,
                            QJsonArray present)
{
    const QJsonArray typed = changes.typed[key].toArray(toJson(wanted.value_or(Vec3::Zero())));
    for (int axis = 0; wanted && axis < 3; ++axis)
        if (changes.onlyAxis.value_or(axis) == axis)
            present[axis] = typed[axis];
    return present;
}

void place(const Document& document, ObjectId id, const PropertyChanges& changes, Properties& properties)
{
    std::optional<Vec3> angles =
        completed(changes.rotation, changes.onlyAxis, [&] { return anglesOf(document.worldPlacement(id).linear()); });
    if (!properties.expressions.empty() || !changes.typed.empty()) {
        const QJsonArray rotation =
            completedAsTyped(changes, "rotation", changes.rotation, typedRotation(document, id));
        properties.expressions = placementExpressions(
            completedAsTyped(changes, "position", changes.position, typedPosition(document, id)), rotation);
        // Two sets of angles give each rotation, and the fields show the one that was typed.
        if (const auto values = evaluated(rotation, document.parameters(), Quantity::Angle); values && angles)
            angles = numbersIn<3>(*values);
    }
    properties.placement = placementFor(
        document, id, completed(changes.position, changes.onlyAxis, [&] { return positionOf(document, id); }), angles);
}

QString labelFor(const PropertyChanges& changes)
{
    const std::initializer_list<std::pair<bool, QString>> labels{
        {changes.size.has_value(), Text::tr("Resize")},
        {changes.position.has_value(), Text::tr("Move")},
        {changes.rotation.has_value(), Text::tr("Rotate")},
        {changes.color.has_value(), Text::tr("Change Colour")},
        {changes.opacity.has_value(), Text::tr("Change Opacity")},
        {changes.density.has_value(), Text::tr("Change Density")},
        {changes.visible == true, Text::tr("Show")},
        {changes.visible == false, Text::tr("Hide")},
        {changes.pickable == true, Text::tr("Make Pickable")},
        {changes.pickable == false, Text::tr("Make Unpickable")},
        {changes.name.has_value(), Text::tr("Rename")},
        {true, Text::tr("Change Highlight")}};
    return std::ranges::find(labels, true, &std::pair<bool, QString>::first)->second;
}

/// Groups first, so that a part set along with its group ends where it was told to.
std::vector<ObjectId> fromTheTop(const Document& document, std::vector<ObjectId> ids)
{
    std::erase_if(ids, [&](ObjectId id) { return id && !document.find(id); });
    const auto depthOf = [&](ObjectId id) {
        int depth = 0;
        for (; id; id = document.object(id).parent)
            ++depth;
        return depth;
    };
    const auto parts = std::ranges::stable_partition(ids, [&](ObjectId id) { return document.object(id).isGroup(); });
    std::ranges::stable_sort(ids.begin(), parts.begin(), {}, depthOf);
    return ids;
}

ObjectId insert(Workspace& workspace, const Definition& definition, const PropertyChanges& changes)
{
    const QString& label = definition.features.front().kind->label;
    ObjectId id;
    workspace.edit(Text::tr("Insert %1").arg(label), [&](Document& document) {
        document.define(definition);
        id = document.add({changes.name ? *changes.name : document.unusedName(label)}, definition.id);
        applyChanges(document, id, changes);
    });
    return id;
}

} // namespace

Result<> checkChanges(const PropertyChanges& changes)
{
    const auto isOutside = [](const std::optional<double>& value, double low, double high) {
        return value && (std::isnan(*value) || *value < low || *value > high);
    };
    if (changes.name && changes.name->trimmed().isEmpty())
        return failure(Text::tr("A name cannot be empty."));
    if (changes.position && !isWithinLimits(*changes.position))
        return failure(Text::tr("A position must be within 1e15 mm of the origin."));
    if (changes.rotation && !changes.rotation->allFinite())
        return failure(Text::tr("A rotation must be three finite angles."));
    if (isOutside(changes.opacity, 0, 1) || isOutside(changes.highlight.surfaceAlpha, 0, 1))
        return failure(Text::tr("An opacity must be from 0 (clear) to 1, or 100% (solid)."));
    if (isOutside(changes.density, 0, 100))
        return failure(Text::tr("A density must be at most 100 g/cm³, and not negative."));
    if (isOutside(changes.highlight.outlineWidth, 1, Highlight::widestOutline))
        return failure(Text::tr("An outline must be from 1 to 16 pixels wide."));
    return {};
}

void applyChanges(Document& document, ObjectId id, const PropertyChanges& changes)
{
    const Properties before = document.object(id);
    Properties after = before;
    after.name = changes.name.value_or(before.name);
    after.visible = changes.visible.value_or(before.visible);
    after.pickable = changes.pickable.value_or(before.pickable);
    after.opacity = changes.opacity.value_or(before.opacity);
    after.highlight = changes.highlight.over(changes.dropsHighlight ? Highlight() : before.highlight);
    if (changes.density)
        after.density = *changes.density > 0 ? changes.density : std::nullopt;
    if (changes.color)
        after.color = changes.color;
    if (changes.position || changes.rotation)
        place(document, id, changes, after);
    if (after != before)
        document.setProperties(id, after);
}

Result<> PropertyChanges::type(const QString& key, const QJsonValue& triple, const Parameters& parameters)
{
    if (!isTriple(triple))
        return failure(Text::tr("\"%1\" must be three finite numbers, or expressions.").arg(key));
    return evaluated(placementFields(), {{key, triple}}, parameters).map([&](const QJsonObject& values) {
        (key == u"position" ? position : key == u"rotation" ? rotation : size) = numbersIn<3>(values[key]);
        if (values[key] != triple)
            typed[key] = triple;
    });
}

void setProperties(Workspace& workspace, const std::vector<ObjectId>& ids, const PropertyChanges& changes,
                   const Done<>& done)
{
    const auto commit = [&workspace, ids, changes](const Document& base) {
        workspace.edit(labelFor(changes), [&](Document& document) {
            document = base;
            for (const ObjectId id : fromTheTop(document, ids))
                applyChanges(document, id, changes);
        });
    };
    if (const Result<> valid = checkChanges(changes); !valid || !changes.size) {
        done(valid.map([&] { commit(workspace.committed()); }));
        return;
    }

    std::vector<SizeChange> sizes;
    for (const ObjectId id : ids) {
        const Vec3 size = *completed(changes.size, changes.onlyAxis, [&] { return sizeOf(workspace.committed(), id); });
        // A new expression may need those of the other axes: a torus's diameter is its width less its thickness.
        const QJsonArray present = changes.typed.contains("size") ? typedSize(workspace.committed(), id) : toJson(size);
        sizes.push_back({id, size, completedAsTyped(changes, "size", changes.size, present)});
    }
    rebuild(workspace, workspace.jobs(),
            {.change = [sizes](Kernel&, Document& edited) { return resizeParts(edited, sizes); }},
            [commit, done](const Result<Document>& resized) { done(resized.map(commit)); });
}

void createPrimitive(Workspace& workspace, const QString& kindName, const QJsonObject& params,
                     const PropertyChanges& changes, const Done<ObjectId>& done)
{
    const FeatureKind* kind = findKind(kindName);
    if (!kind || !kind->primitive) {
        done(failure(Text::tr("There is no kind of object called \"%1\".").arg(kindName)));
        return;
    }
    const Result<QJsonObject> all =
        checkChanges(changes).and_then([&] { return kind->changed(kind->initial(), params); });
    if (!all) {
        done(failure(all.error()));
        return;
    }
    const Definition definition = Definition::startingWith(kindName, *all, nullptr);

    // It is built in a document of its own, and added afterwards, so edits made meanwhile are kept.
    const auto build = [definition, parameters = workspace.committed().parameters()](Kernel& kernel) {
        Document alone;
        alone.setParameters(parameters);
        alone.define(definition);
        return regenerate(kernel, alone).map([&] { return *alone.findDefinition(definition.id); });
    };
    workspace.jobs().submit<Definition>(
        Text::tr("Building"), build, [&workspace, changes, done](const Result<Definition>& built) {
            done(built.map([&](const Definition& part) { return insert(workspace, part, changes); }));
        });
}

Result<ObjectId> createMesh(Workspace& workspace, const std::vector<Vec3>& vertices,
                            const std::vector<Triangle>& triangles, const PropertyChanges& changes)
{
    return checkChanges(changes).and_then([&] { return plainMeshData(vertices, triangles); }).map([&](BodyData data) {
        const auto body = std::make_shared<const Body>(std::move(data));
        return insert(workspace, Definition::startingWith(meshFeature, {}, body), changes);
    });
}

Result<ObjectId> createGroup(Workspace& workspace, const std::vector<ObjectId>& members, const PropertyChanges& changes)
{
    return workspace.edit(Text::tr("Group"), [&](Document& document) {
        const ObjectId group = groupObjects(document, members);
        return checkChanges(changes).and_then([&] { return checkDepth(document, group); }).map([&] {
            applyChanges(document, group, changes);
            return group;
        });
    });
}

Result<ObjectId> createPattern(Workspace& workspace, ObjectId part, const QJsonObject& params,
                               const PropertyChanges& changes)
{
    return workspace.edit(Text::tr("Pattern"), [&](Document& document) -> Result<ObjectId> {
        if (const Object& object = document.object(part); object.pattern)
            return failure(
                Text::tr("\"%1\" is a pattern already. Edit that one, or remove it first.").arg(object.name));
        return checkChanges(changes).and_then([&] { return setPattern(document, part, params); }).map([&] {
            applyChanges(document, part, changes);
            return part;
        });
    });
}

void removePattern(Workspace& workspace, ObjectId part)
{
    workspace.edit(Text::tr("Remove Pattern"), [&](Document& document) {
        if (Properties properties = document.object(part); std::exchange(properties.pattern, std::nullopt))
            document.setProperties(part, properties);
    });
}

} // namespace scriber
