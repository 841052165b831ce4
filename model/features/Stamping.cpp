#include "model/features/Stamping.h"

#include "model/features/Standing.h"
#include "model/features/UpTo.h"
#include "model/occt/Measurement.h"

namespace scriber {
namespace {

bool isRaised(const Build& build)
{
    return build.kind->arrow.sense > 0;
}

QString roleOfPlace(int number)
{
    return QStringLiteral("place%1").arg(number);
}

bool goesUpToFace(const Build& build)
{
    return build.values["upTo"].isObject();
}

/// Enough to pass through the part, and through the face that it goes up to.
double longestStamp(const Build& build)
{
    if (!goesUpToFace(build))
        return build.throughDepth();
    return 1.1 * std::sqrt(looseBox(compoundOf({build.body.shape, build.picked("upTo")})).SquareExtent());
}

/// Adds the depth of one that ends on a parallel plane, and of a pad that reaches as far as the part does.
Result<QJsonObject> withDepthSettled(const Build& build)
{
    constexpr double least = 1e-4;
    const FeatureKind& kind = *build.kind;
    QJsonObject values = build.values;
    if (values.contains("through") && isRaised(build)) {
        const double reach = boxIn(build.frame, build.body.shape).max().z();
        if (reach < least)
            return failure(Text::tr("None of the part lies beyond this face, so there is nothing to go through."));
        values["depth"] = reach;
    }
    if (!goesUpToFace(build))
        return values;
    const TopoDS_Face limit = TopoDS::Face(build.picked("upTo"));
    const auto [point, normal] = pointInside(limit);
    if (!isFlat(limit) || normal.cross(Vec3(build.frame.linear().col(2))).norm() > 1e-9)
        return values;
    const double depth = kind.arrow.sense * (build.frame.inverse() * point).z();
    if (depth < least)
        return failure(Text::tr("The face to go up to does not lie ahead of the %1.").arg(kind.name));
    values["depth"] = depth;
    return (kind.checkTogether ? kind.checkTogether(values) : Result<>()).map([&] { return values; });
}

/// Cuts a long stamp off where it meets the next faces of the part, or the face that it goes up to.
Result<NamedShape> trimmedStamp(const Build& build, const NamedShape& stamp)
{
    const Trimming trimming{build.frame, build.name(isRaised(build) ? "top" : "floor")};
    const std::optional<NamedShape> trimmed =
        goesUpToFace(build) ? trimming.atFace(stamp, TopoDS::Face(build.picked("upTo")), 2 * longestStamp(build))
                            : trimming.atNext(stamp, build, isRaised(build) ? Boolean::Add : Boolean::Remove);
    if (!trimmed)
        return failure(Text::tr("Not all of the %1 meets the face that it should go up to.").arg(build.kind->name));
    return *trimmed;
}

/// Of several places, the number of one that left none of these faces. 0 if there is none.
int placeWithNoFace(const Build& build, const QStringList& names)
{
    const QList<QJsonObject> places = placesOf(build.values);
    for (const QJsonObject& place : places) {
        const int number = place["number"].toInt();
        const auto isItsOwn = [&, start = build.name(roleOfPlace(number)) + u'('](const QString& name) {
            return number == 1 ? tagOf(name) == build.tag && !name.startsWith(build.name("place"))
                               : name.startsWith(start);
        };
        if (places.size() > 1 && std::ranges::none_of(names, isItsOwn))
            return number;
    }
    return 0;
}

} // namespace

Result<std::vector<Stamp>> placedStamps(const Build& build)
{
    const Result<QJsonObject> values = withDepthSettled(build);
    if (!values)
        return failure(values.error());
    const Result<Stamp> stamp = build.kind->stamp(*values, build.tag, longestStamp(build));
    if (!stamp)
        return failure(stamp.error());
    const bool needsTrimming = values->contains("upTo") && !values->contains("depth");
    const QList<QJsonObject> places = placesOf(*values);
    std::vector<Stamp> stamps;
    for (const Vec2& spot : build.spots) {
        const NamedShape placed = stamp->shape.placed(build.frame * Eigen::Translation3d(spot.x(), spot.y(), 0) *
                                                      Eigen::AngleAxisd(radians(build.number("angle")), Vec3::UnitZ()));
        const Result<NamedShape> shape = needsTrimming ? trimmedStamp(build, placed) : placed;
        if (!shape)
            return failure(shape.error());
        const int number = places.value(std::ssize(stamps))["number"].toInt();
        stamps.push_back({number == 1 ? *shape : shape->reborn(build.tag, roleOfPlace(number)), stamp->boolean});
    }
    return stamps;
}

QString wordsForMissingThePart(const FeatureKind& kind)
{
    return Text::tr("The %1 misses the part.").arg(kind.name);
}

Result<> checkStampedFaces(Build& build, const QStringList& names)
{
    if (const int number = placeWithNoFace(build, names); number > 0)
        return failure(Text::tr("The %1 misses the part at place %2.").arg(build.kind->name).arg(number));
    const auto isStart = [mouth = build.name("mouth"), base = build.name("base")](const QString& name) {
        return name.contains(mouth) || name.contains(base);
    };
    if (!isRaised(build) && std::ranges::any_of(names, isStart))
        build.note = Text::tr("The %1 starts under other material.").arg(build.kind->name);
    return {};
}

Result<Checked> applyStamp(Build& build)
{
    const FeatureKind& kind = *build.kind;
    if (!build.values.contains(kind.fields[0].path))
        build.misfit =
            Text::tr("The %1 cannot be made here. It may just touch an edge or another face.").arg(kind.name);
    for (auto spot = build.spots.begin(); spot != build.spots.end(); ++spot)
        if (std::any_of(build.spots.begin(), spot, [&](const Vec2& other) { return (other - *spot).norm() < 1e-6; }))
            return failure(Text::tr("Two of its places are the same."));

    const QString misses = wordsForMissingThePart(kind);
    return placedStamps(build)
        .and_then([&](const std::vector<Stamp>& stamps) {
            std::vector<NamedShape> shapes;
            std::ranges::transform(stamps, std::back_inserter(shapes), &Stamp::shape);
            return build.apply(stamps.front().boolean, shapes, misses);
        })
        .and_then([&](const Checked& result) -> Result<Checked> {
            if (isRaised(build) && solidsOf(result.named.shape).size() > solidsOf(build.body.shape).size())
                return failure(misses);
            return checkStampedFaces(build, result.named.namesOf(facesOf(result.named.shape))).map([&] {
                return result;
            });
        });
}

} // namespace scriber
