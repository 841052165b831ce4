#include "model/edits/SketchEdits.h"

#include "model/document/DocumentJson.h"
#include "model/document/Operands.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/FeaturePicks.h"
#include "model/sketch/SketchJson.h"
#include "model/workspace/GuideBuilding.h"

namespace scriber {
namespace {

tl::unexpected<QString> notASketch(const Document& document, ObjectId id)
{
    const Object* object = document.find(id);
    return failure(object ? Text::tr("\"%1\" is not a sketch.").arg(object->name)
                          : Text::tr("The sketch no longer exists."));
}

} // namespace

const Guide* guideOf(const Document& document, ObjectId id)
{
    const Object* object = document.find(id);
    return object && document.isGuide(*object) ? document.bodyOf(*object)->shape().guide.get() : nullptr;
}

bool isSketch(const Document& document, ObjectId id)
{
    const Guide* guide = guideOf(document, id);
    return guide && !guide->isPlane;
}

Transform frameOfGuide(const Document& document, ObjectId id)
{
    return guideOf(document, id)->frameIn(document.worldPlacement(id));
}

Result<Sketch> sketchOf(const Document& document, ObjectId id)
{
    if (!isSketch(document, id))
        return notASketch(document, id);
    return sketchIn(document.definitionOf(document.object(id)).features.front().params, document.parameters());
}

Result<Reshape> addingSketch(const QJsonValue& on, const Sketch& sketch, ObjectId id, const QString& name)
{
    QJsonObject params = paramsOf(sketch);
    params["on"] = on;
    return startingObject(*findKind(sketchFeature), params, id, FeatureId::create(),
                          {name.isEmpty() ? std::nullopt : std::optional(name)});
}

Result<> storeSketch(Document& document, ObjectId id, const Sketch& solved)
{
    if (!isSketch(document, id))
        return notASketch(document, id);
    Definition definition = document.definitionOf(document.object(id));
    Feature& feature = definition.features.front();
    return checkEntityCount(solved.entityNotes.size())
        .and_then([&] { return takeSolved(feature, solved, document.parameters()); })
        .and_then([&] { return settlePicks(feature); })
        .map([&] { document.define(definition); });
}

Result<Reshape> editingSketch(const Document& document, ObjectId id, const QJsonObject& params, const QString& label)
{
    if (!isSketch(document, id))
        return notASketch(document, id);
    const QJsonObject known = document.definitionOf(document.object(id)).features.front().params;
    return Reshape{label, [id, params, known](Kernel& kernel, Document& edited) -> Result<> {
                       const Feature* feature =
                           isSketch(edited, id) ? &edited.definitionOf(edited.object(id)).features.front() : nullptr;
                       // The new lists would undo whatever has been drawn meanwhile.
                       if (!feature || feature->params != known)
                           return targetIsGone();
                       return editingFeature(edited, feature->id, params, {id}).and_then([&](const Reshape& edit) {
                           return edit.change(kernel, edited);
                       });
                   }};
}

QJsonObject withProjections(Sketch sketch, const std::vector<Item>& items, bool areConstruction)
{
    QJsonObject params = paramsOf(sketch);
    QJsonArray entities = params.value("entities").toArray();
    for (const Item& item : items)
        entities.append(QJsonObject{{"name", QStringLiteral("projection%1").arg(++sketch.issued)},
                                    {"project", toJson(item)},
                                    {"construction", areConstruction}});
    params["entities"] = entities;
    params["issued"] = sketch.issued;
    return params;
}

} // namespace scriber
