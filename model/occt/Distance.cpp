// The least distance between two sets of shapes. It lies between two patches: faces, edges or poles. Their facets give
// a lower bound and starting points, from which the search slides on the exact geometry. Each result is the distance of
// two real points, so it is never too small.

#include "model/occt/Distance.h"

#include "model/occt/Approach.h"
#include "model/occt/BoxTree.h"
#include "model/occt/Containment.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/MeshBrep.h"
#include "model/occt/RecentBodies.h"
#include "model/occt/TriangleDistance.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <Precision.hxx>

#include <map>

namespace scriber {
namespace {

/// The kernel finds a free-form face's box from samples, so it is padded.
Box3 safeBoxOf(const TopoDS_Shape& shape)
{
    const Box3 box = toBox(looseBox(shape));
    return box.isEmpty() ? box : Box3(box.min() - 0.02 * box.sizes(), box.max() + 0.02 * box.sizes());
}

/// A quick lower bound on their distance: the gap along the line between their middles.
double roughGapOf(const Facet& one, const Facet& other)
{
    const Vec3 way = (other.corners - one.corners).rowwise().sum().normalized();
    return (way.transpose() * other.corners).minCoeff() - (way.transpose() * one.corners).maxCoeff();
}

/// A patch with its facets, or the triangles of a plain mesh, which are their own exact geometry.
struct FacetedPatch {
    FacetedPatch(std::unique_ptr<Patch> exact, std::vector<Facet> all)
        : patch(std::move(exact)), facets(std::move(all)), tree(boxesOf(facets))
    {
    }

    static std::vector<Box3> boxesOf(const std::vector<Facet>& facets)
    {
        std::vector<Box3> boxes;
        boxes.reserve(facets.size());
        for (const Facet& facet : facets)
            boxes.emplace_back(facet.corners.rowwise().minCoeff().array() - facet.sag,
                               facet.corners.rowwise().maxCoeff().array() + facet.sag);
        return boxes;
    }

    /// Calls `use(patch, parameters)` for each patch that may hold the nearest point around this one of a facet.
    void forEachStart(int facet, const Vec3& weights, const std::function<void(const Patch&, const Vec2&)>& use) const
    {
        if (patch) { // Just off the facet's corners, which may lie on a pole or on a ridge of symmetry.
            use(*patch, facets[facet].parameters * (0.999 * weights + Vec3(0.0002, 0.0003, 0.0005)));
            return;
        }
        for (const auto& [flat, parameters] : patchesOfTriangle(facets[facet].corners, weights))
            use(*flat, parameters);
    }

    std::unique_ptr<Patch> patch;
    std::vector<Facet> facets;
    BoxTree tree;
};

TopoDS_Shape shapeMeantBy(const PlacedShape& placed)
{
    if (placed.brep.isEmpty())
        return BRepBuilderAPI_MakeVertex(gp_Pnt()).Shape();
    const TopoDS_Shape whole = fromBrep(placed.brep);
    if (placed.edges.empty())
        return placed.face ? TopoDS_Shape(facesOf(whole).at(*placed.face)) : whole;
    const std::vector<TopoDS_Edge> all = edgesOf(whole);
    std::vector<TopoDS_Shape> chosen;
    chosen.reserve(placed.edges.size());
    for (const std::uint32_t edge : placed.edges)
        chosen.push_back(all.at(edge));
    return compoundOf(chosen);
}

/// A shape in its own frame, shared by all its placements.
struct GapShape {
    explicit GapShape(const TopoDS_Shape& own) : shape(own), box(safeBoxOf(own)), containment(own) {}

    /// Its faces, edges or point, each with its box.
    const std::vector<std::pair<TopoDS_Shape, Box3>>& pieces()
    {
        if (pieces_)
            return *pieces_;
        std::vector<std::pair<TopoDS_Shape, Box3>> all;
        const auto add = [&](const TopoDS_Shape& piece) {
            if (const Box3 own = safeBoxOf(piece); !own.isEmpty())
                all.emplace_back(piece, own);
        };
        // Curves beside faces are construction geometry.
        const Faces faces = facesOf(shape);
        std::ranges::for_each(faces, add);
        for (const TopoDS_Edge& edge : edgesOf(faces.empty() ? shape : compoundOf({faces.begin(), faces.end()})))
            if (BRep_Tool::IsGeometric(edge) || BRep_Tool::Degenerated(edge))
                add(edge);
        if (shape.ShapeType() == TopAbs_VERTEX)
            add(shape);
        return pieces_.emplace(std::move(all));
    }

    TopoDS_Shape shape;
    Box3 box;
    Containment containment;

private:
    std::optional<std::vector<std::pair<TopoDS_Shape, Box3>>> pieces_;
};

/// A whole body meets many others in a check of clearances, so it is kept for the next requests.
std::shared_ptr<GapShape> gapShapeOf(const PlacedShape& placed)
{
    constexpr std::size_t mostBytes = 20'000'000;
    static RecentBodies<GapShape> recent(mostBytes);
    const auto read = [&] { return shapeMeantBy(placed); };
    return placed.face || !placed.edges.empty() ? std::make_shared<GapShape>(read()) : recent.findOr(placed.brep, read);
}

/// One placement of a shape. Its patches are made only once something comes near them.
class GapEnd {
public:
    GapEnd(GapShape& own, Transform where) : measured(own), placement(std::move(where)) {}

    const BoxTree& patchBoxes()
    {
        if (boxes_)
            return *boxes_;
        std::vector<Box3> boxes;
        for (const auto& [piece, box] : measured.pieces())
            boxes.push_back(placedBox(box, placement));
        patches_.resize(boxes.size());
        return boxes_.emplace(std::move(boxes));
    }

    const FacetedPatch& patch(int index)
    {
        if (patches_[index])
            return *patches_[index];
        std::unique_ptr<Patch> exact;
        std::vector<Facet> facets;
        const TopoDS_Shape& piece = measured.pieces()[index].first;
        if (const std::optional<BareMesh> mesh = bareMeshOf(piece)) {
            for (const auto& [a, b, c] : mesh->triangles)
                facets.emplace_back().corners << placement * mesh->vertices[a], placement * mesh->vertices[b],
                    placement * mesh->vertices[c];
        } else {
            exact = patchOf(piece, placement);
            facets = exact->facets();
        }
        return *(patches_[index] = std::make_unique<FacetedPatch>(std::move(exact), std::move(facets)));
    }

    GapShape& measured;
    Transform placement;

private:
    std::optional<BoxTree> boxes_;
    std::vector<std::unique_ptr<FacetedPatch>> patches_;
};

class GapSearch {
public:
    GapSearch(const std::vector<PlacedShape>& one, const std::vector<PlacedShape>& other, double limit)
        : sides_{gapEndsOf(one), gapEndsOf(other)}, least_(limit)
    {
    }

    std::optional<Gap> run()
    {
        const std::array trees{treeOf(sides_[0]), treeOf(sides_[1])};
        forNearPairs(trees[0], trees[1], [this](int own, int theirs) {
            GapEnd& one = sides_[0][own];
            GapEnd& other = sides_[1][theirs];
            forNearPairs(one.patchBoxes(), other.patchBoxes(),
                         [&](int a, int b) { comparePatches(one.patch(a), other.patch(b)); });
            offerIfWithin(one, other);
            offerIfWithin(other, one);
        });
        if (ties_.empty())
            return std::nullopt;
        // Of many equally near places, as between parallel faces, the one most in the middle reads best.
        std::erase_if(ties_, [this](const Gap& gap) { return gap.distance > least_ + tie; });
        Vec3 middle = Vec3::Zero();
        for (const Gap& gap : ties_)
            middle += gap.from / double(ties_.size());
        return std::ranges::min(ties_, {}, [&](const Gap& gap) { return (gap.from - middle).norm(); });
    }

private:
    static constexpr double tie = 1e-9;

    std::vector<GapEnd> gapEndsOf(const std::vector<PlacedShape>& side)
    {
        std::vector<GapEnd> ends;
        for (const PlacedShape& placed : side) {
            std::shared_ptr<GapShape>& known = shapes_[{placed.brep, placed.face, placed.edges}];
            if (!known)
                known = gapShapeOf(placed);
            if (!known->box.isEmpty())
                ends.emplace_back(*known, placed.placement);
        }
        return ends;
    }

    static BoxTree treeOf(const std::vector<GapEnd>& ends)
    {
        std::vector<Box3> boxes;
        boxes.reserve(ends.size());
        for (const GapEnd& end : ends)
            boxes.push_back(placedBox(end.measured.box, end.placement));
        return BoxTree(std::move(boxes));
    }

    /// Only gaps smaller than this are of interest.
    [[nodiscard]] double toImprove() const { return least_ == 0 ? 0 : least_ + tie; }

    void forNearPairs(const BoxTree& one, const BoxTree& other, const std::function<void(int, int)>& visit) const
    {
        for (const auto& near : one.nearestTo(other, toImprove())) {
            other.visitNear(one.boxes()[near.second], toImprove(), [&](int theirs) {
                visit(near.second, theirs);
                return toImprove();
            });
        }
    }

    void offer(const Vec3& from, const Vec3& to)
    {
        const double distance = (from - to).norm();
        if (distance >= toImprove() || std::isnan(distance))
            return;
        ties_.push_back(distance < Precision::Confusion() ? Gap{0, from, from} : Gap{distance, from, to});
        least_ = std::min(least_, ties_.back().distance);
    }

    void offerIfWithin(const GapEnd& inner, const GapEnd& outer)
    {
        if (least_ == 0)
            return;
        if (const auto point = outer.measured.containment.pointWithin(
                inner.measured.containment, outer.placement.inverse() * inner.placement, outer.measured.box))
            offer(outer.placement * *point, outer.placement * *point);
    }

    /// Where a facet of one side comes nearest to the other side.
    struct Start {
        double atLeast = 0;
        std::array<int, 2> facets{};
        TriangleGap gap;
    };

    /// Each facet of `sides[side]` is paired with its nearest on the other side. Nothing if that cannot be near enough.
    [[nodiscard]] std::optional<Start> startFrom(const std::array<const FacetedPatch*, 2>& sides, int side,
                                                 int facet) const
    {
        std::optional<Start> start;
        sides[1 - side]->tree.visitNear(sides[side]->tree.boxes()[facet], toImprove(), [&](int theirs) {
            const std::array facets{side == 0 ? facet : theirs, side == 0 ? theirs : facet};
            const Facet& one = sides[0]->facets[facets[0]];
            const Facet& other = sides[1]->facets[facets[1]];
            const double toBeat = (start ? start->atLeast : toImprove()) + one.sag + other.sag;
            if (const TriangleGap gap =
                    roughGapOf(one, other) < toBeat ? gapOfTriangles(one.corners, other.corners) : TriangleGap();
                gap.distance < toBeat)
                start = {gap.distance - one.sag - other.sag, facets, gap};
            // The limit stays above 0, or boxes that overlap would be skipped.
            return start ? std::max(start->atLeast, tie) : toImprove();
        });
        return start;
    }

    void comparePatches(const FacetedPatch& one, const FacetedPatch& other)
    {
        const std::array sides{&one, &other};
        reached_.clear();
        // From both sides, since one large facet may face many places that are nearly as near.
        for (const int side : {0, 1})
            for (const auto& [atLeast, facet] : sides[side]->tree.nearestTo(sides[1 - side]->tree, toImprove()))
                if (const auto start = atLeast < toImprove() ? startFrom(sides, side, facet) : std::nullopt)
                    slideFrom(one, other, *start);
        if (!one.patch || !other.patch || reached_.size() < 2)
            return;
        Eigen::Vector4d middle = Eigen::Vector4d::Zero();
        for (const Eigen::Vector4d& parameters : reached_)
            middle += parameters / double(reached_.size());
        slide(*one.patch, *other.patch, middle);
    }

    void slideFrom(const FacetedPatch& one, const FacetedPatch& other, const Start& start)
    {
        if (!one.patch && !other.patch) {
            offer(one.facets[start.facets[0]].corners * start.gap.weights[0],
                  other.facets[start.facets[1]].corners * start.gap.weights[1]);
            return;
        }
        one.forEachStart(start.facets[0], start.gap.weights[0], [&](const Patch& a, const Vec2& onA) {
            other.forEachStart(start.facets[1], start.gap.weights[1], [&](const Patch& b, const Vec2& onB) {
                slide(a, b, {onA.x(), onA.y(), onB.x(), onB.y()});
            });
        });
    }

    /// An approach that ends beyond a face's outline is dropped, since one of the face's edges then comes nearer than
    /// its inside does.
    void slide(const Patch& one, const Patch& other, const Eigen::Vector4d& start)
    {
        const Approach approach = closestApproach(one, other, start);
        if (approach.distance >= toImprove())
            return;
        reached_.push_back(approach.parameters);
        if (one.holds(approach.parameters.head<2>()) && other.holds(approach.parameters.tail<2>()))
            offer(approach.from, approach.to);
    }

    using ShapeKey = std::tuple<QByteArray, std::optional<std::uint32_t>, std::vector<std::uint32_t>>;

    std::map<ShapeKey, std::shared_ptr<GapShape>> shapes_;
    std::array<std::vector<GapEnd>, 2> sides_;
    double least_;
    std::vector<Gap> ties_;                ///< The gaps that were the smallest so far when they were found.
    std::vector<Eigen::Vector4d> reached_; ///< The parameters of such approaches on the present two patches.
};

} // namespace

Result<Gap> gapBetween(const std::vector<PlacedShape>& one, const std::vector<PlacedShape>& other,
                       std::optional<double> within)
{
    constexpr double anyDistance = std::numeric_limits<double>::infinity();
    const std::optional<Gap> gap = GapSearch(one, other, within.value_or(anyDistance)).run();
    if (!gap && !within)
        return failure(Text::tr("There is nothing to measure between."));
    return gap.value_or(Gap{anyDistance});
}

} // namespace scriber
