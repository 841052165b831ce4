#include "model/occt/Mesher.h"

#include "model/shape/Triangulation.h"

#include <BRepMesh_Context.hxx>
#include <BRepMesh_DataStructureOfDelaun.hxx>
#include <BRepMesh_DefaultRangeSplitter.hxx>
#include <BRepMesh_DelaunayBaseMeshAlgo.hxx>
#include <BRepMesh_DelaunayNodeInsertionMeshAlgo.hxx>
#include <BRepMesh_FaceDiscret.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepMesh_MeshAlgoFactory.hxx>

namespace scriber {
namespace {

class PlaneMesher
    : public BRepMesh_DelaunayNodeInsertionMeshAlgo<BRepMesh_DefaultRangeSplitter, BRepMesh_DelaunayBaseMeshAlgo> {
protected:
    void generateMesh(const Message_ProgressRange& progress) override
    {
        constexpr int fewWires = 8;
        const auto triangles = getDFace()->WiresNb() > fewWires ? ownTriangles() : std::nullopt;
        if (!triangles) {
            BRepMesh_DelaunayBaseMeshAlgo::generateMesh(progress);
            return;
        }
        for (const Triangle& corners : *triangles)
            add(corners);
    }

private:
    [[nodiscard]] std::optional<std::vector<Triangle>> ownTriangles() const
    {
        BRepMesh_DataStructureOfDelaun& mesh = *getStructure();
        std::vector<Vec2> points;
        for (int node = 1; node <= mesh.NbNodes(); ++node)
            points.emplace_back(mesh.GetNode(node).Coord().X(), mesh.GetNode(node).Coord().Y());
        std::vector<Segment> borders;
        for (int number = 1; number <= mesh.NbLinks(); ++number) {
            const BRepMesh_Edge& link = mesh.GetLink(number);
            if (link.Movability() != BRepMesh_Frontier)
                return std::nullopt;
            borders.push_back({std::uint32_t(link.FirstNode() - 1), std::uint32_t(link.LastNode() - 1)});
        }
        return triangulateRegion(points, borders);
    }

    void add(const Triangle& corners)
    {
        BRepMesh_Triangle triangle;
        for (std::size_t side = 0; side < 3; ++side) {
            const int link =
                getStructure()->AddLink({int(corners[side]) + 1, int(corners[(side + 1) % 3]) + 1, BRepMesh_Free});
            triangle.myEdges[side] = std::abs(link);
            triangle.myOrientations[side] = link > 0;
        }
        triangle.SetMovability(BRepMesh_Free);
        getStructure()->AddElement(triangle);
    }
};

class MesherChoice : public BRepMesh_MeshAlgoFactory {
public:
    [[nodiscard]] Handle(IMeshTools_MeshAlgo)
        GetAlgo(const GeomAbs_SurfaceType type, const IMeshTools_Parameters& parameters) const override
    {
        if (type == GeomAbs_Plane)
            return new PlaneMesher;
        return BRepMesh_MeshAlgoFactory::GetAlgo(type, parameters);
    }
};

} // namespace

void runMesher(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters,
               const Message_ProgressRange& progress)
{
    const Handle(BRepMesh_Context) context = new BRepMesh_Context;
    context->SetFaceDiscret(new BRepMesh_FaceDiscret(new MesherChoice));
    BRepMesh_IncrementalMesh mesher;
    mesher.SetShape(shape);
    mesher.ChangeParameters() = parameters;
    mesher.Perform(context, progress);
}

} // namespace scriber
