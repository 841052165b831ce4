#include "model/occt/Skin.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepLib.hxx>
#include <BRep_Builder.hxx>
#include <Geom_Plane.hxx>
#include <TopoDS_Shell.hxx>

#include <map>

namespace scriber {
namespace {

constexpr double weldingGap = 1e-5;

/// Gives walls that meet the same vertices and edges.
class Welder {
public:
    /// Oriented as the curve runs. It is degenerate, and shared with no other, if the curve is a point.
    TopoDS_Edge edgeAlong(const CurveFunction& curve)
    {
        const TopoDS_Vertex from = vertexAt(curve(0));
        const TopoDS_Vertex to = vertexAt(curve(1));
        if (from.IsSame(to) && (curve(0.4) - curve(0)).norm() < weldingGap)
            return degenerateAt(from);
        for (const auto& [edge, span] : edges_[from]) {
            // The gap allows for a spline's error.
            const double gap = weldingGap + 1e-3 * (span.at(0.5) - span.at(0.25)).norm();
            const auto passes = [&](double own, double share) { return (span.at(own) - curve(share)).norm() < gap; };
            if (passes(0.25, 0.25) && passes(1, 1))
                return edge;
            if (passes(0.75, 0.25) && passes(0, 1))
                return TopoDS::Edge(edge.Reversed());
        }
        const Span span = curveFitting(curve);
        TopoDS_Edge edge = edgeBetween(span, from, to);
        edges_[from].emplace_back(edge, span);
        edges_[to].emplace_back(edge, span);
        return edge;
    }

private:
    TopoDS_Vertex vertexAt(const Vec3& point)
    {
        const double key = point.dot(Vec3(0.53, 0.31, 0.79));
        for (auto near = vertices_.lower_bound(key - 2 * weldingGap);
             near != vertices_.end() && near->first < key + 2 * weldingGap; ++near)
            if ((pointOfVertex(near->second) - point).norm() < weldingGap)
                return near->second;
        return vertices_.emplace(key, BRepBuilderAPI_MakeVertex(toPoint(point)).Vertex())->second;
    }

    static TopoDS_Edge degenerateAt(const TopoDS_Vertex& vertex)
    {
        const BRep_Builder builder;
        TopoDS_Edge edge;
        builder.MakeEdge(edge);
        builder.Add(edge, vertex.Oriented(TopAbs_FORWARD));
        builder.Add(edge, vertex.Oriented(TopAbs_REVERSED));
        builder.UpdateEdge(edge, Precision::Confusion());
        builder.Degenerated(edge, true);
        return edge;
    }

    std::multimap<double, TopoDS_Vertex> vertices_;
    ShapeMap<std::vector<std::pair<TopoDS_Edge, Span>>> edges_; ///< By either end.
};

/// Along the four borders of a wall, counter-clockwise.
Vec2 sharesOnBorder(std::size_t border, double share)
{
    return std::array{Vec2(share, 0), Vec2(1, share), Vec2(1 - share, 1), Vec2(0, 1 - share)}[border];
}

CurveFunction borderOfWall(const Skin::Wall& wall, std::size_t border)
{
    return [&wall, border](double share) {
        const Vec2 shares = sharesOnBorder(border, share);
        return wall.at(shares.x(), shares.y());
    };
}

/// A plane needs no edge for a point, and none for a seam.
std::vector<TopoDS_Shape> wiresOnPlane(const std::vector<TopoDS_Edge>& borders)
{
    std::vector<TopoDS_Edge> edges;
    bool hasSeam = false;
    for (std::size_t border = 0; border < borders.size(); ++border) {
        const bool isSeam = borders[border].IsSame(borders[(border + 2) % 4]);
        hasSeam = hasSeam || isSeam;
        if (!isSeam && !BRep_Tool::Degenerated(borders[border]))
            edges.push_back(borders[border]);
    }
    std::vector<TopoDS_Shape> wires;
    wires.reserve(edges.size());
    for (const TopoDS_Edge& edge : edges)
        wires.push_back(wireOfEdges({edge}));
    return hasSeam ? wires : std::vector<TopoDS_Shape>{wireOfEdges(edges)};
}

/// The curve on a surface through these points, which are in the order of the edge as it is oriented.
Handle(Geom2d_Curve)
    traceOf(const TopoDS_Edge& edge, std::vector<gp_Pnt2d> points, const Handle(Geom_Surface) & surface)
{
    if (edge.Orientation() == TopAbs_REVERSED)
        std::ranges::reverse(points);
    // The mesher can fail on a seam that is askew in the last digit.
    for (const int axis : {1, 2}) {
        const double level = points.front().Coord(axis);
        if (std::ranges::all_of(points,
                                [&](const gp_Pnt2d& point) { return std::abs(point.Coord(axis) - level) < 1e-9; }))
            for (gp_Pnt2d& point : points)
                point.SetCoord(axis, std::abs(level) < 1e-9 ? 0 : level);
    }
    const BRep_Builder builder;
    if (BRep_Tool::Degenerated(edge))
        return curveThrough(points, 0, points.front().Distance(points.back()));
    Span span;
    span.curve = BRep_Tool::Curve(edge, span.first, span.last);
    Handle(Geom2d_Curve) trace = curveThrough(points, span.first, span.last);
    constexpr int trials = 211;
    double stray = 0;
    for (int trial = 0; trial <= trials; ++trial) {
        const double share = double(trial) / trials;
        const gp_Pnt2d uv = trace->Value(span.parameterAt(share));
        stray = std::max(stray, surface->Value(uv.X(), uv.Y()).Distance(toPoint(span.at(share))));
    }
    builder.UpdateEdge(edge, 1.5 * stray);
    return trace;
}

/// It faces the way of U crossed with V.
TopoDS_Face curvedFace(const FittedSurface& fitted, const std::vector<TopoDS_Edge>& borders)
{
    const auto& [surface, chart] = fitted;
    // Other surfaces have parameters that keep pace with the function's.
    const int steps = surface->IsKind(STANDARD_TYPE(Geom_ElementarySurface)) ? 96 : 1;
    std::array<Handle(Geom2d_Curve), 4> traces;
    std::array<double, 4> lengths{};
    double turning = 0;
    for (std::size_t border = 0; border < borders.size(); ++border) {
        std::vector<gp_Pnt2d> points{chart(sharesOnBorder(border, 0))};
        for (int step = 1; step <= steps; ++step) {
            points.push_back(chart(sharesOnBorder(border, double(step) / steps)));
            turning += points[step - 1].XY().Crossed(points.back().XY());
        }
        traces[border] = traceOf(borders[border], points, surface);
        lengths[border] = points.front().Distance(points.back());
    }

    const TopAbs_Orientation sense = turning > 0 ? TopAbs_FORWARD : TopAbs_REVERSED;
    const TopoDS_Face face = faceWithin(surface, {wireOfEdges(borders).Oriented(sense)});
    const BRep_Builder builder;
    for (std::size_t border = 0; border < borders.size(); ++border) {
        const TopoDS_Edge edge = TopoDS::Edge(borders[border].Oriented(TopAbs_FORWARD));
        const std::size_t opposite = (border + 2) % 4;
        if (!edge.IsSame(borders[opposite]))
            builder.UpdateEdge(edge, traces[border], face, 0);
        else if (borders[border].Orientation() == sense)
            builder.UpdateEdge(edge, traces[border], traces[opposite], face, 0);
        if (BRep_Tool::Degenerated(edge))
            builder.Range(edge, 0, lengths[border]);
    }
    return TopoDS::Face(face.Oriented(sense));
}

/// The volume of the cone from a point to a wall. Each direction is divided until that makes no more difference.
double coneVolumeOf(const Skin::Wall& wall, const Vec3& apex)
{
    std::array pieces{1, 1};
    double size = 0;
    const auto sum = [&] {
        double volume = size = 0;
        const auto alongV = gaussRule(pieces[1]);
        for (const auto& [u, across] : gaussRule(pieces[0])) {
            for (const auto& [v, along] : alongV) {
                const Vec3 area = across * along *
                                  velocityOf([&](double share) { return wall.at(share, v); }, u)
                                      .cross(velocityOf([&](double share) { return wall.at(u, share); }, v));
                const Vec3 way = wall.at(u, v) - apex;
                volume += area.dot(way) / 3;
                size += area.norm() * way.norm();
            }
        }
        return volume;
    };
    double volume = sum();
    for (int& count : pieces) {
        for (double coarse = qInf(); std::abs(volume - coarse) > 1e-8 * size && count < 32;) {
            count *= 2;
            coarse = std::exchange(volume, sum());
        }
    }
    return volume;
}

/// Builds the faces, and sums the cones from one point to their functions.
class Skinner {
public:
    explicit Skinner(Vec3 origin) : origin_(std::move(origin)) {}

    void addWall(const Skin::Wall& wall)
    {
        std::vector<TopoDS_Edge> borders;
        borders.reserve(4);
        for (std::size_t border = 0; border < 4; ++border)
            borders.push_back(welder_.edgeAlong(borderOfWall(wall, border)));
        const auto isPoint = [&](std::size_t border) { return BRep_Tool::Degenerated(borders[border]); };
        const auto isLine = [&](std::size_t border) {
            return isPoint(border) && isPoint(border + 2) && borders[1 - border].IsSame(borders[3 - border]) &&
                   (wall.at(0.5, 0.5) - borderOfWall(wall, 1 - border)(0.5)).norm() < weldingGap;
        };
        if (isLine(0) || isLine(1))
            return;
        const FittedSurface fitted = surfaceFitting(wall.at);
        const Handle(Geom_Surface)& surface = fitted.surface;
        add(surface->IsKind(STANDARD_TYPE(Geom_Plane)) ? faceWithin(surface, wiresOnPlane(borders))
                                                       : curvedFace(fitted, borders),
            wall.name);
        formed_.volume += coneVolumeOf(wall, origin_);
    }

    /// An outline that has shrunk to a point or a ridge needs none.
    void addLid(const Skin& skin, bool isEnd)
    {
        std::vector<TopoDS_Shape> wires;
        Handle(Geom_Plane) plane;
        for (const Skin::Tube& tube : skin.tubes) {
            const Skin::Band& band = isEnd ? tube.back() : tube.front();
            const Vec3 corner = band.front().at(0, isEnd ? 1 : 0);
            std::vector<TopoDS_Edge> edges;
            Vec3 area = Vec3::Zero();
            double length = 0;
            for (const Skin::Wall& wall : band) {
                const CurveFunction rim = borderOfWall(wall, isEnd ? 2 : 0);
                if (const TopoDS_Edge edge = welder_.edgeAlong(rim); !BRep_Tool::Degenerated(edge))
                    edges.push_back(TopoDS::Edge(edge.Reversed()));
                for (const auto& [share, weight] : gaussRule(32)) {
                    const Vec3 velocity = velocityOf(rim, share);
                    area -= weight * (rim(share) - corner).cross(velocity) / 2;
                    length += weight * velocity.norm();
                }
            }
            if (edges.empty() || area.norm() < weldingGap * length)
                continue;
            wires.push_back(wireOfEdges(edges));
            formed_.volume += area.dot(corner - origin_) / 3;
            if (!plane)
                plane = new Geom_Plane(toPoint(corner), toVector(exactNormalOf(band, isEnd, area)));
        }
        if (plane)
            add(faceWithin(plane, wires), isEnd ? skin.end : skin.start);
    }

    void closeShell()
    {
        shell_.Closed(true);
        shells_.push_back(std::exchange(shell_, {}));
    }

    Formed finish()
    {
        if (formed_.volume < 0)
            for (TopoDS_Shape& shell : shells_)
                shell.Reverse();
        formed_.named.shape = solidOfShells(shells_);
        BRepLib::UpdateInnerTolerances(formed_.named.shape);
        BRepLib::UpdateTolerances(formed_.named.shape);
        return {formed_.named, std::abs(formed_.volume)};
    }

private:
    /// From chords, since derivatives by differences lose the last digits.
    static Vec3 exactNormalOf(const Skin::Band& band, bool isEnd, const Vec3& area)
    {
        const double v = isEnd ? 1 : 0;
        const Vec3 corner = band.front().at(0, v);
        Vec3 sum = Vec3::Zero();
        for (const Skin::Wall& wall : band) {
            const Vec3 across = (wall.at(0.3, v) - corner).cross(wall.at(0.6, v) - corner);
            sum += across.dot(area) < 0 ? Vec3(-across) : across;
        }
        return sum.normalized();
    }

    void add(const TopoDS_Face& face, const QString& name)
    {
        const BRep_Builder builder;
        if (shell_.IsNull())
            builder.MakeShell(shell_);
        builder.Add(shell_, face);
        formed_.named.labels[face] = {name};
    }

    Vec3 origin_;
    Welder welder_;
    TopoDS_Shell shell_;
    std::vector<TopoDS_Shape> shells_;
    Formed formed_;
};

} // namespace

Formed solidWithin(const Skin& skin)
{
    Skinner skinner(skin.tubes.front().front().front().at(0, 0));
    const bool hasLids = !skin.start.isEmpty();
    for (const Skin::Tube& tube : skin.tubes) {
        for (const Skin::Band& band : tube)
            for (const Skin::Wall& wall : band)
                skinner.addWall(wall);
        if (!hasLids)
            skinner.closeShell();
    }
    if (hasLids) {
        skinner.addLid(skin, false);
        skinner.addLid(skin, true);
        skinner.closeShell();
    }
    return skinner.finish();
}

TopoDS_Wire wireOfEdges(const std::vector<TopoDS_Edge>& edges)
{
    const BRep_Builder builder;
    TopoDS_Wire wire;
    builder.MakeWire(wire);
    for (const TopoDS_Edge& edge : edges)
        builder.Add(wire, edge);
    wire.Closed(true);
    return wire;
}

TopoDS_Face faceWithin(const Handle(Geom_Surface) & surface, const std::vector<TopoDS_Shape>& wires)
{
    const BRep_Builder builder;
    TopoDS_Face face;
    builder.MakeFace(face, surface, Precision::Confusion());
    for (const TopoDS_Shape& wire : wires)
        builder.Add(face, wire);
    return face;
}

TopoDS_Edge edgeBetween(const Span& span, const TopoDS_Vertex& from, const TopoDS_Vertex& to)
{
    const bool isForward = span.first < span.last;
    const BRep_Builder builder;
    TopoDS_Edge edge;
    builder.MakeEdge(edge, span.curve, Precision::Confusion());
    builder.Add(edge, (isForward ? from : to).Oriented(TopAbs_FORWARD));
    builder.Add(edge, (isForward ? to : from).Oriented(TopAbs_REVERSED));
    builder.Range(edge, std::min(span.first, span.last), std::max(span.first, span.last));
    builder.UpdateVertex(from, 1.5 * (pointOfVertex(from) - span.at(0)).norm());
    builder.UpdateVertex(to, 1.5 * (pointOfVertex(to) - span.at(1)).norm());
    return isForward ? edge : TopoDS::Edge(edge.Reversed());
}

} // namespace scriber
