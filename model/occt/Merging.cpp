#include "model/occt/Merging.h"

#include "model/occt/Booleans.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Measurement.h"

#include <BRepBuilderAPI_Copy.hxx>
#include <Geom_ElementarySurface.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>

namespace scriber {
namespace {

/// The kernel cannot merge spheres across such an edge, and its attempt spoils the merging of all other faces.
bool leadsToPole(const TopoDS_Edge& edge, const TopoDS_Face& face)
{
    const TopTools_IndexedMapOfShape ends = subshapes(edge, TopAbs_VERTEX);
    return typeOf(face) == GeomAbs_Sphere && std::ranges::any_of(edgesOf(face), [&](const TopoDS_Edge& other) {
               return BRep_Tool::Degenerated(other) && ends.Contains(verticesOf(other).front());
           });
}

/// Whether two curved faces on one surface measure it in opposite directions.
bool runOpposite(const TopoDS_Face& one, const TopoDS_Face& other)
{
    const auto a = Handle(Geom_ElementarySurface)::DownCast(BRep_Tool::Surface(one));
    const auto b = Handle(Geom_ElementarySurface)::DownCast(BRep_Tool::Surface(other));
    return a && b && typeOf(one) != GeomAbs_Plane &&
           (a->Position().Direct() != b->Position().Direct() || a->Axis().Direction().Dot(b->Axis().Direction()) < 0);
}

} // namespace

std::optional<NamedShape> merged(const NamedShape& named, Merging merging, const ShapeSet& fromTools,
                                 const ShapeSet& fromBody)
{
    const Topology topology(named.shape);
    ShapeSet loose;
    bool needsCopy = false;
    for (const TopoDS_Edge& edge : edgesOf(named.shape)) {
        const Faces& faces = topology.facesAt(edge);
        if (faces.size() == 2 && (fromTools.contains(faces[0]) || fromTools.contains(faces[1])) &&
            shareSurface(faces[0], faces[1]) && !leadsToPole(edge, faces[0]) &&
            (merging == Merging::All || typeOf(faces[0]) == GeomAbs_Plane)) {
            loose.insert(edge);
            needsCopy = needsCopy || runOpposite(faces[0], faces[1]);
            std::ranges::copy(verticesOf(edge), std::inserter(loose, loose.end()));
        }
    }
    if (loose.empty() || merging == Merging::None)
        return named;

    // To merge such faces, the kernel turns the curves on one of them round in place, which ruins what it was given.
    BRepBuilderAPI_Copy copier;
    if (needsCopy)
        copier.Perform(named.shape);
    const auto own = [&](const TopoDS_Shape& shape) { return needsCopy ? copier.ModifiedShape(shape) : shape; };
    ShapeUpgrade_UnifySameDomain merger(needsCopy ? copier.Shape() : named.shape, true, true, false);
    for (const TopoDS_Edge& edge : edgesOf(named.shape)) {
        const Faces& faces = topology.facesAt(edge);
        if (!loose.contains(edge) && faces.size() == 2 && shareSurface(faces[0], faces[1]))
            merger.KeepShape(own(edge));
    }
    for (const TopoDS_Vertex& vertex : verticesOf(named.shape))
        if (!loose.contains(vertex))
            merger.KeepShape(own(vertex));
    try {
        merger.Build();
    } catch (const Standard_Failure&) {
        return std::nullopt;
    }
    const double slack = 1e-6 * std::pow(looseBox(named.shape).SquareExtent(), 1.5);
    if (!isValid(merger.Shape()) || std::abs(volumeGain(named.shape, merger.Shape())) > slack)
        return std::nullopt;

    NamedShape result{merger.Shape()};
    for (const bool isBody : {true, false}) {
        NamedShape side = named;
        std::erase_if(side.labels, [&](const auto& entry) { return fromBody.contains(entry.first) != isBody; });
        result.inherit(side, [&](const TopoDS_Shape& face) {
            const TopTools_ListOfShape& images = merger.History()->Modified(own(face));
            return images.IsEmpty() ? listOf(std::array{own(face)}) : images;
        });
    }
    return result;
}

} // namespace scriber
