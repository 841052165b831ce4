#include "model/occt/MovingSurface.h"

#include "model/occt/FootSeeds.h"
#include "model/shape/Transforms.h"

#include <BRepTools.hxx>
#include <GeomAdaptor_Surface.hxx>
#include <GeomLProp_SLProps.hxx>
#include <GeomLib.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_OffsetSurface.hxx>
#include <Geom_RectangularTrimmedSurface.hxx>
#include <Standard_ConstructionError.hxx>

namespace scriber {
namespace {

Handle(Geom_Surface) untrimmed(Handle(Geom_Surface) surface)
{
    while (const auto trimmed = Handle(Geom_RectangularTrimmedSurface)::DownCast(surface))
        surface = trimmed->BasisSurface();
    return surface;
}

Handle(Geom_Surface) extended(const Handle(Geom_Surface) & surface, double margin)
{
    auto longer = Handle(Geom_BoundedSurface)::DownCast(surface->Copy());
    const Handle(ShapeAnalysis_Surface) analysis = new ShapeAnalysis_Surface(surface);
    if (analysis->HasSingularities(1e-6))
        return surface;
    for (const bool alongU : {true, false})
        if (!(alongU ? analysis->IsUClosed(1e-5) : analysis->IsVClosed(1e-5)))
            for (const bool atEnd : {true, false})
                GeomLib::ExtendSurfByLength(longer, margin, 1, alongU, atEnd);
    return longer;
}

/// An offset plane, cylinder, cone, sphere or torus is again one.
Handle(Geom_Surface) offsetBy(const TopoDS_Face& face, const Handle(Geom_Surface) & surface, double distance)
{
    const double signedDistance = face.Orientation() == TopAbs_REVERSED ? -distance : distance;
    std::array<double, 4> bounds{};
    BRepTools::UVBounds(face, bounds[0], bounds[1], bounds[2], bounds[3]);
    GeomLProp_SLProps middle(surface, (bounds[0] + bounds[1]) / 2, (bounds[2] + bounds[3]) / 2, 2, 1e-9);
    // Past its centre of curvature, a surface would turn inside out.
    if (middle.IsCurvatureDefined() &&
        std::max(signedDistance * middle.MinCurvature(), signedDistance * middle.MaxCurvature()) > 1 - 1e-6)
        throw Standard_ConstructionError("the surface collapses");

    const Handle(Geom_OffsetSurface) offset = new Geom_OffsetSurface(surface, signedDistance, true);
    const Handle(Geom_Surface) same =
        GeomAdaptor_Surface(surface).GetType() > GeomAbs_Torus ? Handle(Geom_Surface)(offset.get()) : offset->Surface();
    if (same.IsNull())
        throw Standard_ConstructionError("the surface collapses");
    return untrimmed(same);
}

} // namespace

Eigen::Matrix3d inverseWhereStiff(const Eigen::Matrix3d& stiffness)
{
    const PrincipalAxes principal = principalAxesOf(stiffness);
    const Vec3 give = principal.values.unaryExpr([](double value) { return value > 1e-4 ? 1 / value : 0; });
    return principal.axes * give.asDiagonal() * principal.axes.transpose();
}

Handle(Geom_Surface) wholeSurfaceOf(const TopoDS_Face& face)
{
    return untrimmed(BRep_Tool::Surface(face));
}

MovingSurface::MovingSurface(const TopoDS_Face& face, const std::optional<FaceMove>& move, double margin)
    : before_(untrimmed(BRep_Tool::Surface(face))), surface_(before_), move_(move)
{
    if (before_->IsKind(STANDARD_TYPE(Geom_BSplineSurface)))
        before_ = surface_ = extended(before_, margin);
    if (move && move->surface)
        surface_ =
            move->surface->IsKind(STANDARD_TYPE(Geom_BSplineSurface)) ? extended(move->surface, margin) : move->surface;
    else if (move && move->motion)
        surface_ = Handle(Geom_Surface)::DownCast(surface_->Transformed(toTrsf(*move->motion)));
    else if (move && move->shift)
        surface_ = Handle(Geom_Surface)::DownCast(surface_->Translated(toVector(*move->shift)));
    else if (move)
        surface_ = offsetBy(face, surface_, move->offset);
    TopLoc_Location location;
    isNew_ = surface_ != BRep_Tool::Surface(face, location);
    analysis_ = new ShapeAnalysis_Surface(surface_);
    if (surface_->IsKind(STANDARD_TYPE(Geom_BSplineSurface)) && analysis_->HasSingularities(1e-6))
        rangeWithPole_ = parameterRangeOf(face);
}

bool MovingSurface::isPlane() const
{
    return analysis_->Adaptor3d()->GetType() == GeomAbs_Plane;
}

Vec3 MovingSurface::displacement(const gp_Pnt2d& uv) const
{
    return toVec3(surface_->Value(uv.X(), uv.Y()).XYZ() - before_->Value(uv.X(), uv.Y()).XYZ());
}

MovingSurface::Foot MovingSurface::footOf(const Vec3& point, const gp_Pnt2d& near) const
{
    const bool isAnalytic = analysis_->Adaptor3d()->GetType() <= GeomAbs_Torus;
    gp_Pnt2d uv = isAnalytic ? analysis_->ValueOfUV(toPoint(point), 1e-7) : near;
    gp_Pnt foot;
    gp_Vec alongU;
    gp_Vec alongV;
    // Newton's method from `near` stays on its side of a seam, which a global search does not.
    for (int step = 0; !isAnalytic && step < 20; ++step) {
        surface_->D1(uv.X(), uv.Y(), foot, alongU, alongV);
        Eigen::Matrix<double, 3, 2> tangents;
        tangents << toVec3(alongU.XYZ()), toVec3(alongV.XYZ());
        const Eigen::Matrix2d metric = tangents.transpose() * tangents;
        Vec2 change = metric.inverse() * (tangents.transpose() * (point - toVec3(foot.XYZ())));
        if (rangeWithPole_) {
            // A step from a pole has no direction, and one from near it would leap far off.
            const Vec2 most = rangeWithPole_->sizes() / 4;
            if (metric.determinant() < 1e-12 * std::pow(metric.trace(), 2))
                change = (rangeWithPole_->center() - Vec2(uv.X(), uv.Y())) *
                         (foot.Distance(toPoint(point)) > 1e-4 && step == 0 ? 0.1 : 0);
            change = change.cwiseMin(most).cwiseMax(-most);
        }
        if (!change.allFinite() || (tangents * change).norm() < 1e-11)
            break;
        uv.Translate({change.x(), change.y()});
    }
    if (surface_->IsUPeriodic())
        uv.SetX(near.X() + std::remainder(uv.X() - near.X(), surface_->UPeriod()));
    if (surface_->IsVPeriodic())
        uv.SetY(near.Y() + std::remainder(uv.Y() - near.Y(), surface_->VPeriod()));
    surface_->D1(uv.X(), uv.Y(), foot, alongU, alongV);
    if (alongU.Magnitude() < 1e-7) { // At a pole or an apex every U is the same point.
        uv.SetX(near.X());
        return {uv, toVec3(foot.XYZ()), (point - toVec3(foot.XYZ())).normalized()};
    }
    return {uv, toVec3(foot.XYZ()), toVec3(alongU.Crossed(alongV).XYZ()).normalized()};
}

} // namespace scriber
