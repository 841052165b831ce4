#include "model/solver/Mover.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace scriber::solver {
namespace {

std::vector<const Equation*> sizesGuardedIn(const Piece& piece)
{
    std::vector<const Equation*> sizes;
    sizes.reserve(piece.guards.size());
    for (const Guard* guard : piece.guards)
        sizes.push_back(&guard->size);
    return sizes;
}

/// A merged column is as hard to move as its unknowns together.
std::vector<double> columnInertias(const Piece& piece, const std::vector<int>& columns,
                                   const std::vector<double>& inertias)
{
    std::vector<double> sums(piece.columnCount);
    for (const Unknown unknown : piece.unknowns)
        sums[columns[unknown]] += inertias.empty() ? 1 : inertias[unknown];
    return sums;
}

} // namespace

Mover::Mover(Piece piece, const std::vector<int>& columns, std::vector<double>& values,
             const std::vector<double>& inertias)
    : piece_(std::move(piece)),
      columns_(columns),
      values_(values),
      reader_(values),
      guardedSizes_(sizesGuardedIn(piece_)),
      aims_(piece_.equations.size()),
      here_{{}, Slopes(piece_.equations), Slopes(guardedSizes_)},
      jacobian_(piece_.equations, columns, columnInertias(piece_, columns, inertias))
{
    for (const Unknown unknown : piece_.unknowns)
        here_.values.push_back(values[unknown]);
    here_.equations.evaluate(reader_);
    evaluateGuards();
}

void Mover::returnTo(const Stand& stand)
{
    here_ = stand;
    isFactoredHere_ = false;
    for (std::size_t each = 0; each < piece_.unknowns.size(); ++each)
        values_[piece_.unknowns[each]] = here_.values[each];
}

void Mover::move(const std::vector<double>& step)
{
    for (std::size_t each = 0; each < piece_.unknowns.size(); ++each) {
        const Unknown unknown = piece_.unknowns[each];
        values_[unknown] = here_.values[each] += step[columns_[unknown]];
    }
    isFactoredHere_ = false;
    here_.equations.evaluate(reader_);
}

void Mover::aimAt(const Stand& start, double share)
{
    for (std::size_t row = 0; row < aims_.size(); ++row)
        aims_[row] = share * start.equations.value(row);
}

double Mover::miss(std::size_t row) const
{
    return (here_.equations.value(row) - aims_[row]) / here_.equations.steepness(row);
}

double Mover::worstMiss() const
{
    double worst = 0;
    for (std::size_t row = 0; row < aims_.size(); ++row) {
        const double each = std::abs(miss(row));
        if (std::isnan(each))
            return std::numeric_limits<double>::infinity();
        worst = std::max(worst, each);
    }
    return worst;
}

bool Mover::hasStrayedFrom(const Stand& start) const
{
    constexpr double leastAgreement = 0.9;
    for (std::size_t row = 0; row < aims_.size(); ++row)
        if (const double agreement = here_.equations.agreement(row, start.equations);
            std::isnan(agreement) || agreement < leastAgreement)
            return true;
    return false;
}

std::vector<double> Mover::wantedChanges() const
{
    std::vector<double> changes(aims_.size());
    for (std::size_t row = 0; row < changes.size(); ++row)
        changes[row] = -miss(row);
    return changes;
}

const Jacobian& Mover::jacobian()
{
    if (!std::exchange(isFactoredHere_, true))
        jacobian_.factor(here_.equations);
    return jacobian_;
}

Mover::Outcome Mover::converge(const Stand& start, double aim, double enough)
{
    double worst = worstMiss();
    bool isFactorGood = false;
    for (int step = 0; worst > aim; ++step) {
        move((isFactorGood ? jacobian_ : jacobian()).leastStep(wantedChanges()));
        if (hasStrayedFrom(start))
            return Outcome::Lost;
        const double before = std::exchange(worst, worstMiss());
        // A long lever can make the first steps look worse than they are.
        if (worst > 0.6 * before && worst <= enough)
            break;
        if (std::isinf(worst) || (worst > 0.6 * before && step >= 2))
            return std::abs(worst - before) < 0.01 * before ? Outcome::Stalled : Outcome::Lost;
        isFactorGood = worst < 1e-3 * before;
    }
    return Outcome::Converged;
}

void Mover::descend(double aim, int mostSteps, const Stand* start, double size)
{
    double damping = size > 0 ? 0 : 1e-4;
    bool isAtEdge = false;
    bool isFactorGood = false;
    int slowSteps = 0;
    for (int step = 0; step < mostSteps && slowSteps < 3 && damping < 1e4 && worstMiss() > aim; ++step) {
        const Stand before = here_;
        const std::vector<double> changes = wantedChanges();
        if (size > 0)
            damping = std::max(damping, std::min(std::pow(4 * worstMiss() / size, 2), 0.1));
        if (!isFactorGood)
            jacobian_.factor(here_.equations, damping);
        move(jacobian_.leastStep(changes));
        double was = 0;
        double is = 0;
        for (std::size_t row = 0; row < changes.size(); ++row) {
            const double left = (here_.equations.value(row) - aims_[row]) / before.equations.steepness(row);
            was += changes[row] * changes[row];
            is += left * left;
        }
        const bool hasStrayed = start && hasStrayedFrom(*start);
        isAtEdge = isAtEdge || hasStrayed;
        isFactorGood = is < 1e-5 * was && !hasStrayed;
        if (is < was && !hasStrayed) {
            if (isAtEdge)
                return;
            damping /= is < 0.01 * was ? 1000 : 10;
            slowSteps = is > 0.999 * was ? slowSteps + 1 : 0;
        } else {
            returnTo(before);
            damping = std::max(damping * 8, hasStrayed ? 1e-4 : 1e-10);
        }
    }
}

} // namespace scriber::solver
