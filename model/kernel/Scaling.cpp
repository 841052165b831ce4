#include "model/kernel/Scaling.h"

#include "model/kernel/Occt.h"
#include "model/kernel/Tessellation.h"

#include <BRepBuilderAPI_GTransform.hxx>
#include <BRepBuilderAPI_Transform.hxx>

namespace scriber {
namespace {

BodyData withNames(const ScaleRequest& request, const TopoDS_Shape& before, BRepBuilderAPI_ModifyShape& change)
{
    BodyData body = tessellate(change.Shape());
    const TopTools_IndexedMapOfShape from = subshapes(before, TopAbs_FACE);
    const TopTools_IndexedMapOfShape to = subshapes(change.Shape(), TopAbs_FACE);
    for (int index = 1; index <= from.Extent(); ++index) {
        Face& face = body.shape.faces.at(to.FindIndex(change.ModifiedShape(from(index))) - 1);
        face.name = request.faces.at(index - 1).name;
        face.color = request.faces.at(index - 1).color;
        face.aliases = request.faces.at(index - 1).aliases;
    }
    return body;
}

} // namespace

BodyData scale(const ScaleRequest& request)
{
    const TopoDS_Shape shape = fromBrep(request.brep);
    const Vec3& factors = request.factors;
    if (factors.maxCoeff() - factors.minCoeff() < 1e-9 * factors.x()) {
        gp_Trsf even;
        even.SetScale({request.centre.x(), request.centre.y(), request.centre.z()}, factors.x());
        BRepBuilderAPI_Transform change(shape, even, true);
        return withNames(request, shape, change);
    }
    const Vec3 shift = request.centre - request.centre.cwiseProduct(factors);
    const gp_GTrsf uneven(gp_Mat(factors.x(), 0, 0, 0, factors.y(), 0, 0, 0, factors.z()),
                          gp_XYZ(shift.x(), shift.y(), shift.z()));
    BRepBuilderAPI_GTransform change(shape, uneven, true);
    return withNames(request, shape, change);
}

} // namespace scriber
