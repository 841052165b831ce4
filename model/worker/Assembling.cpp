#include "model/worker/Assembling.h"

namespace scriber {
namespace {

TopoDS_Shape oneShape(const std::vector<TopoDS_Shape>& shapes)
{
    return shapes.size() == 1 ? shapes[0] : compoundOf(shapes);
}

template <class Shapes>
bool hasAnyOf(const TopoDS_Shape& solid, TopAbs_ShapeEnum type, const Shapes& shapes)
{
    const TopTools_IndexedMapOfShape own = shapes.empty() ? TopTools_IndexedMapOfShape() : subshapes(solid, type);
    return std::ranges::any_of(shapes, [&](const TopoDS_Shape& shape) { return own.Contains(shape); });
}

} // namespace

Build buildFor(const FeatureRequest& request, Referee& referee)
{
    const FeatureKind& kind = *findKind(request.kind);
    Build build{.kind = &kind,
                .body = request.input.brep.isEmpty() ? NamedShape{compoundOf({})}
                                                     : NamedShape::read(request.input.brep, request.input.faces),
                .values = request.values,
                .tag = request.tag,
                .misfit = kind.misfit,
                .referee = &referee};
    if (!kind.fields.empty() && build.misfit.contains(u"%1"))
        build.misfit = build.misfit.arg(build.number(kind.fields[0].path));
    for (const auto& [number, guide] : request.bases)
        build.guides[number] = std::make_shared<const Guide>(guide);
    return build;
}

Result<std::vector<TopoDS_Shape>> setAside(Build& build, const FeatureRequest& request)
{
    if (build.values.value("mode") == "new")
        return {};
    const bool keepsOnlyThose = build.kind->has(FeatureKind::DropsOtherSolids);
    // A feature from sketches may have made or cut any of them, and so may its copies.
    const auto hasShapes = [](const FeatureRequest::Maker& maker) { return !maker.request.empty(); };
    const bool concernsAll =
        (build.faces.empty() && build.edges.empty()) || std::ranges::any_of(request.makersOfFaces, hasShapes);
    std::vector<TopoDS_Shape> concerned;
    std::vector<TopoDS_Shape> rest;
    for (const TopoDS_Shape& solid : solidsOf(build.body.shape)) {
        const bool isConcerned =
            concernsAll || hasAnyOf(solid, TopAbs_FACE, build.faces) || hasAnyOf(solid, TopAbs_EDGE, build.edges);
        (isConcerned ? concerned : rest).push_back(solid);
    }
    const Faces loose = looseFaces(build.body.shape);
    const ShapeSet isLoose(loose.begin(), loose.end());
    if (keepsOnlyThose && concerned.empty())
        concerned.assign(loose.begin(), loose.end());
    else if (concerned.empty() ||
             std::ranges::any_of(build.faces, [&](const auto& face) { return isLoose.contains(face); }))
        return failure(Text::tr("This is an open surface, and only a solid can be modelled."));
    rest.insert(rest.end(), loose.begin(), loose.end());
    build.body.shape = oneShape(concerned);
    return keepsOnlyThose ? std::vector<TopoDS_Shape>() : rest;
}

BodyData assemble(const Build& build, NamedShape result, std::vector<TopoDS_Shape> rest, FacetStore& store)
{
    for (const TopoDS_Face& face : facesOf(compoundOf(rest)))
        result.labels[face] = build.body.labels.at(face);
    const std::vector<TopoDS_Shape> solids = solidsOf(result.shape);
    rest.insert(rest.begin(), solids.begin(), solids.end());
    if (!solids.empty())
        result.shape = oneShape(rest);

    BodyData body = store.bodyOf(result.shape);
    std::vector<Face> faces = result.finalFaces(build.tag);
    for (std::size_t index = 0; index < faces.size(); ++index)
        faces[index].firstTriangle = body.shape.faces.at(index).firstTriangle;
    body.shape.faces = std::move(faces);
    return body;
}

Faces looseFaces(const TopoDS_Shape& shape)
{
    const TopTools_IndexedMapOfShape inSolids = subshapes(compoundOf(solidsOf(shape)), TopAbs_FACE);
    Faces faces = facesOf(shape);
    std::erase_if(faces, [&](const TopoDS_Face& face) { return inSolids.Contains(face); });
    return faces;
}

} // namespace scriber
