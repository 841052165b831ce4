#include "model/features/Solid.h"

#include <BRepPrim_OneAxis.hxx>
#include <gp.hxx>

namespace scriber {

gp_Ax2 centredFrame(double height)
{
    return {gp_Pnt(0, 0, -height / 2), gp::DZ(), gp::DX()};
}

Solid turnedSolid(const TopoDS_Shape& shape, BRepPrim_OneAxis& faces, const QString& lateralRole)
{
    Solid solid{shape, {{lateralRole, faces.LateralFace()}}};
    if (faces.HasTop())
        solid.roles.emplace_back(QStringLiteral("+z"), faces.TopFace());
    if (faces.HasBottom())
        solid.roles.emplace_back(QStringLiteral("-z"), faces.BottomFace());
    return solid;
}

} // namespace scriber
