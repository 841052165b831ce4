#pragma once

#include "model/solver/Jacobian.h"

namespace scriber::solver {

/// The ties among some equations, as trees over the unknowns. All constants are one root. Whether a tie is needless
/// among ties is then a matter of counting, and the other equations need only one column for each tree.
class TieForest {
public:
    TieForest(const System& system, std::span<const Equation* const> equations);

    /// For each unknown, the number of its tree, or -1 if it is tied to a constant.
    [[nodiscard]] const std::vector<int>& columns() const { return columns_; }
    [[nodiscard]] int columnCount() const { return columnCount_; }
    /// The rows of the ties that earlier ones imply.
    [[nodiscard]] const std::vector<int>& spareRows() const { return spareRows_; }

    /// Adds the branches, with the weights that cancel these slopes. They must sum to zero within each free tree.
    void balance(const std::vector<std::pair<Unknown, double>>& slopes, Jacobian::Dependency& dependency);

private:
    /// The way from an unknown toward its root.
    struct Stem {
        int parent = -1;
        int row = -1;
        int depth = 0;
    };

    [[nodiscard]] int nodeOf(Unknown unknown) const { return system_.isConstant(unknown) ? ground_ : unknown; }
    void growStems();

    const System& system_;
    std::span<const Equation* const> equations_;
    int ground_;
    std::vector<int> columns_;
    int columnCount_ = 0;
    std::vector<int> branchRows_;
    std::vector<int> spareRows_;
    /// Empty until something is to be balanced.
    std::vector<Stem> stems_;
};

} // namespace scriber::solver
