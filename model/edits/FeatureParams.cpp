#include "model/edits/FeatureParams.h"

#include "model/base/JsonValues.h"
#include "model/document/Placement.h"
#include "model/edits/FeaturePicks.h"
#include "model/features/Standing.h"
#include "model/jobs/Kernel.h"

namespace scriber {
namespace {

const QStringList keysThatHold = placeKeys + QStringList("places");

QJsonArray onFace(const QJsonValue& point, const Transform& toFace)
{
    QJsonArray mapped = transformed(point.toArray(), toFace);
    mapped.removeLast();
    return mapped;
}

/// Where it stood when it was last built, in its face's frame.
Vec2 firstSpotOf(const Feature& feature)
{
    return feature.spots.empty() ? offsetOf(feature.values, feature.frame) : feature.spots.front();
}

/// Likewise, in its part's frame.
Vec3 standingPointOf(const Feature& feature)
{
    const Vec2 offset = firstSpotOf(feature);
    return feature.frame * Vec3(offset.x(), offset.y(), 0);
}

bool givesPlace(const QJsonObject& changes)
{
    return std::ranges::any_of(keysThatHold,
                               [&](const QString& key) { return changes.contains(key) && !changes[key].isNull(); });
}

/// Leaves in `changes` at most one of `offset` and `at`.
void settlePlace(const Feature& feature, QJsonObject& changes, const Transform& world)
{
    const bool isUprooted = std::ranges::any_of(
        keysThatHold, [&](const QString& key) { return feature.params.contains(key) && changes.value(key).isNull(); });
    // `listedParams` gives `at` for any feature, and a script may hand it back among other changes.
    const auto at = numbersIn<3>(changes.value("at"));
    const bool isHandedBack =
        at && changes.size() > 1 && !feature.values.empty() && (*at - world * standingPointOf(feature)).norm() < 1e-9;
    if (changes.value("offset").isArray() || (isHandedBack && !isUprooted))
        changes.remove("at");
    // When what held it is taken away, the feature keeps its place as an offset from the middle of its face.
    if (isUprooted && !changes.contains("offset") && !givesPlace(changes))
        changes["offset"] = QJsonArray{firstSpotOf(feature).x(), firstSpotOf(feature).y()};
}

/// Turns a polygon's points in the world into offsets from the feature's place. With `pins`, it also sets `at` to that
/// place.
Result<> placePolygon(Kernel& kernel, const Feature& feature, const FeatureInput& input, QJsonObject& changes,
                      const Transform& world, const Parameters& parameters, bool pins)
{
    const Fields& fields = feature.kind->fields;
    const auto outline = std::ranges::find(fields, Field::Outline, &Field::type);
    QJsonArray points = outline == fields.end() ? QJsonArray() : valueAt(changes, outline->path).toArray();
    if (std::ranges::none_of(std::as_const(points), isTriple))
        return {};
    const QJsonObject own = withVectorsMapped(fields, changes, world.inverse());
    const bool isMoved = isTriple(own["at"]) || own["offset"].isArray();
    if (!isMoved && (givesPlace(own) || feature.params.contains("from") || feature.params.contains("places")))
        return failure(
            Text::tr(R"(With "from" or "places", give each corner as two numbers, measured from the place.)"));
    return evaluated(fields, isMoved ? own : feature.params, parameters).and_then([&](const QJsonObject& values) {
        const auto siteOn = [&](const BodyPtr& body) {
            return kernel.call(SiteRequest{inputOf(*body), feature.faces.front()});
        };
        return input().and_then(siteOn).map([&](const Site& site) {
            const Vec2 offset = offsetOf(values, site.frame);
            const Transform stand = world * site.frame * Eigen::Translation3d(offset.x(), offset.y(), 0);
            for (QJsonValueRef point : points)
                if (isTriple(point))
                    point = onFace(point, stand.inverse());
            setValueAt(changes, outline->path, points);
            if (pins)
                changes["at"] = toJson(Vec3(stand.translation()));
        });
    });
}

} // namespace

Result<> changeParams(Kernel& kernel, Feature& feature, const FeatureInput& input, QJsonObject changes,
                      const Transform& world, const Parameters& parameters)
{
    const FeatureKind& kind = *feature.kind;
    if (kind.isGiven())
        return failure(Text::tr("A feature of the kind \"%1\" has no parameters to edit.").arg(kind.name));
    if (kind.isPlaced()) {
        if (const QJsonValue at = changes.value("at"); !at.isUndefined() && !at.isNull() && !isTriple(at))
            return failure(Text::tr("\"at\" must be a point: three numbers."));
        const bool hasNoPlace = feature.params.empty() && !changes.contains("offset") && !changes.contains("at");
        settlePlace(feature, changes, world);
        if (const Result<> placed = placePolygon(kernel, feature, input, changes, world, parameters, hasNoPlace);
            !placed)
            return placed;
    }
    return kind.changed(feature.params, withVectorsMapped(kind.fields, changes, world.inverse()))
        .map([&](const QJsonObject& params) { feature.params = params; });
}

QJsonObject paramsInWorld(const Document& document, const Feature& feature, const Item& placement)
{
    return withItems(feature, withVectorsMapped(feature.kind->fields, feature.params, worldOf(document, placement)),
                     document, placement);
}

QJsonObject listedParams(const Document& document, const Feature& feature, const Item& placement)
{
    QJsonObject params = paramsInWorld(document, feature, placement);
    if (feature.kind->isPlaced() && givesPlace(feature.values) && !feature.values.contains("places")) {
        params["at"] = transformed(toJson(standingPointOf(feature)), worldOf(document, placement));
        if (numbersIn<2>(params.value("offset")))
            params.remove("offset");
    }
    return params;
}

} // namespace scriber
