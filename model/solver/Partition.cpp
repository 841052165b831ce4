#include "model/solver/Partition.h"

#include "model/solver/DisjointSets.h"

namespace scriber::solver {
namespace {

struct Merging {
    /// A set with a constant has that as its root.
    DisjointSets sets;
    std::vector<const Equation*> rest;
};

Merging mergeTies(const System& system, std::span<const Equation* const> equations, std::vector<double>& values)
{
    Merging merging{DisjointSets(values.size()), {}};
    const double tolerance = system.tolerances().enough;
    const auto merge = [&](const Equation& tie) {
        Unknown kept = merging.sets.rootOf(tie.reads[0]);
        Unknown other = merging.sets.rootOf(tie.reads[1]);
        if (system.isConstant(other))
            std::swap(kept, other);
        const bool canMerge = !system.isConstant(other) && std::abs(values[kept] - values[other]) <= tolerance;
        if (canMerge)
            merging.sets.join(kept, other);
        return canMerge;
    };
    for (const Equation* equation : equations)
        if (equation->kind != Equation::Kind::Tie || !merge(*equation))
            merging.rest.push_back(equation);
    for (Unknown unknown = 0; unknown < std::ssize(values); ++unknown)
        values[unknown] = values[merging.sets.rootOf(unknown)];
    return merging;
}

} // namespace

void closeTies(const System& system, std::span<const Equation* const> equations, std::vector<double>& values)
{
    mergeTies(system, equations, values);
}

Partition partition(const System& system, std::span<const Equation* const> equations, std::vector<double>& values,
                    std::span<const Unknown> together)
{
    Merging merging = mergeTies(system, equations, values);
    std::vector<Unknown> roots(values.size());
    for (Unknown unknown = 0; unknown < std::ssize(roots); ++unknown)
        roots[unknown] = merging.sets.rootOf(unknown);

    // One more member stands for whatever reads only constants.
    const int still = int(values.size());
    DisjointSets linked(values.size() + 1);
    const auto link = [&](std::span<const Unknown> unknowns) {
        int first = still;
        for (const Unknown unknown : unknowns) {
            if (system.isConstant(roots[unknown]))
                continue;
            if (first == still)
                first = roots[unknown];
            else
                linked.join(first, roots[unknown]);
        }
        return linked.rootOf(first);
    };
    link(together);
    for (const Equation* equation : merging.rest)
        link(equation->reads);
    std::vector<int> guardRoots;
    guardRoots.reserve(system.guards().size());
    for (const Guard& guard : system.guards())
        guardRoots.push_back(link(guard.size.reads));

    Partition result{{}, std::vector(values.size(), -1)};
    std::vector<int> pieceOfRoot(values.size() + 1, -1);
    const auto pieceFor = [&](std::span<const Unknown> unknowns) -> Piece& {
        int& piece = pieceOfRoot[link(unknowns)];
        if (piece < 0) {
            piece = int(result.pieces.size());
            result.pieces.emplace_back();
        }
        return result.pieces[piece];
    };
    pieceFor(together);
    for (const Equation* equation : merging.rest) {
        pieceFor(equation->reads).equations.push_back(equation);
        result.hasOpenTies = result.hasOpenTies || equation->kind == Equation::Kind::Tie;
    }
    for (auto root = guardRoots.begin(); const Guard& guard : system.guards())
        if (const int piece = pieceOfRoot[linked.rootOf(*root++)]; piece >= 0)
            result.pieces[piece].guards.push_back(&guard);
    for (Unknown unknown = 0; unknown < still; ++unknown) {
        const Unknown root = roots[unknown];
        const int index = pieceOfRoot[linked.rootOf(root)];
        if (index < 0)
            continue;
        Piece& piece = result.pieces[index];
        if (result.columns[root] < 0)
            result.columns[root] = piece.columnCount++;
        result.columns[unknown] = result.columns[root];
        piece.unknowns.push_back(unknown);
    }
    return result;
}

} // namespace scriber::solver
