#include "model/occt/Following.h"

#include "model/occt/CurveFitting.h"
#include "model/occt/Cylinders.h"
#include "model/occt/FootSeeds.h"
#include "model/occt/MovingSurface.h"
#include "model/shape/Transforms.h"

#include <BRepAdaptor_Surface.hxx>
#include <Geom_ConicalSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <Geom_Plane.hxx>
#include <Geom_SphericalSurface.hxx>
#include <Geom_ToroidalSurface.hxx>
#include <gce_MakeCirc.hxx>
#include <gp_Circ.hxx>

namespace scriber {
namespace {

/// Only a spline needs more than one.
FootSeeds seedsOn(const TopoDS_Face& face)
{
    return {face, typeOf(face) > GeomAbs_Torus ? 12 : 1};
}

MovingSurface::Foot footFromSeeds(const MovingSurface& surface, const FootSeeds& seeds, const Vec3& point)
{
    const Vec2 uv = seeds.nearest(point);
    return surface.footOf(point, {uv.x(), uv.y()});
}

/// One of a blend's supports, before and after its move.
struct MovingSupport {
    MovingSurface before;
    MovingSurface after;
    FootSeeds seeds;
    double outward = 1;

    struct Clearance {
        double distance; ///< Positive outside the material.
        Vec3 normal;
    };
    [[nodiscard]] Clearance clearanceOf(const Vec3& point, const MovingSurface& surface) const
    {
        const MovingSurface::Foot foot = footFromSeeds(surface, seeds, point);
        return {outward * foot.normal.dot(point - foot.point), outward * foot.normal};
    }
};

/// Works out where the points of one blend go.
class Follower {
public:
    Follower(const TopoDS_Face& face, const BlendFace& blend, double radius, const FaceMoves& moves)
        : face_(face), blend_(blend), radius_(radius), own_(face, {}, 0.01), ownSeeds_(seedsOn(face))
    {
        const double margin = std::max({radius, blend.radius, 0.01});
        for (const TopoDS_Face& support : blend.supports) {
            const auto move = moves.find(support);
            supports_.push_back({{support, {}, margin},
                                 {support, move == moves.end() ? std::nullopt : std::optional(move->second), margin},
                                 seedsOn(support),
                                 support.Orientation() == TopAbs_REVERSED ? -1.0 : 1.0});
        }
    }

    [[nodiscard]] const TopoDS_Face& face() const { return face_; }
    [[nodiscard]] double radius() const { return radius_; }

    /// Of the ball that touches a fillet at this point. A chamfer's is the point itself.
    [[nodiscard]] Vec3 centreAt(const Vec3& point) const
    {
        if (blend_.radius == 0)
            return point;
        if (const auto sphere = Handle(Geom_SphericalSurface)::DownCast(own_.surface()))
            return toVec3(sphere->Location().XYZ());
        const MovingSurface::Foot foot = footFromSeeds(own_, ownSeeds_, point);
        return foot.point + foot.normal * (face_.Orientation() == TopAbs_REVERSED ? -blend_.lift() : blend_.lift());
    }

    struct Seat {
        Vec3 centre;
        Eigen::Matrix3d turn; ///< Takes the old directions of contact to the new.
    };
    /// Where a centre goes, so that it keeps its distance from each support but for the change of radius.
    [[nodiscard]] Seat seatOf(const Vec3& old) const
    {
        const double growth = (radius_ - blend_.radius) * (blend_.isConcave ? 1 : -1);
        std::vector<MovingSupport::Clearance> held;
        Vec3 slide = Vec3::Zero();
        for (const MovingSupport& support : supports_) {
            held.push_back(support.clearanceOf(old, support.before));
            const Vec3 contact = old - held.back().distance * held.back().normal;
            if (const FaceMove* carrier = support.after.carrier();
                carrier && (slide.isZero() || !support.after.isPlane()))
                slide = carrier->carry(contact) - contact;
        }
        Vec3 centre = old + slide;
        std::vector<Vec3> normals(held.size());
        for (int step = 0; step < 12; ++step) {
            Eigen::Matrix3d stiffness = Eigen::Matrix3d::Zero();
            Vec3 pull = Vec3::Zero();
            for (std::size_t index = 0; index < held.size(); ++index) {
                const auto [distance, normal] = supports_[index].clearanceOf(centre, supports_[index].after);
                normals[index] = normal;
                stiffness += normal * normal.transpose();
                pull += normal * (held[index].distance + growth - distance);
            }
            const Vec3 change = inverseWhereStiff(stiffness) * pull;
            if (!(change.norm() > 1e-11))
                break;
            centre += change;
        }
        Eigen::Matrix3d spread = Eigen::Matrix3d::Zero();
        Eigen::Matrix3d change = Eigen::Matrix3d::Zero();
        for (std::size_t index = 0; index < held.size(); ++index) {
            spread += held[index].normal * held[index].normal.transpose();
            change += (normals[index] - held[index].normal) * held[index].normal.transpose();
        }
        return {centre, Eigen::Matrix3d::Identity() + change * inverseWhereStiff(spread)};
    }

    [[nodiscard]] Vec3 carried(const Vec3& point) const
    {
        const Vec3 centre = centreAt(point);
        const Seat seat = seatOf(centre);
        return seat.centre + radius_ * (seat.turn * (point - centre)).normalized();
    }

private:
    TopoDS_Face face_;
    BlendFace blend_;
    double radius_;
    MovingSurface own_;
    FootSeeds ownSeeds_;
    std::vector<MovingSupport> supports_;
};

/// With the least turn that takes one direction to another, so that angles are still counted from where they were.
gp_Ax3 frameMoved(const gp_Ax3& frame, const Vec3& from, const Vec3& to, const Vec3& origin)
{
    gp_Ax3 moved = frame.Transformed(toTrsf(Transform(turnBetween(from, to))));
    moved.SetLocation(toPoint(origin));
    return moved;
}

/// Of the same kind as the old one. Null for a spline.
Handle(Geom_Surface) surfaceOfFollower(const Follower& follower)
{
    const BRepAdaptor_Surface old(follower.face());
    const auto before = [&](double u, double v) {
        return follower.centreAt(toVec3(old.Value(std::lerp(old.FirstUParameter(), old.LastUParameter(), u),
                                                  std::lerp(old.FirstVParameter(), old.LastVParameter(), v))
                                            .XYZ()));
    };
    const auto after = [&](double u, double v) { return follower.seatOf(before(u, v)).centre; };
    const auto circleOf = [](const auto& at, double v) {
        return gce_MakeCirc(toPoint(at(0.1, v)), toPoint(at(0.45, v)), toPoint(at(0.8, v))).Value();
    };
    const auto turningOf = [](const auto& at, double v) {
        return Vec3((at(0.45, v) - at(0.1, v)).cross(at(0.8, v) - at(0.45, v)));
    };
    const auto frameRound = [&](const gp_Ax3& frame, double v) {
        return frameMoved(frame, turningOf(before, v), turningOf(after, v),
                          toVec3(circleOf(after, v).Location().XYZ()));
    };
    switch (old.GetType()) {
    case GeomAbs_Plane: {
        const auto normalOf = [](const auto& at) { return Vec3((at(1, 0) - at(0, 0)).cross(at(0, 1) - at(0, 0))); };
        return new Geom_Plane(frameMoved(old.Plane().Position(), normalOf(before), normalOf(after), after(0, 0)));
    }
    case GeomAbs_Cylinder:
        return new Geom_CylindricalSurface(frameMoved(old.Cylinder().Position(), before(0.5, 1) - before(0.5, 0),
                                                      after(0.5, 1) - after(0.5, 0), after(0.5, 0)),
                                           follower.radius());
    case GeomAbs_Cone: {
        const gp_Ax3 frame = frameRound(old.Cone().Position(), 0.25);
        const gp_Circ one = circleOf(after, 0.25);
        const gp_Circ other = circleOf(after, 0.75);
        const double height = gp_Vec(one.Location(), other.Location()).Dot(frame.Direction());
        return new Geom_ConicalSurface(frame, std::atan((other.Radius() - one.Radius()) / height), one.Radius());
    }
    case GeomAbs_Sphere: {
        const Follower::Seat seat = follower.seatOf(before(0.5, 0.5));
        const Vec3 pole = toVec3(old.Sphere().Position().Direction().XYZ());
        return new Geom_SphericalSurface(frameMoved(old.Sphere().Position(), pole, seat.turn * pole, seat.centre),
                                         follower.radius());
    }
    case GeomAbs_Torus:
        return new Geom_ToroidalSurface(frameRound(old.Torus().Position(), 0.5), circleOf(after, 0.5).Radius(),
                                        follower.radius());
    default:
        return {};
    }
}

/// For a blend that is a spline, or that must become one. It keeps its parameters.
FaceMove asSpline(FaceMove move, const Follower& follower)
{
    constexpr double leastSlack = 2e-4;
    const BRepAdaptor_Surface old(follower.face(), false);
    const Eigen::AlignedBox2d range = parameterRangeOf(follower.face());
    const auto carriedAt = [&](const Vec2& uv) { return move.carry(toVec3(old.Value(uv.x(), uv.y()).XYZ())); };
    for (const int across : {13, 25}) {
        move.surface = surfaceThrough(carriedAt, range, across, across);
        move.slack = leastSlack;
        for (int step = 0; step + 1 < across; ++step) {
            const Vec2 cell(step + 0.5, (5 * step) % (across - 1) + 0.5);
            const Vec2 uv = range.min() + range.sizes().cwiseProduct(cell / (across - 1));
            gp_Pnt point;
            gp_Vec alongU;
            gp_Vec alongV;
            move.surface->D1(uv.x(), uv.y(), point, alongU, alongV);
            const Vec3 normal = toVec3(alongU.Crossed(alongV).XYZ()).normalized();
            move.slack = std::max(move.slack, 3 * std::abs(normal.dot(carriedAt(uv) - toVec3(point.XYZ()))));
        }
        if (move.slack == leastSlack)
            return move;
    }
    // A file's own spline may be too rough for any finer grid to help.
    if (move.slack > 2e-3 * follower.radius())
        throw Standard_Failure("no spline fits a blend");
    return move;
}

FaceMove moveOfFollower(const std::shared_ptr<const Follower>& follower)
{
    const std::vector<SurfaceSample> samples = samplesOf(follower->face(), 3);
    const Vec3 shift = follower->carried(samples.at(0).point) - samples[0].point;
    const double slack = typeOf(follower->face()) > GeomAbs_Torus ? 1e-5 : 1e-9;
    const auto onlyShifts = [&](const SurfaceSample& sample) {
        return (follower->carried(sample.point) - sample.point - shift).norm() < slack;
    };
    if (std::ranges::all_of(samples, onlyShifts))
        return FaceMove::rigid(Transform(Eigen::Translation3d(shift)));

    FaceMove move{.surface = surfaceOfFollower(*follower),
                  .carry = [follower](const Vec3& point) { return follower->carried(point); }};
    const auto liesOnIt = [&](const SurfaceSample& sample) {
        ShapeAnalysis_Surface surface(move.surface);
        const gp_Pnt point = toPoint(move.carry(sample.point));
        return surface.Value(surface.ValueOfUV(point, 1e-7)).Distance(point) < 1e-4;
    };
    if (move.surface && std::ranges::all_of(samples, liesOnIt))
        return move;
    if (follower->radius() == 0)
        throw Standard_Failure("a chamfer cannot keep its kind of surface");
    return asSpline(move, *follower);
}

/// A wall between two fillets is tangent to both, like a fillet. Of two that rest on each other, the larger is the
/// wall.
bool isWallBetweenFillets(const TopoDS_Face& face, const BlendFace& blend, const Topology& topology)
{
    return std::ranges::any_of(blend.supports, [&](const TopoDS_Face& support) {
        const auto other = blend.radius > 0 ? asFillet(support, topology) : std::nullopt;
        return other && other->restsOn(face) && other->radius < 1.001 * blend.radius;
    });
}

/// A chamfer on the edge of a wider one seems to support it. The wider one really rests on what lies beyond, and is a
/// wall if that looks the opposite way to its other support.
std::optional<BlendFace> asBlendUnderChamfers(const TopoDS_Face& face, const Topology& topology)
{
    std::optional<BlendFace> blend = asBlend(face, topology);
    if (!blend || blend->width == 0)
        return blend;
    for (const TopoDS_Face& support : std::exchange(blend->supports, {})) {
        const std::optional<BlendFace> other = asChamfer(support, topology);
        const bool isOnIt = other && other->restsOn(face) && other->width < 0.999 * blend->width;
        for (const TopoDS_Face& each : isOnIt ? other->supports : Faces{support})
            if (!each.IsSame(face) && !blend->restsOn(each))
                blend->supports.push_back(each);
    }
    std::vector<Vec3> normals;
    for (const TopoDS_Face& support : blend->supports)
        if (typeOf(support) == GeomAbs_Plane)
            normals.push_back(normalAt(support, {}));
    const auto isOpposed = [&](const Vec3& normal) { return normal.dot(normals[0]) < std::cos(radians(151)); };
    return std::ranges::any_of(normals, isOpposed) ? std::nullopt : blend;
}

/// A patch in a corner has no section of its own, and goes by that of a fillet which it continues.
std::optional<BlendFace> asFilletOrPatch(const TopoDS_Face& face, const Topology& topology,
                                         const ShapeMap<double>& radii)
{
    if (auto fillet = asFillet(face, topology))
        return fillet;
    for (const TopoDS_Face& neighbour : topology.neighboursOf(face))
        if (const auto fillet = radii.contains(neighbour) ? asFillet(neighbour, topology) : std::nullopt)
            return asSweptBy(*fillet, face, topology);
    return std::nullopt;
}

ShapeMap<BlendFace> followersOf(const FaceMoves& moves, const TopoDS_Shape& body, const Topology& topology,
                                const ShapeMap<double>& radii, const ShapeSet& staying)
{
    ShapeMap<BlendFace> followers;
    // Of two like blends that rest on each other, the first to be found follows, so the order must be the body's.
    Faces changed = facesOf(body);
    std::erase_if(changed, [&](const TopoDS_Face& face) { return !moves.contains(face) && !radii.contains(face); });
    for (const auto& [face, radius] : radii) {
        const auto fillet = asFilletOrPatch(TopoDS::Face(face), topology, radii);
        if (!fillet)
            throw Standard_Failure("a patch rests on nothing");
        followers[face] = *fillet;
    }
    ShapeMap<std::optional<BlendFace>> known;
    while (!changed.empty()) {
        const TopoDS_Face support = changed.back();
        changed.pop_back();
        // The corner between three chamfers may not touch their supports, so followers are looked round too.
        for (const TopoDS_Vertex& vertex : verticesOf(support)) {
            for (const TopoDS_Face& face : topology.facesAt(vertex)) {
                if (moves.contains(face) || followers.contains(face) || staying.contains(face))
                    continue;
                if (!known.contains(face))
                    known[face] = asBlendUnderChamfers(face, topology);
                const auto changes = [&](const TopoDS_Face& each) {
                    return moves.contains(each) || followers.contains(each);
                };
                // In a wavy outline each arc rests on the next. Those beside one that changes then hold it.
                const auto isHeldByIt = [&](const TopoDS_Face& each) {
                    return followers.contains(each) && followers.at(each).restsOn(face);
                };
                if (const auto& blend = known[face]; blend && std::ranges::any_of(blend->supports, changes) &&
                                                     std::ranges::none_of(blend->supports, isHeldByIt) &&
                                                     !isWallBetweenFillets(face, *blend, topology)) {
                    followers[face] = *blend;
                    changed.push_back(face);
                }
            }
        }
    }
    return followers;
}

} // namespace

FaceMoves withFollowers(FaceMoves moves, const TopoDS_Shape& body, const Topology& topology,
                        const ShapeMap<double>& radii, const ShapeSet& staying)
{
    ShapeMap<BlendFace> waiting = followersOf(moves, body, topology, radii, staying);
    const auto isWaiting = [&](const TopoDS_Face& face) { return waiting.contains(face); };
    while (!waiting.empty()) {
        const auto next = std::ranges::find_if(
            waiting, [&](const auto& entry) { return std::ranges::none_of(entry.second.supports, isWaiting); });
        if (next == waiting.end())
            throw Standard_Failure("blends rest on one another");
        const auto& [face, blend] = *next;
        const double radius = radii.contains(face) ? radii.at(face) : blend.radius;
        FaceMove move = moveOfFollower(std::make_shared<const Follower>(TopoDS::Face(face), blend, radius, moves));
        moves[face] = std::move(move);
        waiting.erase(next);
    }
    return moves;
}

} // namespace scriber
