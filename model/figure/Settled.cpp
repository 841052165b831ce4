#include "model/figure/Settled.h"

#include "model/solver/Analysis.h"
#include "model/solver/Conflict.h"
#include "model/solver/Settling.h"

namespace scriber::figure {
namespace {

/// The tangencies at a point that other constraints hold on both curves, as a mirror or a projection may. Stated as
/// touching, they would seem needless and leave a freedom.
Translation::Options tangenciesAtHeldPoints(Figure& figure, const std::vector<int>& candidates)
{
    Translation::Options trial;
    for (const int tangency : candidates)
        trial.tangencies[tangency] = Translation::AtCommonPoint::Meeting;
    Translation::Options held;
    if (candidates.empty())
        return held;
    for (const solver::Group needless : solver::analyse(Translation(figure, trial).system()).needless)
        if (trial.tangencies.contains(needless))
            held.tangencies[needless] = Translation::AtCommonPoint::Aligned;
    return held;
}

Settled settleWith(Figure& figure, Translation::Options options)
{
    Settled settled{std::make_unique<Translation>(figure, std::move(options))};
    solver::System& system = settled.translation->system();
    // To find that a large figure has no solution takes long, so a part of it that has none is looked for first.
    if (constexpr std::size_t large = 100; figure.constraints.size() > large) {
        settled.isSolved = solver::settle(system, solver::Effort::Nearby);
        if (!settled.isSolved)
            settled.suspects = solver::evidentConflict(system);
    }
    if (!settled.isSolved && settled.suspects.empty())
        settled.isSolved = solver::settle(system);
    if (settled.isSolved)
        settled.translation->writeBack();
    return settled;
}

} // namespace

Settled settleFigure(Figure& figure)
{
    const auto closedSplines = [&] {
        std::vector<bool> areClosed;
        std::ranges::transform(figure.entities, std::back_inserter(areClosed), closesSmoothly);
        return areClosed;
    };
    const std::vector<bool> wereClosed = closedSplines();
    Settled plain = settleWith(figure, {});
    // A spline that has just closed or opened has changed its shape under whatever touches it.
    if (plain.isSolved && closedSplines() != wereClosed)
        plain = settleWith(figure, {});
    if (!plain.isSolved)
        return plain;
    Translation::Options held = tangenciesAtHeldPoints(figure, plain.translation->tangenciesAtCommonPoints());
    if (held.tangencies.empty())
        return plain;
    Settled aligned = settleWith(figure, std::move(held));
    return aligned.isSolved ? std::move(aligned) : std::move(plain);
}

} // namespace scriber::figure
