#include "model/occt/StampHull.h"

#include "model/occt/FaceGeometry.h"

#include <BRepAdaptor_Curve.hxx>

namespace scriber {
namespace {

constexpr int stepsOnCurve = 32;

} // namespace

std::vector<Vec3> lineAlong(const TopoDS_Edge& edge)
{
    if (BRep_Tool::Degenerated(edge) || !BRep_Tool::IsGeometric(edge))
        return {};
    return pointsAlongEdge(edge, BRepAdaptor_Curve(edge).GetType() == GeomAbs_Line ? 1 : stepsOnCurve);
}

std::optional<StampHull> StampHull::of(const TopoDS_Shape& shape, const Transform& frame, bool isEndless)
{
    if (std::ranges::any_of(facesOf(shape), [](const TopoDS_Face& face) { return typeOf(face) > GeomAbs_Cone; }))
        return std::nullopt;
    StampHull hull;
    hull.axes_ = frame.linear();
    double longestChord = 0;
    for (const TopoDS_Edge& edge : edgesOf(shape)) {
        const std::vector<Vec3> line = lineAlong(edge);
        if (line.size() > 2)
            longestChord = std::max(longestChord, (line[1] - line[0]).norm());
        std::ranges::copy(line, std::back_inserter(hull.points_));
    }
    // A chord of a 32nd of a circle lies a 40th of its length within it.
    hull.margin_ = longestChord / stepsOnCurve + 1e-3;
    for (Vec3& point : hull.points_) {
        constexpr double endless = 1e7;
        hull.middle_ += point / double(hull.points_.size());
        if (isEndless && (point - frame.translation()).dot(hull.axes_.col(2)) < -1e-6)
            point -= endless * hull.axes_.col(2);
        hull.box_.extend(point);
    }
    return hull;
}

bool StampHull::isApartFrom(const StampHull& other) const
{
    const double margin = margin_ + other.margin_;
    const auto parts = [&](const auto& direction) { return isPartedAlong(direction, other.points_, margin); };
    return box_.exteriorDistance(other.box_) > margin || parts(wayTo(other.middle_)) ||
           std::ranges::any_of(axes_.colwise(), parts) || std::ranges::any_of(other.axes_.colwise(), parts) ||
           parts(axes_.col(2).cross(other.axes_.col(2)));
}

bool StampHull::isApartFrom(const std::vector<Vec3>& line, const Box3& box) const
{
    const auto meets = [&](const Vec3& from, const Vec3& to) {
        const auto parts = [&](const auto& direction) {
            return isPartedAlong(direction, std::array{from, to}, margin_);
        };
        return box_.exteriorDistance(Box3(from).extend(to)) <= margin_ && !parts(axes_.col(2).cross(to - from)) &&
               !parts(wayTo(from)) && !parts(wayTo(to)) && std::ranges::none_of(axes_.colwise(), parts);
    };
    return box_.exteriorDistance(box) > margin_ || std::ranges::adjacent_find(line, meets) == line.end();
}

bool StampHull::isPartedAlong(const Vec3& direction, std::span<const Vec3> others, double margin) const
{
    if (direction.norm() < 1e-9)
        return false;
    const auto reach = [unit = direction.normalized().eval()](std::span<const Vec3> points) {
        Eigen::AlignedBox1d range;
        for (const Vec3& point : points)
            range.extend(unit.transpose() * point);
        return range;
    };
    return reach(points_).exteriorDistance(reach(others)) > margin;
}

Vec3 StampHull::wayTo(const Vec3& point) const
{
    return point - middle_ - axes_.col(2) * axes_.col(2).dot(point - middle_);
}

} // namespace scriber
