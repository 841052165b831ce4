#include "model/sample/DriveParts.h"

namespace scriber::drive {
namespace {

using namespace shaping;

constexpr double shaftDiameter = 15;
constexpr double bearingDiameter = 28;

Shape bore(const Vec2& at, double diameter, double bottom = -200, double top = 200)
{
    return rod({at.x(), at.y(), bottom}, {at.x(), at.y(), top}, diameter);
}

Shape footHole(double x, double z)
{
    return rod({x, -axisHeight - 1, z}, {x, footThickness - axisHeight + 1, z}, 9);
}

bool runsAlong(const Box3& edge, int axis)
{
    return edge.sizes().sum() - edge.sizes()[axis] < 0.01;
}

bool isAt(double value, double wanted)
{
    return std::abs(value - wanted) < 0.01;
}

Shape keyShape(double at, double bottom, double top)
{
    const Shape bar = block({-2.5, bottom, at - 12}, {2.5, top, at + 12});
    return filleted(bar, 2.4, [](const Box3& edge) { return runsAlong(edge, 1); });
}

Shape toothedDisc(int teeth, double width)
{
    const double pressureAngle = radians(20);
    const double pitch = gearModule * teeth / 2;
    const double base = pitch * std::cos(pressureAngle);
    const double tip = pitch + gearModule;
    const double root = pitch - 1.25 * gearModule;
    const double toothAngle = 2 * std::numbers::pi / teeth;
    const auto involute = [](double angle) { return std::tan(angle) - angle; };
    const auto halfThickness = [&](double radius) {
        return 0.245 * toothAngle + involute(pressureAngle) - involute(std::acos(base / std::max(radius, base)));
    };
    const auto polar = [](double radius, double angle) {
        return Vec2(radius * std::cos(angle), radius * std::sin(angle));
    };

    Outline outline(polar(root, -halfThickness(root)));
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double centre = tooth * toothAngle;
        const auto flank = [&](double side, std::initializer_list<double> heights) {
            std::vector<Vec2> points;
            for (const double height : heights) {
                const double radius = std::lerp(root, tip, height);
                points.push_back(polar(radius, centre + side * halfThickness(radius)));
            }
            return points;
        };
        outline.curveTo(flank(-1, {0.35, 0.7, 1}));
        outline.curveTo({polar(tip, centre), polar(tip, centre + halfThickness(tip))});
        outline.curveTo(flank(1, {0.7, 0.35, 0}));
        outline.curveTo({polar(root, centre + toothAngle / 2), polar(root, centre + toothAngle - halfThickness(root))});
    }
    return outline.swept(-width / 2, width / 2);
}

} // namespace

Shape basePlate(const Vec2& low, const Vec2& high, const std::vector<Vec2>& holes)
{
    Shape plate = block({low.x(), low.y(), -14}, {high.x(), high.y(), 0});
    plate = filleted(plate, 14, [](const Box3& edge) { return runsAlong(edge, 2); });
    plate = filleted(plate, 2, [](const Box3& edge) { return isAt(edge.min().z(), 0); });
    std::vector<Shape> cutters;
    cutters.reserve(holes.size());
    for (const Vec2& hole : holes)
        cutters.push_back(bore(hole, 8));
    for (const double x : {low.x() + 16, high.x() - 16})
        for (const double y : {low.y() + 16, high.y() - 16})
            cutters.push_back(joined(bore({x, y}, 9), {bore({x, y}, 15, -8)}));
    return without(plate, cutters);
}

Shape bearingBlock()
{
    constexpr double foot = 37;
    constexpr double waist = 16;
    constexpr double head = 23;
    constexpr double footTop = footThickness - axisHeight;
    const double neck = -std::sqrt(head * head - waist * waist);
    Outline outline({-foot, -axisHeight});
    for (const Vec2& point : {Vec2(foot, -axisHeight), Vec2(foot, footTop), Vec2(waist, footTop), Vec2(waist, neck)})
        outline.lineTo(point);
    outline.curveTo({{0, head}, {-waist, neck}});
    for (const Vec2& point : {Vec2(-waist, footTop), Vec2(-foot, footTop), Vec2(-foot, -axisHeight)})
        outline.lineTo(point);

    Shape body = outline.swept(-blockWidth / 2, blockWidth / 2);
    body = filleted(body, 3.5,
                    [](const Box3& edge) { return runsAlong(edge, 2) && isAt(std::abs(edge.center().x()), waist); });
    const Shape window =
        filleted(block({-8, -50, -20}, {8, -28, 20}), 5, [](const Box3& edge) { return runsAlong(edge, 2); });
    std::vector<Shape> cutters{bore({0, 0}, bearingDiameter), window, footHole(-blockBoltSpacing / 2, 0),
                               footHole(blockBoltSpacing / 2, 0)};
    for (const Vec2& hole : ring(4, capScrewCircle, 45))
        cutters.push_back(bore(hole, 4, -1));
    return without(body, cutters);
}

Shape bearing()
{
    constexpr double inner = shaftDiameter / 2;
    constexpr double outer = bearingDiameter / 2;
    std::vector<Vec2> outline{{inner, 10}, {9.5, 10}, {9.5, 9}, {12, 9}, {12, 10}, {outer, 10}};
    for (const Vec2& point : std::vector(outline.rbegin(), outline.rend()))
        outline.emplace_back(point.x(), -point.y());
    return turned(outline);
}

Shape bearingCap()
{
    const Shape disc = turned(
        {{8, 0}, {22, 0}, {22, capThickness - 0.8}, {21.2, capThickness}, {13, capThickness}, {11.5, 7}, {8, 7}});
    std::vector<Shape> holes;
    for (const Vec2& hole : ring(4, capScrewCircle, 45))
        holes.push_back(bore(hole, 4.5));
    return without(disc, holes);
}

Shape shaft(double length, double keyAt)
{
    constexpr double radius = shaftDiameter / 2;
    const Shape bar =
        turned({{0, 0}, {radius - 1, 0}, {radius, 1}, {radius, length - 1}, {radius - 1, length}, {0, length}});
    return without(bar, {keyShape(keyAt, 4.5, 10)});
}

Shape key()
{
    return keyShape(0, 4.5, 9.5);
}

Shape spurGear(int teeth, double width)
{
    Shape gear = toothedDisc(teeth, width);
    std::vector<Shape> cutters{bore({0, 0}, shaftDiameter), block({-2.5, 0, -50}, {2.5, 9.8, 50})};
    const double rim = gearModule * teeth / 2 - 10;
    constexpr double hub = 15;
    if (rim > hub + 20) {
        const auto recess = [&](double side) {
            return turned({{hub + 2, 3 * side}, {rim - 2, 3 * side}, {rim, width / 2 * side}, {hub, width / 2 * side}});
        };
        gear = without(gear, {recess(1), recess(-1)});
        for (const Vec2& hole : ring(6, rim + hub))
            cutters.push_back(bore(hole, (rim - hub) * 0.6));
    }
    return without(joined(gear, {bore({0, 0}, 26, -width / 2 - 6, width / 2 + 6)}), cutters);
}

Shape coupling()
{
    const Shape sleeve = turned({{5, -16},
                                 {14, -16},
                                 {15, -15},
                                 {15, -3},
                                 {12.5, -3},
                                 {12.5, -1},
                                 {15, -1},
                                 {15, 1},
                                 {12.5, 1},
                                 {12.5, 3},
                                 {15, 3},
                                 {15, 15},
                                 {14, 16},
                                 {7.5, 16},
                                 {7.5, 0},
                                 {5, 0}});
    return without(sleeve, {rod({0, 0, -9}, {0, 20, -9}, 4), rod({0, 0, 9}, {0, 20, 9}, 4)});
}

Shape motorBracket()
{
    constexpr double footTop = footThickness - axisHeight;
    Shape angle =
        without(block({-34, -axisHeight, 0}, {34, 34, 36}), {block({-40, footTop, bracketThickness}, {40, 40, 40})});
    angle = filleted(angle, 5, [](const Box3& edge) {
        return isAt(edge.center().y(), footTop) && isAt(edge.center().z(), bracketThickness);
    });
    angle = filleted(angle, 9, [](const Box3& edge) { return runsAlong(edge, 2) && isAt(edge.center().y(), 34); });
    std::vector<Shape> cutters{bore({0, 0}, 30)};
    for (const Vec2& hole : ring(4, motorScrewCircle, 45))
        cutters.push_back(bore(hole, 4.5));
    for (const Vec2& hole : bracketHoles)
        cutters.push_back(footHole(hole.x(), hole.y()));
    return without(angle, cutters);
}

Shape motor()
{
    std::vector<Vec2> outline{{0, -78}, {22, -78}, {28, -72}, {28, -66}};
    for (int fin = 0; fin < 7; ++fin) {
        const double z = -66 + 7.5 * fin;
        outline.insert(outline.end(), {{32, z}, {32, z + 4}, {28, z + 4}, {28, z + 7.5}});
    }
    outline.insert(outline.end(), {{28, -9}, {15, -9}, {15, 3}, {5, 3}, {5, 30}, {0, 30}});
    Shape flange =
        filleted(block({-29, -29, -10}, {29, 29, 0}), 7, [](const Box3& edge) { return runsAlong(edge, 2); });
    std::vector<Shape> holes;
    for (const Vec2& hole : ring(4, motorScrewCircle, 45))
        holes.push_back(bore(hole, 4, -8));
    return joined(turned(outline), {without(flange, holes)});
}

Shape hexBolt()
{
    const Shape blank = turned({{0, -25}, {3.2, -25}, {4, -24.2}, {4, 0}, {8, 0}, {8, 4.3}, {6.2, 5.3}, {0, 5.3}});
    return common(blank, hexagon(13, -30, 10));
}

Shape socketScrew()
{
    const Shape blank = turned({{0, -14}, {1.6, -14}, {2, -13.6}, {2, 0}, {3.5, 0}, {3.5, 3.6}, {3.1, 4}, {0, 4}});
    return without(blank, {hexagon(3, 1.5, 5)});
}

Shape washer()
{
    return turned({{4.2, 0}, {8, 0}, {8, washerThickness}, {4.2, washerThickness}});
}

} // namespace scriber::drive
