#include "model/formats/PartOrder.h"

#include <set>

namespace scriber {

PartOrder::Key PartOrder::key() const
{
    const auto numberOf = [](const std::optional<Color>& color) { return color ? double(color->rgb) : -1; };
    std::vector<double> numbers;
    for (const Piece& piece : pieces) {
        numbers.insert(numbers.end(), {double(piece.item), double(piece.representation), numberOf(piece.color),
                                       double(piece.faces.size())});
        std::ranges::copy(piece.placement.matrix().reshaped(), std::back_inserter(numbers));
        for (const auto& [face, color] : piece.faces)
            numbers.insert(numbers.end(), {double(face), numberOf(color)});
    }
    return {source, std::move(numbers)};
}

PartOrder::ItemsByHolder PartOrder::itemsByHolder() const
{
    ItemsByHolder items;
    std::set<StepId> taken;
    for (const Piece& piece : pieces)
        if (taken.insert(piece.item).second)
            items[piece.representation].push_back(piece.item);
    return items;
}

} // namespace scriber
