#pragma once

#include "model/formats/dxf/DxfDrawing.h"

#include <functional>

namespace scriber {

/// A tally stops at this, so that no nesting of arrays overflows it.
inline constexpr double mostDxfTally = 1e12;

/// Counts and places what blocks hold. Counting places nothing, so a bomb of blocks costs no more than its text.
class DxfBlocks {
public:
    struct Amount {
        double curves = 0;
        double points = 0;
    };
    struct Tally {
        std::map<int, Amount> layers; ///< Only those that have curves.
        std::map<DxfOmission, double> omissions;
        std::size_t depth = 0;
    };
    using Visit = std::function<void(const DxfCurve&, const Transform&)>;

    explicit DxfBlocks(const DxfDrawing& drawing) : drawing_(drawing), tallies_(drawing.blocks.size()) {}

    /// With the blocks within it. Throws a `DxfRefusal` for a cycle, or for nesting past the limit.
    const Tally& tally(int block);
    /// Visits each curve of a space that is on a chosen layer, as often as it is placed. Tally the space first.
    void place(int space, const std::vector<bool>& chosen, const Transform& placement, const Visit& visit);

private:
    /// What a block's insert lets through.
    enum class Wanted : std::uint8_t { ChosenLayers, AlsoLayer0, All };
    struct Share {
        std::vector<const DxfCurve*> curves;
        std::vector<std::pair<const DxfInsert*, const Share*>> inserts; ///< None of them is empty.
    };

    void addInsert(Tally& sum, const DxfInsert& insert);
    const Share& shareOf(int block, Wanted wanted, const std::vector<bool>& chosen);
    void placeShare(const Share& share, const Transform& placement, const Visit& visit) const;

    const DxfDrawing& drawing_;
    std::vector<std::optional<Tally>> tallies_;
    std::vector<int> open_; ///< The blocks that are being tallied, outermost first.
    std::map<std::pair<int, Wanted>, Share> shares_;
};

} // namespace scriber
