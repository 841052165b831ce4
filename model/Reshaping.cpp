#include "model/Reshaping.h"

#include "model/JsonValues.h"
#include "model/Params.h"
#include "model/Placement.h"
#include "model/Regeneration.h"
#include "model/features/Primitive.h"

#include <unordered_set>

namespace scriber {
namespace {

Result<> checkSubjects(const Document& document, const std::vector<FeatureId>& subjects)
{
    for (const FeatureId subject : subjects) {
        const Definition* definition = document.definitionWith(subject);
        if (!definition || !definition->find(subject)->hasFailed)
            continue;
        QString part;
        for (const ObjectId id : subjects.size() > 1 ? document.parts() : std::vector<ObjectId>())
            if (document.object(id).definition == definition->id)
                part = QStringLiteral("\"%1\": ").arg(document.object(id).name);
        return failure(part + definition->find(subject)->message);
    }
    return {};
}

/// What was built for an earlier state of the document is in `earlier`, so another try is quick.
void tryRebuild(Workspace& workspace, JobQueue& jobs, const Reshape& reshape, const Document& earlier,
                const Done<Document>& done)
{
    const auto work = [reshape, earlier, base = workspace.history().current()](Kernel& kernel) {
        Document edited = base;
        return reshape.change(kernel, edited)
            .and_then([&] { return regenerate(kernel, edited, earlier); })
            .and_then([&] { return checkSubjects(edited, reshape.subjects); })
            .map([&] { return edited; });
    };
    jobs.submit<Document>(
        Text::tr("Building"), work,
        [&workspace, &jobs, reshape, done, stamp = workspace.history().stamp()](const Result<Document>& edited) {
            if (edited && workspace.history().stamp() != stamp)
                tryRebuild(workspace, jobs, reshape, *edited, done);
            else
                done(edited);
        });
}

/// Dimensions that stay as they are keep their expressions.
Result<> resizePrimitive(Feature& feature, const Primitive& primitive, const Vec3& size)
{
    return primitive.resized(feature.values, size).map([&](const QJsonObject& values) {
        for (const Dimension& dimension : primitive.dimensions)
            if (dimension.in(values) != dimension.in(feature.values))
                dimension.setIn(feature.params, dimension.in(values));
    });
}

Result<> scalePart(Definition& definition, const QString& name, const Vec3& size)
{
    // A second change of size edits the step that the first one added.
    const Feature& last = definition.features[definition.reach() - 1];
    const bool isScaled = last.kind == scaleFeature && last.isInForce();
    const Vec3 unscaled = (isScaled ? last.input : last.result)->bounds().sizes();
    Vec3 factors = Vec3::Ones();
    for (int axis = 0; axis < 3; ++axis) {
        const bool isFlat = unscaled[axis] < 1e-7;
        if (isFlat && size[axis] > 1e-7)
            return failure(
                Text::tr("\"%1\" is flat along %2, so it cannot be scaled that way.").arg(name, QChar(u'X' + axis)));
        if (!isFlat && !(size[axis] > 0))
            return failure(Text::tr("A size must be more than zero."));
        factors[axis] = isFlat ? 1 : size[axis] / unscaled[axis];
    }
    Feature& step = isScaled ? *definition.find(last.id) : definition.add({FeatureId::create(), scaleFeature});
    step.params = {{"factors", toJson(factors)}};
    return valuesOf(scaleFeature, step.params, {}).map([](const QJsonObject&) {});
}

} // namespace

void rebuild(Workspace& workspace, JobQueue& jobs, const Reshape& reshape, const Done<Document>& done)
{
    tryRebuild(workspace, jobs, reshape, {}, done);
}

void commitReshape(Workspace& workspace, const Result<Reshape>& reshape, const Done<>& done)
{
    if (!reshape) {
        done(failure(reshape.error()));
        return;
    }
    rebuild(workspace, workspace.jobs(), *reshape,
            [&workspace, label = reshape->label, done](const Result<Document>& edited) {
                done(edited.map([&](const Document& document) { workspace.commit(label, document); }));
            });
}

tl::unexpected<QString> targetIsGone()
{
    return failure(Text::tr("The part changed while this edit was being built, so the edit was dropped."));
}

Result<> resizeParts(Document& document, const SizeChanges& sizes)
{
    std::unordered_set<DefinitionId> seen;
    for (const auto& [id, worldSize] : sizes) {
        const Object* object = document.find(id);
        if (!object)
            return targetIsGone();
        if (object->isGroup())
            return failure(Text::tr("\"%1\" is a group, whose size follows from its parts.").arg(object->name));
        if (!seen.insert(object->definition).second)
            continue;
        Definition definition = document.definitionOf(*object);
        const Vec3 size = worldSize / scaleOf(document.worldPlacement(id));
        const Primitive* primitive = definition.reach() == 1 ? findPrimitive(definition.features[0].kind) : nullptr;
        const Result<> resized = primitive ? resizePrimitive(definition.features[0], *primitive, size)
                                           : scalePart(definition, object->name, size);
        if (!resized)
            return resized;
        document.define(std::move(definition));
    }
    return {};
}

} // namespace scriber
