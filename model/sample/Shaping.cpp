#include "model/sample/Shaping.h"

#include "model/kernel/Occt.h"

#include <BRepAlgoAPI_Common.hxx>
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <GeomAPI_Interpolate.hxx>
#include <Geom_BSplineCurve.hxx>
#include <TopoDS.hxx>

namespace scriber::shaping {
namespace {

gp_Pnt toPoint(const Vec3& point)
{
    return {point.x(), point.y(), point.z()};
}

TopoDS_Edge edgeThrough(const std::vector<gp_Pnt>& points)
{
    if (points.size() == 2)
        return BRepBuilderAPI_MakeEdge(points[0], points[1]);
    if (points.size() == 3)
        return BRepBuilderAPI_MakeEdge(GC_MakeArcOfCircle(points[0], points[1], points[2]).Value());
    const Handle(TColgp_HArray1OfPnt) array = new TColgp_HArray1OfPnt(1, int(points.size()));
    for (int index = 1; index <= array->Length(); ++index)
        array->SetValue(index, points[index - 1]);
    GeomAPI_Interpolate spline(array, false, Precision::Confusion());
    spline.Perform();
    return BRepBuilderAPI_MakeEdge(spline.Curve());
}

template <class Operation>
Shape combined(const Shape& shape, const std::vector<Shape>& others)
{
    TopTools_ListOfShape arguments;
    arguments.Append(shape);
    TopTools_ListOfShape tools;
    for (const Shape& other : others)
        tools.Append(other);
    Operation operation;
    operation.SetArguments(arguments);
    operation.SetTools(tools);
    operation.SetRunParallel(true);
    operation.Build();
    return operation.Shape();
}

} // namespace

Shape block(const Vec3& low, const Vec3& high)
{
    return BRepPrimAPI_MakeBox(toPoint(low), toPoint(high)).Shape();
}

Shape rod(const Vec3& from, const Vec3& to, double diameter)
{
    const gp_Ax2 frame(toPoint(from), gp_Vec(toPoint(from), toPoint(to)));
    return BRepPrimAPI_MakeCylinder(frame, diameter / 2, (to - from).norm()).Shape();
}

Shape turned(const std::vector<Vec2>& outline)
{
    BRepBuilderAPI_MakePolygon polygon;
    for (const Vec2& point : outline)
        polygon.Add(gp_Pnt(point.x(), 0, point.y()));
    polygon.Close();
    return BRepPrimAPI_MakeRevol(BRepBuilderAPI_MakeFace(polygon.Wire(), true).Face(), gp::OZ()).Shape();
}

Shape hexagon(double acrossFlats, double bottom, double top)
{
    const std::vector<Vec2> corners = ring(6, acrossFlats / std::cos(radians(30)));
    Outline outline(corners.back());
    for (const Vec2& corner : corners)
        outline.lineTo(corner);
    return outline.swept(bottom, top);
}

void Outline::curveTo(const std::vector<Vec2>& points)
{
    points_.push_back(points);
}

Shape Outline::swept(double bottom, double top) const
{
    BRepBuilderAPI_MakeWire wire;
    for (std::size_t curve = 1; curve < points_.size(); ++curve) {
        const Vec2& start = points_[curve - 1].back();
        std::vector<gp_Pnt> points{{start.x(), start.y(), bottom}};
        for (const Vec2& point : points_[curve])
            points.emplace_back(point.x(), point.y(), bottom);
        wire.Add(edgeThrough(points));
    }
    return BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(wire.Wire(), true).Face(), gp_Vec(0, 0, top - bottom)).Shape();
}

Shape joined(const Shape& shape, const std::vector<Shape>& additions)
{
    return combined<BRepAlgoAPI_Fuse>(shape, additions);
}

Shape without(const Shape& shape, const std::vector<Shape>& cutters)
{
    return combined<BRepAlgoAPI_Cut>(shape, cutters);
}

Shape common(const Shape& first, const Shape& second)
{
    return combined<BRepAlgoAPI_Common>(first, {second});
}

Shape filleted(const Shape& shape, double radius, const std::function<bool(const Box3&)>& chosen)
{
    BRepFilletAPI_MakeFillet fillet(shape);
    const TopTools_IndexedMapOfShape edges = subshapes(shape, TopAbs_EDGE);
    for (int index = 1; index <= edges.Extent(); ++index) {
        Bnd_Box box;
        BRepBndLib::AddOptimal(edges(index), box, false, false);
        if (chosen({toVec3(box.CornerMin().XYZ()), toVec3(box.CornerMax().XYZ())}))
            fillet.Add(radius, TopoDS::Edge(edges(index)));
    }
    return fillet.Shape();
}

std::vector<Vec2> ring(int count, double diameter, double firstAngle)
{
    std::vector<Vec2> points;
    points.reserve(count);
    for (int index = 0; index < count; ++index)
        points.emplace_back(Eigen::Rotation2Dd(radians(firstAngle + 360.0 * index / count)) * Vec2(diameter / 2, 0));
    return points;
}

} // namespace scriber::shaping
