#include "model/occt/BlendFaces.h"

#include "model/occt/Cylinders.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>

namespace scriber {
namespace {

/// The section of a face, if it is the same circle everywhere. It has no supports yet.
std::optional<BlendFace> ballOf(const TopoDS_Face& face)
{
    const BRepAdaptor_Surface surface(face, false);
    const GeomAbs_SurfaceType type = surface.GetType();
    if (type == GeomAbs_Plane || type == GeomAbs_Cone)
        return std::nullopt;
    const std::vector<SurfaceSample> samples = samplesOf(face, type > GeomAbs_Torus ? 5 : 1);
    if (samples.empty())
        return std::nullopt;
    const SurfaceSample& middle = samples[samples.size() / 2];
    if (type == GeomAbs_Torus) {
        const gp_Torus torus = surface.Torus();
        const Vec3 centre =
            toVec3(torus.Location().XYZ()) + torus.MajorRadius() * spokeTo(middle.point, torus.Axis()).normalized();
        return BlendFace{{}, torus.MinorRadius(), middle.normal.dot(centre - middle.point) > 0};
    }
    const auto agrees = [&](const SurfaceSample& sample) {
        return std::abs(sample.curvature - middle.curvature) < 0.03 * std::abs(middle.curvature);
    };
    if (std::abs(middle.curvature) < 1e-6 || 5 * std::ranges::count_if(samples, agrees) < 4 * std::ssize(samples))
        return std::nullopt;
    const double radius = type == GeomAbs_Cylinder ? surface.Cylinder().Radius()
                          : type == GeomAbs_Sphere ? surface.Sphere().Radius()
                                                   : 1 / std::abs(middle.curvature);
    return BlendFace{{}, radius, middle.curvature > 0};
}

bool isLike(const std::optional<BlendFace>& one, const BlendFace& other)
{
    return one && one->isConcave == other.isConcave && std::abs(one->radius - other.radius) < 0.02 * other.radius;
}

/// Along the edges at a fillet's ends, the ball's centre stands still. Where a later blend runs across the fillet, the
/// centre moves, but not the way that the edge does.
bool ballRollsAlong(const TopoDS_Edge& edge, const TopoDS_Face& face, const BlendFace& ball)
{
    const std::vector<Vec3> points = pointsAlongEdge(edge, 3);
    if (points.empty())
        return false;
    const Vec3 step = points[2] - points[1];
    const Vec3 roll = step + ball.lift() * (normalAlong(edge, face, 2.0 / 3) - normalAlong(edge, face, 1.0 / 3));
    if (typeOf(face) > GeomAbs_Torus)
        return roll.norm() > 0.15 * step.norm();
    return roll.norm() > 0.02 * step.norm() && roll.normalized().cross(step.normalized()).norm() < 0.1;
}

/// A straight or circular edge of what may be a chamfer. On a cone, all is turned about the axis to one side of it.
struct ChamferRim {
    TopoDS_Face support;
    Vec3 point;
    Vec3 inward;      ///< Across the chamfer.
    double angle = 0; ///< By which the surface turns there; negative if the edge is concave.
    double depth = 0; ///< How far the support reaches from it.
};

std::optional<ChamferRim> chamferRimAt(const TopoDS_Edge& edge, const TopoDS_Face& face, const TopoDS_Face& other)
{
    const BRepAdaptor_Curve curve(edge);
    const std::optional<gp_Ax1> axis = typeOf(face) == GeomAbs_Cone ? axisOfRevolution(face) : std::nullopt;
    std::optional<ChamferRim> rim;
    for (const double share : {0.2, 0.8, 0.5}) {
        gp_Pnt place;
        gp_Vec tangent;
        curve.D1(std::lerp(curve.FirstParameter(), curve.LastParameter(), share), place, tangent);
        const Vec3 point = toVec3(place.XYZ());
        const Vec3 run = toVec3(tangent.XYZ()).normalized() * (edge.Orientation() == TopAbs_REVERSED ? -1 : 1);
        const Vec3 own = normalAlong(edge, face, share);
        const Vec3 beside = normalAlong(edge, other, share);
        ChamferRim here{other, point, own.cross(run), std::atan2(own.cross(beside).dot(run), own.dot(beside))};
        if (axis) {
            const Vec3 along = toVec3(axis->Direction().XYZ());
            const Vec3 spoke = spokeTo(point, *axis);
            here.point = {spoke.norm(), 0, along.dot(point)};
            here.inward = {here.inward.dot(spoke.normalized()), 0, here.inward.dot(along)};
        }
        const double turn = std::abs(here.angle);
        if (turn < radians(8) || turn > radians(82) ||
            (rim && (rim->inward.dot(here.inward) < 1 - 1e-6 || std::abs(rim->angle - here.angle) > 1e-3)))
            return std::nullopt;
        if (share == 0.5)
            for (const TopoDS_Edge& border : edgesOf(other))
                for (const Vec3& far : pointsAlongEdge(border, 4))
                    here.depth = std::max(here.depth, (far - point).dot(run.cross(beside)));
        rim = here;
    }
    return rim;
}

std::optional<BlendFace> asChamferStrip(const TopoDS_Face& face, const Topology& topology)
{
    constexpr std::size_t mostEdges = 24;
    const std::vector<TopoDS_Edge> edges = edgesOf(face);
    if ((typeOf(face) != GeomAbs_Plane && typeOf(face) != GeomAbs_Cone) || edges.size() > mostEdges)
        return std::nullopt;
    std::vector<ChamferRim> rims;
    for (const TopoDS_Edge& edge : edges)
        if (topology.isSharp(edge))
            if (const auto rim = chamferRimAt(edge, face, topology.across(edge, face)))
                rims.push_back(*rim);
    std::optional<BlendFace> best;
    double narrowest = qInf();
    for (const ChamferRim& one : rims) {
        for (const ChamferRim& other : rims) {
            const double width = (other.point - one.point).dot(one.inward);
            if (one.inward.dot(other.inward) > -smoothCosine || one.angle * other.angle < 0 ||
                std::abs(one.angle + other.angle) > radians(150) || width <= 0 || width >= narrowest ||
                width > 0.5 * std::max(one.depth, other.depth) || width > 4 * std::min(one.depth, other.depth))
                continue;
            narrowest = width;
            best = BlendFace{.isConcave = one.angle < 0, .width = width};
            for (const ChamferRim& rim : rims)
                if (std::abs(rim.inward.dot(one.inward)) > smoothCosine && !best->restsOn(rim.support) &&
                    std::abs(std::remainder((rim.point - one.point).dot(one.inward), width)) < 1e-3 * width)
                    best->supports.push_back(rim.support);
        }
    }
    return best;
}

/// The faces that a ball touches at the vertices of `face`, each with its normal there.
std::vector<std::pair<TopoDS_Face, Vec3>> touchedAtCorners(const BlendFace& ball, const TopoDS_Face& face,
                                                           const Topology& topology)
{
    const PointOnFace inside = pointInside(face);
    const Vec3 centre = inside.point + ball.lift() * inside.normal;
    const double play = (typeOf(face) == GeomAbs_Sphere ? 0.02 : 0.2) * ball.radius;
    std::vector<std::pair<TopoDS_Face, Vec3>> touched;
    for (const TopoDS_Vertex& vertex : verticesOf(face))
        for (const TopoDS_Face& other : topology.facesAt(vertex))
            if (!other.IsSame(face) && !isLike(ballOf(other), ball))
                if (const Vec3 normal = normalAt(other, BRep_Tool::Parameters(vertex, other));
                    (pointOfVertex(vertex) + ball.lift() * normal - centre).norm() < play)
                    touched.emplace_back(other, normal);
    return touched;
}

} // namespace

bool BlendFace::restsOn(const TopoDS_Face& face) const
{
    return std::ranges::any_of(supports, [&](const TopoDS_Face& each) { return each.IsSame(face); });
}

std::optional<BlendFace> asFillet(const TopoDS_Face& face, const Topology& topology)
{
    const std::optional<BlendFace> ball = ballOf(face);
    return ball ? asSweptBy(*ball, face, topology) : std::nullopt;
}

std::optional<BlendFace> asSweptBy(const BlendFace& ball, const TopoDS_Face& face, const Topology& topology)
{
    BlendFace fillet{{}, ball.radius, ball.isConcave};
    std::vector<Vec3> normals;
    const auto touch = [&](const TopoDS_Face& support, const Vec3& normal) {
        normals.push_back(normal);
        if (!fillet.restsOn(support))
            fillet.supports.push_back(support);
    };
    for (const TopoDS_Face& piece : topology.wholeWalls({face}))
        for (const TopoDS_Edge& edge : edgesOf(piece))
            if (const TopoDS_Face other = topology.across(edge, piece); !other.IsNull() && !topology.isSharp(edge) &&
                                                                        !shareSurface(piece, other) &&
                                                                        ballRollsAlong(edge, piece, ball))
                touch(other, normalAlong(edge, piece, 0.5));
    // A ball in a corner touches its supports only at points. A file may store it as a spline.
    if (fillet.supports.size() < 2 && (typeOf(face) == GeomAbs_Sphere || typeOf(face) > GeomAbs_Torus))
        for (const auto& [support, normal] : touchedAtCorners(ball, face, topology))
            touch(support, normal);
    const auto isAtAnAngle = [&](const Vec3& normal) { return std::abs(normal.dot(normals[0])) < 0.999; };
    if (fillet.supports.size() < 2 || std::ranges::none_of(normals, isAtAnAngle))
        return std::nullopt;
    return fillet;
}

std::optional<BlendFace> asChamfer(const TopoDS_Face& face, const Topology& topology)
{
    if (auto strip = asChamferStrip(face, topology); strip || typeOf(face) != GeomAbs_Plane)
        return strip;
    const Faces neighbours = topology.neighboursOf(face);
    const auto endsHere = [&](const TopoDS_Face& neighbour) {
        const auto strip = asChamferStrip(neighbour, topology);
        return strip && !strip->restsOn(face);
    };
    if (neighbours.size() < 3 || !std::ranges::all_of(neighbours, endsHere))
        return std::nullopt;
    BlendFace corner;
    for (const TopoDS_Face& neighbour : neighbours) {
        const BlendFace strip = *asChamferStrip(neighbour, topology);
        std::ranges::copy_if(strip.supports, std::back_inserter(corner.supports),
                             [&](const TopoDS_Face& support) { return !corner.restsOn(support); });
    }
    return corner;
}

std::optional<BlendFace> asBlend(const TopoDS_Face& face, const Topology& topology)
{
    return typeOf(face) == GeomAbs_Plane || typeOf(face) == GeomAbs_Cone ? asChamfer(face, topology)
                                                                         : asFillet(face, topology);
}

Faces withRestOfFillets(const Faces& fillets, const Topology& topology, bool crossesMitres)
{
    ShapeMap<std::optional<BlendFace>> known;
    const auto filletAt = [&](const TopoDS_Face& face) -> const std::optional<BlendFace>& {
        if (!known.contains(face))
            known[face] = asFillet(face, topology);
        return known[face];
    };
    const std::optional<BlendFace>& first = filletAt(fillets.front());
    return topology.flood(fillets, [&](const TopoDS_Face& from, const TopoDS_Edge& edge, const TopoDS_Face& to) {
        const auto& own = filletAt(from);
        const bool isSharp = topology.isSharp(edge);
        if (!first || (own && own->restsOn(to)) || (isSharp && !crossesMitres))
            return false;
        if (const auto& next = filletAt(to))
            return isLike(next, own.value_or(*first)) && !next->restsOn(from);
        // A patch that fills a corner has no section of its own.
        return own && !isSharp && typeOf(to) > GeomAbs_Torus && 2 * areaOf(to) / lengthOf(to) < 2 * own->radius;
    });
}

std::optional<gp_Ax1> axisOfRevolution(const TopoDS_Face& face)
{
    const BRepAdaptor_Surface surface(face, false);
    if (surface.GetType() == GeomAbs_Cone)
        return surface.Cone().Axis();
    if (surface.GetType() == GeomAbs_Torus)
        return surface.Torus().Axis();
    const auto wall = cylinderOf(face);
    return wall ? std::optional(gp_Ax1(toPoint(wall->axisPoint), toVector(wall->axis))) : std::nullopt;
}

Vec3 spokeTo(const Vec3& point, const gp_Ax1& axis)
{
    const Vec3 along = toVec3(axis.Direction().XYZ());
    const Vec3 offset = point - toVec3(axis.Location().XYZ());
    return offset - along * along.dot(offset);
}

} // namespace scriber
