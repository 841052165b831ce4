#include "model/occt/Measurement.h"

#include "model/occt/Cylinders.h"
#include "model/occt/Integration.h"
#include "model/occt/Topology.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepTopAdaptor_FClass2d.hxx>
#include <ElSLib.hxx>
#include <OSD_Parallel.hxx>
#include <TopExp_Explorer.hxx>
#include <gp_Quaternion.hxx>

namespace scriber {
namespace {

/// Leaves out the area and the centroid.
FaceFacts surfaceFactsOf(const TopoDS_Face& face)
{
    FaceFacts facts;
    const BRepAdaptor_Surface surface(face);
    const auto turnsAbout = [&](SurfaceType type, const gp_Ax1& axis, double radius) {
        facts.type = type;
        facts.axis = toVec3(axis.Direction().XYZ());
        facts.axisPoint = toVec3(axis.Location().XYZ());
        facts.diameter = 2 * radius;
    };
    switch (surface.GetType()) {
    case GeomAbs_Plane: {
        const gp_Ax3 frame = surface.Plane().Position();
        const bool flipped = (face.Orientation() == TopAbs_REVERSED) != face.Location().Transformation().IsNegative();
        facts.type = SurfaceType::Plane;
        facts.normal = toVec3(frame.XDirection().Crossed(frame.YDirection()).XYZ()) * (flipped ? -1 : 1);
        break;
    }
    case GeomAbs_Cylinder:
        turnsAbout(SurfaceType::Cylinder, surface.Cylinder().Axis(), surface.Cylinder().Radius());
        break;
    case GeomAbs_Cone: {
        const gp_Cone cone = surface.Cone();
        const auto radiusAt = [&](double v) { return std::abs(cone.RefRadius() + v * std::sin(cone.SemiAngle())); };
        turnsAbout(SurfaceType::Cone, cone.Axis(),
                   std::max(radiusAt(surface.FirstVParameter()), radiusAt(surface.LastVParameter())));
        break;
    }
    case GeomAbs_Torus:
        turnsAbout(SurfaceType::Torus, surface.Torus().Axis(), surface.Torus().MajorRadius());
        break;
    case GeomAbs_Sphere:
        facts.type = SurfaceType::Sphere;
        facts.axisPoint = toVec3(surface.Sphere().Location().XYZ());
        facts.diameter = 2 * surface.Sphere().Radius();
        break;
    default:
        if (const auto cylinder = cylinderOf(face)) {
            facts.axis = cylinder->axis;
            facts.axisPoint = cylinder->axisPoint;
            facts.diameter = 2 * cylinder->radius;
        }
        break;
    }
    return facts;
}

/// A face as it bounds one solid, or as it stands alone.
struct FaceUse {
    TopoDS_Face face;
    Vec3 origin;
    FaceIntegrals integrals;
};

void addSolid(std::span<const FaceUse> faces, BodyFacts& facts)
{
    double volume = 0;
    Vec3 moment = Vec3::Zero();
    for (const FaceUse& use : faces) {
        volume += use.integrals.volume;
        moment += use.integrals.volumeMoment;
    }
    if (volume == 0)
        return;
    // Some files store a solid inside out.
    facts.volume += std::abs(volume);
    facts.centroid += (faces[0].origin + moment / volume - facts.centroid) * (std::abs(volume) / facts.volume);
}

/// The extremes of a face on a torus lie on its edges, or where its normal runs along an axis. OpenCASCADE searches for
/// them instead, which takes as long as the boolean that made the face.
void addTorusFace(const TopoDS_Face& face, const gp_Torus& torus, Bnd_Box& box)
{
    using std::numbers::pi;
    for (const TopoDS_Edge& edge : edgesOf(face))
        BRepBndLib::AddOptimal(edge, box, false, false);
    const BRepTopAdaptor_FClass2d outline(face, Precision::PConfusion());
    const gp_Ax3& frame = torus.Position();
    for (const int axis : {1, 2, 3}) {
        const double x = frame.XDirection().Coord(axis);
        const double y = frame.YDirection().Coord(axis);
        const double u = std::atan2(y, x);
        const double v = std::atan2(frame.Direction().Coord(axis), std::hypot(x, y));
        for (const gp_Pnt2d& uv : {gp_Pnt2d(u, v), {u, v + pi}, {u + pi, -v}, {u + pi, pi - v}})
            if (outline.Perform(uv) != TopAbs_OUT)
                box.Add(ElSLib::Value(uv.X(), uv.Y(), torus));
    }
}

std::optional<Box3> optimalBox(const TopoDS_Face& face)
{
    Bnd_Box box;
    try {
        if (const BRepAdaptor_Surface surface(face, false); surface.GetType() == GeomAbs_Torus)
            addTorusFace(face, surface.Torus(), box);
        else
            BRepBndLib::AddOptimal(face, box, false, false);
    } catch (const Standard_Failure&) {
        return std::nullopt;
    }
    if (box.IsVoid())
        return std::nullopt;
    box.SetGap(0);
    return toBox(box);
}

} // namespace

BodyFacts measure(const TopoDS_Shape& shape)
{
    const Faces faces = facesOf(shape);
    std::vector<FaceUse> uses;
    ShapeMap<std::size_t> firstUses;
    std::vector<std::size_t> solidStarts{0};
    for (const TopoDS_Shape& solid : solidsOf(shape)) {
        const Vec3 origin = middleOfVertices(solid);
        for (TopExp_Explorer face(solid, TopAbs_FACE); face.More(); face.Next()) {
            firstUses.try_emplace(face.Current(), uses.size());
            uses.push_back({TopoDS::Face(face.Current()), origin});
        }
        solidStarts.push_back(uses.size());
    }
    for (const TopoDS_Face& face : faces)
        if (firstUses.try_emplace(face, uses.size()).second)
            uses.push_back({face, middleOfVertices(face)});

    BodyFacts facts;
    facts.faces.resize(faces.size());
    OSD_Parallel::For(0, int(uses.size()), [&](int index) {
        uses[index].integrals = integralsOver(uses[index].face, uses[index].origin);
        if (std::cmp_less(index, faces.size()))
            facts.faces[index] = surfaceFactsOf(faces[index]);
    });
    for (std::size_t solid = 1; solid < solidStarts.size(); ++solid)
        addSolid(std::span(uses).first(solidStarts[solid]).subspan(solidStarts[solid - 1]), facts);
    double error = 0;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const auto& [face, origin, integrals] = uses[firstUses[faces[index]]];
        facts.faces[index].area = integrals.area;
        facts.faces[index].centroid =
            integrals.area > 0 ? Vec3(origin + integrals.areaMoment / integrals.area) : middleOfVertices(face);
        facts.area += integrals.area;
        error += integrals.error;
    }
    if (!std::isfinite(error) || error > 1e-6 * facts.area + Precision::SquareConfusion())
        facts.area = std::numeric_limits<double>::quiet_NaN();
    return facts;
}

Box3 exactBox(const TopoDS_Shape& shape, const Eigen::Matrix3d& turn, const OuterFaces& outer)
{
    // A location cannot mirror, so a mirroring turn is made as its opposite and the box is turned inside out.
    const double sign = turn.determinant() < 0 ? -1 : 1;
    const Eigen::Quaterniond rotation = Eigen::Quaterniond(sign * turn).normalized();
    gp_Trsf trsf;
    trsf.SetRotation({rotation.x(), rotation.y(), rotation.z(), rotation.w()});
    const Faces faces = facesOf(turn.isIdentity(0) ? shape : shape.Moved(trsf));

    // The mesh's vertices lie on the faces, so the exact box can only be a little larger. A tiny gain is the kernel's
    // padding, and one beyond the margin comes from the untrimmed surface.
    const auto isPlausible = [&](double gain) { return gain > 2 * Precision::Confusion() && gain <= outer.margin; };
    Box3 box = outer.meshBox;
    for (const std::uint32_t face : outer.faces) {
        const auto exact = optimalBox(faces.at(face));
        if (!exact)
            continue;
        const Vec3 low = sign > 0 ? exact->min() : Vec3(-exact->max());
        const Vec3 high = sign > 0 ? exact->max() : Vec3(-exact->min());
        for (int axis = 0; axis < 3; ++axis) {
            if (isPlausible(outer.meshBox.min()[axis] - low[axis]))
                box.min()[axis] = std::min(box.min()[axis], low[axis]);
            if (isPlausible(high[axis] - outer.meshBox.max()[axis]))
                box.max()[axis] = std::max(box.max()[axis], high[axis]);
        }
    }
    return box;
}

Box3 boxIn(const Transform& frame, const TopoDS_Shape& shape)
{
    Bnd_Box box;
    BRepBndLib::AddOptimal(shape.Moved(toTrsf(frame.inverse())), box, false, false);
    return toBox(box);
}

} // namespace scriber
