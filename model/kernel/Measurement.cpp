#include "model/kernel/Measurement.h"

#include "model/kernel/Occt.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepGProp.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <OSD_Parallel.hxx>
#include <TopoDS.hxx>
#include <gp_Quaternion.hxx>

#include <numeric>

namespace scriber {
namespace {

/// Relative error. Without one, OpenCASCADE takes a fixed few samples, which can be percents off on a spline.
constexpr double integrationTolerance = 1e-6;

FaceFacts measureFace(const TopoDS_Face& face)
{
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(face, properties, integrationTolerance);
    FaceFacts facts;
    facts.area = std::abs(properties.Mass());
    facts.centroid = toVec3(properties.CentreOfMass().XYZ());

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
        break;
    }
    return facts;
}

std::pair<double, Vec3> volumeAndCentroidOf(const TopoDS_Shape& solid)
{
    GProp_GProps properties;
    BRepGProp::VolumeProperties(solid, properties, integrationTolerance);
    // Some files store a solid inside out.
    return {std::abs(properties.Mass()), toVec3(properties.CentreOfMass().XYZ())};
}

std::optional<Box3> optimalBox(const TopoDS_Shape& face)
{
    Bnd_Box box;
    try {
        BRepBndLib::AddOptimal(face, box, false, false);
    } catch (const Standard_Failure&) {
        return std::nullopt;
    }
    if (box.IsVoid())
        return std::nullopt;
    box.SetGap(0);
    return Box3(toVec3(box.CornerMin().XYZ()), toVec3(box.CornerMax().XYZ()));
}

} // namespace

BodyFacts measure(const TopoDS_Shape& shape)
{
    const TopTools_IndexedMapOfShape faces = subshapes(shape, TopAbs_FACE);
    const TopTools_IndexedMapOfShape solids = subshapes(shape, TopAbs_SOLID);
    BodyFacts facts;
    facts.faces.resize(faces.Extent());
    std::vector<std::pair<double, Vec3>> volumes(solids.Extent());
    OSD_Parallel::For(0, solids.Extent() + faces.Extent(), [&](int task) {
        if (task < solids.Extent())
            volumes[task] = volumeAndCentroidOf(solids(task + 1));
        else
            facts.faces[task - solids.Extent()] = measureFace(TopoDS::Face(faces(task - solids.Extent() + 1)));
    });
    for (const auto& [volume, centroid] : volumes) {
        facts.volume += volume;
        if (facts.volume > 0)
            facts.centroid += (centroid - facts.centroid) * (volume / facts.volume);
    }
    for (const FaceFacts& face : facts.faces)
        facts.area += face.area;
    return facts;
}

Box3 exactBox(const TopoDS_Shape& shape, const Eigen::Matrix3d& turn, const OuterFaces& outer)
{
    // A location cannot mirror, so a mirroring turn is made as its opposite and the box is turned inside out.
    const double sign = turn.determinant() < 0 ? -1 : 1;
    const Eigen::Quaterniond rotation = Eigen::Quaterniond(sign * turn).normalized();
    gp_Trsf trsf;
    trsf.SetRotation({rotation.x(), rotation.y(), rotation.z(), rotation.w()});
    const TopTools_IndexedMapOfShape faces = subshapes(turn.isIdentity(0) ? shape : shape.Moved(trsf), TopAbs_FACE);

    // The mesh's vertices lie on the faces. So a smaller gain is only the kernel's padding, and one beyond the margin
    // is the untrimmed surface and not the face.
    const auto isPlausible = [&](double gain) { return gain > 2 * Precision::Confusion() && gain <= outer.margin; };
    Box3 box = outer.meshBox;
    for (const std::uint32_t face : outer.faces) {
        const auto exact = optimalBox(faces(int(face) + 1));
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

bool isValid(const TopoDS_Shape& shape)
{
    return BRepCheck_Analyzer(shape).IsValid();
}

} // namespace scriber
