#include "model/features/Sweeping.h"
#include "model/kernel/Extension.h"
#include "model/kernel/Tweak.h"

#include <Eigen/Eigenvalues>

namespace scriber {
namespace {

using Moves = ShapeMap<FaceMove>;

/// The curved faces that run smoothly into a moved plane, at an edge or only at a corner.
ShapeMap<Vec3> blendsAround(const Faces& faces, const Moves& moves, const Topology& topology)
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
Moves withBlends(const Faces& faces, Moves moves, const Topology& topology, double distance)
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
        const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver(stiffness);
        const Vec3 give = solver.eigenvalues().unaryExpr([](double value) { return value > 1e-4 ? 1 / value : 0; });
        moves[blend].shift =
            straight + solver.eigenvectors() * give.asDiagonal() * solver.eigenvectors().transpose() * pull;
    }
    return moves;
}

Result<Checked> extendNeighbours(const Build& build, const Moves& moves, double distance)
{
    double area = 0;
    for (const auto& [face, move] : moves)
        area += areaOf(face);
    const std::optional<NamedShape> moved = tweak(build.body, moves);
    if (!moved)
        return failure(build.misfit);
    for (const TopoDS_Face& face : facesOf(moved->shape))
        if (std::ranges::any_of(moves,
                                [&](const auto& move) { return build.body.nameOf(move.first) == moved->nameOf(face); }))
            area += areaOf(face);
    // The faces sweep no more than their areas before and after, and in the direction that was asked.
    const double most = 1.5 * area * distance;
    return build.check(moved, std::min(most, 1e-4 * most), std::max(most, 1e-4 * most));
}

/// For where corners must split or edges vanish. It counts only if it leaves no face that was not there.
Result<Checked> fillWithinNeighbours(const Build& build, const Faces& faces, double distance)
{
    const std::vector<NamedShape> cells = spaceWithinNeighbours(build.body, faces, distance);
    if (cells.empty())
        return failure(build.misfit);
    return build.apply(distance > 0 ? Boolean::Add : Boolean::Remove, cells, build.misfit)
        .and_then([&](const Checked& result) {
            const Faces left = facesOf(result.named.shape);
            const bool isClean = left.size() <= facesOf(build.body.shape).size() &&
                                 std::cmp_equal(result.named.namesOf(left).size(), left.size());
            return isClean ? Result<Checked>(result) : failure(build.misfit);
        });
}

Result<Checked> pushOrPull(Build& build)
{
    const double distance = build.number("distance");
    const Topology topology(build.body.shape);
    const Faces faces = topology.wholeWalls(build.faces);
    Moves moves;
    for (const TopoDS_Face& face : faces)
        moves[face] = {distance};
    const Moves all = withBlends(faces, moves, topology, distance);

    const auto sweep = [&] {
        return sweepFaces(build, faces, distance).map([&](Checked swept) {
            const auto isNew = [&](const auto& label) { return tagOf(label.second.name) == build.tag; };
            const auto isShown = [&](const TopoDS_Face& face) {
                const auto label = swept.named.labels.find(face);
                return label == swept.named.labels.end() || isNew(*label);
            };
            if (std::ranges::any_of(facesOf(swept.named.shape), isShown))
                build.note = QStringLiteral("The neighbouring faces could not be extended, so new walls were swept.");
            return swept;
        });
    };
    const auto withoutBlends = [&] {
        return all.size() > moves.size() ? extendNeighbours(build, moves, distance) : failure(build.misfit);
    };
    const auto fill = [&] {
        return all.size() == moves.size() ? fillWithinNeighbours(build, faces, distance) : failure(build.misfit);
    };
    return build.firstOf({[&] { return extendNeighbours(build, all, distance); }, withoutBlends, fill, sweep});
}

} // namespace

Operation pushPullOperation()
{
    return {.kind = "pushPull",
            .label = "Push/Pull",
            .shortcut = "P",
            .wanted = "faces of one part",
            .fields = {{"distance", "Distance", 1, Field::NotZero}},
            .arrow = {"distance"},
            .misfit = "These faces cannot be moved by %1 mm.",
            .build = pushOrPull};
}

} // namespace scriber
