#include "model/cavity/DepthGauge.h"

#include "model/cavity/SurfaceProbe.h"
#include "model/cavity/Track.h"

#include <BRepAdaptor_Curve.hxx>
#include <IntTools_FClass2d.hxx>

namespace scriber::cavity {

struct DepthGauge::ExactFace {
    SurfaceProbe probe;
    IntTools_FClass2d outline;
    std::vector<Track> edges;
    double least; ///< The distance that counts as the depth. A rough face is known only to its tolerance.

    ExactFace(const TopoDS_Face& face, double depth, double play)
        : probe(face),
          outline(face, 1e-7),
          least(depth - play - std::min(BRep_Tool::MaxTolerance(face, TopAbs_EDGE), 0.01 * depth))
    {
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            if (BRep_Tool::Degenerated(edge))
                continue;
            const auto curve = std::make_shared<BRepAdaptor_Curve>(edge);
            edges.push_back(Track::along([curve](double place) { return toVec3(curve->Value(place).XYZ()); },
                                         curve->FirstParameter(), curve->LastParameter(), 2e-4 * depth));
        }
    }
};

DepthGauge::DepthGauge(const TopoDS_Shape& solid, const ShapeSet& stay, double depth, double close)
    : mesh_(FacetStore().ofInput(solid)),
      stay_(stay),
      depth_(depth),
      play_(std::max(1.5 * close, 1e-3 * depth)),
      faces_(mesh_.faces.size())
{
}

DepthGauge::~DepthGauge() = default;

const DepthGauge::ExactFace& DepthGauge::exactFace(std::size_t face) const
{
    if (!faces_[face])
        faces_[face] = std::make_unique<ExactFace>(mesh_.faces[face], depth_, play_);
    return *faces_[face];
}

double DepthGauge::distanceTo(std::size_t face, const Vec3& point, double limit) const
{
    const ExactFace& exact = exactFace(face);
    const SurfaceProbe::Foot foot = exact.probe.footOf(point);
    const double least = (foot.point - point).norm();
    if (least >= limit)
        return limit;
    if (exact.outline.Perform({foot.uv.x(), foot.uv.y()}) != TopAbs_OUT)
        return least;
    for (const Track& edge : exact.edges)
        if (const auto nearest = edge.nearestTo(point, limit))
            limit = (nearest->point - point).norm();
    return limit;
}

bool DepthGauge::isDeep(const Vec3& point) const
{
    std::vector<std::size_t> tried;
    bool isInOpening = false;
    const auto isTooNear = [&](std::size_t face) {
        if (std::ranges::find(tried, face) != tried.end())
            return false;
        tried.push_back(face);
        const bool stays = stay_.contains(mesh_.faces[face]);
        const double least = stays ? play_ : exactFace(face).least;
        const bool isNear = distanceTo(face, point, least) < least;
        isInOpening = isInOpening || (stays && isNear);
        return isNear && !stays;
    };
    const auto findsInside = [&](const Vec3& direction) { return mesh_.facets->depthAt({point, direction}) > 0; };
    return !mesh_.facets->isNear(point, depth_, isTooNear) &&
           (isInOpening || std::ranges::count_if(oddDirections, findsInside) >= 2);
}

} // namespace scriber::cavity
