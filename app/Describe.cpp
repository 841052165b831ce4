#include "app/Describe.h"

#include "app/Json.h"
#include "model/Placement.h"
#include "model/kernel/Await.h"

namespace scriber {
namespace {

Result<> measure(Workspace& workspace, const std::vector<PlacedBody>& placed)
{
    return await([&](Done<> done) { workspace.measurer().measure(bodiesOf(placed), std::move(done)); });
}

std::vector<PlacedBody> bodiesUnder(const Workspace& workspace, ObjectId id)
{
    return placedBodies(workspace.scene(), slotsUnder(workspace, {id}));
}

Result<bool> areValid(Workspace& workspace, const std::vector<PlacedBody>& placed)
{
    for (const PlacedBody& each : placed) {
        const auto valid =
            await<bool>([&](Done<bool> done) { workspace.measurer().validate(each.body, std::move(done)); });
        if (!valid || !*valid)
            return valid;
    }
    return true;
}

QJsonObject describeFace(const Scene& scene, const Item& face)
{
    const FaceFacts facts = *factsOf(scene, face);
    QJsonObject json = toJson(face);
    json["type"] = nameOf(facts.type);
    json["area"] = facts.area;
    json["centroid"] = toJson(facts.centroid);
    json["color"] = colorOf(scene, face).text();
    if (facts.normal)
        json["normal"] = toJson(*facts.normal);
    if (facts.axis)
        json["axis"] = toJson(*facts.axis);
    if (facts.diameter)
        json["diameter"] = *facts.diameter;
    return json;
}

QJsonObject describeObject(const Workspace& workspace, ObjectId id, const Measures& measures, bool valid)
{
    const Document& document = workspace.document();
    const Object& object = document.object(id);
    QJsonObject json = toJson(Item{id, {}});
    json["name"] = object.name;
    json["kind"] = object.isGroup() ? QStringLiteral("group") : document.definitionOf(object).features.front().kind;
    json["parent"] = object.parent ? QJsonValue(object.parent.text()) : QJsonValue::Null;
    json["visible"] = object.visible;
    json["pickable"] = object.pickable;
    json["position"] = toJson(positionOf(document, id));
    json["size"] = toJson(sizeOf(document, id));
    json["rotation"] = toJson(anglesOf(document.worldPlacement(id).linear()));
    json["color"] =
        (object.isGroup() ? object.color.value_or(defaultPartColor) : colorOf(workspace.scene(), {id, {}})).text();
    json["bbox"] = toJson(measures.box);
    json["volume"] = measures.amounts.volume;
    json["area"] = measures.amounts.area;
    json["valid"] = valid;
    return json;
}

} // namespace

Result<Measures> measuresOf(Workspace& workspace, ObjectId id)
{
    const std::vector<PlacedBody> placed = bodiesUnder(workspace, id);
    return measure(workspace, placed)
        .and_then(
            [&] { return await<Box3>([&](Done<Box3> done) { workspace.measurer().bound(placed, std::move(done)); }); })
        .map([&](const Box3& box) { return Measures{*amountsOf(placed), box}; });
}

Result<QJsonObject> describe(Workspace& workspace, const Item& item)
{
    if (item.isFace())
        return measure(workspace, bodiesUnder(workspace, item.object)).map([&] {
            return describeFace(workspace.scene(), item);
        });
    return measuresOf(workspace, item.object).and_then([&](const Measures& measures) {
        return areValid(workspace, bodiesUnder(workspace, item.object)).map([&](bool valid) {
            return describeObject(workspace, item.object, measures, valid);
        });
    });
}

} // namespace scriber
