#include "model/occt/NamedEdges.h"

#include "model/occt/FaceGeometry.h"

#include <BRepAdaptor_Curve.hxx>
#include <GCPnts_AbscissaPoint.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <gp_Circ.hxx>
#include <gp_Elips.hxx>

namespace scriber {
namespace {

/// In the direction that the edge is oriented in, and ending on its vertices.
std::vector<Vec3> orientedPoints(const TopoDS_Edge& edge)
{
    std::vector<Vec3> points = pointsAlongEdge(edge, BRepAdaptor_Curve(edge).GetType() == GeomAbs_Line ? 1 : 24);
    points.front() = pointOfVertex(TopExp::FirstVertex(edge));
    points.back() = pointOfVertex(TopExp::LastVertex(edge));
    if (edge.Orientation() == TopAbs_REVERSED)
        std::ranges::reverse(points);
    return points;
}

std::vector<Face> labelsInOrder(const NamedShape& body, const Faces& faces)
{
    std::vector<Face> labels;
    for (const TopoDS_Face& face : faces)
        labels.push_back(body.labels.contains(face) ? body.labels.at(face) : Face{QString::number(labels.size() + 1)});
    return labels;
}

double exactLengthOf(const TopoDS_Edge& edge)
{
    return GCPnts_AbscissaPoint::Length(BRepAdaptor_Curve(edge), 1e-9);
}

Vec3 pointAtLength(const TopoDS_Edge& edge, double length)
{
    const BRepAdaptor_Curve curve(edge);
    const bool isBackward = edge.Orientation() == TopAbs_REVERSED;
    const GCPnts_AbscissaPoint found(1e-9, curve, isBackward ? -length : length,
                                     isBackward ? curve.LastParameter() : curve.FirstParameter());
    return toVec3(
        curve.Value(found.IsDone() ? found.Parameter() : (curve.FirstParameter() + curve.LastParameter()) / 2).XYZ());
}

/// Sets the type, and what goes with it.
void recogniseCurve(EdgeFacts& facts, const std::vector<TopoDS_Edge>& pieces)
{
    std::vector<Vec3> samples;
    for (const TopoDS_Edge& piece : pieces)
        std::ranges::copy(pointsAlongEdge(piece, 23), std::back_inserter(samples));
    const double tolerance = 1e-6 + 1e-5 * facts.length;
    const auto fits = [&](const auto& distanceOf) {
        return std::ranges::all_of(samples, [&](const Vec3& point) { return distanceOf(point) <= tolerance; });
    };
    const BRepAdaptor_Curve first(pieces.front());

    if (first.GetType() == GeomAbs_Ellipse) {
        const gp_Elips ellipse = first.Ellipse();
        const auto offEllipse = [&](const Vec3& point) {
            return std::abs(toPoint(point).Distance(ellipse.Focus1()) + toPoint(point).Distance(ellipse.Focus2()) -
                            2 * ellipse.MajorRadius());
        };
        if (ellipse.MajorRadius() - ellipse.MinorRadius() > tolerance && fits(offEllipse)) {
            facts.type = CurveType::Ellipse;
            facts.centre = toVec3(ellipse.Location().XYZ());
            facts.axis = toVec3(ellipse.Axis().Direction().XYZ());
            return;
        }
    }

    const Vec3 start = samples.front();
    const Vec3 way =
        (std::ranges::max(samples, {}, [&](const Vec3& each) { return (each - start).norm(); }) - start).normalized();
    if (first.GetType() != GeomAbs_Circle &&
        fits([&](const Vec3& point) { return (point - start).cross(way).norm(); })) {
        facts.type = CurveType::Line;
        facts.axis = way.dot(facts.end - facts.start) < 0 ? Vec3(-way) : way;
        return;
    }

    const Vec3 one = samples[samples.size() / 3] - start;
    const Vec3 other = samples[2 * samples.size() / 3] - start;
    Vec3 axis = one.cross(other);
    Vec3 centre =
        start + (one.squaredNorm() * other - other.squaredNorm() * one).cross(axis) / (2 * axis.squaredNorm());
    double radius = (start - centre).norm();
    axis.normalize();
    if (first.GetType() == GeomAbs_Circle) {
        centre = toVec3(first.Circle().Location().XYZ());
        axis = toVec3(first.Circle().Axis().Direction().XYZ());
        radius = first.Circle().Radius();
    }
    if (fits([&](const Vec3& point) {
            return std::hypot((point - centre).norm() - radius, axis.dot(point - centre));
        })) {
        facts.type = CurveType::Circle;
        facts.centre = centre;
        facts.axis = axis;
        facts.diameter = 2 * radius;
    }
}

} // namespace

EdgeFacts measureCurve(const std::vector<TopoDS_Edge>& pieces)
{
    EdgeFacts facts;
    std::vector<double> lengths;
    for (const TopoDS_Edge& piece : pieces)
        facts.length += lengths.emplace_back(exactLengthOf(piece));
    double rest = facts.length / 2;
    std::size_t middle = 0;
    for (; middle + 1 < pieces.size() && rest > lengths[middle]; ++middle)
        rest -= lengths[middle];
    facts.midpoint = pointAtLength(pieces[middle], rest);

    constexpr bool isOriented = true;
    const TopoDS_Vertex start = TopExp::FirstVertex(pieces.front(), isOriented);
    const TopoDS_Vertex end = TopExp::LastVertex(pieces.back(), isOriented);
    facts.start = pointOfVertex(start);
    facts.end = pointOfVertex(end);
    facts.isClosed = start.IsSame(end);
    recogniseCurve(facts, pieces);
    return facts;
}

NamedEdges::NamedEdges(const NamedShape& body)
    : shape_(body.shape), faces_(facesOf(shape_)), graph_(findStrands(), labelsInOrder(body, faces_))
{
}

std::vector<Strand> NamedEdges::findStrands()
{
    ShapeMap<std::vector<Piece>> uses;
    for (std::uint32_t face = 0; face < faces_.size(); ++face)
        for (TopExp_Explorer each(faces_[face], TopAbs_EDGE); each.More(); each.Next())
            uses[each.Current()].push_back({TopoDS::Edge(each.Current()), 0, face});

    const TopTools_IndexedMapOfShape vertices = subshapes(shape_, TopAbs_VERTEX);
    const std::vector<TopoDS_Edge> edges = edgesOf(shape_);
    std::vector<Strand> strands;
    for (std::uint32_t number = 0; number < edges.size(); ++number) {
        const std::vector<Piece>& banks = uses[edges[number]];
        Piece piece = banks.empty() ? Piece{edges[number]} : banks.front();
        piece.number = number;
        const TopoDS_Edge& edge = piece.edge;
        const bool isSeam = banks.size() > 1 && banks[0].face == banks[1].face;
        const std::array ends{TopExp::FirstVertex(edge, true), TopExp::LastVertex(edge, true)};
        if (isSeam || (banks.empty() && !faces_.empty()) || BRep_Tool::Degenerated(edge) ||
            !BRep_Tool::IsGeometric(edge) || ends[0].IsNull() || ends[1].IsNull())
            continue;

        Strand strand{{std::uint32_t(vertices.FindIndex(ends[0])), std::uint32_t(vertices.FindIndex(ends[1]))}};
        strand.points = orientedPoints(edge);
        strand.ways = {(strand.points[1] - strand.points[0]).normalized(),
                       (strand.points.back() - strand.points.end()[-2]).normalized()};
        if (piece.face)
            strand.faces.push_back(*piece.face);
        if (banks.size() > 1)
            strand.faces.push_back(
                *std::ranges::min_element(banks.begin() + 1, banks.end(), {}, [&](const Piece& each) {
                     return each.edge.Orientation() == edge.Orientation();
                 })->face);
        strands.push_back(std::move(strand));
        pieces_.push_back(std::move(piece));
    }
    return strands;
}

std::vector<TopoDS_Edge> NamedEdges::piecesOf(std::uint32_t edge) const
{
    const Edge& whole = graph_.edges()[edge];
    std::vector<TopoDS_Edge> edges;
    for (const std::uint32_t strand : whole.strands) {
        const Piece& piece = pieces_[strand];
        edges.push_back(piece.face && piece.face != whole.faces[0] ? TopoDS::Edge(piece.edge.Reversed()) : piece.edge);
    }
    return edges;
}

void NamedEdges::remember(Reference& reference, std::uint32_t edge) const
{
    Landmarks& landmarks = reference.landmarks;
    const Edge& found = graph_.edges()[edge];
    if (!landmarks.point) {
        const Flanks flanks = graph_.flanksOf(Element::Edge, edge);
        landmarks = {found.middle(), flanks.before, flanks.after, landmarks.offCentre};
    }
    QString& name = reference.element.name;
    if (const Vec3 way = graph_.wayFromTwin(Element::Edge, edge); !way.isZero() && EdgeName(name).count == 2) {
        landmarks.point = found.middle();
        landmarks.fromTwin = way;
        name = name.section(u'@', 0, 0) + found.name.mid(found.name.indexOf(u'@'));
    }
}

tl::expected<std::vector<TopoDS_Edge>, Miss> NamedEdges::resolveEdge(Reference& reference) const
{
    if (reference.element.kind != Element::Edge)
        return tl::unexpected(Miss::Lost);
    const Landmarks& landmarks = reference.landmarks;
    const auto distanceTo = [&](std::uint32_t index) {
        const std::vector<TopoDS_Edge> pieces = piecesOf(index);
        return distanceBetween(*landmarks.point, compoundOf({pieces.begin(), pieces.end()}));
    };
    const EdgeGraph::Memory memory{{landmarks.neighbours, landmarks.ownNeighbours}, distanceTo, landmarks.fromTwin};
    const EdgeGraph::Heirs heirs = graph_.heirsOf(reference.element, landmarks.point ? &memory : nullptr);
    if (heirs.indices.empty())
        return tl::unexpected(heirs.isAmbiguous ? Miss::Ambiguous : Miss::Lost);
    remember(reference, heirs.indices.front());
    std::vector<TopoDS_Edge> edges;
    for (const std::uint32_t heir : heirs.indices)
        std::ranges::copy(piecesOf(heir), std::back_inserter(edges));
    return edges;
}

std::vector<EdgeFacts> NamedEdges::measureAll() const
{
    const Topology topology(shape_);
    std::vector<EdgeFacts> all;
    for (std::uint32_t index = 0; index < graph_.edges().size(); ++index) {
        try {
            EdgeFacts facts = measureCurve(piecesOf(index));
            facts.faces = graph_.edges()[index].faces;
            for (const std::uint32_t strand : graph_.edges()[index].strands) {
                const Piece& piece = pieces_[strand];
                facts.pieces.push_back(piece.number);
                if (facts.bend == Adjacency::Smooth && topology.isSharp(piece.edge))
                    facts.bend =
                        topology.isConvex(piece.edge, faces_[*piece.face]) ? Adjacency::Convex : Adjacency::Concave;
            }
            all.push_back(std::move(facts));
        } catch (const Standard_Failure&) {
            continue; // A curve that cannot be measured is known by its drawn line.
        }
    }
    return all;
}

} // namespace scriber
