#include "model/cavity/Underside.h"

#include "model/occt/CurveFitting.h"
#include "model/occt/FaceGeometry.h"

#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <Geom_Circle.hxx>
#include <TopExp.hxx>

namespace scriber::cavity {
namespace {

/// The points and outward normals of a face along one of its edges.
class FaceRim {
public:
    FaceRim(const TopoDS_Edge& edge, const TopoDS_Face& face)
        : trace_(edge, face), surface_(face, false), outward_(face.Orientation() == TopAbs_REVERSED ? -1 : 1)
    {
    }

    /// A pole has no normal, so that of an end may come from a little way along.
    [[nodiscard]] PointOnFace at(double share) const
    {
        PointOnFace own = plainlyAt(share);
        if (const double inner = std::clamp(share, 1e-4, 1 - 1e-4); inner != share)
            if (const Vec3 normal = plainlyAt(inner).normal; !(normal.dot(own.normal) > 0.99999))
                own.normal = normal;
        return own;
    }

private:
    [[nodiscard]] PointOnFace plainlyAt(double share) const
    {
        const gp_Pnt2d uv = trace_.Value(std::lerp(trace_.FirstParameter(), trace_.LastParameter(), share));
        gp_Pnt point;
        gp_Vec alongU;
        gp_Vec alongV;
        surface_.D1(uv.X(), uv.Y(), point, alongU, alongV);
        return {toVec3(point.XYZ()), outward_ * toVec3(alongU.Crossed(alongV).XYZ()).normalized()};
    }

    BRepAdaptor_Curve2d trace_;
    BRepAdaptor_Surface surface_;
    double outward_;
};

/// From the mean of normals that nearly agree: the way to where their planes meet, when each moves by 1.
Vec3 mitreOf(const Vec3& mean)
{
    return mean / mean.squaredNorm();
}

TopoDS_Vertex endOfEdge(const TopoDS_Edge& edge, int end)
{
    return end == 0 ? TopExp::FirstVertex(edge) : TopExp::LastVertex(edge);
}

} // namespace

Underside::Underside(const TopoDS_Shape& solid, const ShapeSet& stay, double depth, double close)
    : solid_(solid), topology_(solid), stay_(stay), depth_(depth), close_(close)
{
    for (const TopoDS_Edge& edge : edgesOf(solid)) {
        if (BRep_Tool::Degenerated(edge))
            continue;
        const Faces& sides = topology_.facesAt(edge);
        const std::array rims{FaceRim(edge, sides.front()), FaceRim(edge, sides.back())};
        for (std::size_t side = 0; side < std::min(sides.size(), rims.size()); ++side)
            for (const int end : {0, 1})
                contacts_[endOfEdge(edge, end)].push_back({rims[side].at(end).normal, offsetOf(sides[side])});
        Eigen::AlignedBox1d kinks;
        for (const double share : {0.03, 0.21, 0.5, 0.66, 0.97})
            kinks.extend(Eigen::Vector<double, 1>((rims[0].at(share).normal - rims[1].at(share).normal).norm()));
        // A file's splines are often tangent only to within some degrees.
        if (sides.size() == 2 && offsetOf(sides[0]) == offsetOf(sides[1]) && kinks.min()[0] < 0.02 &&
            kinks.max()[0] < 0.1)
            smooth_.insert(edge);
    }
}

bool Underside::isSmooth(const TopoDS_Edge& edge) const
{
    return smooth_.contains(edge);
}

Vec3 Underside::pointUnder(const TopoDS_Vertex& vertex, const Contact& contact) const
{
    std::vector<Vec3> normals;
    for (const Contact& other : contacts_.at(vertex))
        if (other.offset == contact.offset && (other.normal - contact.normal).norm() < 0.12)
            normals.push_back(other.normal);
    const Vec3 sum = std::accumulate(normals.begin(), normals.end(), Vec3(Vec3::Zero()));
    return pointOfVertex(vertex) + contact.offset * mitreOf(sum / double(normals.size()));
}

std::vector<Vec3> Underside::corners() const
{
    std::vector<Vec3> corners;
    for (const TopoDS_Vertex& vertex : verticesOf(solid_))
        if (const auto found = contacts_.find(vertex); found != contacts_.end())
            for (const Contact& contact : found->second)
                corners.push_back(pointUnder(vertex, contact));
    return corners;
}

double Underside::reachOf(const TopoDS_Face& face) const
{
    constexpr double farthest = 12;
    double reach = 0;
    for (const TopoDS_Edge& edge : edgesOf(face)) {
        if (!topology_.isSharp(edge))
            continue;
        const TopoDS_Face other = topology_.across(edge, face);
        const double cosine = std::clamp(normalAlong(edge, face, 0.5).dot(normalAlong(edge, other, 0.5)), -1.0, 1.0);
        const double along = (offsetOf(other) - cosine * offsetOf(face)) / std::sin(std::acos(cosine)) / depth_;
        reach = std::max(reach, topology_.isConvex(edge, face) ? along : -along);
    }
    return std::min(1.3 * reach, farthest);
}

Track Underside::trackUnder(const TopoDS_Edge& edge, const TopoDS_Face& face) const
{
    const auto path = [rim = std::make_shared<FaceRim>(edge, face), offset = offsetOf(face)](double share) {
        const PointOnFace over = rim->at(share);
        return Vec3(over.point + offset * over.normal);
    };
    return Track::along(path, 0, 1, 1e-3 * depth_);
}

Track Underside::smoothTrackUnder(const TopoDS_Edge& edge, double margin,
                                  const std::function<Vec3(const Vec3&)>& settle) const
{
    const Faces& sides = topology_.facesAt(edge);
    const double offset = offsetOf(sides[0]);
    const std::array rims{std::make_shared<FaceRim>(edge, sides[0]), std::make_shared<FaceRim>(edge, sides[1])};
    const auto between = [rims, offset](double share) {
        const PointOnFace one = rims[0]->at(share);
        const PointOnFace other = rims[1]->at(share);
        return Vec3((one.point + other.point) / 2 + offset * mitreOf((one.normal + other.normal) / 2));
    };
    // Where faces are only nearly tangent, the tracks that meet at a vertex must be bent to one point.
    const auto shiftAt = [&](int end) {
        return Vec3(pointUnder(endOfEdge(edge, end), {rims[0]->at(end).normal, offset}) - between(end));
    };
    const auto path = [between, start = shiftAt(0), end = shiftAt(1)](double share) {
        return Vec3(between(share) + (1 - share) * start + share * end);
    };
    const double accuracy = 2e-4 * depth_;
    const bool isClosed = TopExp::FirstVertex(edge).IsSame(TopExp::LastVertex(edge));
    if (const auto simple = simpleCurveAlong(path, std::max(1e-6, accuracy / 4))) {
        const double speed = simple->curve->DN(simple->first, 1).Magnitude() * (simple->last - simple->first);
        const double room = simple->curve->IsPeriodic()
                                ? 0.45 * (simple->curve->Period() / (simple->last - simple->first) - 1)
                                : qInf();
        const double more = isClosed ? 0 : std::min(margin / speed, room);
        return Track::along([span = *simple](double share) { return span.at(share); }, -more, 1 + more, accuracy,
                            isClosed);
    }
    Track own = Track::along(path, 0, 1, accuracy, isClosed);
    if (isClosed)
        return own;
    std::vector<Track::Node> nodes = own.nodes();
    const auto beyond = [&](const Track::Node& end, double distance) {
        const double more = distance / std::max(end.velocity.norm(), accuracy);
        const Vec3 point = settle(end.point + more * end.velocity);
        return Track::Node{end.place + more, point, 2 * (point - end.point) / more - end.velocity};
    };
    nodes.insert(nodes.begin(), beyond(nodes.front(), -margin));
    nodes.push_back(beyond(nodes.back(), margin));
    const auto refine = [path, settle](const Track::Node& rough) {
        return rough.place < 0 || rough.place > 1 ? settle(rough.point) : path(rough.place);
    };
    return {std::move(nodes), refine, false};
}

} // namespace scriber::cavity
