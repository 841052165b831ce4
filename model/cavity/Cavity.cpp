#include "model/cavity/Cavity.h"

#include "model/cavity/Shaping.h"
#include "model/cavity/SiftingIntersector.h"
#include "model/occt/Booleans.h"
#include "model/occt/FaceGeometry.h"

#include <BOPAlgo_Builder.hxx>
#include <BRep_Builder.hxx>

#include <ranges>

namespace scriber {
namespace {

/// The faces that hang together.
std::vector<TopoDS_Shape> shellsFrom(const Faces& faces)
{
    const Topology topology(compoundOf({faces.begin(), faces.end()}));
    const BRep_Builder builder;
    std::vector<TopoDS_Shape> shells;
    ShapeSet seen;
    for (const TopoDS_Face& start : faces) {
        if (seen.contains(start))
            continue;
        TopoDS_Shell shell;
        builder.MakeShell(shell);
        for (const TopoDS_Face& face : topology.flood({start}, [](const auto&...) { return true; })) {
            seen.insert(face);
            builder.Add(shell, face);
        }
        shell.Closed(true);
        shells.push_back(shell);
    }
    return shells;
}

/// The solids that faces enclose, which look out of them. Those that hold less than `speck` are left out.
TopoDS_Shape solidsWithin(const Faces& faces, double speck)
{
    std::vector<TopoDS_Shape> shells = shellsFrom(faces);
    std::ranges::stable_sort(shells, std::greater(), [](const auto& shell) { return looseBox(shell).SquareExtent(); });
    std::vector<std::vector<TopoDS_Shape>> groups;
    for (const TopoDS_Shape& shell : shells) {
        const double volume = groups.empty() ? qInf() : volumeOf(shell);
        const Box3 box = toBox(looseBox(shell));
        const auto holder = std::ranges::find_if(
            groups | std::views::reverse, [&](const auto& group) { return toBox(looseBox(group[0])).contains(box); });
        if (volume > speck)
            groups.push_back({shell});
        else if (volume < -speck)
            (holder == groups.rend() ? groups.front() : *holder).push_back(shell);
    }
    std::vector<TopoDS_Shape> solids;
    std::ranges::transform(groups, std::back_inserter(solids), solidOfShells);
    return compoundOf(solids);
}

} // namespace

std::optional<NamedShape> cavityOf(const NamedShape& body, const ShapeSet& stay, double depth,
                                   const CavitySearch& search)
{
    const Faces faces = facesOf(body.shape);
    const cavity::Underside underside(body.shape, stay, depth, search.closeness * depth);
    const cavity::Layers layers(faces, underside, search.reach);
    const cavity::DepthGauge gauge(body.shape, stay, depth, underside.close());
    const cavity::Skeleton skeleton = skeletonOf(layers, underside, gauge);
    const cavity::Enclosure enclosure = enclosureOf(layers, skeleton, gauge);
    if (enclosure.walls.empty())
        return std::nullopt;
    const Faces walls = facesFor(enclosure, layers, skeleton.knots);
    // Specks are left where three sheets just miss a common point.
    NamedShape named{solidsWithin(walls, 1e-3 * std::pow(depth, 3))};
    ShapeMap<TopTools_ListOfShape> under;
    for (std::size_t wall = 0; wall < walls.size(); ++wall)
        for (const std::size_t face : enclosure.walls[wall].faces)
            under[faces[face]].Append(walls[wall]);
    named.inherit(body, [&](const TopoDS_Shape& face) { return under[face]; });
    return named;
}

std::optional<NamedShape> withCavity(const NamedShape& body, const NamedShape& cavity, const ShapeSet& flush)
{
    TopTools_ListOfShape sides;
    for (const NamedShape* side : {&body, &cavity}) {
        const Faces faces = facesOf(side->shape);
        sides.Append(compoundOf({faces.begin(), faces.end()}));
    }
    // A face that merely ends on a flush one must be paired with it too, or it would not get the edge that they share.
    SiftingIntersector intersector([&](const TopoDS_Face& face, const TopoDS_Shape& other) {
        return flush.contains(face) || flush.contains(other);
    });
    intersector.SetArguments(sides);
    intersector.SetGlue(BOPAlgo_GlueShift);
    intersector.SetNonDestructive(true);
    intersector.Perform();
    if (intersector.HasErrors())
        return std::nullopt;
    BOPAlgo_Builder divider;
    divider.SetArguments(sides);
    divider.PerformWithFiller(intersector);
    if (divider.HasErrors())
        return std::nullopt;
    const auto piecesOf = [&](const TopoDS_Shape& face) { return divider.Modified(face); };
    Faces faces;
    ShapeMap<int> uses;
    for (const NamedShape* side : {&body, &cavity}) {
        for (const TopoDS_Face& face : facesOf(side->shape)) {
            const TopTools_ListOfShape pieces = piecesOf(face);
            for (const TopoDS_Shape& piece : pieces.IsEmpty() ? listOf(std::array{face}) : pieces) {
                faces.push_back(TopoDS::Face(side == &body ? piece : piece.Reversed()));
                ++uses[piece];
            }
        }
    }
    std::erase_if(faces, [&](const TopoDS_Face& face) { return uses.at(face) > 1; });
    NamedShape result{solidsWithin(faces, 0)};
    result.inherit(body, piecesOf);
    result.inherit(cavity, piecesOf);
    return result;
}

} // namespace scriber
