#include "model/features/Healing.h"

#include "model/base/TimeShares.h"
#include "model/occt/Tweak.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Defeaturing.hxx>
#include <BRepTools.hxx>
#include <BRepTools_ReShape.hxx>
#include <TopExp_Explorer.hxx>

namespace scriber {
namespace {

/// The faces, and any others that removing them would cut off from the largest part of their shell.
Faces withIslands(Faces faces, const Topology& topology)
{
    const ShapeSet removed(faces.begin(), faces.end());
    const auto stays = [&](const TopoDS_Face&, const TopoDS_Edge&, const TopoDS_Face& to) {
        return !removed.contains(to);
    };
    ShapeSet seen = removed;
    std::vector<Faces> islands;
    for (const TopoDS_Face& face : faces)
        for (const TopoDS_Face& neighbour : topology.neighboursOf(face))
            if (!seen.contains(neighbour)) {
                islands.push_back(topology.flood({neighbour}, stays));
                seen.insert(islands.back().begin(), islands.back().end());
            }
    const auto sizeOf = [](const Faces& island) {
        return looseBox(compoundOf({island.begin(), island.end()})).SquareExtent();
    };
    const auto mainland = std::ranges::max_element(islands, {}, sizeOf);
    for (auto island = islands.begin(); island != islands.end(); ++island)
        if (island != mainland)
            faces.insert(faces.end(), island->begin(), island->end());
    return faces;
}

std::optional<double> blendRadius(const TopoDS_Face& face)
{
    const BRepAdaptor_Surface surface(face, false);
    switch (surface.GetType()) {
    case GeomAbs_Cylinder:
        return surface.Cylinder().Radius();
    case GeomAbs_Torus:
        return surface.Torus().MinorRadius();
    case GeomAbs_Sphere:
        return surface.Sphere().Radius();
    default:
        return std::nullopt;
    }
}

/// A spline beside a fillet counts as its continuation if it is no broader.
Faces wholeFillets(const Faces& faces, const Topology& topology, bool crossesMitres)
{
    const auto radius = blendRadius(faces[0]);
    const auto isBlend = [&](const TopoDS_Face& face) {
        const std::vector<TopoDS_Edge> edges = edgesOf(face);
        return std::ranges::count_if(edges, [&](const auto& edge) { return !topology.isSharp(edge); }) >= 2;
    };
    return topology.flood(faces, [&](const TopoDS_Face&, const TopoDS_Edge& edge, const TopoDS_Face& to) {
        if (!radius || isFlat(to) || (topology.isSharp(edge) && !(crossesMitres && isBlend(to))))
            return false;
        const auto other = blendRadius(to);
        return other ? std::abs(*other - *radius) < 1e-3
                     : typeOf(to) > GeomAbs_Torus && 2 * areaOf(to) / lengthOf(to) < 2 * *radius;
    });
}

Result<Checked> checkHealed(const Build& build, const NamedShape& result, const Faces& faces)
{
    // The kernel reports success even when it has left the faces in place.
    const QStringList removed = build.body.namesOf(faces);
    const QStringList left = result.namesOf(facesOf(result.shape));
    if (std::ranges::any_of(removed, [&](const QString& name) { return left.contains(name); }) ||
        solidsOf(result.shape).size() != solidsOf(build.body.shape).size())
        return failure(build.misfit);
    const double most = std::pow(looseBox(compoundOf({faces.begin(), faces.end()})).SquareExtent(), 1.5);
    return build.check(result, -most, most, Healed{faces});
}

Result<Checked> byExtending(const Build& build, const Faces& faces)
{
    BRepAlgoAPI_Defeaturing healer;
    healer.SetShape(build.body.shape);
    healer.AddFacesToRemove(listOf(faces));
    healer.SetRunParallel(true);
    healer.Build();
    if (!healer.IsDone())
        return failure(build.misfit);
    NamedShape result{healer.Shape()};
    result.inherit(build.body, healer);
    return checkHealed(build, result, faces);
}

Result<Checked> bySharpening(const Build& build, const Faces& faces)
{
    const std::optional<NamedShape> result = sharpen(build.body, faces);
    return result ? checkHealed(build, *result, faces) : failure(build.misfit);
}

/// Where the faces hang on the rest by whole inner loops, as most holes and bosses do, those loops just close.
Result<Checked> byClosingLoops(const Build& build, const Faces& faces, const Topology& topology)
{
    const ShapeSet removed(faces.begin(), faces.end());
    BRepTools_ReShape editor;
    Faces around;
    for (const TopoDS_Face& face : facesOf(build.body.shape)) {
        if (removed.contains(face)) {
            editor.Remove(face);
            continue;
        }
        for (TopExp_Explorer loop(face, TopAbs_WIRE); loop.More(); loop.Next()) {
            const std::vector<TopoDS_Edge> edges = edgesOf(loop.Current());
            const auto bordering = std::ranges::count_if(
                edges, [&](const TopoDS_Edge& edge) { return removed.contains(topology.across(edge, face)); });
            if (bordering == 0)
                continue;
            if (bordering < std::ssize(edges) || loop.Current().IsSame(BRepTools::OuterWire(face)))
                return failure(build.misfit);
            editor.Remove(loop.Current());
            around.push_back(face);
        }
    }
    NamedShape result{editor.Apply(build.body.shape)};
    result.inherit(build.body, editor);
    for (TopoDS_Face& face : around)
        face = TopoDS::Face(editor.Value(face));
    if (crossOthers(around, result.shape, looseBox(compoundOf({faces.begin(), faces.end()}))))
        return failure(build.misfit);
    return checkHealed(build, result, faces);
}

} // namespace

Result<Checked> withoutJustFillets(const Build& build)
{
    // With more, the kernel's defeaturing searches for minutes.
    constexpr std::size_t mostToExtendOver = 8;
    return build.firstOf({[&] { return bySharpening(build, build.faces); },
                          [&] {
                              TimeShares::grant(0.5); // It is only the first step.
                              return build.faces.size() <= mostToExtendOver ? byExtending(build, build.faces)
                                                                            : failure(build.misfit);
                          }});
}

Result<std::vector<Stamp>> stampsBetween(const Build& build, const NamedShape& healed)
{
    std::vector<Stamp> stamps;
    for (const Boolean boolean : {Boolean::Add, Boolean::Remove}) {
        const NamedShape& whole = boolean == Boolean::Add ? build.body : healed;
        const NamedShape& less = boolean == Boolean::Add ? healed : build.body;
        const auto shape =
            combineUntilRight(whole, Boolean::Remove, {less}, {},
                              [&](const TopoDS_Shape& before, const NamedShape& rest, const Combined& claim) {
                                  return build.referee->judge(before, rest.shape, claim);
                              });
        if (!shape)
            return failure(build.misfit);
        if (hasAny(shape->shape, TopAbs_SOLID))
            stamps.push_back({*shape, boolean});
    }
    return stamps;
}

Result<Checked> withoutFaces(Build& build)
{
    const Topology topology(build.body.shape);
    const Faces walls = topology.wholeWalls(build.faces);
    const Faces faces = solidsOf(build.body.shape).size() == 1 ? withIslands(walls, topology) : walls;
    const Faces chain = wholeFillets(walls, topology, false);
    const Faces network = wholeFillets(walls, topology, true);
    const auto refusal = [&] { return Result<Checked>(failure(build.misfit)); };
    const auto forMore = [&](const Faces& more, Result<Checked> (*heal)(const Build&, const Faces&)) {
        Result<Checked> result = more.size() > walls.size() ? heal(build, more) : refusal();
        if (result)
            build.note = Text::tr("The fillet could only go as a whole, so %1 faces were removed.").arg(more.size());
        return result;
    };
    // One piece of a smooth chain has no face to end on, and the kernel can search for minutes before it says so.
    const bool isOnePiece = topology.wholeWalls({build.faces[0]}).size() == walls.size() && chain.size() > walls.size();
    return build.firstOf(
        {[&] { return byClosingLoops(build, faces, topology); }, [&] { return bySharpening(build, walls); },
         [&] { return isOnePiece ? refusal() : byExtending(build, faces); },
         [&] { return faces.size() > walls.size() && !isOnePiece ? byExtending(build, walls) : refusal(); },
         [&] { return forMore(chain, bySharpening); },
         [&] { return network.size() > chain.size() ? forMore(network, bySharpening) : refusal(); },
         [&] { return forMore(chain, byExtending); },
         [&] { return isOnePiece ? byExtending(build, faces) : refusal(); }});
}

} // namespace scriber
