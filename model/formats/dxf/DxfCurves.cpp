#include "model/formats/dxf/DxfCurves.h"

#include "model/formats/dxf/DxfSplines.h"

#include <numbers>

namespace scriber {
namespace {

constexpr double dxfTurn = 2 * std::numbers::pi;

struct DxfCorner {
    Vec3 at;
    double bulge = 0; ///< Of the segment that starts here: the tangent of a quarter of its angle.
};

Vec3 extrusionOf(const DxfRecord& entity)
{
    const Vec3 direction = entity.point(210, Vec3::UnitZ());
    return direction.isZero(0) ? Vec3::UnitZ() : direction.stableNormalized();
}

DxfCurve wholeConic(const Vec3& centre, const Vec3& first, const Vec3& second)
{
    return {.kind = DxfCurve::Conic, .points = {centre, centre + first, centre + second}, .sweep = dxfTurn};
}

DxfCurve conicBetween(const Vec3& centre, const Vec3& first, const Vec3& second, double from, double to)
{
    constexpr double rounding = 1e-6; // Files write a whole turn as 6.283185.
    DxfCurve conic = wholeConic(centre, first, second);
    if (std::abs(to - from) > 1 && std::abs(std::remainder(to - from, dxfTurn)) < rounding)
        return conic;
    conic.sweep = to - from - dxfTurn * std::floor((to - from) / dxfTurn);
    for (const double angle : {from, to})
        conic.points.emplace_back(centre + std::cos(angle) * first + std::sin(angle) * second);
    return conic;
}

DxfCurve roundOf(const DxfRecord& entity)
{
    const double radius = std::abs(entity.number(40));
    const Vec3 first(radius, 0, 0);
    const Vec3 second(0, radius, 0);
    if (entity.type == "CIRCLE")
        return wholeConic(entity.point(10), first, second);
    constexpr double degree = dxfTurn / 360;
    return conicBetween(entity.point(10), first, second, entity.number(50) * degree, entity.number(51) * degree);
}

DxfCurve ellipseOf(const DxfRecord& entity)
{
    const Vec3 major = entity.point(11);
    const Vec3 minor = extrusionOf(entity).cross(major) * entity.number(40);
    const double from = entity.number(41, 0);
    const double to = entity.number(42, dxfTurn);
    return conicBetween(entity.point(10), major, minor, from, to == from ? from + dxfTurn : to);
}

DxfCurve segmentBetween(const DxfCorner& from, const Vec3& to)
{
    constexpr double leastBulge = 1e-6;
    if (std::abs(from.bulge) < leastBulge)
        return {DxfCurve::Line, {from.at, to}};
    const Vec3 left = Vec3::UnitZ().cross(to - from.at);
    const Vec3 centre = (from.at + to) / 2 + left * (1 / from.bulge - from.bulge) / 4;
    const Vec3 radius = from.at - centre;
    return {
        .kind = DxfCurve::Conic,
        .points = {centre, from.at, centre + Vec3::UnitZ().cross(radius) * std::copysign(1, from.bulge), from.at, to},
        .sweep = 4 * std::atan(std::abs(from.bulge))};
}

std::vector<DxfCorner> cornersOfLightPolyline(const DxfRecord& entity)
{
    const std::vector<Vec3> points = entity.points(10);
    const double elevation = entity.number(38, 0);
    std::vector<DxfCorner> corners;
    for (const DxfGroup& group : entity.groups) {
        if (group.code == 10)
            corners.push_back({{points[corners.size()].x(), points[corners.size()].y(), elevation}});
        else if (group.code == 42 && !corners.empty())
            corners.back().bulge = group.number();
    }
    return corners;
}

std::vector<DxfCorner> cornersOfPolyline(const DxfRecord& entity, std::span<const DxfRecord> vertices, bool isSpatial)
{
    constexpr int framesSpline = 16;
    const double elevation = entity.number(30, 0);
    std::vector<DxfCorner> corners;
    for (const DxfRecord& vertex : vertices) {
        if ((vertex.integer(70) & framesSpline) != 0)
            continue;
        const Vec3 at = vertex.point(10);
        corners.push_back(isSpatial ? DxfCorner{at} : DxfCorner{{at.x(), at.y(), elevation}, vertex.number(42, 0)});
    }
    return corners;
}

std::vector<DxfCurve> segmentsOf(const std::vector<DxfCorner>& corners, bool isClosed)
{
    std::vector<DxfCurve> segments;
    for (std::size_t each = 0; each + (isClosed ? 0 : 1) < corners.size(); ++each)
        // Many programs repeat the first vertex of a closed polyline, and that is no fault to tell of.
        if (const Vec3& next = corners[(each + 1) % corners.size()].at; next != corners[each].at)
            segments.push_back(segmentBetween(corners[each], next));
    return segments;
}

std::vector<DxfCurve> inAxesOf(const DxfRecord& entity, std::vector<DxfCurve> curves)
{
    const Transform axes = axesOfDxfEntity(entity);
    for (DxfCurve& curve : curves)
        for (Vec3& point : curve.points)
            point = axes * point;
    return curves;
}

} // namespace

Transform axesOfDxfEntity(const DxfRecord& entity)
{
    // AutoCAD's "arbitrary axis algorithm".
    const Vec3 z = extrusionOf(entity);
    const bool isUpright = z.head<2>().cwiseAbs().maxCoeff() < 1.0 / 64;
    const Vec3 x = Vec3::Unit(isUpright ? 1 : 2).cross(z).normalized();
    Transform axes = Transform::Identity();
    axes.linear() << x, z.cross(x), z;
    return axes;
}

std::optional<std::vector<DxfCurve>> curvesOfDxfEntity(const DxfRecord& entity, std::span<const DxfRecord> vertices)
{
    constexpr int closed = 1;
    constexpr int spatial = 8;
    constexpr int meshed = 16 | 64;
    const QByteArray& type = entity.type;
    if (type == "POINT")
        return std::vector{DxfCurve{DxfCurve::Point, {entity.point(10)}}};
    if (type == "LINE")
        return std::vector{DxfCurve{DxfCurve::Line, {entity.point(10), entity.point(11)}}};
    if (type == "CIRCLE" || type == "ARC")
        return inAxesOf(entity, {roundOf(entity)});
    if (type == "ELLIPSE")
        return std::vector{ellipseOf(entity)};
    if (type == "LWPOLYLINE")
        return inAxesOf(entity, segmentsOf(cornersOfLightPolyline(entity), (entity.integer(70) & closed) != 0));
    if (type == "POLYLINE" && (entity.integer(70) & meshed) == 0) {
        const int flags = entity.integer(70);
        const bool isSpatial = (flags & spatial) != 0;
        const auto segments = segmentsOf(cornersOfPolyline(entity, vertices, isSpatial), (flags & closed) != 0);
        return isSpatial ? segments : inAxesOf(entity, segments);
    }
    return type == "SPLINE" ? curvesOfDxfSpline(entity) : std::nullopt;
}

} // namespace scriber
