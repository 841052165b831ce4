#include "model/occt/Mending.h"

#include "model/base/DisjointSets.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Measurement.h"

#include <BOPTools_AlgoTools.hxx>
#include <BRep_Builder.hxx>
#include <ElSLib.hxx>
#include <Geom2dAPI_Interpolate.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom_Curve.hxx>
#include <Geom_Plane.hxx>
#include <Geom_SphericalSurface.hxx>
#include <Geom_Surface.hxx>
#include <Precision.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Shape.hxx>
#include <TColStd_HArray1OfReal.hxx>
#include <TColgp_HArray1OfPnt2d.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <gp_Sphere.hxx>

#include <map>
#include <numbers>

namespace scriber {
namespace {

/// The largest gap between the edge's curve in space and its curve on the face, of those at its ends and its middle.
double gapAlong(const TopoDS_Edge& edge, const TopoDS_Face& face, const Geom_Surface& surface)
{
    double first = 0;
    double last = 0;
    const Handle(Geom2d_Curve) onFace = BRep_Tool::CurveOnSurface(edge, face, first, last);
    const Handle(Geom_Curve) inSpace = BRep_Tool::Curve(edge, first, last);
    if (!onFace || !inSpace || !BRep_Tool::SameParameter(edge))
        return 0;
    double gap = 0;
    for (const double parameter : {first, (first + last) / 2, last}) {
        const gp_Pnt2d place = onFace->Value(parameter);
        gap = std::max(gap, surface.Value(place.X(), place.Y()).Distance(inSpace->Value(parameter)));
    }
    return gap;
}

/// OpenCASCADE threads a curve on a sphere through 23 points, and checks it at those same points, so it may stray far
/// between them. This keeps those, and puts others between.
void refineOnSphere(const TopoDS_Edge& edge, const TopoDS_Face& face, const gp_Sphere& sphere)
{
    double first = 0;
    double last = 0;
    const auto rough = Handle(Geom2d_BSplineCurve)::DownCast(BRep_Tool::CurveOnSurface(edge, face, first, last));
    const Handle(Geom_Curve) inSpace = BRep_Tool::Curve(edge, first, last);
    if (!rough || !inSpace || !BRep_Tool::SameParameter(edge) || BRep_Tool::IsClosed(edge, face))
        return;
    constexpr int spans = 22 * 12;
    const Handle(TColgp_HArray1OfPnt2d) places = new TColgp_HArray1OfPnt2d(1, spans + 1);
    const Handle(TColStd_HArray1OfReal) parameters = new TColStd_HArray1OfReal(1, spans + 1);
    double widest = 0;
    for (int index = 0; index <= spans; ++index) {
        const double parameter = first + (last - first) * index / spans;
        gp_Pnt2d place = rough->Value(parameter);
        // An end may be a pole, which has no longitude of its own.
        if (index > 0 && index < spans) {
            double u = 0;
            double v = 0;
            ElSLib::Parameters(sphere, inSpace->Value(parameter), u, v);
            const gp_Pnt2d exact(place.X() + std::remainder(u - place.X(), 2 * std::numbers::pi), v);
            widest = std::max(widest, place.Distance(exact));
            place = exact;
        }
        if (index > 0 && place.Distance(places->Value(index)) < 1e-9)
            return;
        places->SetValue(index + 1, place);
        parameters->SetValue(index + 1, parameter);
    }
    // A leap means that the edge runs through a pole.
    if (widest < 1e-7 || widest > 0.5)
        return;
    Geom2dAPI_Interpolate finer(places, parameters, false, 1e-10);
    finer.Perform();
    if (finer.IsDone())
        BRep_Builder().UpdateEdge(edge, finer.Curve(), face, BRep_Tool::Tolerance(edge));
}

/// Has the editor shrink to points those edges of faulty faces that are hardly longer than their tolerances. Outlines
/// often cross among such specks. False if there are none.
bool shrinkSpecks(const TopoDS_Shape& shape, BRepTools_ReShape& editor)
{
    constexpr double longestSpeck = 0.05;
    const TopTools_IndexedMapOfShape vertices = subshapes(shape, TopAbs_VERTEX);
    DisjointSets clusters(vertices.Extent() + 1);
    bool hasSpecks = false;
    for (const TopoDS_Face& face : facesOf(shape)) {
        const double least = std::min(4 * BRep_Tool::MaxTolerance(face, TopAbs_EDGE), longestSpeck);
        std::vector<TopoDS_Edge> specks = edgesOf(face);
        std::erase_if(specks, [&](const auto& edge) { return BRep_Tool::Degenerated(edge) || lengthOf(edge) > least; });
        if (specks.empty() || isValid(face))
            continue;
        hasSpecks = true;
        for (const TopoDS_Edge& edge : specks) {
            editor.Remove(edge);
            clusters.join(vertices.FindIndex(TopExp::FirstVertex(edge)), vertices.FindIndex(TopExp::LastVertex(edge)));
        }
    }
    std::map<std::uint32_t, TopTools_ListOfShape> members;
    for (int vertex = 1; vertex <= vertices.Extent(); ++vertex)
        members[clusters.leaderOf(vertex)].Append(vertices(vertex).Oriented(TopAbs_FORWARD));
    for (const auto& [leader, cluster] : members) {
        if (cluster.Size() == 1)
            continue;
        TopoDS_Vertex covering;
        BOPTools_AlgoTools::MakeVertex(cluster, covering);
        for (const TopoDS_Shape& vertex : cluster)
            editor.Replace(vertex, covering);
    }
    return hasSpecks;
}

/// The body becomes what the editor has made of it, if that is valid and has the same faces.
bool takeMended(KernelInput& body, const Faces& before, const TopoDS_Shape& shape, BRepTools_ReShape& editor)
{
    const TopTools_IndexedMapOfShape after = subshapes(shape, TopAbs_FACE);
    const QByteArray mended = toBrep(shape);
    if (std::cmp_not_equal(after.Extent(), body.faces.size()) || before.size() != body.faces.size() ||
        !isValid(fromBrep(mended)))
        return false;
    std::vector<Face> faces(before.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        const int place = after.FindIndex(editor.Apply(before[index]));
        if (place == 0)
            return false;
        faces[place - 1] = body.faces[index];
    }
    body.brep = mended;
    body.faces = std::move(faces);
    return true;
}

} // namespace

void coverStrayingEdges(const TopoDS_Shape& shape)
{
    constexpr double margin = 1.05;
    const BRep_Builder builder;
    // A tolerance above the minimum was measured by the reader, and has no room to spare.
    for (const TopoDS_Edge& edge : edgesOf(shape))
        if (BRep_Tool::Tolerance(edge) > Precision::Confusion())
            builder.UpdateEdge(edge, margin * BRep_Tool::Tolerance(edge));
    for (const TopoDS_Vertex& vertex : verticesOf(shape))
        if (BRep_Tool::Tolerance(vertex) > Precision::Confusion())
            builder.UpdateVertex(vertex, margin * BRep_Tool::Tolerance(vertex));
    for (const TopoDS_Face& face : facesOf(shape)) {
        const Handle(Geom_Surface) surface = BRep_Tool::Surface(face);
        if (!surface || surface->IsKind(STANDARD_TYPE(Geom_Plane)))
            continue;
        for (TopExp_Explorer each(face, TopAbs_EDGE); each.More(); each.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(each.Current());
            const double needed = margin * gapAlong(edge, face, *surface);
            // A far wider gap is a fault, which a tolerance would only hide.
            if (needed <= BRep_Tool::Tolerance(edge) || needed > 10 * BRep_Tool::Tolerance(edge))
                continue;
            builder.UpdateEdge(edge, needed);
            for (const TopoDS_Vertex& vertex : verticesOf(edge))
                builder.UpdateVertex(vertex, needed);
        }
    }
}

void refineEdgesOnSpheres(const TopoDS_Shape& shape)
{
    for (const TopoDS_Face& face : facesOf(shape))
        if (const auto surface = Handle(Geom_SphericalSurface)::DownCast(BRep_Tool::Surface(face)))
            for (const TopoDS_Edge& edge : edgesOf(face))
                refineOnSphere(edge, face, surface->Sphere());
}

bool mend(KernelInput& body)
try {
    const TopoDS_Shape shape = fromBrep(body.brep);
    if (shape.IsNull() || isValid(shape))
        return false;
    const Faces before = facesOf(shape);
    if (BRepTools_ReShape editor; shrinkSpecks(shape, editor) && takeMended(body, before, editor.Apply(shape), editor))
        return true;
    ShapeFix_Shape fix(shape);
    fix.Perform();
    return takeMended(body, before, fix.Shape(), *fix.Context());
} catch (const Standard_Failure&) {
    return false;
}

} // namespace scriber
