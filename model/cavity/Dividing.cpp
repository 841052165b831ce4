#include "model/cavity/Dividing.h"

#include "model/cavity/SiftingIntersector.h"

#include <BOPAlgo_Builder.hxx>
#include <BRepAdaptor_Curve.hxx>
#include <TopExp_Explorer.hxx>

namespace scriber {

SheetGauge::SheetGauge(const TopoDS_Face& sheet)
    : surface_(sheet), range_(parameterRangeOf(sheet)), seeds_(sheet, surface_.GetType() == GeomAbs_Plane ? 1 : 12)
{
}

double SheetGauge::distanceTo(const Vec3& point) const
{
    Vec2 uv = seeds_.nearest(point);
    double least = std::numeric_limits<double>::infinity();
    for (int step = 0; step < 12; ++step) {
        gp_Pnt foot;
        gp_Vec alongU;
        gp_Vec alongV;
        surface_.D1(uv.x(), uv.y(), foot, alongU, alongV);
        const Vec3 away = point - toVec3(foot.XYZ());
        if (away.norm() > 0.999 * least)
            break;
        least = away.norm();
        Eigen::Matrix<double, 3, 2> tangents;
        tangents << toVec3(alongU.XYZ()), toVec3(alongV.XYZ());
        const Vec2 change = (tangents.transpose() * tangents).inverse() * (tangents.transpose() * away);
        if (!change.allFinite())
            break;
        uv = (uv + change).cwiseMax(range_.min()).cwiseMin(range_.max());
    }
    return least;
}

bool SheetGauge::isNear(const TopoDS_Edge& edge, double gap) const
{
    const BRepAdaptor_Curve curve(edge);
    const double longestStep = (curve.LastParameter() - curve.FirstParameter()) / 6;
    for (double parameter = curve.FirstParameter();;) {
        gp_Pnt point;
        gp_Vec velocity;
        curve.D1(parameter, point, velocity);
        const double distance = distanceTo(toVec3(point.XYZ()));
        if (distance < gap || parameter == curve.LastParameter())
            return distance < gap;
        parameter =
            std::min(parameter + std::min(distance / 2 / velocity.Magnitude(), longestStep), curve.LastParameter());
    }
}

std::vector<Faces> divideSheets(const Faces& sheets, const SheetPairs& stops, double gap)
{
    TopTools_ListOfShape arguments;
    ShapeMap<std::size_t> numbers;
    ShapeMap<SheetGauge> gauges;
    for (std::size_t number = 0; number < sheets.size(); ++number) {
        if (const TopoDS_Face& sheet = sheets[number]; !sheet.IsNull()) {
            arguments.Append(sheet);
            for (const TopAbs_ShapeEnum type : {TopAbs_FACE, TopAbs_EDGE, TopAbs_VERTEX})
                for (TopExp_Explorer each(sheet, type); each.More(); each.Next())
                    numbers[each.Current()] = number;
            gauges.try_emplace(sheet, sheet);
        }
    }
    SiftingIntersector intersector([&](const TopoDS_Face& sheet, const TopoDS_Shape& other) {
        if (stops.contains({numbers.at(sheet), numbers.at(other)}))
            return false;
        if (other.ShapeType() == TopAbs_FACE)
            return !stops.contains({numbers.at(other), numbers.at(sheet)});
        if (other.ShapeType() == TopAbs_VERTEX)
            return gauges.at(sheet).distanceTo(pointOfVertex(TopoDS::Vertex(other))) < gap;
        return !BRep_Tool::Degenerated(TopoDS::Edge(other)) && gauges.at(sheet).isNear(TopoDS::Edge(other), gap);
    });
    intersector.SetArguments(arguments);
    intersector.SetFuzzyValue(1e-5);
    intersector.SetRunParallel(true);
    intersector.Perform();
    if (intersector.HasErrors())
        return {};
    BOPAlgo_Builder divider;
    divider.SetArguments(arguments);
    divider.SetRunParallel(true);
    divider.PerformWithFiller(intersector);
    if (divider.HasErrors())
        return {};
    std::vector<Faces> pieces(sheets.size());
    for (const TopoDS_Shape& sheet : arguments) {
        const TopTools_ListOfShape& images = divider.Modified(sheet);
        pieces[numbers.at(sheet)] = facesOf(images.IsEmpty() ? sheet : compoundOf({images.begin(), images.end()}));
    }
    return pieces;
}

} // namespace scriber
