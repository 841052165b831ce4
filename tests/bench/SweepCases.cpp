#include "tests/bench/SweepCases.h"

#include <BRepAdaptor_Surface.hxx>
#include <gp_Lin.hxx>

#include <BRepAdaptor_Curve2d.hxx>
#include <map>

namespace scriber::bench {
namespace {

std::optional<gp_Ax1> axisOf(const TopoDS_Face& face)
{
    const BRepAdaptor_Surface surface(face, false);
    switch (surface.GetType()) {
    case GeomAbs_Cylinder:
        return surface.Cylinder().Axis();
    case GeomAbs_Cone:
        return surface.Cone().Axis();
    case GeomAbs_Torus:
        return surface.Torus().Axis();
    default:
        return std::nullopt;
    }
}

bool facesAxis(const TopoDS_Face& face, const gp_Ax1& axis)
{
    const auto own = axisOf(face);
    if (!own || !own->IsParallel(axis, 1e-6) || gp_Lin(axis).Distance(own->Location()) > 1e-4)
        return false;
    const PointOnFace inside = pointInside(face);
    const Vec3 along = toVec3(axis.Direction().XYZ());
    const Vec3 out = inside.point - toVec3(axis.Location().XYZ());
    return inside.normal.dot(out - along * along.dot(out)) < 0;
}

double turnOf(const Faces& wall)
{
    double turn = 0;
    for (const TopoDS_Face& face : wall) {
        const BRepAdaptor_Surface surface(face);
        turn += surface.LastUParameter() - surface.FirstUParameter();
    }
    return turn;
}

/// With its chamfers, steps and floor.
Faces wholeHole(const Faces& wall, const Topology& topology)
{
    const gp_Ax1 axis = *axisOf(wall[0]);
    const auto isWall = [&](const TopoDS_Face& face) { return facesAxis(face, axis); };
    return topology.flood(wall, [&](const TopoDS_Face&, const TopoDS_Edge&, const TopoDS_Face& to) {
        return isWall(to) || (isFlat(to) && std::ranges::all_of(topology.neighboursOf(to), isWall));
    });
}

/// A small cylinder or torus that runs smoothly into two faces which would otherwise meet.
bool isFillet(const TopoDS_Face& face, const Topology& topology, double partSize)
{
    const BRepAdaptor_Surface surface(face);
    const bool isStraight = surface.GetType() == GeomAbs_Cylinder;
    if (!isStraight && surface.GetType() != GeomAbs_Torus)
        return false;
    const double radius = isStraight ? surface.Cylinder().Radius() : surface.Torus().MinorRadius();
    const double turn =
        isStraight ? turnOf(topology.wholeWalls({face})) : surface.LastVParameter() - surface.FirstVParameter();
    ShapeSet supports;
    for (const TopoDS_Edge& edge : edgesOf(face)) {
        const TopoDS_Face other = topology.across(edge, face);
        if (other.IsNull() || topology.isSharp(edge))
            continue;
        const BRepAdaptor_Curve2d trace(edge, face);
        const gp_Vec2d run(trace.Value(trace.FirstParameter()), trace.Value(trace.LastParameter()));
        if (std::abs(isStraight ? run.X() : run.Y()) < 1e-4 && !shareSurface(face, other))
            supports.insert(other);
    }
    return supports.size() >= 2 && turn < radians(150) && radius < partSize / 10;
}

QString categoryOfPlane(const TopoDS_Face& face, const Topology& topology)
{
    const Vec3 normal = pointInside(face).normal;
    double steepest = 0;
    for (const TopoDS_Edge& edge : edgesOf(face))
        if (const TopoDS_Face other = topology.across(edge, face); !other.IsNull())
            for (const double share : {0.25, 0.75})
                steepest = std::max(steepest, std::abs(normalAlong(edge, other, share).dot(normal)));
    return steepest < 1e-4           ? "plane, square neighbours"
           : steepest < smoothCosine ? "plane, slanted neighbours"
                                     : "plane, tangent neighbours";
}

} // namespace

std::vector<SweepCase> sweepCasesFor(const TopoDS_Shape& shape, std::size_t most)
{
    const Topology topology(shape);
    const double size = std::sqrt(looseBox(shape).SquareExtent());
    const double distance = std::min(0.3, size / 200);
    std::map<QString, std::vector<SweepCase>> found;
    const auto add = [&](const SweepCase& each) { found[each.category].push_back(each); };
    ShapeSet seen;
    for (const TopoDS_Face& face : facesOf(compoundOf(solidsOf(shape)))) {
        if (seen.contains(face))
            continue;
        const Faces wall = topology.wholeWalls({face});
        seen.insert(wall.begin(), wall.end());
        if (typeOf(face) == GeomAbs_Plane) {
            add({categoryOfPlane(face, topology), {face}, distance});
        } else if (typeOf(face) == GeomAbs_Cylinder && turnOf(wall) > radians(359) && facesAxis(face, *axisOf(face))) {
            add({"hole resize", wall, std::min(distance, BRepAdaptor_Surface(face).Cylinder().Radius() / 5)});
            add({"hole removal", wholeHole(wall, topology)});
        } else if (isFillet(face, topology, size)) {
            add({"fillet removal", wall});
        }
    }
    std::vector<SweepCase> cases;
    for (const auto& [category, all] : found)
        for (std::size_t pick = 0, count = std::min(most, all.size()); pick < count; ++pick)
            cases.emplace_back(all[pick * all.size() / count]).distance *= pick % 2 == 0 ? 1 : -1;
    return cases;
}

} // namespace scriber::bench
