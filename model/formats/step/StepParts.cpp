#include "model/formats/step/StepParts.h"

#include "model/formats/step/StepNames.h"

namespace scriber {
namespace {

/// The colour that all pieces with faces have, if they agree.
template <class Range, class Projection>
std::optional<Color> commonColorOf(const Range& pieces, Projection colorOf)
{
    std::optional<std::optional<Color>> common;
    for (const auto& piece : pieces) {
        if (!piece.hasFaces())
            continue;
        if (common && *common != colorOf(piece))
            return std::nullopt;
        common = colorOf(piece);
    }
    return common.value_or(std::nullopt);
}

} // namespace

std::vector<Occurrence> StepParts::partsOf(const QString& name, const std::vector<StepPiece>& pieces, bool needsFaces)
{
    std::vector<Styled> all;
    for (const StepPiece& piece : pieces)
        if (isTessellated(piece.item) || piece.yield != Yield::Nothing)
            all.push_back(styled(piece, true));
    dropCopiesOfExactFaces(all);
    const auto main = std::ranges::find_if(all, &Styled::hasFaces);
    if (main == all.end() && needsFaces)
        return {};

    std::map<std::pair<bool, bool>, std::vector<Styled>> sorted; // By whether they are hidden, and are meshes.
    for (const Styled& each : all) {
        // Curves beside faces are construction geometry, and go where the first faces go.
        const Styled& leader = main == all.end() || each.hasFaces() ? each : *main;
        if (each.isMesh() == leader.isMesh())
            sorted[{leader.look.isHidden, leader.isMesh()}].push_back(each);
    }
    std::vector<Occurrence> parts;
    for (const auto& [kind, alike] : sorted) {
        const QString own = !parts.empty() && alike.size() == 1 ? nameOfRecord(alike[0].piece->item) : QString();
        parts.push_back(partOf(isTellingName(own) ? own : name, alike));
        parts.back().visible = !kind.first;
    }
    return parts;
}

StepParts::Styled StepParts::styled(const StepPiece& piece, bool paintsUse) const
{
    const auto overrideOf = [&](const StepValue& item) {
        const auto look = piece.overrides.find(item.id());
        return look == piece.overrides.end() ? StepLook() : look->second;
    };
    StepLook ofUse = overrideOf(piece.item);
    Styled result{.piece = &piece, .colorOfUse = ofUse.color};
    if (!paintsUse)
        ofUse.color.reset();
    result.look = ofUse.over(styles_.lookOf(piece.item.id())).over(piece.look);

    constexpr int deepest = 5;
    const auto walk = [&](const auto& self, const StepValue& item, const StepLook& look, int depth) -> void {
        const std::vector<StepValue> within = depth < deepest ? styleableWithin(item) : std::vector<StepValue>();
        if (within.empty())
            result.faces.emplace_back(item, StepLook{.opacity = ofUse.opacity}.over(look));
        for (const StepValue& each : within)
            self(self, each, overrideOf(each).over(styles_.lookOf(each.id())).over(look), depth + 1);
    };
    walk(walk, piece.item, result.look, 0);
    result.look.isHidden = std::ranges::all_of(result.faces, [](const auto& face) { return face.second.isHidden; });
    return result;
}

void StepParts::dropCopiesOfExactFaces(std::vector<Styled>& pieces)
{
    if (std::ranges::none_of(pieces, &Styled::isMesh))
        return;
    // Until the kernel has told where the exact faces lie, all triangles are taken for copies.
    bool isKnown = true;
    Box3 exact;
    for (const Styled& each : pieces) {
        if (each.piece->yield < Yield::Faces)
            continue;
        if (const StepFinding* found = forecast_.find(StepFinding::Extent, each.piece->item.id())) {
            exact.extend(placedBox(found->extent, each.piece->placement));
        } else {
            wantedExtents_.insert(each.piece->item.id());
            isKnown = false;
        }
    }
    if (isKnown && exact.isEmpty())
        return;
    const double margin = isKnown ? 0.01 * exact.diagonal().norm() : 0;
    const auto isWithin = [&](const MeshPatch& patch) {
        return std::ranges::none_of(patch.vertices, [&](const Vec3& vertex) {
            return (exact.min() - vertex).cwiseMax(vertex - exact.max()).maxCoeff() > margin;
        });
    };
    std::erase_if(pieces, [&](const Styled& each) {
        return each.isMesh() && (!isKnown || std::ranges::all_of(patchesOf(each), isWithin));
    });
}

Occurrence StepParts::partOf(const QString& name, const std::vector<Styled>& pieces)
{
    // A colour for the whole of this use stays out of the body, so that all uses can share one body.
    Occurrence use{.color = commonColorOf(pieces, [](const Styled& each) { return each.colorOfUse; })};
    std::vector<Styled> painted;
    std::map<double, std::size_t> facesByOpacity;
    for (const Styled& each : pieces) {
        painted.push_back(use.color ? styled(*each.piece, false) : each);
        if (each.hasFaces())
            for (const auto& [face, look] : each.faces)
                ++facesByOpacity[look.opacity.value_or(1)];
    }
    use.product = pieces[0].isMesh() ? meshProductOf(name, painted) : exactProductOf(name, painted);
    for (const Styled& each : pieces)
        assembly_.productsOfItem[each.piece->item.id()].push_back(use.product);

    std::size_t most = 0;
    for (const auto& [opacity, count] : facesByOpacity) {
        use.opacity = count >= most ? opacity : use.opacity;
        most = std::max(most, count);
    }
    if (facesByOpacity.size() > 1)
        assembly_.structure.warnings.push_back(
            {Text::tr("The faces of \"%1\" differ in opacity, and all are shown with that of most.").arg(name),
             {use.product}});
    return use;
}

std::uint32_t StepParts::exactProductOf(const QString& name, const std::vector<Styled>& pieces)
{
    std::vector<PartOrder>& orders = assembly_.structure.orders;
    PartOrder order{std::uint32_t(orders.size()), forecast_.source(), name};
    for (const Styled& each : pieces) {
        const StepPiece& from = *each.piece;
        const QString given = nameOfRecord(from.item);
        PartOrder::Piece& piece = order.pieces.emplace_back(
            PartOrder::Piece{from.item.id(), from.representation, from.placement, from.yield, false,
                             isTellingName(given) ? given : QString(), each.look.color});
        for (const auto& [face, look] : each.faces)
            if (look.color != each.look.color)
                piece.faces.push_back({face.id(), look.color});
    }
    const auto [known, isNew] = bodies_.try_emplace(order.key(), order.body);
    if (isNew)
        orders.push_back(std::move(order));
    for (PartOrder::Piece& piece : orders[known->second].pieces)
        piece.wantsExtent = wantedExtents_.contains(piece.item);
    return assembly_.add({name, known->second});
}

std::uint32_t StepParts::meshProductOf(const QString& name, const std::vector<Styled>& pieces)
{
    MeshTree tree;
    MeshTree::Node node{name};
    for (const Styled& each : pieces)
        for (MeshPatch& patch : patchesOf(each))
            node.patches.push_back(tree.addPatch(std::move(patch)));
    tree.roots.push_back({tree.add(std::move(node))});
    const std::uint32_t product = assembly_.add({name});
    assembly_.meshes[product] = std::move(tree);
    return product;
}

std::vector<MeshPatch> StepParts::patchesOf(const Styled& mesh)
{
    const Transform toProduct = mesh.piece->placement * Eigen::Scaling(mesh.piece->millimetresPerUnit);
    std::vector<MeshPatch> patches;
    for (const auto& [face, look] : mesh.faces) {
        MeshPatch& patch = patches.emplace_back(triangles_.patchOf(face));
        patch.color = look.color;
        for (Vec3& vertex : patch.vertices)
            vertex = toProduct * vertex;
        if (toProduct.linear().determinant() < 0)
            for (Triangle& triangle : patch.triangles)
                std::swap(triangle[1], triangle[2]);
    }
    return patches;
}

} // namespace scriber
