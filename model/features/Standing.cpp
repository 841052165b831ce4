#include "model/features/Standing.h"

#include "model/base/JsonValues.h"
#include "model/features/Picks.h"
#include "model/shape/EdgeGraph.h"
#include "model/shape/FaceName.h"

namespace scriber {
namespace {

Result<> checkPlace(const QJsonObject& place)
{
    if (place.size() == 2 && place.contains("from"))
        return checkAnchor(place["from"]);
    if (place.size() == 2 && place.contains("at"))
        return Field{{}, Text::tr("At"), Field::Point, QJsonArray{0, 0, 0}}.check(place["at"]);
    if (place.size() == 2 && place.contains("offset"))
        return Field{{}, Text::tr("From the face's centre"), Field::Length, QJsonArray{0, 0}, Field::Any}.check(
            place["offset"]);
    return failure(Text::tr("A place is a point, or has one of offset, at, from."));
}

} // namespace

FeatureKind standingOnFace(FeatureKind kind)
{
    kind.fields.insert(
        kind.fields.end(),
        {{.path = "upTo", .label = Text::tr("Up to"), .type = Field::Pick, .words = {"next"}},
         {"offset", Text::tr("From the face's centre"), Field::Length, QJsonArray{0, 0}, Field::Any, true},
         {"at", Text::tr("At"), Field::Point, QJsonArray{0, 0, 0}},
         {"from", Text::tr("From"), Field::Anchor},
         {"places", Text::tr("Places"), Field::Places}});
    kind.choices.push_back({{{Text::tr("From the Centre"), {"offset"}},
                             {Text::tr("At a Point"), {"at"}},
                             {Text::tr("From Two Edges"), {"from"}},
                             {Text::tr("Places"), {"places"}}}});
    return kind;
}

bool endsOnThePart(const FeatureKind& kind, const QJsonObject& params)
{
    return params.contains("upTo") || (params.contains("through") && kind.arrow.sense > 0);
}

QSet<QString> tagsIn(const Element& element)
{
    QSet<QString> tags;
    for (const QString& face : element.kind == Element::Face ? QStringList(element.name) : EdgeName(element.name).faces)
        tags.insert(tagOf(face));
    return tags;
}

bool isFoundByNameAlone(const QString& face, const QStringList& faces)
{
    const auto isPiece = [&](const QString& each) { return isWithinFace(each, face); };
    return !face.contains(QStringLiteral("~#")) && (faces.contains(face) || std::ranges::count_if(faces, isPiece) > 1);
}

QList<QJsonObject> placesOf(const QJsonObject& params)
{
    QList<QJsonObject> places;
    for (const QJsonValue place : params["places"].toArray())
        places.append(place.toObject());
    if (!places.empty())
        return places;
    QJsonObject only{{"number", 1}};
    for (const QString& key : placeKeys)
        if (params.contains(key))
            only[key] = params[key];
    return {only};
}

QJsonObject withPlaces(QJsonObject params, const QList<QJsonObject>& places)
{
    const bool isPlain = places.size() == 1 && places[0]["number"] == 1;
    params.remove("places");
    for (const QString& key : placeKeys) {
        params.remove(key);
        if (isPlain && places[0].contains(key))
            params[key] = places[0][key];
    }
    if (isPlain)
        return params;
    QJsonArray list;
    for (const QJsonObject& place : places)
        list.append(place);
    params["places"] = list;
    return params;
}

QJsonArray numberedPlaces(const QJsonArray& given, int lastIssued)
{
    qint64 last = 0;
    for (const QJsonValue place : given)
        if (place.toObject().contains("number"))
            last = std::max<qint64>({last, lastIssued, place["number"].toInt()});
    QJsonArray places;
    for (const QJsonValue each : given) {
        QJsonObject place = isTriple(each) ? QJsonObject{{"at", each}} : each.toObject();
        if (!place.contains("number"))
            place["number"] = ++last;
        places.append(place);
    }
    return places;
}

Result<> checkAnchor(const QJsonValue& from)
{
    const QJsonArray pairs = from.toArray();
    const auto isPair = [](const QJsonValue& pair) { return pair.toArray().size() == 2 && numberOfPick(pair[0]) > 0; };
    if (numberOfPick(from) > 0)
        return {};
    if (pairs.size() != 2 || !std::ranges::all_of(pairs, isPair))
        return failure(Text::tr("\"from\" must be a circular edge, or two pairs of a straight edge and a distance."));
    const Field distance{{}, Text::tr("The distance from an edge"), Field::Length, 0, Field::Any};
    return distance.check(from[0][1]).and_then([&] { return distance.check(from[1][1]); });
}

Result<> checkPlaces(const QJsonValue& places)
{
    constexpr qsizetype mostPlaces = 1000;
    const QJsonArray list = places.toArray();
    if (list.empty() || list.size() > mostPlaces)
        return failure(Text::tr("\"places\" must be a list of 1 to 1,000 places."));
    QSet<int> numbers;
    for (const QJsonValue place : list) {
        const int number = place["number"].toInt();
        if (number < 1 || number > mostPlaces * mostPlaces || numbers.contains(number))
            return failure(Text::tr("Each place needs a number of its own, from 1 on."));
        numbers.insert(number);
        if (const Result<> valid = checkPlace(place.toObject()); !valid)
            return valid;
    }
    return {};
}

Vec2 offsetOf(const QJsonObject& place, const Transform& frame)
{
    if (const auto at = numbersIn<3>(place["at"]))
        return (frame.inverse() * *at).head<2>();
    return numbersIn<2>(place["offset"]).value_or(Vec2::Zero());
}

std::optional<Baseline> Baseline::through(const Vec2& from, const Vec2& to, std::optional<bool> isFaceOnLeft,
                                          const Vec2& offCentre)
{
    constexpr double tolerance = 1e-6;
    if ((to - from).norm() < tolerance)
        return std::nullopt;
    const Vec2 left = (to - from).unitOrthogonal();
    double side = -left.dot(offCentre.isZero() ? from : offCentre);
    // Through the middle, it is toward the face's X, or else its Y.
    if (std::abs(side) < tolerance)
        side = std::abs(left.x()) > tolerance ? left.x() : left.y();
    return Baseline{from, isFaceOnLeft.value_or(side > 0) ? left : Vec2(-left)};
}

Eigen::Affine2d toDistancesFrom(const Baseline& one, const Baseline& other)
{
    Eigen::Affine2d map = Eigen::Affine2d::Identity();
    map.linear() << one.inward.transpose(), other.inward.transpose();
    map.translation() << one.distanceTo({0, 0}), other.distanceTo({0, 0});
    return map;
}

bool Baseline::isParallelTo(const Baseline& other) const
{
    return std::abs(inward.unitOrthogonal().dot(other.inward)) < 1e-4;
}

} // namespace scriber
