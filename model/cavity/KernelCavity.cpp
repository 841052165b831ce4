#include "model/cavity/KernelCavity.h"

#include "model/cavity/Dividing.h"
#include "model/cavity/Underside.h"
#include "model/occt/Booleans.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/FacetStore.h"
#include "model/occt/Sheets.h"

#include <BOPAlgo_BuilderSolid.hxx>
#include <BOPAlgo_MakerVolume.hxx>
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Curve2d.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepTools.hxx>
#include <ShapeAnalysis_Curve.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Shape.hxx>
#include <ShapeFix_ShapeTolerance.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopExp_Explorer.hxx>

#include <set>

namespace scriber {
namespace {

/// Takes away the faces that have a free edge, until those that are left enclose something.
Faces withoutFringes(Faces faces)
{
    for (bool hasFringe = true; hasFringe;) {
        ShapeMap<int> uses;
        for (const TopoDS_Face& face : faces)
            for (TopExp_Explorer edge(face, TopAbs_EDGE); edge.More(); edge.Next())
                ++uses[edge.Current()];
        const auto isFree = [&](const TopoDS_Edge& edge) {
            return uses.at(edge) == 1 && !BRep_Tool::Degenerated(edge);
        };
        const auto isFringe = [&](const TopoDS_Face& face) { return std::ranges::any_of(edgesOf(face), isFree); };
        hasFringe = std::erase_if(faces, isFringe) > 0;
    }
    return faces;
}

/// Edges that meet at a cusp can cross by a hair, which wider tolerances put right.
NamedShape withSoundOutlines(const NamedShape& pieces, double tolerance)
{
    if (BRepCheck_Analyzer(pieces.shape).IsValid())
        return pieces;
    ShapeFix_Shape fixer(pieces.shape);
    fixer.SetMaxTolerance(tolerance);
    fixer.Perform();
    NamedShape fixed{fixer.Shape()};
    fixed.inherit(pieces, *fixer.Context());
    return fixed;
}

/// Joins the pieces of each face. It works on a copy, since merging that fails can spoil the edges.
std::optional<NamedShape> withWholeFaces(const NamedShape& pieces, bool onlyPlanes)
{
    BRepBuilderAPI_Copy copier(pieces.shape);
    NamedShape copy{copier.Shape()};
    copy.inherit(pieces, copier);
    ShapeUpgrade_UnifySameDomain merger(copy.shape, true, true, false);
    for (const TopoDS_Face& face : facesOf(copy.shape))
        if (onlyPlanes && typeOf(face) != GeomAbs_Plane)
            for (const TopoDS_Edge& edge : edgesOf(face))
                merger.KeepShape(edge);
    try {
        merger.Build();
    } catch (const Standard_Failure&) {
        return std::nullopt;
    }
    NamedShape merged{merger.Shape()};
    merged.inherit(copy, [&](const TopoDS_Shape& face) { return merger.History()->Modified(face); });
    const bool isSound = BRepCheck_Analyzer(merged.shape).IsValid() &&
                         std::abs(volumeOf(merged.shape) / volumeOf(pieces.shape) - 1) < 1e-4;
    return isSound ? std::optional(merged) : std::nullopt;
}

/// Divides a sheet under each face by all the others, and keeps the space that the deep pieces enclose.
class Hollower {
public:
    Hollower(const NamedShape& body, const ShapeSet& stay, double depth)
        : body_(body),
          stay_(stay),
          depth_(depth),
          underside_(body.shape, stay, depth, 0),
          topology_(underside_.topology()),
          mesh_(FacetStore().ofInput(body.shape))
    {
    }

    std::optional<NamedShape> run(double reach)
    {
        Faces deep = dividedSheets(reach);
        std::erase_if(deep, [this](const TopoDS_Face& face) { return !isDeep(pieces_.at(face)); });
        const Faces closed = withoutFringes(deep);
        const Faces walls = outermostOf(closed);
        if (walls.empty() || leavesOut(deep, closed))
            return std::nullopt;
        const std::optional<NamedShape> enclosed = enclosedBy(walls);
        if (!enclosed)
            return std::nullopt;
        NamedShape pieces = withSoundOutlines(*enclosed, depth_ / 50);
        for (const bool onlyPlanes : {false, true})
            if (auto whole = withWholeFaces(pieces, onlyPlanes))
                return whole;
        return pieces;
    }

private:
    /// A part of a sheet, between the lines where others cross it.
    struct Piece {
        std::size_t source = 0;
        Vec3 point;
    };

    /// The point of a face's sheet that lies under one of its edges.
    [[nodiscard]] Vec3 pointUnder(const TopoDS_Edge& edge, const TopoDS_Face& face, double share) const
    {
        const BRepAdaptor_Curve2d trace(edge, face);
        const gp_Pnt2d uv = trace.Value(std::lerp(trace.FirstParameter(), trace.LastParameter(), share));
        return toVec3(BRepAdaptor_Surface(face, false).Value(uv.X(), uv.Y()).XYZ()) +
               underside_.offsetOf(face) * normalAt(face, uv);
    }

    /// Whether the sheets of an edge's two faces run on into each other.
    [[nodiscard]] bool isSmoothUnder(const TopoDS_Edge& edge) const
    {
        const Faces& sides = topology_.facesAt(edge);
        return sides.size() == 2 && !BRep_Tool::Degenerated(edge) && !topology_.isSharp(edge) &&
               std::ranges::all_of(places, [&](double share) {
                   return (pointUnder(edge, sides[0], share) - pointUnder(edge, sides[1], share)).norm() <
                          widestSeam * depth_;
               });
    }

    /// One for each face, or null. Surfaces that only touch are hard to intersect, so a curved sheet stops where it
    /// runs smoothly into the next. Margins differ, so that no two borders happen to coincide.
    [[nodiscard]] Faces sheetsFor(double reach) const
    {
        ShapeSet collapsed;
        for (const TopoDS_Face& face : mesh_.faces)
            if (sheetOver(face, underside_.offsetOf(face), 0.1 * depth_).IsNull())
                collapsed.insert(face);
        Faces sheets;
        for (const TopoDS_Face& face : mesh_.faces) {
            const auto isHeld = [&](const TopoDS_Edge& edge) {
                return !isFlat(face) && isSmoothUnder(edge) && !collapsed.contains(topology_.across(edge, face));
            };
            const double spread = 1 + 0.2 * std::fmod(std::numbers::phi * double(sheets.size()), 1.0);
            sheets.push_back(collapsed.contains(face)
                                 ? TopoDS_Face()
                                 : sheetOver(face, underside_.offsetOf(face),
                                             spread * std::max(reach, underside_.reachOf(face)) * depth_, isHeld));
        }
        return sheets;
    }

    /// Finds the borders at which one sheet stops on the next, and widens their tolerance until they do touch it.
    [[nodiscard]] SheetPairs joinSmoothSheets(const Faces& sheets) const
    {
        ShapeMap<std::size_t> numbers;
        for (std::size_t number = 0; number < sheets.size(); ++number)
            numbers[mesh_.faces[number]] = number;
        SheetPairs stops;
        for (std::size_t number = 0; number < sheets.size(); ++number) {
            const TopoDS_Face& face = mesh_.faces[number];
            if (sheets[number].IsNull() || isFlat(face))
                continue;
            for (const TopoDS_Edge& edge : edgesOf(face)) {
                const std::size_t other = isSmoothUnder(edge) ? numbers.at(topology_.across(edge, face)) : number;
                if (other == number || sheets[other].IsNull())
                    continue;
                if (joinUnder(edge, face, sheets[number], sheets[other]) && !shareSurface(face, mesh_.faces[other]))
                    stops.emplace(number, other);
            }
        }
        return stops;
    }

    /// False if no border of the face's sheet runs under the edge.
    [[nodiscard]] bool joinUnder(const TopoDS_Edge& edge, const TopoDS_Face& face, const TopoDS_Face& sheet,
                                 const TopoDS_Face& next) const
    {
        const SheetGauge gauge(next);
        for (const TopoDS_Edge& border : edgesOf(sheet)) {
            if (BRep_Tool::Degenerated(border))
                continue;
            const BRepAdaptor_Curve curve(border);
            double gap = 0;
            const auto runsUnder = [&](double share) {
                gp_Pnt foot;
                double parameter = 0;
                const Vec3 point = pointUnder(edge, face, share);
                if (ShapeAnalysis_Curve().Project(curve, toPoint(point), 1e-7, foot, parameter, false) >
                        widestSeam * depth_ ||
                    parameter < curve.FirstParameter() || parameter > curve.LastParameter())
                    return false;
                const Vec3 beyond = pointUnder(edge, topology_.across(edge, face), share);
                gap = std::max({gap, gauge.distanceTo(toVec3(foot.XYZ())), (toVec3(foot.XYZ()) - beyond).norm()});
                return gap < 2 * widestSeam * depth_;
            };
            if (std::ranges::all_of(places, runsUnder)) {
                ShapeFix_ShapeTolerance().LimitTolerance(border, 2 * gap);
                return true;
            }
        }
        return false;
    }

    Faces dividedSheets(double reach)
    {
        const Faces sheets = sheetsFor(reach);
        const std::vector<Faces> divided = divideSheets(sheets, joinSmoothSheets(sheets), depth_ / 20);
        std::vector<TopoDS_Shape> pieces;
        for (std::size_t source = 0; source < divided.size(); ++source) {
            for (const TopoDS_Face& piece : divided[source]) {
                addPiece(piece, source);
                pieces.push_back(piece);
            }
        }
        // A sheet that ends within another leaves a line in it that divides nothing.
        TopoDS_Shape all = compoundOf(pieces);
        BRepTools::RemoveInternals(all, true);
        return facesOf(all);
    }

    /// Where sheets overlap on one surface, a piece belongs to the nearest of their faces.
    void addPiece(const TopoDS_Face& face, std::size_t source)
    {
        const auto known = pieces_.find(face);
        if (known == pieces_.end()) {
            pieces_[face] = {source, pointInside(face).point};
        } else if (Piece& piece = known->second; distanceBetween(piece.point, mesh_.faces[source]) <
                                                 distanceBetween(piece.point, mesh_.faces[piece.source]) - 1e-6) {
            piece.source = source;
        }
    }

    [[nodiscard]] bool isDeep(const Piece& piece) const { return isInside(piece) && isClear(piece); }

    [[nodiscard]] bool isInside(const Piece& piece) const
    {
        const TopoDS_Face& source = mesh_.faces[piece.source];
        if (stay_.contains(source) && distanceBetween(piece.point, source) < 1e-3 * depth_)
            return true;
        const auto findsInside = [&](const Vec3& direction) {
            return mesh_.facets->depthAt({piece.point, direction}) > 0;
        };
        return std::ranges::count_if(oddDirections, findsInside) >= 2;
    }

    [[nodiscard]] bool isClear(const Piece& piece) const
    {
        const double least = 0.997 * depth_;
        std::set<std::size_t> tried;
        return !mesh_.facets->isNear(piece.point, least, [&](std::size_t face) {
            return tried.insert(face).second && !stay_.contains(mesh_.faces[face]) &&
                   (face != piece.source || typeOf(mesh_.faces[face]) > GeomAbs_Cylinder) &&
                   distanceBetween(piece.point, mesh_.faces[face]) < least;
        });
    }

    /// Of faces that enclose cells, those that have a cell on one side only, as they face out of it.
    static Faces outermostOf(const Faces& faces)
    {
        if (faces.empty())
            return {};
        BOPAlgo_MakerVolume maker;
        maker.SetArguments(listOf(faces));
        maker.SetIntersect(false);
        maker.SetAvoidInternalShapes(true);
        maker.Perform();
        Faces walls;
        ShapeMap<int> uses;
        for (const TopoDS_Shape& cell : solidsOf(maker.Shape()))
            for (const TopoDS_Face& face : facesOf(cell))
                if (++uses[face] == 1)
                    walls.push_back(face);
        std::erase_if(walls, [&](const TopoDS_Face& face) { return uses.at(face) > 1; });
        return walls;
    }

    /// Whether some of the space has leaked away between its sheets. A little is always lost in the sharp corners.
    [[nodiscard]] bool leavesOut(const Faces& deep, const Faces& closed) const
    {
        double lost = 0;
        const ShapeSet kept(closed.begin(), closed.end());
        for (const TopoDS_Face& face : deep)
            if (const Piece& piece = pieces_.at(face);
                !kept.contains(face) && distanceBetween(piece.point, mesh_.faces[piece.source]) < 1.001 * depth_)
                lost += areaOf(face);
        return lost > 0.01 * areaOf(compoundOf({closed.begin(), closed.end()}));
    }

    /// Without the specks that are left where three sheets just miss a common point.
    [[nodiscard]] std::optional<NamedShape> enclosedBy(const Faces& walls) const
    {
        BOPAlgo_BuilderSolid builder;
        builder.SetShapes(listOf(walls));
        builder.SetAvoidInternalShapes(true);
        builder.Perform();
        std::vector<TopoDS_Shape> solids(builder.Areas().begin(), builder.Areas().end());
        std::erase_if(solids, [&](const TopoDS_Shape& solid) {
            return solids.size() > 1 && std::abs(volumeOf(solid)) < 1e-3 * std::pow(depth_, 3);
        });
        if (builder.HasErrors() || solids.empty())
            return std::nullopt;
        NamedShape whole{compoundOf(solids)};
        for (const TopoDS_Face& face : facesOf(whole.shape)) {
            const auto piece = pieces_.find(face);
            if (piece == pieces_.end())
                return std::nullopt;
            whole.labels[face] = body_.labels.at(mesh_.faces[piece->second.source]);
        }
        return whole;
    }

    static constexpr std::array places{0.03, 0.21, 0.5, 0.66, 0.97}; ///< Along an edge.
    static constexpr double widestSeam = 4e-3; ///< Between two sheets that count as joined, as a share of the depth.

    const NamedShape& body_;
    const ShapeSet& stay_;
    double depth_;
    cavity::Underside underside_;
    const Topology& topology_;
    Faceted mesh_;
    ShapeMap<Piece> pieces_;
};

} // namespace

std::optional<NamedShape> cavityByKernel(const NamedShape& body, const ShapeSet& stay, double depth)
{
    return Hollower(body, stay, depth).run(CavitySearch().reach);
}

} // namespace scriber
