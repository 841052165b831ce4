// A closed skin whose surfaces are all turned about one axis is carried into itself by any turn about it. So only the
// surfaces need a look, and not how the edges divide them.

#include "model/occt/RoundAxis.h"

#include "model/occt/FaceGeometry.h"

#include <BRepAdaptor_Surface.hxx>
#include <TopExp_Explorer.hxx>
#include <gp_Ax3.hxx>

namespace scriber {
namespace {

/// What a surface asks of an axis that it is to be turned about. A plane asks for no point, and a sphere no direction.
struct AxisWanted {
    std::optional<Vec3> point;
    std::optional<Vec3> direction;

    [[nodiscard]] bool isMetBy(const Roundness& round) const
    {
        return (point || direction) && (!point || (*point - round.point).cross(round.axis).norm() < 1e-7) &&
               (!direction || direction->cross(round.axis).norm() < 1e-9);
    }
};

AxisWanted axisWantedBy(const TopoDS_Face& face)
{
    const auto along = [](const gp_Ax1& axis) {
        return AxisWanted{toVec3(axis.Location().XYZ()), toVec3(axis.Direction().XYZ())};
    };
    TopLoc_Location unused;
    if (BRep_Tool::Surface(face, unused).IsNull())
        return {};
    switch (const BRepAdaptor_Surface surface(face, false); surface.GetType()) {
    case GeomAbs_Plane:
        return {.direction = along(surface.Plane().Axis()).direction};
    case GeomAbs_Sphere:
        return {.point = toVec3(surface.Sphere().Location().XYZ())};
    case GeomAbs_Cylinder:
        return along(surface.Cylinder().Axis());
    case GeomAbs_Cone:
        return along(surface.Cone().Axis());
    case GeomAbs_Torus:
        return along(surface.Torus().Axis());
    case GeomAbs_SurfaceOfRevolution:
        return along(surface.AxeOfRevolution());
    default:
        return {};
    }
}

bool isClosedSolidsAlone(const TopoDS_Shape& shape)
{
    for (TopExp_Explorer shell(shape, TopAbs_SHELL); shell.More(); shell.Next())
        if (!BRep_Tool::IsClosed(shell.Current()))
            return false;
    return !TopExp_Explorer(shape, TopAbs_FACE, TopAbs_SOLID).More();
}

} // namespace

std::optional<Roundness> roundnessOf(const TopoDS_Shape& shape)
{
    if (!isClosedSolidsAlone(shape))
        return std::nullopt;
    const Faces faces = facesOf(shape);
    std::vector<AxisWanted> wanted(faces.size());
    std::ranges::transform(faces, wanted.begin(), axisWantedBy);

    constexpr std::size_t mostTried = 256;
    std::optional<Roundness> best;
    std::ptrdiff_t mostMet = 0;
    for (std::size_t face = 0; face < wanted.size(); face += 1 + wanted.size() / mostTried) {
        if (!wanted[face].point)
            continue;
        const Roundness tried{*wanted[face].point, wanted[face].direction.value_or(Vec3::UnitZ())};
        const auto met = std::ranges::count_if(wanted, [&](const AxisWanted& each) { return each.isMetBy(tried); });
        if (met > mostMet)
            std::tie(best, mostMet) = std::pair(tried, met);
    }
    if (!best)
        return std::nullopt;

    gp_Trsf upright;
    upright.SetTransformation(gp_Ax3(toPoint(best->point), toVector(best->axis)));
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (wanted[face].isMetBy(*best))
            continue;
        const Box3 box = toBox(looseBox(faces[face].Moved(upright)));
        if (box.isEmpty())
            return std::nullopt;
        // The kernel finds a free-form face's box from samples.
        const double doubt = typeOf(faces[face]) > GeomAbs_Torus ? 0.05 * box.diagonal().norm() : 0;
        best->from = std::min(best->from, box.min().z() - doubt);
        best->to = std::max(best->to, box.max().z() + doubt);
    }
    return best;
}

} // namespace scriber
