#include "model/formats/PartOrder.h"

namespace scriber {

PartOrder::Key PartOrder::key() const
{
    const auto numberOf = [](const std::optional<Color>& color) { return color ? double(color->rgb) : -1; };
    std::vector<double> numbers;
    for (const Piece& piece : pieces) {
        numbers.insert(numbers.end(), {double(piece.item), numberOf(piece.color), double(piece.faces.size())});
        std::ranges::copy(piece.placement.matrix().reshaped(), std::back_inserter(numbers));
        for (const auto& [face, color] : piece.faces)
            numbers.insert(numbers.end(), {double(face), numberOf(color)});
    }
    return {source, std::move(numbers)};
}

} // namespace scriber
