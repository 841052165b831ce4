#include "model/features/PlainOffset.h"

#include "model/features/Sweeping.h"
#include "model/occt/Extension.h"
#include "model/occt/Measurement.h"
#include "model/occt/MovingSurface.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepTools.hxx>
#include <QHash>
#include <QSet>
#include <TopExp_Explorer.hxx>

namespace scriber {
namespace {

/// The curved faces that run smoothly into a moved plane, at an edge or only at a corner.
ShapeMap<Vec3> blendsAround(const Faces& faces, const FaceMoves& moves, const Topology& topology)
{
    ShapeMap<Vec3> blends;
    for (const TopoDS_Face& face : faces) {
        if (!isFlat(face))
            continue;
        const Vec3 normal = pointInside(face).normal;
        const std::vector<TopoDS_Vertex> vertices = verticesOf(face);
        ShapeSet around;
        for (const TopoDS_Vertex& vertex : vertices)
            around.insert(topology.facesAt(vertex).begin(), topology.facesAt(vertex).end());
        const auto joins = [&](const TopoDS_Face&, const TopoDS_Edge& edge, const TopoDS_Face& to) {
            return around.contains(to) && !moves.contains(to) && !isFlat(to) && !topology.isSharp(edge);
        };
        for (const TopoDS_Face& blend : topology.flood({face}, joins))
            if (!blend.IsSame(face))
                blends.emplace(blend, normal);
    }
    return blends;
}

/// Each blend slides so that it still touches the faces on both its sides.
FaceMoves withBlends(const Faces& faces, FaceMoves moves, const Topology& topology, double distance)
{
    const ShapeMap<Vec3> blends = blendsAround(faces, moves, topology);
    for (const auto& [blend, normal] : blends) {
        const Vec3 straight = distance * normal;
        Eigen::Matrix3d stiffness = Eigen::Matrix3d::Zero();
        Vec3 pull = Vec3::Zero();
        for (const TopoDS_Edge& edge : edgesOf(blend)) {
            const TopoDS_Face other = topology.across(edge, TopoDS::Face(blend));
            if (other.IsNull() || blends.contains(other) || topology.isSharp(edge))
                continue;
            for (const double share : {0.2, 0.8}) {
                const Vec3 contact = normalAlong(edge, other, share);
                stiffness += contact * contact.transpose();
                pull += contact * ((moves.contains(other) ? distance : 0) - contact.dot(straight));
            }
        }
        moves[blend].shift = straight + inverseWhereStiff(stiffness) * pull;
    }
    return moves;
}

/// Lids for the inner loops that the moving face passes over: the mouths of hollows when it cuts, and the feet of
/// bosses when it adds. Without them, what lies within would be left standing, or left open.
std::vector<NamedShape> sweptLids(const Build& build, const Faces& faces, double distance, const Topology& topology)
{
    std::vector<NamedShape> lids;
    for (const TopoDS_Face& face : faces) {
        for (TopExp_Explorer loop(face, TopAbs_WIRE); loop.More() && typeOf(face) == GeomAbs_Plane; loop.Next()) {
            const auto isPassedOver = [&](const TopoDS_Edge& edge) {
                return topology.isSharp(edge) && topology.isConvex(edge, face) == (distance < 0);
            };
            if (loop.Current().IsSame(BRepTools::OuterWire(face)) ||
                !std::ranges::all_of(edgesOf(loop.Current()), isPassedOver))
                continue;
            const TopoDS_Wire outline = TopoDS::Wire(BRepBuilderAPI_Copy(loop.Current()).Shape());
            const TopoDS_Face lid = BRepBuilderAPI_MakeFace(BRepAdaptor_Surface(face).Plane(), outline, true).Face();
            BRepPrimAPI_MakePrism prism(lid, toVector(pointInside(face).normal * distance), true);
            lids.emplace_back(NamedShape{prism.Shape()}).labels[prism.LastShape()] = build.body.labels.at(face);
        }
    }
    return lids;
}

/// Whether a neighbour's name has ended up on a face that looks the other way.
bool turnsNeighbour(const Build& build, const Faces& faces, const NamedShape& result, const Topology& topology)
{
    QHash<QString, TopoDS_Face> neighbours;
    for (const TopoDS_Face& face : faces)
        for (const TopoDS_Face& neighbour : topology.neighboursOf(face))
            if (typeOf(neighbour) <= GeomAbs_Torus)
                neighbours[build.body.nameOf(neighbour)] = neighbour;
    return std::ranges::any_of(facesOf(result.shape), [&](const TopoDS_Face& face) {
        const TopoDS_Face original = neighbours.value(result.nameOf(face));
        if (original.IsNull())
            return false;
        const PointOnFace inside = pointInside(face);
        return normalAt(original, MovingSurface(original, {}, 0).footOf(inside.point, {}).uv).dot(inside.normal) < 0;
    });
}

} // namespace

WallOffset::WallOffset(const Build& build, double distance)
    : topology(build.body.shape), faces(topology.wholeWalls(build.faces)), distance(distance)
{
    for (const TopoDS_Face& face : faces)
        moves[face] = {distance};
}

Result<Checked> extendNeighbours(const Build& build, const FaceMoves& moves, double distance)
{
    Pushed claim{.distance = distance};
    QSet<QString> names;
    for (const auto& [face, move] : moves) {
        claim.faces.push_back(TopoDS::Face(face));
        claim.carriesBlends = claim.carriesBlends || move.shift || move.carry;
        names.insert(build.body.nameOf(face));
    }
    const std::optional<NamedShape> moved = tweak(build.body, moves);
    if (!moved)
        return failure(build.misfit);
    for (const TopoDS_Face& face : facesOf(moved->shape))
        if (names.contains(moved->nameOf(face)))
            claim.arrived.push_back(face);
    double area = 0;
    for (const Faces& faces : {claim.faces, claim.arrived})
        for (const TopoDS_Face& face : faces)
            area += areaOf(face);
    // The faces sweep no more than their areas before and after, and in the direction that was asked.
    const double most = 1.5 * area * distance;
    return build.check(moved, std::min(most, 1e-4 * most), std::max(most, 1e-4 * most), claim);
}

Result<Checked> offsetPlainly(Build& build, const WallOffset& offset)
{
    const auto& [topology, faces, moves, distance] = offset;
    const FaceMoves all = withBlends(faces, moves, topology, distance);
    const auto refusal = [&] { return Result<Checked>(failure(build.misfit)); };
    Effort effort{.retries = false};
    const auto applyWithLids = [&](const std::function<std::vector<NamedShape>()>& makeSolids, bool hasLids) {
        const std::vector<NamedShape> lids =
            hasLids ? sweptLids(build, faces, distance, topology) : std::vector<NamedShape>();
        std::vector<NamedShape> solids = hasLids && lids.empty() ? std::vector<NamedShape>() : makeSolids();
        if (solids.empty())
            return refusal();
        solids.insert(solids.end(), lids.begin(), lids.end());
        const Result<Checked> result =
            build.apply(distance > 0 ? Boolean::Add : Boolean::Remove, solids, build.misfit, effort)
                .and_then([&](const Checked& combined) { return build.confirm(combined, Pushed{faces, distance}); });
        return result && hasLids && solidsOf(result->named.shape).size() != solidsOf(build.body.shape).size()
                   ? refusal()
                   : result;
    };

    // This way copes with corners that split and edges that vanish. Its result is taken only if it has no new face.
    const auto fill = [&](bool hasLids) {
        if (all.size() > moves.size())
            return refusal();
        return applyWithLids([&] { return spaceWithinNeighbours(build.body, faces, distance); }, hasLids)
            .and_then([&](const Checked& result) {
                const Faces left = facesOf(result.named.shape);
                const bool isClean = left.size() <= facesOf(build.body.shape).size() &&
                                     std::cmp_equal(result.named.namesOf(left).size(), left.size()) &&
                                     !turnsNeighbour(build, faces, result.named, topology);
                return isClean ? Result<Checked>(result) : refusal();
            });
    };
    const auto sweep = [&](bool hasLids) {
        return applyWithLids([&] { return sweptFaces(build, faces, distance); }, hasLids).map([&](Checked swept) {
            const auto isNew = [&](const TopoDS_Face& face) {
                return swept.named.nameOf(face).isEmpty() || tagOf(swept.named.nameOf(face)) == build.tag;
            };
            if (std::ranges::any_of(facesOf(swept.named.shape), isNew))
                build.note = Text::tr("The neighbouring faces could not be extended, so new walls were swept.");
            return swept;
        });
    };
    // A boolean keeps the faults of its operands, and is slow to find that out.
    std::optional<bool> isSound;
    const auto byBooleans = [&](bool retries) {
        if (!isSound)
            isSound = isValid(build.body.shape);
        if (!*isSound)
            return refusal();
        effort.retries = retries;
        return build.firstOf({[&] { return fill(false); }, [&] { return fill(true); }, [&] { return sweep(true); },
                              [&] { return sweep(false); }});
    };
    return build.firstOf(
        {[&] { return extendNeighbours(build, all, distance); },
         [&] { return all.size() > moves.size() ? extendNeighbours(build, moves, distance) : refusal(); },
         [&] { return byBooleans(false); }, [&] { return byBooleans(true); }});
}

} // namespace scriber
