#include "model/sample/DriveParts.h"

namespace scriber::drive {
namespace {

using List = QJsonArray;
using Params = QJsonObject;

Recipe block(double x, double y, double z)
{
    return {"box", {{"size", List{x, y, z}}}};
}

Recipe rod(const QJsonValue& diameter, const QJsonValue& height)
{
    return {"cylinder", {{"diameter", diameter}, {"height", height}}};
}

Params round(const QJsonValue& diameter, const QJsonValue& depth, const List& offset = {0, 0})
{
    return {{"circle", Params{{"diameter", diameter}}}, {"depth", depth}, {"offset", offset}};
}

Params square(const List& size, const QJsonValue& depth, const List& offset = {0, 0})
{
    return {{"rectangle", Params{{"size", size}}}, {"depth", depth}, {"offset", offset}};
}

Params outlined(const List& points, const QJsonValue& depth)
{
    return {{"polygon", Params{{"points", points}}}, {"depth", depth}};
}

Params hexagon(double acrossFlats, double depth)
{
    List corners;
    const double radius = acrossFlats / std::numbers::sqrt3;
    for (int corner = 0; corner < 6; ++corner)
        corners.append(List{radius * std::cos(radians(60 * corner)), radius * std::sin(radians(60 * corner))});
    return outlined(corners, depth);
}

Params inRow(int count, const List& step)
{
    return {{"count", count}, {"step", step}};
}

Params inCircle(const QJsonValue& count, double centreY = 0)
{
    return {{"count", count}, {"axis", List{0, 0, 1}}, {"center", List{0, centreY, 0}}};
}

/// The first of four holes on a circle.
List onDiagonal(double circle, double centreY = 0)
{
    return {circle / std::sqrt(8.0), centreY + circle / std::sqrt(8.0)};
}

/// The gap between two involute teeth, with the flanks as short straight pieces.
List toothGap(int teeth)
{
    const double pressureAngle = radians(20);
    const double pitch = gearModule * teeth / 2;
    const double base = pitch * std::cos(pressureAngle);
    const auto involute = [](double angle) { return std::tan(angle) - angle; };
    List points;
    for (const double side : {1.0, -1.0})
        for (const double height : side > 0 ? std::array{-1.25, -0.15, 1.4} : std::array{1.4, -0.15, -1.25}) {
            const double radius = pitch + height * gearModule;
            const double angle = 0.53 * std::numbers::pi / teeth - involute(pressureAngle) +
                                 involute(std::acos(base / std::max(radius, base)));
            points.append(List{radius * std::cos(angle), side * radius * std::sin(angle)});
        }
    return points;
}

} // namespace

Parameters parameters()
{
    return {{"shaft", "15 mm"}, {"bearing", "shaft + 13 mm"}, {"faceWidth", "20 mm"}, {"lighteningHoles", "6"}};
}

Part basePlate()
{
    const Vec2 centre(45, -34);
    const auto at = [&](double x, double y) { return List{x - centre.x(), y - centre.y()}; };
    Recipe plate = block(226, 252, 14);
    plate.then("fillet", {"+x", "-x", "+y", "-y"}, {{"radius", 14}}).called("Corners");
    plate.then("fillet", {"+z"}, {{"radius", 2}}).called("Rim");
    int holes = 0;
    const auto pairOfHoles = [&](const Params& params, const List& step, const QString& name) {
        plate.then("hole", {"+z"}, params).called(name);
        plate.then("repeat", {QStringLiteral("hole%1.wall").arg(++holes)}, inRow(2, step));
    };
    for (const double y : {-110.0, 110.0})
        pairOfHoles(
            {{"diameter", 9}, {"counterbore", Params{{"diameter", 15}, {"depth", 8}}}, {"offset", List{-97, y}}},
            {194, 0, 0}, "Mounting hole");
    for (const double shaftX : {0.0, centreDistance})
        for (const double x : {-blockBoltSpacing / 2, blockBoltSpacing / 2})
            pairOfHoles({{"diameter", 8}, {"offset", at(shaftX + x, -bearingSpan / 2)}}, {0, bearingSpan, 0},
                        "Support bolt");
    pairOfHoles({{"diameter", 8}, {"offset", at(-bracketBoltSpacing / 2, bracketAt + bracketBoltsAhead)}},
                {bracketBoltSpacing, 0, 0}, "Bracket bolt");
    return {plate, {centre.x(), centre.y(), -7}};
}

Part bearingBlock()
{
    constexpr double head = 23;
    constexpr double axis = axisHeight - footThickness / 2;
    constexpr double middle = (axis + head - footThickness / 2) / 2; // Of the front face.
    Recipe support = block(74, footThickness, blockWidth);
    support.then("hole", {"+y"}, {{"diameter", 9}, {"offset", List{blockBoltSpacing / 2, 0}}}).called("Bolt hole");
    support.then("repeat", {"hole1.wall"}, inRow(2, {blockBoltSpacing, 0, 0}));
    support.then("pad", {"+y"}, square({38, blockWidth}, axisHeight - footThickness + head)).called("Column");
    support.then("fillet", {"pad1.top", "pad1.+x", "pad1.-x"}, {{"radius", 14}}).called("Head");
    support.then("hole", {"+z"}, {{"diameter", "bearing"}, {"offset", List{0, axis - middle}}}).called("Bearing seat");
    support
        .then("hole", {"+z"}, {{"diameter", 4}, {"depth", 11}, {"offset", onDiagonal(capScrewCircle, axis - middle)}})
        .called("Cap screw");
    support.then("repeat", {"hole3.wall"}, inCircle(4, axis));
    support
        .then("pocket", {"+z"},
              {{"slot", Params{{"length", 26}, {"width", 16}}},
               {"angle", 90},
               {"depth", blockWidth},
               {"offset", List{0, 25 - middle}}})
        .called("Window");
    return {support, {0, -axis, 0}};
}

Part bearing()
{
    Recipe ring = rod("bearing", blockWidth);
    for (const QString side : {"+z", "-z"})
        ring.then("pocket", {side}, round("bearing - 4", 1)).called("Seal recess");
    for (const QString floor : {"pocket1.floor", "pocket2.floor"})
        ring.then("pad", {floor}, round("shaft + 4", 1)).called("Inner race");
    ring.then("hole", {"pad1.top"}, {{"diameter", "shaft"}}).called("Bore");
    return {ring};
}

Part bearingCap()
{
    Recipe cap = rod(44, capThickness);
    cap.then("chamfer", {"+z", "wall"}, {{"distance", 0.8}});
    cap.then("pad", {"+z"}, round("shaft + 9", 3)).called("Boss");
    cap.then("hole", {"pad1.top"}, {{"diameter", "shaft + 1"}}).called("Bore");
    cap.then("hole", {"+z"}, {{"diameter", 4.5}, {"offset", onDiagonal(capScrewCircle)}}).called("Screw hole");
    cap.then("repeat", {"hole2.wall"}, inCircle(4));
    return {cap, {0, 0, capThickness / 2}};
}

Part shaft(double start, double end)
{
    Recipe bar = rod("shaft", end - start);
    bar.then("chamfer", {"wall"}, {{"distance", 1}});
    bar.then("pocket", {"+z"}, square({5, 6}, end + 12, {0, "shaft / 2"})).called("Keyway");
    return {bar, {0, 0, (start + end) / 2}};
}

Part key()
{
    return {block(5, 5, 24).then("fillet", {"+x", "-x", "+z", "-z"}, {{"radius", 1}}), {0, 7, 0}};
}

Part spurGear(int teeth)
{
    const double rim = gearModule * teeth / 2 - 10;
    constexpr double hub = 13;
    const bool isWebbed = rim > hub + 20;
    Recipe gear = rod(gearModule * (teeth + 2), "faceWidth");
    for (const QString side : {"+z", "-z"})
        if (isWebbed)
            gear.then("pocket", {side}, round(2 * rim, "faceWidth / 2 - 3")).called("Recess");
    for (const QString face : isWebbed ? std::array{"pocket1.floor", "pocket2.floor"} : std::array{"+z", "-z"})
        gear.then("pad", {face}, round("shaft + 11", isWebbed ? QJsonValue("faceWidth / 2 + 3") : QJsonValue(6)))
            .called("Hub");
    gear.then("pocket", {"pad1.top"}, square({5, 4.6}, "faceWidth + 12", {0, "shaft / 2"})).called("Keyway");
    gear.then("hole", {"pad1.top"}, {{"diameter", "shaft"}}).called("Bore");
    if (isWebbed) {
        gear.then("hole", {"pocket1.floor"}, {{"diameter", 21}, {"offset", List{(rim + hub) / 2 + 1, 0}}})
            .called("Lightening hole");
        gear.then("repeat", {"hole2.wall"}, inCircle("lighteningHoles"));
    }
    gear.then("pocket", {"+z"}, outlined(toothGap(teeth), "faceWidth")).called("Tooth gap");
    gear.then("repeat", {gear.definition().features.back().tag + ".side1of6"}, inCircle(teeth)).called("Teeth");
    return {gear};
}

Part coupling()
{
    Recipe sleeve = rod(30, 32);
    sleeve.then("chamfer", {"wall"}, {{"distance", 1}});
    sleeve.then("hole", {"+z"}, {{"diameter", 10}, {"counterbore", Params{{"diameter", "shaft"}, {"depth", 16}}}})
        .called("Bore");
    return {sleeve};
}

Part motorBracket()
{
    constexpr double top = 34;
    constexpr double foot = 28;
    constexpr double axis = (axisHeight - top) / 2;
    Recipe bracket = block(68, axisHeight + top, bracketThickness);
    bracket.then("hole", {"+z"}, {{"diameter", 30}, {"offset", List{0, axis}}}).called("Spigot hole");
    bracket.then("hole", {"+z"}, {{"diameter", 4.5}, {"offset", onDiagonal(motorScrewCircle, axis)}})
        .called("Screw hole");
    bracket.then("repeat", {"hole2.wall"}, inCircle(4, axis));
    bracket.then("pad", {"+z"}, square({68, footThickness}, foot, {0, (footThickness - axisHeight - top) / 2}))
        .called("Foot");
    bracket
        .then("hole", {"pad1.+y"},
              {{"diameter", 9},
               {"offset", List{bracketBoltSpacing / 2, bracketBoltsAhead - bracketThickness - foot / 2}}})
        .called("Bolt hole");
    bracket.then("repeat", {"hole3.wall"}, inRow(2, {bracketBoltSpacing, 0, 0}));
    bracket.then("fillet", {"+z", "pad1.+y"}, {{"radius", 5}}).called("Root");
    bracket.then("fillet", {"+y", "+x", "-x"}, {{"radius", 9}}).called("Corners");
    return {bracket, {0, -axis, bracketThickness / 2}};
}

Part motor()
{
    Recipe body = block(58, 58, 10);
    body.then("fillet", {"+x", "-x", "+y", "-y"}, {{"radius", 7}}).called("Corners");
    body.then("hole", {"+z"}, {{"diameter", 4}, {"depth", 8}, {"offset", onDiagonal(motorScrewCircle)}})
        .called("Screw hole");
    body.then("repeat", {"hole1.wall"}, inCircle(4));
    body.then("pad", {"+z"}, round(30, 3)).called("Spigot");
    body.then("pad", {"pad1.top"}, round(10, 27)).called("Spindle");
    body.then("pad", {"-z"}, round(56, 68)).called("Housing");
    body.then("chamfer", {"pad3.top"}, {{"distance", 3}});
    body.then("pocket", {"pad3.top"}, square({8, 4}, 62, {27.5, 0})).called("Cooling slot");
    body.then("repeat", {"pocket1.floor"}, inCircle(16));
    return {body, {0, 0, -5}};
}

Part hexBolt()
{
    Recipe bolt = rod(8, 25);
    bolt.then("chamfer", {"-z"}, {{"distance", 0.8}});
    bolt.then("pad", {"+z"}, hexagon(13, 5.3)).called("Head");
    bolt.then("chamfer", {"pad1.top"}, {{"distance", 0.6}});
    return {bolt, {0, 0, -12.5}};
}

Part socketScrew()
{
    Recipe screw = rod(4, 14);
    screw.then("chamfer", {"-z"}, {{"distance", 0.4}});
    screw.then("pad", {"+z"}, round(7, 4)).called("Head");
    screw.then("chamfer", {"pad1.top"}, {{"distance", 0.4}});
    screw.then("pocket", {"pad1.top"}, hexagon(3, 2.5)).called("Socket");
    return {screw, {0, 0, -7}};
}

Part washer()
{
    return {rod(16, washerThickness).then("hole", {"+z"}, {{"diameter", 8.4}}), {0, 0, washerThickness / 2}};
}

} // namespace scriber::drive
