#include "model/formats/dxf/DxfBlocks.h"

#include "model/base/Limits.h"

namespace scriber {
namespace {

void addToTally(double& sum, double more)
{
    sum = std::min(sum + more, mostDxfTally);
}

} // namespace

const DxfBlocks::Tally& DxfBlocks::tally(int block)
{
    const DxfBlock& own = drawing_.blocks[block];
    if (open_.size() + (tallies_[block] ? tallies_[block]->depth : 0) > deepestNesting)
        throw DxfRefusal{Text::tr("Its blocks are nested deeper than the limit of %1.").arg(deepestNesting)};
    if (tallies_[block])
        return *tallies_[block];
    if (std::ranges::count(open_, block) > 0)
        throw DxfRefusal{open_.back() == block ? Text::tr("Its block \"%1\" contains itself.").arg(own.name)
                                               : Text::tr(R"(Its block "%1" contains itself, by way of "%2".)")
                                                     .arg(own.name, drawing_.blocks[open_.back()].name)};
    Tally sum{.omissions = own.omissions};
    for (const auto& [layer, curves] : own.curves) {
        sum.layers[layer].curves = double(curves.size());
        for (const DxfCurve& curve : curves)
            sum.layers[layer].points += double(curve.points.size());
    }
    open_.push_back(block);
    for (const DxfInsert& insert : own.inserts)
        addInsert(sum, insert);
    open_.pop_back();
    return *(tallies_[block] = std::move(sum));
}

void DxfBlocks::addInsert(Tally& sum, const DxfInsert& insert)
{
    if (!drawing_.blocks[insert.block].isDefined) {
        ++sum.omissions[DxfOmission::MissingBlock];
        return;
    }
    const Tally& inner = tally(insert.block);
    const double times = double(insert.columns) * insert.rows;
    for (const auto& [layer, amount] : inner.layers) {
        Amount& total = sum.layers[layer == 0 || drawing_.layers[insert.layer].isFrozen ? insert.layer : layer];
        addToTally(total.curves, times * amount.curves);
        addToTally(total.points, times * amount.points);
    }
    for (const auto& [omission, count] : inner.omissions)
        addToTally(sum.omissions[omission], times * count);
    sum.depth = std::max(sum.depth, inner.depth + 1);
}

const DxfBlocks::Share& DxfBlocks::shareOf(int block, Wanted wanted, const std::vector<bool>& chosen)
{
    const auto [found, isNew] = shares_.try_emplace({block, wanted});
    Share& share = found->second;
    if (!isNew)
        return share;
    const auto isWanted = [&](int layer) {
        return wanted == Wanted::All || (layer == 0 ? wanted == Wanted::AlsoLayer0 : chosen[layer]);
    };
    for (const auto& [layer, curves] : drawing_.blocks[block].curves)
        for (std::size_t each = 0; each < curves.size() && isWanted(layer); ++each)
            share.curves.push_back(&curves[each]);
    for (const DxfInsert& insert : drawing_.blocks[block].inserts) {
        const bool isAllOrNothing = wanted == Wanted::All || drawing_.layers[insert.layer].isFrozen;
        if (!drawing_.blocks[insert.block].isDefined || (isAllOrNothing && !isWanted(insert.layer)))
            continue;
        const Wanted byLayer = isWanted(insert.layer) ? Wanted::AlsoLayer0 : Wanted::ChosenLayers;
        const Share& inner = shareOf(insert.block, isAllOrNothing ? Wanted::All : byLayer, chosen);
        if (!inner.curves.empty() || !inner.inserts.empty())
            share.inserts.emplace_back(&insert, &inner);
    }
    return share;
}

void DxfBlocks::placeShare(const Share& share, const Transform& placement, const Visit& visit) const
{
    for (const DxfCurve* curve : share.curves)
        visit(*curve, placement);
    for (const auto& [insert, inner] : share.inserts) {
        const Transform first = insert->placement * Eigen::Translation3d(-drawing_.blocks[insert->block].base);
        for (int row = 0; row < insert->rows; ++row)
            for (int column = 0; column < insert->columns; ++column)
                placeShare(*inner,
                           placement * Eigen::Translation3d(row * insert->rowStep + column * insert->columnStep) *
                               first,
                           visit);
    }
}

void DxfBlocks::place(int space, const std::vector<bool>& chosen, const Transform& placement, const Visit& visit)
{
    shares_.clear();
    placeShare(shareOf(space, chosen[0] ? Wanted::AlsoLayer0 : Wanted::ChosenLayers, chosen), placement, visit);
}

} // namespace scriber
