#include "model/worker/Tracing.h"

#include "model/occt/FaceGeometry.h"
#include "model/occt/NamedEdges.h"
#include "model/worker/Projecting.h"
#include "model/worker/Resolving.h"

namespace scriber {
namespace {

/// A shape is read, and its edges are named, once for all that are traced from it.
class Traced {
public:
    explicit Traced(const KernelInput& input) : body_(NamedShape::read(input.brep, input.faces)) {}

    Result<> traceFace(Trace& trace, const Transform& placement) const
    {
        const auto pieces = resolve(trace.reference, body_, Topology(body_.shape));
        if (!pieces)
            return failure(wordsForMiss(pieces.error()));
        if (!std::ranges::all_of(*pieces, [&](const TopoDS_Face& face) { return shareSurface(face, pieces->front()); }))
            return failure(wordsForMiss(Miss::Ambiguous));
        const Site site = siteOf(pieces->front());
        if (!site.isPlanar)
            return failure(Text::tr("is not flat"));
        // The middle of a face moves when the face grows, and a sketch on it must not.
        const Vec3 normal = site.frame.linear().col(2);
        trace.frame = frameFacing(placement * Vec3(normal * normal.dot(site.frame.translation())),
                                  placement.linear() * normal, placement.linear() * site.frame.linear().col(0));
        const Transform toPlane = trace.frame.inverse() * placement * site.frame;
        const Vec3 half(site.extent.x() / 2, site.extent.y() / 2, 0);
        trace.entity = figure::line((toPlane * Vec3(-half)).head<2>(), (toPlane * half).head<2>());
        return {};
    }

    Result<> traceEdge(Trace& trace, const Transform& placement, const std::optional<Transform>& plane)
    {
        const auto pieces = (edges_ ? *edges_ : edges_.emplace(body_)).resolveEdge(trace.reference);
        if (!pieces || pieces->empty())
            return failure(wordsForMiss(pieces ? Miss::Lost : pieces.error()));
        if (plane)
            return projectionOf(*pieces, plane->inverse() * placement).map([&](const figure::Entity& entity) {
                trace.entity = entity;
            });
        const EdgeFacts facts = measureCurve(*pieces).placed(placement);
        if (facts.type != CurveType::Line)
            return failure(Text::tr("is not straight"));
        // Which way an edge runs is an accident of the kernel, and must not decide which way an angle turns.
        Eigen::Index longest = 0;
        (facts.axis->cwiseAbs() + Vec3(2e-9, 1e-9, 0)).maxCoeff(&longest);
        const Vec3 way = *facts.axis * std::copysign(1.0, (*facts.axis)[longest]);
        trace.frame = frameFacing(facts.midpoint, way, way.unitOrthogonal());
        return {};
    }

private:
    NamedShape body_;
    std::optional<NamedEdges> edges_;
};

} // namespace

std::vector<Trace> tracesOf(const TraceRequest& request)
{
    std::vector<Traced> shapes(request.shapes.begin(), request.shapes.end());
    std::vector<Trace> traces;
    for (const auto& [shape, reference, placement] : request.sources) {
        Trace& trace = traces.emplace_back(Trace{reference});
        const Result<> traced = reference.element.kind == Element::Face
                                    ? shapes.at(shape).traceFace(trace, placement)
                                    : shapes.at(shape).traceEdge(trace, placement, request.plane);
        if (!traced)
            trace.loss = traced.error();
    }
    return traces;
}

} // namespace scriber
