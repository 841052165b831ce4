#include "model/Reshaping.h"

#include "model/Arranging.h"
#include "model/JsonValues.h"
#include "model/Placement.h"
#include "model/PlainMesh.h"
#include "model/features/Primitive.h"

#include <unordered_set>

namespace scriber {
namespace {

/// A definition as it was when work on it began, and the features that it is to have.
struct Rebuild {
    Definition before;
    std::vector<Feature> features;
    std::size_t firstChanged = 0;
};

Result<BodyData> scaled(Kernel& kernel, const Body& body, const Vec3& factors)
{
    const Vec3 centre = body.bounds().center();
    if (!body.shape().brep.isEmpty())
        return kernel.call(ScaleRequest{body.shape().brep, body.faces(), centre, factors}).map([&](BodyData data) {
            data.shape.color = body.shape().color;
            const Vec3 half = body.bounds().sizes().cwiseProduct(factors) / 2;
            data.shape.bounds = Box3(centre - half, centre + half);
            return data;
        });
    std::vector<Vec3> vertices = body.mesh().vertices();
    for (Vec3& vertex : vertices)
        vertex = centre + (vertex - centre).cwiseProduct(factors);
    return plainMeshData(vertices, body.mesh().triangles());
}

Result<QJsonObject> scaleParams(const std::optional<Vec3>& factors)
{
    if (!factors || factors->minCoeff() < 1e-6 || factors->maxCoeff() > 1e6)
        return failure(QStringLiteral("A scale step takes three factors, each from a millionth to a million."));
    return QJsonObject{{"factors", toJson(*factors)}};
}

Result<Rebuild> rebuildForSize(const Document& document, ObjectId id, const Vec3& worldSize)
{
    const Object& object = document.object(id);
    if (object.isGroup())
        return failure(QStringLiteral("\"%1\" is a group, whose size follows from its parts.").arg(object.name));
    const Definition& definition = document.definitionOf(object);
    Rebuild rebuild{definition, definition.features, definition.features.size() - 1};
    Feature& last = rebuild.features.back();
    const Vec3 size = worldSize / scaleOf(document.worldPlacement(id));
    if (const Primitive* primitive = findPrimitive(last.kind))
        return primitive->resized(last.params, size).map([&](const QJsonObject& params) {
            last.params = params;
            return rebuild;
        });

    // A second change of size edits the step that the first one added.
    if (last.kind != scaleFeature) {
        rebuild.features.push_back({FeatureId::create(), scaleFeature, {}, {}});
        ++rebuild.firstChanged;
    }
    const Vec3 unscaled = rebuild.features[rebuild.firstChanged - 1].result->bounds().sizes();
    Vec3 factors = Vec3::Ones();
    for (int axis = 0; axis < 3; ++axis) {
        const bool isFlat = unscaled[axis] < 1e-7;
        if (isFlat && size[axis] > 1e-7)
            return failure(QStringLiteral("\"%1\" is flat along %2, so it cannot be scaled that way.")
                               .arg(object.name, QChar(u'X' + axis)));
        if (!isFlat && !(size[axis] > 0))
            return failure(QStringLiteral("A size must be more than zero."));
        factors[axis] = isFlat ? 1 : size[axis] / unscaled[axis];
    }
    return scaleParams(factors).map([&](const QJsonObject& params) {
        rebuild.features.back().params = params;
        return rebuild;
    });
}

void rebuildAll(Workspace& workspace, const std::vector<Rebuild>& rebuilds, const Done<Document>& done)
{
    using Definitions = std::vector<Definition>;
    const auto work = [rebuilds](Kernel& kernel) -> Result<Definitions> {
        Definitions rebuilt;
        for (const Rebuild& each : rebuilds) {
            const auto features = regenerate(kernel, each.features, each.firstChanged);
            if (!features)
                return failure(features.error());
            rebuilt.push_back({each.before.id, *features});
        }
        return rebuilt;
    };
    const auto merge = [&workspace, rebuilds](const Definitions& rebuilt) -> Result<Document> {
        Document document = workspace.history().current();
        for (std::size_t i = 0; i < rebuilt.size(); ++i) {
            const Definition* now = document.findDefinition(rebuilt[i].id);
            if (!now || now->body() != rebuilds[i].before.body())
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

Result<QJsonObject> changedParams(const Feature& feature, const QJsonObject& changes)
{
    if (const Primitive* primitive = findPrimitive(feature.kind))
        return primitive->changed(feature.params, changes);
    if (feature.kind == scaleFeature)
        return scaleParams(changes.size() == 1 ? numbersIn<3>(changes["factors"]) : std::nullopt);
    return failure(QStringLiteral("A feature of the kind \"%1\" has no parameters to edit.").arg(feature.kind));
}

Result<> editPattern(Workspace& workspace, FeatureId feature, const QJsonObject& params)
{
    Document document = workspace.document();
    ObjectId host;
    document.forEachBelow({}, [&](const Object& object) {
        if (object.pattern && object.pattern->id == feature)
            host = object.id;
    });
    if (!host)
        return failure(QStringLiteral("The document has no feature %1.").arg(feature.text()));
    return setPattern(document, host, params).map([&] { workspace.commit(QStringLiteral("Edit Pattern"), document); });
}

} // namespace

Result<std::vector<Feature>> regenerate(Kernel& kernel, std::vector<Feature> features, std::size_t first)
{
    for (std::size_t index = first; index < features.size(); ++index) {
        Feature& feature = features[index];
        Result<BodyData> data = feature.kind == scaleFeature
                                    ? scaled(kernel, *features[index - 1].result,
                                             numbersIn<3>(feature.params["factors"]).value_or(Vec3::Ones()))
                                    : kernel.call(BuildRequest{feature.kind, feature.params});
        if (!data)
            return failure(data.error());
        feature.result = std::make_shared<const Body>(std::move(*data));
    }
    return features;
}

void resizeParts(Workspace& workspace, const SizeChanges& sizes, const Done<Document>& done)
{
    std::vector<Rebuild> rebuilds;
    std::unordered_set<DefinitionId> seen;
    for (const auto& [id, size] : sizes) {
        const Result<Rebuild> rebuild = rebuildForSize(workspace.document(), id, size);
        if (!rebuild) {
            done(failure(rebuild.error()));
            return;
        }
        if (seen.insert(rebuild->before.id).second)
            rebuilds.push_back(*rebuild);
    }
    rebuildAll(workspace, rebuilds, done);
}

void editFeature(Workspace& workspace, FeatureId feature, const QJsonObject& params, const Done<>& done)
{
    std::optional<Rebuild> rebuild;
    workspace.document().forEachDefinition([&](const Definition& definition) {
        if (const auto found = std::ranges::find(definition.features, feature, &Feature::id);
            found != definition.features.end())
            rebuild = Rebuild{definition, definition.features, std::size_t(found - definition.features.begin())};
    });
    if (!rebuild) {
        done(editPattern(workspace, feature, params));
        return;
    }
    Feature& edited = rebuild->features[rebuild->firstChanged];
    const Result<QJsonObject> all = changedParams(edited, params);
    if (!all || *all == edited.params) {
        done(all.map([](const QJsonObject&) {}));
        return;
    }
    edited.params = *all;
    rebuildAll(workspace, {*rebuild}, [&workspace, done](const Result<Document>& next) {
        done(
            next.map([&](const Document& document) { workspace.commit(QStringLiteral("Edit Dimensions"), document); }));
    });
}

} // namespace scriber
