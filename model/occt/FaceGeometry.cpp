#include "model/occt/FaceGeometry.h"

#include "model/occt/Cylinders.h"
#include "model/occt/Measurement.h"

#include <BOPTools_AlgoTools3D.hxx>
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp.hxx>
#include <BRepTools.hxx>
#include <GProp_GProps.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <Geom_Plane.hxx>
#include <IntTools_Context.hxx>
#include <gp_Lin.hxx>

namespace scriber {
namespace {

constexpr double sameLength = 1e-5;

bool areCoaxial(const gp_Ax1& a, const gp_Ax1& b)
{
    return a.IsParallel(b, 1e-6) && gp_Lin(a).Distance(b.Location()) < sameLength;
}

bool isStoredAsPlane(const TopoDS_Face& face)
{
    TopLoc_Location unused;
    const Handle(Geom_Surface)& surface = BRep_Tool::Surface(face, unused);
    return surface && surface->IsInstance(STANDARD_TYPE(Geom_Plane));
}

bool lieOnOneCylinder(const TopoDS_Face& a, const TopoDS_Face& b)
{
    const auto mayBeOne = [](const TopoDS_Face& face) {
        return typeOf(face) == GeomAbs_Cylinder || typeOf(face) > GeomAbs_Torus;
    };
    const auto one = mayBeOne(a) && mayBeOne(b) ? cylinderOf(a) : std::nullopt;
    const auto other = one ? cylinderOf(b) : std::nullopt;
    return other && one->coincidesWith(*other);
}

Eigen::Matrix3d axesFacing(const Vec3& normal)
{
    const bool isLevel = std::abs(normal.z()) > 0.999;
    const Vec3 right = (isLevel ? Vec3(Vec3::UnitX() - normal * normal.x()) : Vec3::UnitZ().cross(normal)).normalized();
    Eigen::Matrix3d axes;
    axes << right, normal.cross(right), normal;
    return axes;
}

} // namespace

GeomAbs_SurfaceType typeOf(const TopoDS_Face& face)
{
    return isStoredAsPlane(face) ? GeomAbs_Plane : BRepAdaptor_Surface(face, false).GetType();
}

bool isFlat(const TopoDS_Face& face)
{
    const GeomAbs_SurfaceType type = typeOf(face);
    return type == GeomAbs_Plane ||
           (type > GeomAbs_Torus && GeomLib_IsPlanarSurface(BRep_Tool::Surface(face), 1e-6).IsPlanar());
}

bool shareSurface(const TopoDS_Face& a, const TopoDS_Face& b)
{
    const BRepAdaptor_Surface one(a, false);
    const BRepAdaptor_Surface other(b, false);
    const auto agree = [](double x, double y) { return std::abs(x - y) < sameLength; };
    if (one.GetType() > GeomAbs_Torus || other.GetType() > GeomAbs_Torus)
        return (one.Surface().Surface() == other.Surface().Surface() && a.Location() == b.Location()) ||
               lieOnOneCylinder(a, b);
    if (one.GetType() != other.GetType())
        return false;
    switch (one.GetType()) {
    case GeomAbs_Plane:
        return one.Plane().Axis().IsParallel(other.Plane().Axis(), 1e-7) &&
               one.Plane().Distance(other.Plane().Location()) < sameLength;
    case GeomAbs_Cylinder:
        return areCoaxial(one.Cylinder().Axis(), other.Cylinder().Axis()) &&
               agree(one.Cylinder().Radius(), other.Cylinder().Radius());
    case GeomAbs_Cone:
        return areCoaxial(one.Cone().Axis(), other.Cone().Axis()) &&
               agree(one.Cone().Apex().Distance(other.Cone().Apex()), 0) &&
               agree(std::abs(one.Cone().SemiAngle()), std::abs(other.Cone().SemiAngle()));
    case GeomAbs_Sphere:
        return agree(one.Sphere().Location().Distance(other.Sphere().Location()), 0) &&
               agree(one.Sphere().Radius(), other.Sphere().Radius());
    case GeomAbs_Torus:
        return areCoaxial(one.Torus().Axis(), other.Torus().Axis()) &&
               agree(one.Torus().Location().Distance(other.Torus().Location()), 0) &&
               agree(one.Torus().MajorRadius(), other.Torus().MajorRadius()) &&
               agree(one.Torus().MinorRadius(), other.Torus().MinorRadius());
    default:
        return false;
    }
}

Vec3 normalAt(const TopoDS_Face& face, const gp_Pnt2d& uv)
{
    gp_Pnt point;
    gp_Vec alongU;
    gp_Vec alongV;
    TopLoc_Location location;
    // An adaptor takes far longer to make than a simple surface does to answer.
    if (const Handle(Geom_Surface)& surface = BRep_Tool::Surface(face, location);
        location.IsIdentity() && surface && surface->IsKind(STANDARD_TYPE(Geom_ElementarySurface)))
        surface->D1(uv.X(), uv.Y(), point, alongU, alongV);
    else
        BRepAdaptor_Surface(face, false).D1(uv.X(), uv.Y(), point, alongU, alongV);
    return toVec3(alongU.Crossed(alongV).XYZ()).normalized() * (face.Orientation() == TopAbs_REVERSED ? -1 : 1);
}

Vec3 normalAlong(const TopoDS_Edge& edge, const TopoDS_Face& face, double share)
{
    // The kernel keeps no edge's curve on a plane, and would work it out each time.
    if (isStoredAsPlane(face))
        return normalAt(face, {});
    const BRepAdaptor_Curve2d curve(edge, face);
    return normalAt(face, curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), share)));
}

std::vector<Vec3> pointsAlongEdge(const TopoDS_Edge& edge, int steps)
{
    if (!BRep_Tool::IsGeometric(edge))
        return {};
    const BRepAdaptor_Curve curve(edge);
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(
            toVec3(curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), double(step) / steps)).XYZ()));
    return points;
}

PointOnFace pointInside(const TopoDS_Face& face)
{
    gp_Pnt point;
    gp_Pnt2d uv;
    if (BOPTools_AlgoTools3D::PointInFace(face, point, uv, new IntTools_Context) != 0) {
        const BRepAdaptor_Surface surface(face);
        uv.SetCoord((surface.FirstUParameter() + surface.LastUParameter()) / 2,
                    (surface.FirstVParameter() + surface.LastVParameter()) / 2);
        point = surface.Value(uv.X(), uv.Y());
    }
    return {toVec3(point.XYZ()), normalAt(face, uv)};
}

double distanceBetween(const Vec3& point, const TopoDS_Shape& shape)
{
    const BRepExtrema_DistShapeShape gap(BRepBuilderAPI_MakeVertex(toPoint(point)).Vertex(), shape);
    return gap.IsDone() ? gap.Value() : std::numeric_limits<double>::infinity();
}

Site siteOf(const TopoDS_Face& face)
{
    const PointOnFace inside = pointInside(face);
    Site site{.isPlanar = isFlat(face)};
    site.frame.linear() = axesFacing(inside.normal.isZero() ? Vec3::UnitZ() : inside.normal);
    site.frame.translation() = inside.point;
    if (!site.isPlanar) {
        site.extent.setConstant(std::sqrt(areaOf(face)));
        return site;
    }

    const Box3 extent = boxIn(site.frame, BRepTools::OuterWire(face));
    site.extent = extent.sizes().head<2>();
    site.frame.translation() = site.frame * Vec3(extent.center().x(), extent.center().y(), 0);

    const Transform toFace = site.frame.inverse();
    for (const TopoDS_Edge& edge : edgesOf(face))
        if (const BRepAdaptor_Curve curve(edge); curve.GetType() == GeomAbs_Circle)
            site.circleCentres.emplace_back((toFace * toVec3(curve.Circle().Location().XYZ())).head<2>());
    for (const TopoDS_Vertex& vertex : verticesOf(face))
        site.corners.emplace_back((toFace * pointOfVertex(vertex)).head<2>());
    return site;
}

double areaOf(const TopoDS_Shape& shape)
{
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(shape, properties);
    return properties.Mass();
}

double lengthOf(const TopoDS_Shape& shape)
{
    GProp_GProps properties;
    BRepGProp::LinearProperties(shape, properties);
    return properties.Mass();
}

Bnd_Box looseBox(const TopoDS_Shape& shape)
{
    Bnd_Box box;
    BRepBndLib::Add(shape, box, false);
    return box;
}

} // namespace scriber
