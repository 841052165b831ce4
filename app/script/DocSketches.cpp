// The calls of a script's `doc` for sketches and construction planes.

#include "app/script/DocApi.h"

#include "app/script/SketchInput.h"
#include "model/base/JsonValues.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/FeatureParams.h"
#include "model/edits/SketchEdits.h"
#include "model/figure/Drag.h"
#include "model/figure/Regions.h"
#include "model/figure/Solving.h"
#include "model/sketch/SketchJson.h"

namespace scriber {
namespace {

PropertyChanges takeName(QMap<QString, QJSValue>& fields)
{
    return {fields.contains("name") ? std::optional(toText(fields.take("name"), "\"name\"")) : std::nullopt};
}

const Feature& featureOfSketch(const Document& document, ObjectId id)
{
    if (!isSketch(document, id))
        throw ScriptError{sketchOf(document, id).error()};
    return document.definitionOf(document.object(id)).features.front();
}

QJsonArray pointsToJson(const std::vector<Vec2>& points)
{
    QJsonArray list;
    for (const Vec2& point : points)
        list.append(QJsonArray{point.x(), point.y()});
    return list;
}

/// Sorted first, since a `QJsonObject` moves all later keys for each that it takes.
QJsonObject byName(const QJsonArray& entries, const std::function<QJsonValue(QJsonObject entry)>& spelt)
{
    QVariantMap map;
    for (const QJsonValue each : entries) {
        QJsonObject entry = each.toObject();
        const QString name = entry.take("name").toString();
        map.insert(name, spelt(entry));
    }
    return QJsonObject::fromVariantMap(map);
}

QJsonValue spellConstraint(const QJsonObject& entry)
{
    QJsonArray list = entry["of"].toArray();
    list.prepend(entry["kind"]);
    if (entry.contains("value"))
        list.append(entry["reference"].toBool() ? QJsonValue() : entry["value"]);
    return list;
}

void addAnalysis(QJsonObject& json, const Sketch& sketch)
{
    const figure::Solution solution = figure::solve(sketch.figure);
    QJsonArray free;
    for (std::size_t entity = 0; entity < solution.mobility.size(); ++entity)
        if (solution.mobility[entity].isFree)
            free.append(sketch.entityNotes[entity].name);
    QJsonArray redundant;
    for (const int constraint : solution.needless)
        redundant.append(sketch.constraintNotes[constraint].name);
    QVariantMap values;
    for (std::size_t place = 0; place < sketch.constraintNotes.size(); ++place)
        if (const figure::Constraint& constraint = solution.figure.constraints[place]; isDimension(constraint.kind))
            values.insert(sketch.constraintNotes[place].name, constraint.value);
    json["freedoms"] = solution.fault ? QJsonValue() : solution.freedoms;
    json["free"] = free;
    json["redundant"] = redundant;
    json["values"] = QJsonObject::fromVariantMap(values);
}

void addOutlines(QJsonObject& json, const Sketch& sketch)
{
    const figure::Outlines outlines = figure::outlinesOf(sketch.figure.entities);
    QJsonArray regions;
    for (const figure::Region& region : outlines.regions)
        regions.append(QJsonObject{{"area", region.area},
                                   {"point", pointsToJson({region.inside}).first()},
                                   {"holes", int(region.holes.size())},
                                   {"depth", region.depth}});
    json["regions"] = regions;
    json["looseEnds"] = pointsToJson(outlines.looseEnds);
}

} // namespace

QString DocApi::startObject(const FeatureKind& kind, const QJsonObject& params, const PropertyChanges& changes)
{
    const ObjectId id = ObjectId::create();
    commitOrThrow(workspace_, startingObject(kind, params, id, FeatureId::create(), changes));
    return id.text();
}

QString DocApi::plane(const QJSValue& params)
{
    return guarded([&] {
        QMap<QString, QJSValue> fields = toFields(params, "The parameters");
        const PropertyChanges changes = takeName(fields);
        return startObject(*findKind(planeFeature), toParams(fields), changes);
    });
}

QString DocApi::sketch(const QJSValue& params)
{
    return guarded([&] {
        QMap<QString, QJSValue> fields = toFields(params, "The parameters");
        const PropertyChanges changes = takeName(fields);
        const QJSValue entities = fields.take("entities");
        const QJSValue constraints = fields.take("constraints");
        const QJSValue on = fields.take("on");
        refuseRest(fields);
        const QJsonObject ground = on.isUndefined() ? QJsonObject() : toParams({{"on", on}});
        return startObject(*findKind(sketchFeature),
                           overlaidSketch(ground, entities, constraints, workspace_.document().parameters()), changes);
    });
}

void DocApi::editSketch(const QJSValue& sketch, const QJSValue& changes)
{
    guarded([&] {
        const Document& document = workspace_.document();
        const ObjectId id = toItem(workspace_, sketch).object;
        QMap<QString, QJSValue> fields = toFields(changes, "The changes");
        const QJSValue entities = fields.take("entities");
        const QJSValue constraints = fields.take("constraints");
        QJsonObject params =
            overlaidSketch(featureOfSketch(document, id).params, entities, constraints, document.parameters());
        if (fields.contains("on"))
            params["on"] = toParams({{"on", fields.take("on")}}).value("on");
        refuseRest(fields);
        commitOrThrow(workspace_, editingSketch(document, id, params, Text::tr("Edit Sketch")));
    });
}

void DocApi::dragSketch(const QJSValue& sketch, const QJSValue& point, const QJSValue& to)
{
    guarded([&] {
        const ObjectId id = toItem(workspace_, sketch).object;
        Sketch dragged = valueOrThrow(sketchOf(workspace_.document(), id));
        const QString name = toText(point, "The point");
        const figure::Ref held = valueOrThrow(refNamed(dragged, name));
        if (!dragged.figure.isPoint(held))
            throw ScriptError{QStringLiteral("\"%1\" is a curve. Name one of its points.").arg(name)};
        const auto target = numbersIn<2>(valueOrThrow(
            evaluated(QJsonValue::fromVariant(to.toVariant()), workspace_.document().parameters(), Quantity::Length)));
        if (!target || target->cwiseAbs().maxCoeff() > figure::largestNumber)
            throw ScriptError{QStringLiteral("The place to drag to must be two finite numbers.")};
        figure::Solution solution =
            figure::solve(figure::Drag(dragged.figure, {held}, dragged.figure.position(held)).moveTo(*target));
        if (solution.fault)
            throw ScriptError{dragged.wordsFor(*solution.fault)};
        dragged.figure = std::move(solution.figure);
        valueOrThrow(
            workspace_.edit(Text::tr("Drag"), [&](Document& document) { return storeSketch(document, id, dragged); }));
    });
}

QJsonValue DocApi::describeSketch(const QJSValue& sketch) const
{
    return guarded([&]() -> QJsonValue {
        const Document& document = workspace_.document();
        const ObjectId id = toItem(workspace_, sketch).object;
        const Feature& feature = featureOfSketch(document, id);
        const QJsonObject params = paramsInWorld(document, feature, {id});
        const Transform frame = frameOfGuide(document, id);
        QJsonObject json{
            {"on", params["on"]},
            {"origin", toJson(Vec3(frame.translation()))},
            {"xAxis", toJson(Vec3(frame.linear().col(0)))},
            {"yAxis", toJson(Vec3(frame.linear().col(1)))},
            {"normal", toJson(Vec3(frame.linear().col(2)))},
            {"entities", byName(params["entities"].toArray(), [](const QJsonObject& entry) { return entry; })},
            {"constraints", byName(params["constraints"].toArray(), spellConstraint)},
            {"status", feature.hasFailed ? "failed" : "ok"},
            {"message", feature.message}};
        const Sketch solved = valueOrThrow(sketchOf(document, id));
        addAnalysis(json, solved);
        addOutlines(json, solved);
        return json;
    });
}

} // namespace scriber
