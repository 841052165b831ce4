#include "model/cavity/Shaping.h"

#include "model/occt/CurveFitting.h"

#include <BRep_Builder.hxx>
#include <ElCLib.hxx>
#include <Geom2d_Line.hxx>
#include <Geom_Circle.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <TopExp.hxx>

#include <map>

namespace scriber::cavity {
namespace {

constexpr double finestTolerance = 1e-7;

class Shaper {
public:
    Shaper(const Layers& layers, const std::vector<Vec3>& knots) : layers_(layers), knots_(knots) {}

    Faces run(const Enclosure& enclosure)
    {
        for (const Link& link : enclosure.links)
            edges_.push_back(edgeFor(link));
        Faces faces;
        for (const InnerWall& wall : enclosure.walls) {
            TopoDS_Face face;
            builder_.MakeFace(face, layers_.all[wall.layer].probe.surface(), finestTolerance);
            for (const std::vector<Stride>& loop : wall.tile.loops)
                builder_.Add(face, wireFor(loop, layers_.all[wall.layer], face));
            faces.push_back(wall.isReversed ? TopoDS::Face(face.Reversed()) : face);
        }
        return faces;
    }

private:
    /// A circle's angles must match its cylinder's, or the kernel cannot merge that with a wall swept from it.
    [[nodiscard]] Span countedFromSeam(const Span& span, const Link& link) const
    {
        const auto circle = Handle(Geom_Circle)::DownCast(span.curve);
        for (const std::size_t layer : link.layers) {
            const auto cylinder = Handle(Geom_CylindricalSurface)::DownCast(layers_.all[layer].probe.surface());
            if (!circle || !cylinder || !circle->Axis().IsParallel(cylinder->Axis(), 1e-4))
                continue;
            const double half = (span.last - span.first) / 2;
            const double turn =
                circle->XAxis().Direction().AngleWithRef(cylinder->Position().XDirection(), circle->Axis().Direction());
            const double middle = ElCLib::InPeriod(span.first + half - turn, 0, 2 * std::numbers::pi);
            return {new Geom_Circle(circle->Circ().Rotated(circle->Axis(), turn)), middle - half, middle + half};
        }
        return span;
    }

    /// A curve on a spline need be no truer than that is.
    [[nodiscard]] Span spanFor(const Link& link) const
    {
        const auto path = [&](double share) { return link.track->exactAt(std::lerp(link.from, link.to, share)); };
        const auto isAnalytic = [&](std::size_t layer) { return layers_.all[layer].probe.isAnalytic(); };
        const double depth = layers_.all[0].depth;
        const double tolerance = std::max(1e-6, (std::ranges::all_of(link.layers, isAnalytic) ? 1e-5 : 1e-4) * depth);
        if (const auto simple = simpleCurveAlong(path, tolerance))
            return countedFromSeam(*simple, link);
        for (const double factor : {1, 10, 100})
            if (const auto spline = splineAlong(path, factor * tolerance, factor < 100 ? 96 : 400))
                return *spline;
        throw Standard_Failure("no spline fits an edge of the cavity");
    }

    TopoDS_Edge edgeFor(const Link& link)
    {
        const Span span = spanFor(link);
        TopoDS_Edge edge;
        builder_.MakeEdge(edge, span.curve, finestTolerance);
        for (const std::size_t layer : link.layers)
            layOn(layers_.all[layer], edge, span, link.seamAxis);
        for (const int end : {0, 1}) {
            const auto [entry, isNew] = vertices_.try_emplace(link.knots[end]);
            TopoDS_Vertex& vertex = entry->second;
            if (isNew)
                builder_.MakeVertex(vertex, toPoint(knots_[link.knots[end]]), finestTolerance);
            builder_.Add(edge, vertex.Oriented(end == 0 ? TopAbs_FORWARD : TopAbs_REVERSED));
            builder_.UpdateVertex(vertex,
                                  BRep_Tool::Tolerance(edge) + 1.1 * (span.at(end) - pointOfVertex(vertex)).norm());
        }
        builder_.Range(edge, span.first, span.last);
        return edge;
    }

    /// Gives the edge its curves in the layer's parameters, and a tolerance that covers them.
    void layOn(const Layer& layer, const TopoDS_Edge& edge, const Span& span, std::optional<int> seamAxis) const
    {
        const SurfaceProbe& probe = layer.probe;
        Handle(Geom2d_Curve) curve;
        double gap = 0;
        double height = 0; // No curve on the surface can come nearer than this.
        for (int pieces = 6; pieces <= 200 && (!curve || gap > 2 * height + 1e-5 * layer.depth); pieces *= 2) {
            std::vector<double> shares;
            for (int step = 0; step <= pieces; ++step)
                shares.push_back(double(step) / pieces);
            std::vector<gp_Pnt2d> points;
            for (Vec2 uv : layer.parametersAlong([&](double share) { return span.at(share); }, shares)) {
                if (seamAxis)
                    uv[*seamAxis] = layer.start[*seamAxis];
                height = std::max(height, (probe.at(uv) - span.at(shares[points.size()])).norm());
                points.emplace_back(uv.x(), uv.y());
            }
            curve = curveThrough(points, span.first, span.last);
            gap = 0;
            // These include the places at which the kernel checks an edge.
            for (int step = 0, steps = 22 * (2 + pieces / 8); step <= steps; ++step) {
                const Vec3 point = span.at(double(step) / steps);
                const gp_Pnt2d uv = curve->Value(span.parameterAt(double(step) / steps));
                gap = std::max(
                    gap, (point - (probe.isPlane() ? probe.footOf(point).point : probe.at({uv.X(), uv.Y()}))).norm());
            }
            if (probe.isPlane()) // The kernel works that curve out when it needs it.
                return builder_.UpdateEdge(edge, 1.5 * gap);
        }
        if (!seamAxis)
            return builder_.UpdateEdge(edge, curve, probe.surface(), {}, 1.5 * gap);
        const gp_Vec2d period(*seamAxis == 0 ? probe.period(0) : 0, *seamAxis == 1 ? probe.period(1) : 0);
        const auto shifted = Handle(Geom2d_Curve)::DownCast(curve->Translated(period));
        builder_.UpdateEdge(edge, *seamAxis == 0 ? shifted : curve, *seamAxis == 0 ? curve : shifted, probe.surface(),
                            {}, 1.5 * gap + (probe.isAnalytic() ? 0 : 1e-5));
    }

    [[nodiscard]] TopoDS_Wire wireFor(const std::vector<Stride>& loop, const Layer& layer,
                                      const TopoDS_Face& face) const
    {
        const auto edgeOf = [&](const Stride& stride) {
            return TopoDS::Edge(edges_[stride.link].Oriented(stride.isForward ? TopAbs_FORWARD : TopAbs_REVERSED));
        };
        const auto parametersAt = [&](const Stride& stride, bool isEnd) {
            Span range;
            const auto curve = BRep_Tool::CurveOnSurface(edgeOf(stride), face, range.first, range.last);
            return curve->Value(isEnd == stride.isForward ? range.last : range.first);
        };
        TopoDS_Wire wire;
        builder_.MakeWire(wire);
        for (std::size_t index = 0; index < loop.size(); ++index) {
            builder_.Add(wire, edgeOf(loop[index]));
            if (layer.probe.isPlane())
                continue;
            const gp_Pnt2d from = parametersAt(loop[index], true);
            const gp_Pnt2d to = parametersAt(loop[(index + 1) % loop.size()], false);
            if (from.Distance(to) > 1e-6 && layer.probe.idleAxisAt({from.X(), from.Y()}, 2 * layer.close))
                builder_.Add(wire, edgeAlongPole(from, to, TopExp::LastVertex(edgeOf(loop[index]), true), face));
        }
        wire.Closed(true);
        return wire;
    }

    [[nodiscard]] TopoDS_Edge edgeAlongPole(const gp_Pnt2d& from, const gp_Pnt2d& to, const TopoDS_Vertex& pole,
                                            const TopoDS_Face& face) const
    {
        TopoDS_Edge edge;
        builder_.MakeEdge(edge);
        builder_.UpdateEdge(edge, new Geom2d_Line(from, gp_Vec2d(from, to)), face, finestTolerance);
        builder_.Degenerated(edge, true);
        builder_.Add(edge, pole.Oriented(TopAbs_FORWARD));
        builder_.Add(edge, pole.Oriented(TopAbs_REVERSED));
        builder_.Range(edge, 0, from.Distance(to));
        return edge;
    }

    const Layers& layers_;
    const std::vector<Vec3>& knots_;
    BRep_Builder builder_;
    std::vector<TopoDS_Edge> edges_;
    std::map<std::size_t, TopoDS_Vertex> vertices_;
};

} // namespace

Faces facesFor(const Enclosure& enclosure, const Layers& layers, const std::vector<Vec3>& knots)
{
    return Shaper(layers, knots).run(enclosure);
}

} // namespace scriber::cavity
