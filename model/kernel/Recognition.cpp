#include "model/kernel/Recognition.h"

#include "model/kernel/FaceGeometry.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepLProp_SLProps.hxx>
#include <Eigen/Eigenvalues>
#include <IntCurvesFace_Intersector.hxx>
#include <OSD_Parallel.hxx>
#include <gp_Lin.hxx>

namespace scriber {
namespace {

/// One face's share of a `Wall`.
struct Curving {
    bool isFlat = false;
    double radius = 0;
    bool isConcave = false;
    std::optional<Vec3> axis;
    Vec3 axisPoint = Vec3::Zero();
};

struct SurfaceSample {
    Vec3 point;
    Vec3 normal;
    double curvature; ///< The sharper of the two; positive where the face is concave.
};

std::vector<SurfaceSample> samplesOf(const TopoDS_Face& face, int across)
{
    const BRepAdaptor_Surface surface(face);
    const double outward = face.Orientation() == TopAbs_REVERSED ? -1 : 1;
    BRepLProp_SLProps properties(surface, 2, 1e-7);
    std::vector<SurfaceSample> samples;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            properties.SetParameters(
                std::lerp(surface.FirstUParameter(), surface.LastUParameter(), (row + 0.5) / across),
                std::lerp(surface.FirstVParameter(), surface.LastVParameter(), (column + 0.5) / across));
            if (!properties.IsNormalDefined() || !properties.IsCurvatureDefined())
                continue;
            const double sharper = std::max({properties.MinCurvature(), properties.MaxCurvature()},
                                            [](double a, double b) { return std::abs(a) < std::abs(b); });
            samples.push_back(
                {toVec3(properties.Value().XYZ()), outward * toVec3(properties.Normal().XYZ()), outward * sharper});
        }
    }
    return samples;
}

/// A cylinder's normals all lie across its axis, and all lead from it.
std::optional<Curving> fittedCylinder(const std::vector<SurfaceSample>& samples)
{
    Eigen::Matrix3d spread = Eigen::Matrix3d::Zero();
    for (const SurfaceSample& sample : samples)
        spread += sample.normal * sample.normal.transpose() / double(samples.size());
    const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver(spread);
    if (solver.eigenvalues()[0] > 1e-6 || solver.eigenvalues()[1] < 1e-4)
        return std::nullopt;
    const Eigen::Matrix<double, 3, 2> across = solver.eigenvectors().rightCols<2>();
    const Vec3 origin = samples[0].point;

    // The circle through the points, as x² + y² = 2ax + 2by + c.
    Eigen::Matrix3d normalMatrix = Eigen::Matrix3d::Zero();
    Vec3 sums = Vec3::Zero();
    for (const SurfaceSample& sample : samples) {
        const Vec2 flat = across.transpose() * (sample.point - origin);
        const Vec3 row(2 * flat.x(), 2 * flat.y(), 1);
        normalMatrix += row * row.transpose();
        sums += row * flat.squaredNorm();
    }
    const Vec3 fit = normalMatrix.inverse() * sums;
    const Vec3 centre = origin + across * fit.head<2>();
    const double radius = std::sqrt(fit.z() + fit.head<2>().squaredNorm());
    const auto isOnIt = [&](const SurfaceSample& sample) {
        return std::abs((across.transpose() * (sample.point - centre)).norm() - radius) < 1e-3 * radius;
    };
    if (!std::ranges::all_of(samples, isOnIt))
        return std::nullopt;
    return Curving{false, radius, samples[0].normal.dot(centre - origin) > 0, Vec3(solver.eigenvectors().col(0)),
                   centre};
}

Curving curvingOf(const TopoDS_Face& face)
{
    if (isFlat(face))
        return {true};
    const BRepAdaptor_Surface surface(face, false);
    const std::vector<SurfaceSample> samples = samplesOf(face, surface.GetType() > GeomAbs_Torus ? 9 : 1);
    if (samples.empty())
        return {};
    const bool isConcave = samples[0].curvature > 0;
    switch (surface.GetType()) {
    case GeomAbs_Cylinder:
        return {false, surface.Cylinder().Radius(), isConcave, toVec3(surface.Cylinder().Axis().Direction().XYZ()),
                toVec3(surface.Cylinder().Location().XYZ())};
    case GeomAbs_Sphere:
        return {false, surface.Sphere().Radius(), isConcave};
    case GeomAbs_Torus:
        return {false, surface.Torus().MinorRadius(), isConcave};
    case GeomAbs_Cone:
        return {false, 0, isConcave};
    default:
        break;
    }
    if (const auto cylinder = fittedCylinder(samples))
        return *cylinder;
    // A blend along a curve has the same section everywhere.
    const double curvature = samples[samples.size() / 2].curvature;
    const auto agrees = [&](const SurfaceSample& sample) { return std::abs(sample.curvature / curvature - 1) < 0.03; };
    const bool isBlend = std::ranges::count_if(samples, agrees) * 10 >= std::ssize(samples) * 9;
    return {false, isBlend ? std::round(1000 / std::abs(curvature)) / 1000 : 0, isConcave};
}

bool areOneCylinder(const Curving& a, const Curving& b)
{
    const double slack = 2e-3 * a.radius;
    return a.axis && b.axis && a.isConcave == b.isConcave && std::abs(a.radius - b.radius) < slack &&
           a.axis->cross(*b.axis).norm() < 1e-3 && a.axis->cross(b.axisPoint - a.axisPoint).norm() < slack;
}

class Recogniser {
public:
    explicit Recogniser(const TopoDS_Shape& shape) : faces_(facesOf(shape)), topology_(shape), curvings_(faces_.size())
    {
        for (std::uint32_t index = 0; index < faces_.size(); ++index)
            indices_[faces_[index]] = index;
        OSD_Parallel::For(0, int(faces_.size()), [this](int index) {
            try {
                curvings_[index] = curvingOf(faces_[index]);
            } catch (const Standard_Failure&) {
                curvings_[index] = {}; // A face that cannot be examined is no hole and no fillet.
            }
        });
    }

    Anatomy run()
    {
        anatomy_.wallIndices.assign(faces_.size(), -1);
        for (std::uint32_t index = 0; index < faces_.size(); ++index)
            addJoints(index);
        for (std::uint32_t index = 0; index < faces_.size(); ++index)
            if (!curvings_[index].isFlat && anatomy_.wallIndices[index] < 0)
                addWall(index);
        return anatomy_;
    }

private:
    void addJoints(std::uint32_t index)
    {
        const TopoDS_Face& face = faces_[index];
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            const TopoDS_Face other = topology_.across(edge, face);
            if (other.IsNull() || indices_[other] < index || !BRep_Tool::IsGeometric(edge))
                continue;
            Joint joint{index, indices_[other]};
            if (topology_.isSharp(edge)) {
                joint.kind = topology_.isConvex(edge, face) ? Joint::Convex : Joint::Concave;
            } else {
                smooth_.insert(edge);
            }
            anatomy_.joints.push_back(joint);
        }
    }

    void addWall(std::uint32_t first)
    {
        const Curving& curving = curvings_[first];
        Faces faces =
            topology_.flood({faces_[first]}, [&](const TopoDS_Face& from, const TopoDS_Edge&, const TopoDS_Face& to) {
                return anatomy_.wallIndices[indices_[to]] < 0 &&
                       (shareSurface(from, to) || areOneCylinder(curving, curvings_[indices_[to]]));
            });
        Wall wall{.radius = curving.radius, .isConcave = curving.isConcave, .axis = curving.axis};
        const bool isHole = wall.axis && closesRound(wall, faces, curving);
        for (const TopoDS_Face& face : faces) {
            wall.faces.push_back(indices_[face]);
            anatomy_.wallIndices[indices_[face]] = std::int32_t(anatomy_.walls.size());
        }
        if (isHole) {
            wall.role = Wall::Hole;
            wall.isThrough = !hasFloor(faces, wall);
        } else if (wall.radius > 0 && isBetweenTwo(faces, wall)) {
            wall.role = Wall::Fillet;
        }
        anatomy_.walls.push_back(std::move(wall));
    }

    /// Whether a cylinder is a hole. If it is one only with faces that keyways or slits part from it, it takes them in.
    bool closesRound(Wall& wall, Faces& faces, const Curving& curving) const
    {
        const double enough = radians(270);
        const double round = measureCylinder(wall, faces, curving.axisPoint);
        if (!wall.isConcave || round > enough)
            return wall.isConcave;
        Faces all = faces;
        for (std::size_t index = 0; index < faces_.size(); ++index) {
            if (anatomy_.wallIndices[index] >= 0 || !areOneCylinder(curving, curvings_[index]) ||
                std::ranges::count(faces, faces_[index]) > 0)
                continue;
            Wall piece = wall;
            measureCylinder(piece, {faces_[index]}, curving.axisPoint);
            if ((piece.middle - wall.middle).norm() < std::max(piece.depth, wall.depth) / 2)
                all.push_back(faces_[index]);
        }
        Wall whole = wall;
        if (all.size() == faces.size() || measureCylinder(whole, all, curving.axisPoint) <= enough)
            return false;
        wall = whole;
        faces = all;
        return true;
    }

    /// Sets its depth and middle, and returns how far round it goes.
    static double measureCylinder(Wall& wall, const Faces& faces, const Vec3& axisPoint)
    {
        constexpr int samples = 48;
        const Vec3 right = wall.axis->unitOrthogonal();
        const Vec3 up = wall.axis->cross(right);
        std::vector<double> angles;
        Eigen::AlignedBox1d extent;
        for (const TopoDS_Edge& edge : edgesOf(compoundOf({faces.begin(), faces.end()}))) {
            if (!BRep_Tool::IsGeometric(edge))
                continue;
            const BRepAdaptor_Curve curve(edge);
            for (int sample = 0; sample <= samples; ++sample) {
                const double along = std::lerp(curve.FirstParameter(), curve.LastParameter(), double(sample) / samples);
                const Vec3 offset = toVec3(curve.Value(along).XYZ()) - axisPoint;
                angles.push_back(std::atan2(up.dot(offset), right.dot(offset)));
                extent.extend(Eigen::Vector<double, 1>(wall.axis->dot(offset)));
            }
        }
        if (angles.empty())
            return 0;
        wall.depth = extent.sizes()[0];
        wall.middle = axisPoint + extent.center()[0] * *wall.axis;
        std::ranges::sort(angles);
        double widestGap = angles.front() + 2 * std::numbers::pi - angles.back();
        for (std::size_t index = 1; index < angles.size(); ++index)
            widestGap = std::max(widestGap, angles[index] - angles[index - 1]);
        return 2 * std::numbers::pi - widestGap;
    }

    static bool liesAcross(const TopoDS_Face& face, const Wall& hole)
    {
        // Beside the axis, where a drill's point has no normal.
        const Vec3 start = hole.middle + 0.01 * hole.radius * hole.axis->unitOrthogonal();
        IntCurvesFace_Intersector intersector(face, 1e-6);
        const double reach = hole.depth + 4 * hole.radius;
        intersector.Perform(gp_Lin(toPoint(start), gp_Dir(toPoint(*hole.axis).XYZ())), -reach, reach);
        return intersector.IsDone() && intersector.NbPnt() > 0;
    }

    /// Whether the wall meets, at an inner corner or smoothly, a face across its axis or a few that it closes off.
    [[nodiscard]] bool hasFloor(const Faces& wall, const Wall& hole)
    {
        constexpr int mostFaces = 6;
        const ShapeSet own(wall.begin(), wall.end());
        const auto isInnerCorner = [&](std::uint32_t face, std::uint32_t other) {
            return std::ranges::none_of(anatomy_.joints, [&](const Joint& joint) {
                return std::minmax(face, other) == std::minmax(joint.a, joint.b) && joint.kind == Joint::Convex;
            });
        };
        for (const TopoDS_Face& face : wall)
            for (const TopoDS_Face& neighbour : topology_.neighboursOf(face)) {
                int count = 0;
                bool isOpen = own.contains(neighbour);
                const Faces beyond =
                    topology_.flood({neighbour}, [&](const TopoDS_Face&, const TopoDS_Edge&, const TopoDS_Face& to) {
                        isOpen = isOpen ||
                                 (!own.contains(to) && (++count > mostFaces || !(curvings_[indices_[to]].isFlat ||
                                                                                 curvings_[indices_[to]].isConcave)));
                        return !isOpen && !own.contains(to);
                    });
                if (!own.contains(neighbour) && isInnerCorner(indices_[face], indices_[neighbour]) &&
                    ((!isOpen && !beyond.empty()) || liesAcross(neighbour, hole)))
                    return true;
            }
        return false;
    }

    /// Half a turn or more is the end of a slot or a rib, whose sides would never meet.
    [[nodiscard]] bool isBetweenTwo(const Faces& faces, const Wall& wall) const
    {
        const ShapeSet own(faces.begin(), faces.end());
        std::vector<std::pair<TopoDS_Face, Vec3>> supports;
        for (const TopoDS_Face& face : faces)
            for (const TopoDS_Edge& edge : edgesOf(face)) {
                const TopoDS_Face other = topology_.across(edge, face);
                if (!smooth_.contains(edge) || own.contains(other))
                    continue;
                const Vec3 normal = normalAlong(edge, face, 0.5);
                if (!wall.axis || normalAlong(edge, face, 0.1).dot(normal) > smoothCosine)
                    supports.emplace_back(other, normal);
            }
        for (const auto& [one, normal] : supports)
            for (const auto& [other, otherNormal] : supports)
                if (!one.IsSame(other) && !shareSurface(one, other) && std::abs(normal.dot(otherNormal)) < 0.999)
                    return true;
        return false;
    }

    Faces faces_;
    Topology topology_;
    std::vector<Curving> curvings_;
    ShapeMap<std::uint32_t> indices_;
    ShapeSet smooth_;
    Anatomy anatomy_;
};

} // namespace

Anatomy recognise(const TopoDS_Shape& shape)
{
    return Recogniser(shape).run();
}

} // namespace scriber
