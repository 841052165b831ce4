// The calls of a script's `doc` that model parts and export them.

#include "app/script/DocApi.h"
#include "model/base/Units.h"

#include "model/base/Await.h"
#include "model/document/Placement.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/FeatureParams.h"
#include "model/edits/ParameterEdits.h"
#include "model/edits/PartEdits.h"
#include "model/files/Exporting.h"

#include <QJsonArray>

namespace scriber {
namespace {

FeatureId toFeature(const QJSValue& feature)
{
    const auto id = FeatureId::parse((feature.isObject() ? feature.property("id") : feature).toString());
    if (!id)
        throw ScriptError{QStringLiteral("\"%1\" is not the id of a feature.").arg(feature.toString())};
    return *id;
}

QJsonObject listed(const Pattern& pattern, const Transform& world)
{
    return {{"id", pattern.id.text()},         {"kind", "pattern"}, {"name", Text::tr("Pattern")},
            {"params", pattern.params(world)}, {"status", "ok"},    {"message", ""}};
}

QJsonObject listed(const Document& document, const Feature& feature, const Item& placement)
{
    return {{"id", feature.id.text()},
            {"kind", feature.kind->name},
            {"name", nameOf(feature)},
            {"params", listedParams(document, feature, placement)},
            {"status", !feature.isInForce() ? "suppressed"
                       : feature.hasFailed  ? "failed"
                                            : "ok"},
            {"message", feature.isRolledBack ? QStringLiteral("Rolled back.") : feature.message}};
}

} // namespace

void commitOrThrow(Workspace& workspace, const Result<Reshape>& reshape)
{
    valueOrThrow(await([&](const Done<>& done) { commitReshape(workspace, reshape, done); }));
}

QString DocApi::apply(const QJSValue& kind, const QJSValue& items, const QJSValue& params)
{
    return guarded([&] {
        const FeatureId id = FeatureId::create();
        const std::vector<Item> targets = toItemsOrMatches(items);
        commitOrThrow(workspace_, addingFeature(workspace_.document(), toText(kind, "A kind"), targets,
                                                toParams(toFields(params, "The parameters")), id));
        return id.text();
    });
}

QJsonValue DocApi::features(const QJSValue& item) const
{
    return guarded([&]() -> QJsonValue {
        const Document& document = workspace_.document();
        const Item part = toItem(workspace_, item);
        const Object& object = document.object(part.object);
        QJsonArray list;
        if (!object.isGroup())
            for (const Feature& feature : document.definitionOf(object).features)
                list.append(listed(document, feature, part));
        if (const auto& pattern = object.pattern)
            list.append(listed(*pattern, document.worldPlacement(object.id)));
        return list;
    });
}

void DocApi::edit(const QJSValue& feature, const QJSValue& params)
{
    guarded([&] {
        const FeatureId id = toFeature(feature);
        const QJsonObject changes = toParams(toFields(params, "The parameters"));
        valueOrThrow(await([&](const Done<>& done) { editFeature(workspace_, id, changes, done); }));
    });
}

void DocApi::repick(const QJSValue& feature, const QJSValue& items)
{
    guarded([&] {
        const std::vector<Item> picked = toItems(workspace_, items);
        if (picked.empty())
            throw ScriptError{QStringLiteral("A feature needs at least one item to act on.")};
        commitOrThrow(workspace_,
                      editingFeature(workspace_.document(), toFeature(feature), {}, picked.front(), picked));
    });
}

void DocApi::suppress(const QJSValue& feature, const QJSValue& isOn)
{
    guarded([&] {
        commitOrThrow(workspace_, suppressingFeature(workspace_.document(), toFeature(feature),
                                                     isOn.isUndefined() || toBool(isOn, "The second argument")));
    });
}

void DocApi::removeFeature(const QJSValue& feature)
{
    guarded([&] { commitOrThrow(workspace_, removingFeature(workspace_.document(), toFeature(feature))); });
}

void DocApi::renameFeature(const QJSValue& feature, const QJSValue& name)
{
    guarded([&] { valueOrThrow(scriber::renameFeature(workspace_, toFeature(feature), toText(name, "A name"))); });
}

void DocApi::rollBackTo(const QJSValue& feature)
{
    guarded([&] { commitOrThrow(workspace_, rollingBackTo(workspace_.document(), toFeature(feature))); });
}

void DocApi::setParameter(const QJSValue& name, const QJSValue& expression)
{
    guarded([&] {
        if (expression.isNumber())
            toNumber(expression, "A value");
        const QString text = expression.isNull()     ? QString()
                             : expression.isNumber() ? expression.toString()
                                                     : toText(expression, "An expression");
        if (text.trimmed().isEmpty() && !expression.isNull())
            throw ScriptError{QStringLiteral("An expression cannot be empty. Give null to remove a parameter.")};
        commitOrThrow(workspace_, settingParameter(toText(name, "A name"), text));
    });
}

QJsonValue DocApi::parameters() const
{
    const Parameters& all = workspace_.document().parameters();
    QJsonObject json;
    for (const QString& name : all.keys())
        json[name] =
            QJsonObject{{"expression", all[name]}, {"value", all.valueOf(name).value_or(Amount{qQNaN()}).number}};
    return json;
}

void DocApi::makeUnique(const QJSValue& items)
{
    guarded([&] { valueOrThrow(scriber::makeUnique(workspace_, toObjects(items))); });
}

void DocApi::splitIntoBodies(const QJSValue& item)
{
    guarded([&] {
        commitOrThrow(workspace_, splittingIntoBodies(workspace_.document(), toItem(workspace_, item).object));
    });
}

void DocApi::exportTo(const QJSValue& path, const QJSValue& options)
{
    guarded([&] {
        const QString file = toText(path, "A path");
        QMap<QString, QJSValue> fields = toFields(options, "The options");
        ExportOptions how;
        if (fields.contains("items"))
            how.items = toItemsOrMatches(fields.take("items"));
        if (fields.contains("visible"))
            how.onlyVisible = toBool(fields.take("visible"), "\"visible\"");
        if (fields.contains("unit"))
            how.unit = lengthUnits[toChoice(fields.take("unit"), lengthUnits, "\"unit\"")];
        if (fields.contains("fine"))
            how.meshesFinely = toBool(fields.take("fine"), "\"fine\"");
        if (fields.contains("schema"))
            how.schema = stepSchemas[toChoice(fields.take("schema"), stepSchemas, "\"schema\"")];
        refuseRest(fields);
        valueOrThrow(await([&](const Done<>& done) {
            if (file.endsWith(u".csv", Qt::CaseInsensitive) && !how.items && !how.onlyVisible)
                session_.exportPartsList(file, done);
            else
                session_.exportTo(file, how, done);
        }));
    });
}

} // namespace scriber
