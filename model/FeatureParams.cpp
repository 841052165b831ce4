#include "model/FeatureParams.h"

#include "model/JsonValues.h"
#include "model/Params.h"
#include "model/features/Operation.h"
#include "model/features/Primitive.h"

namespace scriber {
namespace {

QJsonArray onFace(const QJsonValue& point, const Transform& toFace)
{
    QJsonArray mapped = transformed(point.toArray(), toFace);
    mapped.removeLast();
    return mapped;
}

/// `at` becomes `offset`, and a polygon's points in the world become offsets from there.
Result<> placeOnFace(Kernel& kernel, const Feature& feature, const Body& input, QJsonObject& changes,
                     const Transform& world)
{
    const QJsonValue at = changes.take("at");
    QJsonArray points = valueAt(changes, "polygon.points").toArray();
    if (!at.isUndefined() && !isTriple(at))
        return failure(Text::tr("\"at\" must be a point: three numbers."));
    if (at.isUndefined() && std::ranges::none_of(std::as_const(points), isTriple))
        return {};
    return kernel.call(SiteRequest{inputOf(input), feature.faces.front()}).map([&](const Site& site) {
        const Transform toFace = (world * site.frame).inverse();
        if (!at.isUndefined() && !changes.contains("offset"))
            changes["offset"] = onFace(at, toFace);
        const QJsonValue kept = changes.contains("offset") ? changes.value("offset") : feature.values["offset"];
        const Vec2 offset = numbersIn<2>(kept).value_or(Vec2::Zero());
        for (QJsonValueRef point : points)
            if (isTriple(point))
                point = onFace(point, Eigen::Translation3d(-offset.x(), -offset.y(), 0) * toFace);
        if (!points.empty())
            setValueAt(changes, "polygon.points", points);
    });
}

} // namespace

Result<> changeParams(Kernel& kernel, Feature& feature, const Body* input, QJsonObject changes, const Transform& world)
{
    if (feature.kind == importFeature || feature.kind == meshFeature)
        return failure(Text::tr("A feature of the kind \"%1\" has no parameters to edit.").arg(feature.kind));
    const Operation* operation = findOperation(feature.kind);
    if (!operation) {
        for (auto change = changes.begin(); change != changes.end(); ++change)
            feature.params[change.key()] = change.value();
        return {};
    }
    if (operation->isPlaced())
        if (const Result<> placed = placeOnFace(kernel, feature, *input, changes, world); !placed)
            return placed;
    return operation->changed(feature.params, withVectorsMapped(changes, world.inverse()))
        .map([&](const QJsonObject& params) { feature.params = params; });
}

QJsonObject paramsInWorld(const Feature& feature, const Transform& world)
{
    return withVectorsMapped(feature.params, world);
}

QJsonObject listedParams(const Feature& feature, const Transform& world)
{
    QJsonObject params = paramsInWorld(feature, world);
    if (const auto offset = numbersIn<2>(feature.values["offset"])) {
        params["at"] = transformed({offset->x(), offset->y(), 0}, world * feature.frame);
        if (numbersIn<2>(params["offset"]))
            params.remove("offset");
    }
    return params;
}

} // namespace scriber
