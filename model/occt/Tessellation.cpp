#include "model/occt/Tessellation.h"

#include "model/base/Patience.h"
#include "model/occt/Measurement.h"
#include "model/occt/Mesher.h"
#include "model/occt/Topology.h"
#include "model/shape/PlainMesh.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <Message_ProgressIndicator.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <ShapeFix_Shape.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_MapOfShape.hxx>

namespace scriber {
namespace {

bool hasTriangles(const TopoDS_Face& face)
{
    TopLoc_Location location;
    const auto& mesh = BRep_Tool::Triangulation(face, location);
    return mesh && mesh->NbTriangles() > 0;
}

/// Meshes a copy of the face alone: first much finer, which untangles a narrow one's outline, then after healing.
/// Returns the pieces that got triangles.
std::vector<TopoDS_Face> meshAgain(const TopoDS_Face& face, IMeshTools_Parameters parameters)
{
    parameters.Deflection = std::min(parameters.Deflection, meshParametersFor(face).Deflection) / 4;
    parameters.Angle /= 2;
    std::vector<TopoDS_Face> pieces;
    for (const bool heal : {false, true}) {
        try {
            TopoDS_Shape copy = BRepBuilderAPI_Copy(face).Shape();
            if (heal) {
                ShapeFix_Shape fix(copy);
                fix.Perform();
                copy = fix.Shape();
            }
            runMesher(copy, parameters);
            std::ranges::copy_if(facesOf(copy), std::back_inserter(pieces), hasTriangles);
        } catch (const Standard_Failure&) {
            continue; // The caller reports a face that stays without triangles.
        }
        if (!pieces.empty())
            break;
    }
    return pieces;
}

/// Gathers meshed faces and their edges into a body.
class BodyCollector {
public:
    explicit BodyCollector(BodyData& data) : data_(data) {}

    void addFace(const std::vector<TopoDS_Face>& pieces)
    {
        data_.shape.faces.push_back(
            {QString::number(data_.shape.faces.size() + 1), std::uint32_t(data_.triangles.size())});
        for (const TopoDS_Face& piece : pieces)
            addPiece(piece);
    }

    void addPiece(const TopoDS_Face& face)
    {
        TopLoc_Location location;
        const Handle(Poly_Triangulation) mesh = BRep_Tool::Triangulation(face, location);
        const auto base = std::uint32_t(data_.vertices.size());
        const auto firstTriangle = data_.triangles.size();
        for (int node = 1; node <= mesh->NbNodes(); ++node)
            data_.vertices.push_back(toVec3(mesh->Node(node).Transformed(location.Transformation()).XYZ()));

        const bool flipped = (face.Orientation() == TopAbs_REVERSED) != location.Transformation().IsNegative();
        for (int index = 1; index <= mesh->NbTriangles(); ++index) {
            const Poly_Triangle& corners = mesh->Triangle(index);
            data_.triangles.push_back(
                {base + corners(1) - 1, base + corners(flipped ? 3 : 2) - 1, base + corners(flipped ? 2 : 3) - 1});
        }
        addNormals(face, *mesh, flipped, base, std::span(data_.triangles).subspan(firstTriangle));

        for (TopExp_Explorer each(face, TopAbs_EDGE); each.More(); each.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(each.Current());
            const auto& polygon = BRep_Tool::PolygonOnTriangulation(edge, mesh, location);
            const bool isSeam = BRep_Tool::IsClosed(edge, face);
            if (!polygon || isSeam || BRep_Tool::Degenerated(edge) || !drawn_.Add(edge))
                continue;
            for (int node = 1; node < polygon->NbNodes(); ++node)
                data_.shape.segments.push_back({base + polygon->Node(node) - 1, base + polygon->Node(node + 1) - 1});
        }
    }

    void addCurve(const TopoDS_Edge& edge, const IMeshTools_Parameters& parameters)
    {
        if (!BRep_Tool::IsGeometric(edge) || BRep_Tool::Degenerated(edge))
            return;
        const BRepAdaptor_Curve curve(edge);
        if (Precision::IsInfinite(curve.FirstParameter()) || Precision::IsInfinite(curve.LastParameter()))
            return;
        const GCPnts_TangentialDeflection points(curve, parameters.Angle, parameters.Deflection);
        for (int point = 1; point <= points.NbPoints(); ++point) {
            const auto vertex = std::uint32_t(data_.vertices.size());
            data_.vertices.push_back(toVec3(points.Value(point).XYZ()));
            data_.shape.normals.emplace_back(0, 0, 1);
            if (point > 1)
                data_.shape.segments.push_back({vertex - 1, vertex});
        }
    }

private:
    /// Uses the surface's own normals. Where it has none, as at a pole, it uses the mean of the triangles'.
    void addNormals(const TopoDS_Face& face, const Poly_Triangulation& mesh, bool flipped, std::uint32_t base,
                    std::span<const Triangle> triangles)
    {
        const std::vector<Vec3>& vertices = data_.vertices;
        std::vector<Vec3> averaged(mesh.NbNodes(), Vec3::Zero());
        for (const Triangle& triangle : triangles) {
            const auto& [a, b, c] = triangle;
            for (const std::uint32_t corner : triangle)
                averaged[corner - base] += (vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]);
        }

        const bool hasSurface = BRep_Tool::IsGeometric(face);
        const BRepAdaptor_Surface surface(face, false);
        for (int node = 1; node <= mesh.NbNodes(); ++node) {
            Vec3 normal = averaged[node - 1].normalized();
            if (hasSurface && mesh.HasUVNodes()) {
                gp_Pnt point;
                gp_Vec alongU;
                gp_Vec alongV;
                surface.D1(mesh.UVNode(node).X(), mesh.UVNode(node).Y(), point, alongU, alongV);
                const Vec3 exact = toVec3(alongU.Crossed(alongV).XYZ()).normalized() * (flipped ? -1 : 1);
                const bool isApex = surface.GetType() == GeomAbs_Cone && alongU.Magnitude() < 1e-6 * alongV.Magnitude();
                if (isApex)
                    normal *= 1e-3; // Too short to count, so each triangle there is shaded by its other corners.
                else if (exact.dot(normal) > 0.7)
                    normal = exact;
            }
            data_.shape.normals.emplace_back(normal.cast<float>());
        }
    }

    BodyData& data_;
    TopTools_MapOfShape drawn_;
};

class MesherBreak : public Message_ProgressIndicator {
public:
    explicit MesherBreak(const std::atomic<bool>& isAbandoned) : isAbandoned_(isAbandoned) {}

    Standard_Boolean UserBreak() override { return isAbandoned_; }
    void Show(const Message_ProgressScope& /*scope*/, const Standard_Boolean /*force*/) override {}

private:
    const std::atomic<bool>& isAbandoned_;
};

/// For each face, the pieces of it that have triangles.
using MeshedFaces = std::vector<std::vector<TopoDS_Face>>;

MeshedFaces meshInPlace(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters,
                        const std::atomic<bool>& isAbandoned)
{
    const Handle(MesherBreak) progress = new MesherBreak(isAbandoned);
    runMesher(shape, parameters, progress->Start());
    MeshedFaces meshed;
    for (const TopoDS_Face& face : facesOf(shape))
        if (!isAbandoned)
            meshed.push_back(hasTriangles(face) ? std::vector{face} : meshAgain(face, parameters));
    return meshed;
}

std::optional<MeshedFaces> meshInTime(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters,
                                      std::chrono::milliseconds patience)
{
    return withinTime(
        patience, [=](const std::atomic<bool>& isAbandoned) { return meshInPlace(shape, parameters, isAbandoned); });
}

MeshedFaces meshFaceByFace(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters)
{
    constexpr std::chrono::seconds patience(3);
    MeshedFaces meshed;
    for (const TopoDS_Face& face : facesOf(shape)) {
        const auto alone = meshInTime(BRepBuilderAPI_Copy(face).Shape(), parameters, patience);
        meshed.push_back(alone ? alone->front() : std::vector<TopoDS_Face>());
    }
    return meshed;
}

} // namespace

IMeshTools_Parameters meshParametersFor(const TopoDS_Shape& shape)
{
    Bnd_Box box;
    for (TopExp_Explorer each(shape, hasAny(shape, TopAbs_FACE) ? TopAbs_FACE : TopAbs_EDGE); each.More(); each.Next())
        BRepBndLib::Add(each.Current(), box, false);
    const double diagonal = box.HasFinitePart() ? std::sqrt(box.FinitePart().SquareExtent()) : 1;

    IMeshTools_Parameters parameters;
    parameters.Deflection = std::max(0.001 * diagonal, 2 * Precision::Confusion());
    parameters.Angle = 0.35;
    parameters.InParallel = true;
    return parameters;
}

BodyData tessellate(const TopoDS_Shape& shape, const Meshing& meshing)
{
    BodyData data;
    data.shape.brep = toBrep(shape);
    TopoDS_Shape copy = fromBrep(data.shape.brep);
    IMeshTools_Parameters parameters = meshParametersFor(copy);
    parameters.Deflection /= meshing.fineness;
    parameters.Angle /= std::sqrt(meshing.fineness);
    data.shape.solids = subshapes(copy, TopAbs_SOLID).Extent();

    BodyCollector collector(data);
    std::optional<MeshedFaces> meshed = MeshedFaces();
    if (hasAny(copy, TopAbs_FACE)) {
        meshed =
            meshing.patience ? meshInTime(copy, parameters, *meshing.patience) : meshInPlace(copy, parameters, false);
    } else {
        for (const TopoDS_Edge& edge : edgesOf(copy))
            collector.addCurve(edge, parameters);
    }
    if (!meshed) {
        copy = fromBrep(data.shape.brep); // The abandoned thread still works on the other.
        parameters.Deflection *= 10;
        parameters.Angle = 1;
        parameters.ControlSurfaceDeflection = parameters.InParallel = false;
        meshed = meshFaceByFace(copy, parameters);
        if (meshing.hasOverrun)
            *meshing.hasOverrun = true;
    }
    data.shape.deflection = parameters.Deflection;
    for (const std::vector<TopoDS_Face>& pieces : *meshed)
        collector.addFace(pieces);
    if (!std::ranges::all_of(facesOf(copy), [](const TopoDS_Face& face) { return BRep_Tool::IsGeometric(face); }))
        return plainMeshData(data.vertices, data.triangles, data.shape.faces).value_or(BodyData());

    const Eigen::Matrix3d unturned = Eigen::Matrix3d::Identity();
    data.shape.bounds = exactBox(copy, unturned, outerFaces(data.vertices, data.triangles, data.shape, unturned));
    return data;
}

BodyData meshOf(const std::vector<TopoDS_Face>& faces, IMeshTools_Parameters parameters)
{
    // Waking other threads takes longer than a few faces do.
    parameters.InParallel = faces.size() > 12;
    constexpr bool copiesGeometry = false;
    const TopoDS_Shape copy = BRepBuilderAPI_Copy(compoundOf({faces.begin(), faces.end()}), copiesGeometry).Shape();
    BodyData data;
    data.shape.deflection = parameters.Deflection;
    BodyCollector collector(data);
    for (const std::vector<TopoDS_Face>& pieces : meshInPlace(copy, parameters, false))
        collector.addFace(pieces);
    return data;
}

} // namespace scriber
