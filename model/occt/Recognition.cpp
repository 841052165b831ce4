#include "model/occt/Recognition.h"

#include "model/occt/Cylinders.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Grooves.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <IntCurvesFace_Intersector.hxx>
#include <OSD_Parallel.hxx>
#include <gp_Lin.hxx>

namespace scriber {
namespace {

/// How one face is curved. Neighbours that agree form a `Wall`.
struct FaceCurvature {
    bool isFlat = false;
    double radius = 0;
    bool isConcave = false;
    std::optional<Vec3> axis;
    Vec3 axisPoint = Vec3::Zero();
};

FaceCurvature curvatureOf(const TopoDS_Face& face)
{
    if (isFlat(face))
        return {true};
    const BRepAdaptor_Surface surface(face, false);
    const std::vector<SurfaceSample> samples = samplesOf(face, surface.GetType() > GeomAbs_Torus ? 9 : 1);
    if (samples.empty())
        return {};
    const bool isConcave = samples[0].curvature > 0;
    if (const auto cylinder = cylinderOf(face))
        return {false, cylinder->radius, samples[0].normal.dot(cylinder->axisPoint - samples[0].point) > 0,
                cylinder->axis, cylinder->axisPoint};
    switch (surface.GetType()) {
    case GeomAbs_Sphere:
        return {false, surface.Sphere().Radius(), isConcave};
    case GeomAbs_Torus:
        return {false, surface.Torus().MinorRadius(), isConcave};
    case GeomAbs_Cone:
        return {false, 0, isConcave};
    default:
        break;
    }
    // A blend along a curve has the same section everywhere.
    const double curvature = samples[samples.size() / 2].curvature;
    const auto agrees = [&](const SurfaceSample& sample) { return std::abs(sample.curvature / curvature - 1) < 0.03; };
    const bool isBlend = std::ranges::count_if(samples, agrees) * 10 >= std::ssize(samples) * 9;
    return {false, isBlend ? std::round(1000 / std::abs(curvature)) / 1000 : 0, isConcave};
}

bool areOneCylinder(const FaceCurvature& a, const FaceCurvature& b)
{
    return a.axis && b.axis && a.isConcave == b.isConcave &&
           RoundWall{a.radius, *a.axis, a.axisPoint}.coincidesWith({b.radius, *b.axis, b.axisPoint});
}

/// How far an edge goes along `way`. `points` are at equal steps of its parameter, and a peak may lie between two.
double farthestAlong(const TopoDS_Edge& edge, const std::vector<Vec3>& points, const Vec3& way)
{
    const auto height = [&](const Vec3& point) { return way.dot(point); };
    const auto [lowest, highest] = std::ranges::minmax_element(points, {}, height);
    double farthest = height(*highest);
    if (farthest - height(*lowest) < 1e-9)
        return farthest;
    const BRepAdaptor_Curve curve(edge);
    const int last = int(points.size()) - 1;
    const auto heightAt = [&](double step) {
        return height(toVec3(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), step / last)).XYZ()));
    };
    for (int step = 0; step <= last && curve.GetType() != GeomAbs_Line; ++step) {
        const int before = std::max(step - 1, 0);
        const int after = std::min(step + 1, last);
        if (height(points[step]) < std::max(height(points[before]), height(points[after])) ||
            farthest - height(points[step]) > 0.1 * (farthest - height(*lowest)))
            continue;
        double low = before;
        double high = after;
        while (high - low > 1e-4) {
            const double third = (high - low) / 3;
            if (heightAt(low + third) < heightAt(high - third))
                low += third;
            else
                high -= third;
        }
        farthest = std::max(farthest, heightAt(low));
    }
    return farthest;
}

/// Enough to tell how far an edge on a cylinder goes round and along it. A line there runs along, and a circle round.
int stepsRoundCylinder(const TopoDS_Edge& edge)
{
    const GeomAbs_CurveType type = BRep_Tool::IsGeometric(edge) ? BRepAdaptor_Curve(edge).GetType() : GeomAbs_Line;
    return type == GeomAbs_Line ? 1 : type == GeomAbs_Circle ? 8 : 48;
}

class Recogniser {
public:
    explicit Recogniser(const TopoDS_Shape& shape)
        : faces_(facesOf(shape)), topology_(shape), curvatures_(faces_.size())
    {
        for (std::uint32_t index = 0; index < faces_.size(); ++index)
            indices_[faces_[index]] = index;
        const auto examine = [this](int index) {
            try {
                curvatures_[index] = curvatureOf(faces_[index]);
            } catch (const Standard_Failure&) {
                curvatures_[index] = {}; // A face that cannot be examined is no hole and no fillet.
            }
        };
        constexpr std::size_t facesWorthThreads = 50;
        OSD_Parallel::For(0, int(faces_.size()), examine, faces_.size() < facesWorthThreads);
    }

    Anatomy run()
    {
        anatomy_.wallIndices.assign(faces_.size(), -1);
        for (std::uint32_t index = 0; index < faces_.size(); ++index)
            addAdjacencies(index);
        for (std::uint32_t index = 0; index < faces_.size(); ++index)
            if (!curvatures_[index].isFlat && anatomy_.wallIndices[index] < 0)
                addWall(index);
        return anatomy_;
    }

private:
    void addAdjacencies(std::uint32_t index)
    {
        const TopoDS_Face& face = faces_[index];
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            const TopoDS_Face other = topology_.across(edge, face);
            if (other.IsNull() || indices_[other] < index || !BRep_Tool::IsGeometric(edge))
                continue;
            Adjacency adjacency{index, indices_[other]};
            if (topology_.isSharp(edge)) {
                adjacency.kind = topology_.isConvex(edge, face) ? Adjacency::Convex : Adjacency::Concave;
            } else {
                smooth_.insert(edge);
            }
            if (adjacency.kind != Adjacency::Convex)
                hasInnerCorner_[adjacency.a] = hasInnerCorner_[adjacency.b] = true;
            anatomy_.adjacencies.push_back(adjacency);
        }
    }

    void addWall(std::uint32_t first)
    {
        const FaceCurvature& own = curvatures_[first];
        Faces faces =
            topology_.flood({faces_[first]}, [&](const TopoDS_Face& from, const TopoDS_Edge&, const TopoDS_Face& to) {
                return anatomy_.wallIndices[indices_[to]] < 0 &&
                       (own.axis ? areOneCylinder(own, curvatures_[indices_[to]]) : shareSurface(from, to));
            });
        Wall wall{.radius = own.radius, .isConcave = own.isConcave, .axis = own.axis};
        const bool isHole = wall.axis && goesRound(wall, faces, own) &&
                            (hasOnlyOuterCorners(faces) || !isGrooveWall(faces, wall, topology_));
        for (const TopoDS_Face& face : faces) {
            wall.faces.push_back(indices_[face]);
            anatomy_.wallIndices[indices_[face]] = std::int32_t(anatomy_.walls.size());
        }
        if (isHole) {
            wall.role = Wall::Hole;
            wall.isThrough = hasOnlyOuterCorners(faces) || !hasFloor(faces, wall);
        } else if (wall.radius > 0 && isBetweenTwo(faces, wall)) {
            wall.role = Wall::Fillet;
        }
        anatomy_.walls.push_back(std::move(wall));
    }

    /// As a plain through hole has, and no groove.
    [[nodiscard]] bool hasOnlyOuterCorners(const Faces& faces) const
    {
        return std::ranges::none_of(faces,
                                    [this](const TopoDS_Face& face) { return hasInnerCorner_[indices_.at(face)]; });
    }

    /// Whether a cylinder is concave and goes far enough round to be a hole. If it does so only together with faces
    /// beyond a keyway or a slit, those are added to `faces`.
    bool goesRound(Wall& wall, Faces& faces, const FaceCurvature& own) const
    {
        const double enough = radians(270);
        const double round = measureCylinder(wall, faces, own.axisPoint);
        if (!wall.isConcave || round > enough)
            return wall.isConcave;
        Faces all = faces;
        for (std::size_t index = 0; index < faces_.size(); ++index) {
            if (anatomy_.wallIndices[index] >= 0 || !areOneCylinder(own, curvatures_[index]) ||
                std::ranges::count(faces, faces_[index]) > 0)
                continue;
            Wall piece = wall;
            measureCylinder(piece, {faces_[index]}, own.axisPoint);
            if ((piece.middle - wall.middle).norm() < std::max(piece.depth, wall.depth) / 2)
                all.push_back(faces_[index]);
        }
        Wall whole = wall;
        if (all.size() == faces.size() || measureCylinder(whole, all, own.axisPoint) <= enough)
            return false;
        wall = whole;
        faces = all;
        return true;
    }

    /// Sets the depth and the middle of `wall`. Returns the angle that the faces cover.
    static double measureCylinder(Wall& wall, const Faces& faces, const Vec3& axisPoint)
    {
        const Vec3 right = wall.axis->unitOrthogonal();
        const Vec3 up = wall.axis->cross(right);
        std::vector<double> angles;
        Eigen::AlignedBox1d extent;
        for (const TopoDS_Edge& edge : edgesOf(compoundOf({faces.begin(), faces.end()}))) {
            const std::vector<Vec3> points = pointsAlongEdge(edge, stepsRoundCylinder(edge));
            if (points.empty())
                continue;
            for (const Vec3& point : points) {
                const Vec3 offset = point - axisPoint;
                angles.push_back(std::atan2(up.dot(offset), right.dot(offset)));
            }
            for (const double sign : {-1.0, 1.0})
                extent.extend(Eigen::Vector<double, 1>(sign * farthestAlong(edge, points, sign * *wall.axis) -
                                                       wall.axis->dot(axisPoint)));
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
        const double rayLength = hole.depth + 4 * hole.radius;
        intersector.Perform(gp_Lin(toPoint(start), gp_Dir(toPoint(*hole.axis).XYZ())), -rayLength, rayLength);
        return intersector.IsDone() && intersector.NbPnt() > 0;
    }

    /// A floor meets the wall smoothly or at an inner corner. It is a face across the axis, or a few faces that close
    /// the hole off.
    [[nodiscard]] bool hasFloor(const Faces& wall, const Wall& hole)
    {
        constexpr int mostFaces = 6;
        const ShapeSet own(wall.begin(), wall.end());
        const auto isInnerCorner = [&](std::uint32_t face, std::uint32_t other) {
            return std::ranges::none_of(anatomy_.adjacencies, [&](const Adjacency& adjacency) {
                return std::minmax(face, other) == std::minmax(adjacency.a, adjacency.b) &&
                       adjacency.kind == Adjacency::Convex;
            });
        };
        for (const TopoDS_Face& face : wall)
            for (const TopoDS_Face& neighbour : topology_.neighboursOf(face)) {
                if (own.contains(neighbour) || !isInnerCorner(indices_[face], indices_[neighbour]))
                    continue;
                int count = 0;
                bool isOpen = false;
                const Faces beyond =
                    topology_.flood({neighbour}, [&](const TopoDS_Face&, const TopoDS_Edge&, const TopoDS_Face& to) {
                        isOpen = isOpen ||
                                 (!own.contains(to) && (++count > mostFaces || !(curvatures_[indices_[to]].isFlat ||
                                                                                 curvatures_[indices_[to]].isConcave)));
                        return !isOpen && !own.contains(to);
                    });
                if ((!isOpen && !beyond.empty()) || liesAcross(neighbour, hole))
                    return true;
            }
        return false;
    }

    /// Whether it runs smoothly into two faces that meet at an angle. The sides of a slot or a rib are parallel, so its
    /// round end does not count.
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
    std::vector<FaceCurvature> curvatures_;
    ShapeMap<std::uint32_t> indices_;
    ShapeSet smooth_;
    std::vector<bool> hasInnerCorner_ = std::vector<bool>(faces_.size()); ///< By face. A smooth edge counts as one.
    Anatomy anatomy_;
};

} // namespace

Anatomy recognise(const TopoDS_Shape& shape)
{
    return Recogniser(shape).run();
}

} // namespace scriber
