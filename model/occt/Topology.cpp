#include "model/occt/Topology.h"

#include "model/occt/FaceGeometry.h"

#include <BRepAdaptor_Curve.hxx>
#include <TopoDS_Iterator.hxx>

namespace scriber {
namespace {

/// A few are found sooner without a map. Returns false if they turn out to be many.
template <class Shape>
bool addFewOfType(const TopoDS_Shape& shape, TopAbs_ShapeEnum type, std::vector<Shape>& all)
{
    constexpr std::size_t few = 24;
    if (shape.ShapeType() == type) {
        if (std::ranges::none_of(all, [&](const Shape& each) { return each.IsSame(shape); }))
            all.push_back(static_cast<const Shape&>(shape));
    } else if (shape.ShapeType() < type) {
        for (TopoDS_Iterator child(shape); child.More(); child.Next())
            if (!addFewOfType(child.Value(), type, all))
                return false;
    }
    return all.size() <= few;
}

template <class Shape>
std::vector<Shape> allOfType(const TopoDS_Shape& shape, TopAbs_ShapeEnum type)
{
    std::vector<Shape> all;
    all.reserve(8);
    if (shape.IsNull() || addFewOfType(shape, type, all))
        return all;
    all.clear();
    const TopTools_IndexedMapOfShape found = subshapes(shape, type);
    all.reserve(found.Extent());
    for (int index = 1; index <= found.Extent(); ++index)
        all.push_back(static_cast<const Shape&>(found(index)));
    return all;
}

} // namespace

Faces facesOf(const TopoDS_Shape& shape)
{
    return allOfType<TopoDS_Face>(shape, TopAbs_FACE);
}

std::vector<TopoDS_Edge> edgesOf(const TopoDS_Shape& shape)
{
    return allOfType<TopoDS_Edge>(shape, TopAbs_EDGE);
}

std::vector<TopoDS_Vertex> verticesOf(const TopoDS_Shape& shape)
{
    return allOfType<TopoDS_Vertex>(shape, TopAbs_VERTEX);
}

std::vector<TopoDS_Shape> solidsOf(const TopoDS_Shape& shape)
{
    return allOfType<TopoDS_Shape>(shape, TopAbs_SOLID);
}

std::vector<std::size_t> facesOnlyIn(const Faces& faces, const Faces& others)
{
    const ShapeSet known(others.begin(), others.end());
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < faces.size(); ++number)
        if (const auto found = known.find(faces[number]); found == known.end() || !found->IsEqual(faces[number]))
            numbers.push_back(number);
    return numbers;
}

Topology::Topology(const TopoDS_Shape& shape)
{
    const Faces all = facesOf(shape);
    faces_.reserve(5 * all.size());
    for (const TopoDS_Face& face : all) {
        const auto note = [&](const TopoDS_Shape& edgeOrVertex) {
            Faces& around = faces_[edgeOrVertex];
            around.reserve(3);
            around.push_back(face);
        };
        std::ranges::for_each(edgesOf(face), note);
        std::ranges::for_each(verticesOf(face), note);
    }
}

const Faces& Topology::facesAt(const TopoDS_Shape& edgeOrVertex) const
{
    static const Faces none;
    const auto found = faces_.find(edgeOrVertex);
    return found == faces_.end() ? none : found->second;
}

TopoDS_Face Topology::across(const TopoDS_Edge& edge, const TopoDS_Face& face) const
{
    for (const TopoDS_Face& other : facesAt(edge))
        if (!other.IsSame(face))
            return other;
    return {};
}

Faces Topology::neighboursOf(const TopoDS_Face& face) const
{
    Faces neighbours;
    ShapeSet seen;
    for (const TopoDS_Edge& edge : edgesOf(face))
        if (const TopoDS_Face other = across(edge, face); !other.IsNull() && seen.insert(other).second)
            neighbours.push_back(other);
    return neighbours;
}

bool Topology::isSharp(const TopoDS_Edge& edge) const
{
    const Faces& faces = facesAt(edge);
    const auto isCreased = [&](double share) {
        return normalAlong(edge, faces[0], share).dot(normalAlong(edge, faces[1], share)) < smoothCosine;
    };
    return faces.size() == 2 && !BRep_Tool::Degenerated(edge) &&
           std::ranges::any_of(std::array{0.2, 0.5, 0.8}, isCreased);
}

bool Topology::isConvex(const TopoDS_Edge& edge, const TopoDS_Face& face) const
{
    const BRepAdaptor_Curve curve(edge);
    const Vec3 run = toVec3(curve.DN((curve.FirstParameter() + curve.LastParameter()) / 2, 1).XYZ());
    const double turn = normalAlong(edge, face, 0.5).cross(normalAlong(edge, across(edge, face), 0.5)).dot(run);
    return (turn > 0) == (edge.Orientation() == TopAbs_FORWARD);
}

Faces Topology::flood(
    Faces seeds, const std::function<bool(const TopoDS_Face&, const TopoDS_Edge&, const TopoDS_Face&)>& joins) const
{
    ShapeSet seen(seeds.begin(), seeds.end());
    for (std::size_t next = 0; next < seeds.size(); ++next) {
        const TopoDS_Face face = seeds[next];
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            const TopoDS_Face other = across(edge, face);
            if (!other.IsNull() && !seen.contains(other) && joins(face, edge, other)) {
                seen.insert(other);
                seeds.push_back(other);
            }
        }
    }
    return seeds;
}

Faces Topology::wholeWalls(const Faces& faces) const
{
    return flood(faces, [](const TopoDS_Face& from, const TopoDS_Edge&, const TopoDS_Face& to) {
        return typeOf(from) != GeomAbs_Plane && shareSurface(from, to);
    });
}

} // namespace scriber
