#include "model/features/Primitive.h"
#include "model/features/Solid.h"

#include <BRepPrimAPI_MakeSphere.hxx>

namespace scriber {
namespace {

Vec3 size(const QJsonObject& params)
{
    return Vec3::Constant(params["diameter"].toDouble());
}

QJsonObject fitted(const QJsonObject& /*params*/, const Vec3& size)
{
    return {{"diameter", size.x()}};
}

Solid build(const QJsonObject& params)
{
    BRepPrimAPI_MakeSphere sphere(size(params).x() / 2);
    return turnedSolid(sphere.Shape(), sphere.Sphere(), "surface");
}

} // namespace

Primitive spherePrimitive()
{
    return {"sphere", Text::tr("Sphere"), {{"diameter", Text::tr("Diameter"), 30}}, build, size, fitted, 3};
}

} // namespace scriber
