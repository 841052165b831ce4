#include "model/occt/Refit.h"

#include "model/base/WayLog.h"
#include "model/occt/CurveFitting.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/MovingSurface.h"
#include "model/occt/Versions.h"

#include <BRep_Builder.hxx>
#include <BRep_TEdge.hxx>
#include <BRep_TVertex.hxx>
#include <Geom_Circle.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TopExp.hxx>
#include <gp_Circ.hxx>

namespace scriber {
namespace {

/// An edge's curve in the parameters of one of its faces. A seam has two in the same face.
struct Tracing {
    TopoDS_Face face;
    Handle(Geom2d_Curve) curve;
    double first = 0;
    double last = 0;
    bool isSecondOfSeam = false;

    [[nodiscard]] gp_Pnt2d at(double share) const { return curve->Value(std::lerp(first, last, share)); }
};

struct EdgeWork {
    TopoDS_Edge edge; ///< Forward.
    Span before;      ///< It has no curve if the edge is degenerate.
    std::vector<Tracing> traces;
    double tolerance = 0;
    /// A curve that is known to lie on the new surfaces. Where those touch without crossing, nothing else says where
    /// the edge runs.
    std::optional<Span> guide;
    Span after;
};

/// A place on an edge before the move, as a share of the way along it.
using EdgePlace = std::pair<const EdgeWork*, double>;

class Refitter {
public:
    Refitter(const TopoDS_Shape& shape, const ShapeMap<FaceMove>& moves, const Collapse& collapse,
             const ShapeSet& stubs)
        : topology_(shape), collapse_(collapse), stubs_(stubs), travel_(collapse.travel)
    {
        for (const auto& [face, move] : moves) {
            travel_ = std::max(travel_, move.shift ? move.shift->norm() : std::abs(move.offset));
            for (const TopoDS_Vertex& vertex : verticesOf(face)) {
                places_[vertex];
                if (const Vec3 point = pointOfVertex(vertex); move.carry)
                    travel_ = std::max({travel_, 1e-3, (move.carry(point) - point).norm()});
            }
        }
        for (const auto& [vertex, leader] : collapse.leaders)
            places_[leader];
        for (const TopoDS_Face& face : facesOf(shape)) {
            if (collapse.faces.contains(face) || !touchesMovingVertex(face))
                continue;
            altered_.push_back(face);
            const auto move = moves.find(face);
            surfaces_.try_emplace(face, face, move == moves.end() ? std::nullopt : std::optional(move->second),
                                  3 * travel_);
        }
        for (const TopoDS_Edge& edge : edgesOf(shape))
            if (!collapse.edges.contains(edge) && touchesMovingVertex(edge))
                edges_.push_back(workFor(TopoDS::Edge(edge.Oriented(TopAbs_FORWARD))));
        for (const EdgeWork& work : edges_)
            for (const int end : {0, 1})
                if (const auto found = places_.find(endOf(work, end)); found != places_.end())
                    found->second.emplace_back(&work, end);
    }

    Faces run()
    {
        for (const auto& [vertex, places] : places_) {
            const std::optional<Vec3> point = placeOf(TopoDS::Vertex(vertex));
            if (!point || (*point - startOf(TopoDS::Vertex(vertex))).norm() > farthestSlide * travel_)
                giveUp(point ? "a vertex slides too far" : "the surfaces at a vertex no longer meet", vertex);
            points_[vertex] = *point;
        }
        for (EdgeWork& work : edges_)
            if (work.before.curve)
                reroute(work);
        write();
        return altered_;
    }

    bool parts(const TopoDS_Vertex& vertex) { return places_.contains(vertex) && !placeOf(vertex); }

private:
    /// How far a vertex may slide, as a multiple of the move. Beyond that, the neighbouring face counts as parallel.
    static constexpr double farthestSlide = 60;

    static double toleranceOf(double own) { return std::max(2 * own, 2e-6); }

    [[noreturn]] void giveUp(const char* cause, const TopoDS_Shape& edgeOrVertex) const
    {
        if (wayLog().isDebugEnabled()) {
            const Vec3 point = pointOfVertex(verticesOf(edgeOrVertex).at(0));
            QList<int> types;
            for (const TopoDS_Face& face : topology_.facesAt(edgeOrVertex))
                types.append(typeOf(face));
            qCDebug(wayLog) << "at" << point.x() << point.y() << point.z() << "among surfaces of the types" << types;
        }
        throw Standard_Failure(cause);
    }

    [[nodiscard]] TopoDS_Vertex leaderOf(const TopoDS_Vertex& vertex) const
    {
        const auto found = collapse_.leaders.find(vertex);
        return found == collapse_.leaders.end() ? vertex : found->second;
    }

    [[nodiscard]] bool touchesMovingVertex(const TopoDS_Shape& shape) const
    {
        return std::ranges::any_of(verticesOf(shape),
                                   [this](const auto& vertex) { return places_.contains(leaderOf(vertex)); });
    }

    /// Where to start looking for a point of these faces. A flat face may slide within itself, so it counts least.
    [[nodiscard]] Vec3 carriedBy(const Faces& faces, const Vec3& point) const
    {
        const FaceMove* best = nullptr;
        for (const TopoDS_Face& face : faces)
            if (const auto found = surfaces_.find(face);
                found != surfaces_.end() && found->second.carrier() && (!best || !found->second.isPlane()))
                best = found->second.carrier();
        return best ? best->carry(point) : point;
    }

    [[nodiscard]] Vec3 startOf(const TopoDS_Vertex& vertex) const
    {
        return carriedBy(topology_.facesAt(vertex), pointOfVertex(vertex));
    }

    std::optional<Vec3> placeOf(const TopoDS_Vertex& vertex)
    {
        const std::vector<EdgePlace>& places = places_.at(vertex);
        const Vec3 start = startOf(vertex);
        double tolerance = toleranceAt(vertex);
        for (const auto& [work, end] : places)
            tolerance = std::max(tolerance, work->tolerance);
        if (auto point = settle(start, places, true, tolerance))
            return point;
        // The errors of a file's curves can add up. Surfaces that have really parted miss by a share of the move.
        loosened_[vertex] = std::min(20 * tolerance, 2e-3 * travel_);
        return settle(start, places, true, loosened_[vertex]);
    }

    [[nodiscard]] Vec3 guessAt(const EdgeWork& work, double share) const
    {
        return carriedBy(topology_.facesAt(work.edge), work.before.at(share));
    }

    [[nodiscard]] TopoDS_Vertex endOf(const EdgeWork& work, int end) const
    {
        return leaderOf(end == 0 ? TopExp::FirstVertex(work.edge) : TopExp::LastVertex(work.edge));
    }

    [[nodiscard]] Vec3 newEnd(const EdgeWork& work, int end) const
    {
        const auto found = points_.find(endOf(work, end));
        return found == points_.end() ? pointOfVertex(endOf(work, end)) : found->second;
    }

    [[nodiscard]] double toleranceAt(const TopoDS_Vertex& vertex) const
    {
        const auto found = loosened_.find(vertex);
        return found == loosened_.end() ? toleranceOf(BRep_Tool::Tolerance(vertex)) : found->second;
    }

    [[nodiscard]] EdgeWork workFor(const TopoDS_Edge& edge) const
    {
        EdgeWork work{edge};
        work.tolerance = toleranceOf(BRep_Tool::Tolerance(edge));
        work.before.curve = BRep_Tool::Curve(edge, work.before.first, work.before.last);
        while (const auto trimmed = Handle(Geom_TrimmedCurve)::DownCast(work.before.curve))
            work.before.curve = trimmed->BasisCurve();
        const auto addTraces = [&](const TopoDS_Edge& traced) {
            for (const TopoDS_Face& face : topology_.facesAt(traced))
                if (!collapse_.faces.contains(face))
                    std::ranges::copy(tracesOf(traced, face), std::back_inserter(work.traces));
        };
        addTraces(edge);
        for (const Tracing& trace : work.traces)
            work.tolerance = std::max(work.tolerance, surfaces_.at(trace.face).slack());
        if (const auto twin = collapse_.twins.find(edge); twin != collapse_.twins.end()) {
            addTraces(twin->second.edge);
            work.tolerance = std::max(work.tolerance, toleranceOf(BRep_Tool::Tolerance(twin->second.edge)));
            if (twin->second.runsBackward)
                std::swap(work.traces.back().first, work.traces.back().last);
        } else if (work.before.curve && !stubs_.contains(edge)) {
            work.guide = guideFor(work);
        }
        return work;
    }

    static std::vector<Tracing> tracesOf(const TopoDS_Edge& edge, const TopoDS_Face& face)
    {
        const auto traceOf = [&](TopAbs_Orientation orientation) {
            Tracing trace{.face = face, .isSecondOfSeam = orientation == TopAbs_REVERSED};
            trace.curve =
                BRep_Tool::CurveOnSurface(TopoDS::Edge(edge.Oriented(orientation)),
                                          TopoDS::Face(face.Oriented(TopAbs_FORWARD)), trace.first, trace.last);
            if (!trace.curve)
                throw Standard_Failure("an edge has no curve on its face");
            return trace;
        };
        std::vector<Tracing> traces{traceOf(TopAbs_FORWARD)};
        if (BRep_Tool::IsClosed(edge, face))
            traces.push_back(traceOf(TopAbs_REVERSED));
        return traces;
    }

    /// If neither face moves, the edge is its own guide. Otherwise the guide is the edge carried along by one of them,
    /// if that fits both.
    [[nodiscard]] std::optional<Span> guideFor(const EdgeWork& work) const
    {
        const auto moves = [&](const Tracing& trace) { return surfaces_.at(trace.face).moves(); };
        if (std::ranges::none_of(work.traces, moves))
            return work.before;
        for (const Tracing& trace : work.traces) {
            const MovingSurface& surface = surfaces_.at(trace.face);
            const FaceMove* carrier = surface.carrier();
            const auto shiftAt = [&](double share) {
                const Vec3 point = work.before.at(share);
                return carrier ? Vec3(carrier->carry(point) - point) : surface.displacement(trace.at(share));
            };
            const auto carried = [&](double share) {
                return std::optional<Vec3>(work.before.at(share) + shiftAt(share));
            };
            const auto fits = [&](double share) { return gapAt(*carried(share), {&work, share}) < work.tolerance; };
            const auto isRigid = [&](double share) { return (shiftAt(share) - shiftAt(0)).norm() < 1e-9; };
            constexpr std::array shares{0.0, 0.23, 0.5, 0.81, 1.0};
            if (!moves(trace) || !std::ranges::all_of(shares, fits))
                continue;
            if (std::ranges::all_of(shares, isRigid))
                return Span{Handle(Geom_Curve)::DownCast(work.before.curve->Translated(toVector(shiftAt(0)))),
                            work.before.first, work.before.last};
            if (carrier && carrier->motion)
                return Span{Handle(Geom_Curve)::DownCast(work.before.curve->Transformed(toTrsf(*carrier->motion))),
                            work.before.first, work.before.last};
            if (const auto simple = simpleCurveAlong(carried, work.tolerance))
                return numberedAs(*simple, work.before);
        }
        return std::nullopt;
    }

    /// A circle's angles must go on matching its cylinder's, or the kernel cannot merge that with a wall swept from it.
    static Span numberedAs(const Span& span, const Span& before)
    {
        const auto circle = Handle(Geom_Circle)::DownCast(span.curve);
        if (!circle || !Handle(Geom_Circle)::DownCast(before.curve))
            return span;
        return {new Geom_Circle(circle->Circ().Rotated(circle->Axis(), span.first - before.first)), before.first,
                before.first + span.last - span.first};
    }

    [[nodiscard]] double gapAt(const Vec3& point, const EdgePlace& place) const
    {
        const auto& [work, share] = place;
        double gap = 0;
        for (const Tracing& trace : work->traces)
            gap = std::max(gap, (surfaces_.at(trace.face).footOf(point, trace.at(share)).point - point).norm());
        return gap;
    }

    /// The nearest point that lies on the new surfaces at all these places, by the Gauss-Newton method.
    [[nodiscard]] std::optional<Vec3> settle(Vec3 point, const std::vector<EdgePlace>& places, bool keepsToGuides,
                                             double tolerance) const
    {
        double gap = 0;
        for (int step = 0; step < 40; ++step) {
            Eigen::Matrix3d stiffness = Eigen::Matrix3d::Zero();
            Vec3 pull = Vec3::Zero();
            gap = 0;
            const auto hold = [&](const Vec3& foot, const Eigen::Matrix3d& directions) {
                stiffness += directions;
                pull += directions * (foot - point);
                gap = std::max(gap, (foot - point).norm());
            };
            for (const auto& [work, share] : places) {
                for (const Tracing& trace : work->traces) {
                    const auto foot = surfaces_.at(trace.face).footOf(point, trace.at(share));
                    hold(foot.point, foot.normal * foot.normal.transpose());
                }
                if (keepsToGuides && work->guide)
                    holdToGuide(*work->guide, share, point, hold);
            }
            const Vec3 change = inverseWhereStiff(stiffness) * pull;
            if (!(change.norm() > 1e-11))
                break;
            point += change;
        }
        return gap < tolerance ? std::optional(point) : std::nullopt;
    }

    /// A spline is no guide beyond its ends.
    template <class Hold>
    static void holdToGuide(const Span& guide, double share, const Vec3& point, const Hold& hold)
    {
        const double parameter = guide.footOf(point, guide.parameterAt(share));
        if (!covers(guide, parameter))
            return;
        gp_Pnt foot;
        gp_Vec tangent;
        guide.curve->D1(parameter, foot, tangent);
        const Vec3 along = toVec3(tangent.XYZ()).normalized();
        hold(toVec3(foot.XYZ()), Eigen::Matrix3d::Identity() - along * along.transpose());
    }

    static bool covers(const Span& span, double parameter)
    {
        return span.curve->IsPeriodic() ||
               (parameter > span.curve->FirstParameter() - 1e-9 && parameter < span.curve->LastParameter() + 1e-9);
    }

    void reroute(EdgeWork& work) const
    {
        const auto span = spanFor(work);
        if (!span)
            giveUp("the surfaces at an edge no longer meet", work.edge);
        // An edge that has reversed has shrunk to nothing on the way.
        if ((span->at(0.5) - span->at(0)).norm() < work.tolerance || span->last <= span->first ||
            (!stubs_.contains(work.edge) &&
             (span->at(0.55) - span->at(0.45)).dot(guessAt(work, 0.55) - guessAt(work, 0.45)) <= 0))
            giveUp("an edge vanishes", work.edge);
        work.after = *span;
        for (Tracing& trace : work.traces)
            trace.curve = retraced(work, trace);
    }

    [[nodiscard]] std::optional<Span> spanFor(const EdgeWork& work) const
    {
        const std::array ends{newEnd(work, 0), newEnd(work, 1)};
        if (const auto& guide = work.guide) {
            Span span{guide->curve, guide->footOf(ends[0], guide->first), guide->footOf(ends[1], guide->last)};
            if (covers(span, span.first) && covers(span, span.last))
                return span;
        }
        const double tolerance = std::max({work.tolerance, toleranceAt(endOf(work, 0)), toleranceAt(endOf(work, 1))});
        const auto guess = [&](double share) { return guessAt(work, share); };
        const auto path = [&](double share) -> std::optional<Vec3> {
            if (share == 0 || share == 1)
                return ends[std::size_t(share)];
            // For a nearly straight edge, the first guess is interpolated from the moves of its ends. That fails for a
            // bent or closed one.
            const Vec3 shift = (1 - share) * (ends[0] - guess(0)) + share * (ends[1] - guess(1));
            const bool isBent = (guess(0.5) - (guess(0) + guess(1)) / 2).norm() > 0.3 * (guess(1) - guess(0)).norm();
            const auto plain = [&](double at) { return settle(guess(at), {{&work, at}}, false, tolerance); };
            if (!isBent)
                return settle(guess(share) + shift, {{&work, share}}, false, tolerance);
            const auto [start, here, end] = std::tuple(plain(0), plain(share), plain(1));
            if (!start || !here || !end)
                return std::nullopt;
            const auto slide = [&](const Vec3& offset, double at) {
                const Vec3 tangent = (guess(at + 1e-4) - guess(at - 1e-4)) / 2e-4;
                return offset.dot(tangent) / tangent.squaredNorm();
            };
            const double slid = share + std::lerp(slide(ends[0] - *start, 0), slide(ends[1] - *end, 1), share);
            return plain(slid);
        };
        const auto simple = simpleCurveAlong(path, tolerance);
        return simple ? simple : splineAlong(path, tolerance);
    }

    /// Null on a plane, where the kernel works it out when it needs it.
    [[nodiscard]] Handle(Geom2d_Curve) retraced(const EdgeWork& work, const Tracing& trace) const
    {
        const MovingSurface& surface = surfaces_.at(trace.face);
        if (surface.isPlane())
            return {};
        Handle(Geom2d_Curve) curve;
        bool isClose = false;
        for (int pieces = 12; !isClose && pieces <= 400; pieces *= 2) {
            std::vector<gp_Pnt2d> points;
            for (int index = 0; index <= pieces; ++index) {
                const double share = double(index) / pieces;
                points.push_back(surface.footOf(work.after.at(share), trace.at(share)).uv);
            }
            curve = curveThrough(points, work.after.first, work.after.last);
            isClose = true;
            for (int index = 0; isClose && index < pieces; ++index) {
                const double share = (index + 0.5) / pieces;
                const gp_Pnt2d uv = curve->Value(work.after.parameterAt(share));
                isClose =
                    surface.surface()->Value(uv.X(), uv.Y()).Distance(toPoint(work.after.at(share))) < work.tolerance;
            }
        }
        return curve;
    }

    static void setTraces(const TopoDS_Edge& edge, const std::vector<Tracing>& traces, double tolerance)
    {
        const BRep_Builder builder;
        for (std::size_t index = 0; index < traces.size(); ++index) {
            const Tracing& trace = traces[index];
            const TopoDS_Face face = TopoDS::Face(trace.face.Oriented(TopAbs_FORWARD));
            if (trace.curve && trace.isSecondOfSeam)
                builder.UpdateEdge(edge, traces[index - 1].curve, trace.curve, face, tolerance);
            else if (trace.curve)
                builder.UpdateEdge(edge, trace.curve, face, tolerance);
        }
    }

    /// Gives a face a new surface. Its edges must be registered on that surface, even those that do not move.
    static void resurface(const TopoDS_Face& face, const Handle(Geom_Surface) & surface)
    {
        const BRep_Builder builder;
        std::vector<EdgeWork> kept;
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            EdgeWork& work = kept.emplace_back(EdgeWork{TopoDS::Edge(edge.Oriented(TopAbs_FORWARD))});
            work.traces = tracesOf(work.edge, face);
        }
        builder.UpdateFace(face, surface, {}, BRep_Tool::Tolerance(face));
        builder.NaturalRestriction(face, false);
        for (const EdgeWork& work : kept) {
            setTraces(work.edge, work.traces, 0);
            builder.Range(work.edge, face, work.traces[0].first, work.traces[0].last);
        }
    }

    void write()
    {
        const BRep_Builder builder;
        for (const TopoDS_Face& face : altered_)
            if (const MovingSurface& surface = surfaces_.at(face); surface.isNew())
                resurface(face, surface.surface());
        for (const auto& [vertex, point] : points_) {
            Handle(BRep_TVertex)::DownCast(vertex.TShape())->ChangePoints().Clear();
            builder.UpdateVertex(TopoDS::Vertex(vertex), toPoint(point), 0);
        }
        for (const EdgeWork& work : edges_) {
            if (!work.before.curve)
                continue;
            Handle(BRep_TEdge)::DownCast(work.edge.TShape())->ChangeCurves().Clear();
            builder.UpdateEdge(work.edge, work.after.curve, 0);
            setTraces(work.edge, work.traces, 0);
            builder.Range(work.edge, work.after.first, work.after.last);
            fitTolerances(work);
        }
    }

    void fitTolerances(const EdgeWork& work) const
    {
        const BRep_Builder builder;
        constexpr int samples = 46;
        double gap = 0;
        for (int index = 0; index <= samples; ++index) {
            const double share = double(index) / samples;
            const Vec3 point = work.after.at(share);
            for (const Tracing& trace : work.traces) {
                const MovingSurface& surface = surfaces_.at(trace.face);
                const gp_Pnt2d uv =
                    trace.curve ? trace.curve->Value(work.after.parameterAt(share)) : surface.footOf(point, {}).uv;
                gap = std::max(gap, surface.surface()->Value(uv.X(), uv.Y()).Distance(toPoint(point)));
            }
        }
        if (gap > 100 * work.tolerance)
            throw Standard_Failure("an edge strays from its faces");
        builder.UpdateEdge(work.edge, 1.5 * gap);
        for (const int end : {0, 1})
            builder.UpdateVertex(endOf(work, end),
                                 std::max(BRep_Tool::Tolerance(work.edge),
                                          1.5 * (gap + (work.after.at(end) - newEnd(work, end)).norm())));
    }

    Topology topology_;
    const Collapse& collapse_;
    const ShapeSet& stubs_;
    double travel_;
    Faces altered_;
    ShapeMap<MovingSurface> surfaces_;
    std::vector<EdgeWork> edges_;
    ShapeMap<std::vector<EdgePlace>> places_; ///< By the vertices that move.
    ShapeMap<Vec3> points_;
    ShapeMap<double> loosened_; ///< The tolerances of those that needed more than their own.
};

} // namespace

std::optional<Faces> refit(const TopoDS_Shape& shape, const ShapeMap<FaceMove>& moves, const Collapse& collapse,
                           const ShapeSet& stubs)
{
    try {
        return Refitter(shape, moves, collapse, stubs).run();
    } catch (const Standard_Failure& error) {
        qCDebug(wayLog) << causeOf(error);
        return std::nullopt;
    }
}

std::vector<TopoDS_Vertex> partedVertices(const TopoDS_Shape& shape, const ShapeMap<FaceMove>& moves,
                                          const ShapeSet& stubs)
{
    const Collapse nothing;
    Refitter refitter(shape, moves, nothing, stubs);
    std::vector<TopoDS_Vertex> vertices = verticesOf(shape);
    std::erase_if(vertices, [&](const TopoDS_Vertex& vertex) { return !refitter.parts(vertex); });
    return vertices;
}

} // namespace scriber
