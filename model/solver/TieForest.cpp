#include "model/solver/TieForest.h"

#include "model/solver/DisjointSets.h"

namespace scriber::solver {

TieForest::TieForest(const System& system, std::span<const Equation* const> equations)
    : system_(system), equations_(equations), ground_(int(system.values().size())), columns_(ground_, -1)
{
    DisjointSets trees(ground_ + 1);
    for (int row = 0; row < std::ssize(equations); ++row) {
        if (equations[row]->kind != Equation::Kind::Tie)
            continue;
        const int first = trees.rootOf(nodeOf(equations[row]->reads[0]));
        const int second = trees.rootOf(nodeOf(equations[row]->reads[1]));
        (first == second ? spareRows_ : branchRows_).push_back(row);
        trees.join(std::max(first, second), std::min(first, second));
    }
    for (Unknown unknown = 0; unknown < ground_; ++unknown) {
        const int root = trees.rootOf(nodeOf(unknown));
        if (root == ground_)
            continue;
        if (columns_[root] < 0)
            columns_[root] = columnCount_++;
        columns_[unknown] = columns_[root];
    }
}

void TieForest::growStems()
{
    std::vector<std::vector<int>> rowsAt(ground_ + 1);
    for (const int row : branchRows_)
        for (const Unknown unknown : equations_[row]->reads)
            rowsAt[nodeOf(unknown)].push_back(row);
    stems_.resize(rowsAt.size());
    for (int root = ground_; root >= 0; --root) {
        if (stems_[root].depth > 0)
            continue;
        for (std::vector<int> open{root}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            for (const int row : rowsAt[node]) {
                if (row == stems_[node].row)
                    continue;
                const int child = nodeOf(equations_[row]->reads[0]) + nodeOf(equations_[row]->reads[1]) - node;
                stems_[child] = {node, row, stems_[node].depth + 1};
                open.push_back(child);
            }
        }
    }
}

void TieForest::balance(const std::vector<std::pair<Unknown, double>>& slopes, Jacobian::Dependency& dependency)
{
    if (stems_.empty())
        growStems();
    // By depth and unknown. The deepest goes first, so that slopes cancel where their ways meet.
    std::map<std::pair<int, int>, double, std::greater<>> pending;
    for (const auto& [unknown, slope] : slopes)
        pending[{stems_[nodeOf(unknown)].depth, nodeOf(unknown)}] += slope;
    for (; !pending.empty(); pending.erase(pending.begin())) {
        const auto [place, slope] = *pending.begin();
        const Stem& stem = stems_[place.second];
        if (stem.depth == 0 || std::abs(slope) < 1e-10)
            continue;
        dependency[stem.row] = equations_[stem.row]->reads[0] == place.second ? -slope : slope;
        pending[{stem.depth - 1, stem.parent}] += slope;
    }
}

} // namespace scriber::solver
