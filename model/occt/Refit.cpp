#include "model/occt/Refit.h"

#include "model/base/WayLog.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Settling.h"
#include "model/occt/Versions.h"

#include <BRep_Builder.hxx>
#include <BRep_TEdge.hxx>
#include <BRep_TVertex.hxx>
#include <Geom_Circle.hxx>
#include <Geom_Line.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TopExp.hxx>
#include <gp_Circ.hxx>

namespace scriber {
namespace {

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
        for (const TopoDS_Shape& stub : stubs)
            for (const TopoDS_Vertex& vertex : verticesOf(stub))
                places_[vertex];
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

    Hindrances hindrancesIn(const TopoDS_Shape& shape)
    {
        Hindrances found;
        for (const TopoDS_Vertex& vertex : verticesOf(shape)) {
            if (!places_.contains(vertex))
                continue;
            if (const std::optional<Vec3> point = placeOf(vertex))
                points_[vertex] = *point;
            else if (const EdgeWork* side = sideOfSpentStrip(places_.at(vertex)))
                found.vanishing.push_back(side->edge);
            else
                found.parted.push_back(vertex);
        }
        const auto isPlaced = [this](const TopoDS_Vertex& end) {
            return points_.contains(end) || !places_.contains(end);
        };
        for (const EdgeWork& work : edges_)
            if (work.before.curve && !stubs_.contains(work.edge) && !isBent(work) &&
                std::ranges::all_of(verticesOf(work.edge), isPlaced) &&
                (newEnd(work, 1) - newEnd(work, 0)).dot(guessAt(work, 1) - guessAt(work, 0)) < 0)
                found.vanishing.push_back(work.edge);
        return found;
    }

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
        const std::optional<EdgePlace> moving = movingEdgeOfSplit(places);
        if (auto point = moving ? settler_.settleWhereCut(places, *moving, tolerance) : std::nullopt)
            return point;
        if (auto point = settler_.settle(start, places, true, tolerance))
            return point;
        // Surfaces that cross at a very flat angle do so twice. The crossing that is wanted lies just within the edge
        // that moves.
        if (moving)
            if (auto point = settler_.settle(guessAt(*moving->first, std::abs(moving->second - 1e-3)), places, true,
                                             tolerance, 1e-8))
                return point;
        // The errors of a file's curves can add up. Surfaces that have really parted miss by a share of the move.
        loosened_[vertex] = std::min(20 * tolerance, 2e-3 * travel_);
        return settler_.settle(start, places, true, loosened_[vertex]);
    }

    /// Of those at a vertex that has been split, an old one that moves.
    [[nodiscard]] std::optional<EdgePlace> movingEdgeOfSplit(const std::vector<EdgePlace>& places) const
    {
        const auto isStub = [this](const EdgePlace& place) { return stubs_.contains(place.first->edge); };
        const auto moving = std::ranges::find_if(places, [&](const EdgePlace& place) {
            return place.first->before.curve && !isStub(place) && !settler_.stays(*place.first);
        });
        return moving != places.end() && std::ranges::any_of(places, isStub) ? std::optional(*moving) : std::nullopt;
    }

    /// Where the two parallel sides of a strip have passed each other, a vertex between them runs the length of the
    /// shorter. Null for any other vertex.
    [[nodiscard]] const EdgeWork* sideOfSpentStrip(const std::vector<EdgePlace>& places) const
    {
        std::vector<const EdgeWork*> sides;
        for (const auto& [work, end] : places)
            if (work->guide && work->guide->curve->IsKind(STANDARD_TYPE(Geom_Line)))
                sides.push_back(work);
        const auto runOf = [](const EdgeWork* work) { return Vec3(work->guide->at(1) - work->guide->at(0)); };
        if (places.size() != 3 || sides.size() != 2 || !movingEdgeOfSplit(places) ||
            runOf(sides[0]).normalized().cross(runOf(sides[1]).normalized()).norm() > 1e-6)
            return nullptr;
        return sides[runOf(sides[0]).norm() < runOf(sides[1]).norm() ? 0 : 1];
    }

    [[nodiscard]] Vec3 guessAt(const EdgeWork& work, double share) const
    {
        return carriedBy(topology_.facesAt(work.edge), work.before.at(share));
    }

    [[nodiscard]] bool isBent(const EdgeWork& work) const
    {
        const std::array ends{guessAt(work, 0), guessAt(work, 1)};
        return (guessAt(work, 0.5) - (ends[0] + ends[1]) / 2).norm() > 0.3 * (ends[1] - ends[0]).norm();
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
        if (settler_.stays(work))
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
            const auto fits = [&](double share) {
                return settler_.gapAt(*carried(share), {&work, share}) < work.tolerance;
            };
            const auto isRigid = [&](double share) { return (shiftAt(share) - shiftAt(0)).norm() < 1e-9; };
            constexpr std::array shares{0.0, 0.23, 0.5, 0.81, 1.0};
            if (!settler_.moves(trace) || !std::ranges::all_of(shares, fits))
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
            if (span.curveReaches(span.first) && span.curveReaches(span.last))
                return span;
        }
        const double tolerance = std::max({work.tolerance, toleranceAt(endOf(work, 0)), toleranceAt(endOf(work, 1))});
        const PathOfPoints path = pathOf(work, tolerance, 0);
        if (auto simple = simpleCurveAlong(path, tolerance))
            return simple;
        if (auto spline = splineAlong(path, tolerance))
            return spline;
        // Surfaces that touch at an end of the edge, as in a mitre, hardly say where it runs near that end. Any smooth
        // curve will do that lies on both.
        const auto liesOnBoth = [&](const Span& spline, double share) {
            return settler_.gapAt(spline.at(share), {&work, share}) < tolerance;
        };
        for (const double leash : {1e-4, 1e-6, 1e-8})
            if (auto spline = splineAlong(pathOf(work, tolerance, leash), liesOnBoth, 100))
                return spline;
        return std::nullopt;
    }

    /// Where the new surfaces meet along an edge.
    [[nodiscard]] PathOfPoints pathOf(const EdgeWork& work, double tolerance, double leash) const
    {
        const std::array ends{newEnd(work, 0), newEnd(work, 1)};
        const std::array olds{guessAt(work, 0), guessAt(work, 1)};
        const auto settled = [=, this, &work](const Vec3& guess, double share) {
            return settler_.settle(guess, {{&work, share}}, false, tolerance, leash);
        };
        // For a nearly straight edge, the first guess is its old shape between its new ends. An arc's bulge shrinks
        // with the square of its chord.
        const double flattening = std::min(1.0, (ends[1] - ends[0]).squaredNorm() / (olds[1] - olds[0]).squaredNorm());
        PathOfPoints between = [=, this, &work](double share) {
            const Vec3 old = guessAt(work, share) - (1 - share) * olds[0] - share * olds[1];
            return settled((1 - share) * ends[0] + share * ends[1] + flattening * old, share);
        };
        // That fails for a bent or closed one, whose ends are taken to slide along it.
        if (isBent(work)) {
            const auto slideOf = [&](int end) -> std::optional<double> {
                const std::optional<Vec3> point = settled(olds.at(end), end);
                const Vec3 tangent = (guessAt(work, end + 1e-4) - guessAt(work, end - 1e-4)) / 2e-4;
                return point ? std::optional((ends.at(end) - *point).dot(tangent) / tangent.squaredNorm())
                             : std::nullopt;
            };
            between = [=, this, &work, first = slideOf(0), last = slideOf(1)](double share) -> std::optional<Vec3> {
                if (!first || !last)
                    return std::nullopt;
                share += std::lerp(*first, *last, share);
                return settled(guessAt(work, share), share);
            };
        }
        return [=](double share) { return share == 0 || share == 1 ? ends.at(std::size_t(share)) : between(share); };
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
    Settler settler_{surfaces_, travel_};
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

Hindrances hindrancesTo(const TopoDS_Shape& shape, const ShapeMap<FaceMove>& moves, const ShapeSet& stubs)
{
    const Collapse nothing;
    return Refitter(shape, moves, nothing, stubs).hindrancesIn(shape);
}

} // namespace scriber
