#include "model/solver/Walk.h"

#include <algorithm>
#include <random>

namespace scriber::solver {

Walk::Walk(const Piece& piece, const std::vector<int>& columns, std::vector<double>& values,
           const Tolerances& tolerances)
    : mover_(piece, columns, values), columns_(columns), tolerances_(tolerances), start_(mover_.stand())
{
}

void Walk::startNudged()
{
    nudge(0.01, 1);
    mover_.evaluateGuards();
    start_ = mover_.stand();
}

void Walk::go(bool keepToThePath)
{
    if (!meetsEquations() && (keepToThePath || !slide()))
        stride();
    finish();
    noteVanishings();
}

bool Walk::goNearby()
{
    if (!meetsEquations() && !slide())
        return false;
    go(false);
    return isSolved() && !isCramped();
}

bool Walk::searchAround()
{
    const Mover::Stand stuck = mover_.stand();
    const std::set<std::size_t> upsetThere = upset_;
    const auto tries = unsigned(std::clamp<std::size_t>(4000 / (stuck.equations.rowCount() + 1), 1, 32));
    for (unsigned attempt = 0; attempt < tries; ++attempt) {
        goBack();
        nudge(0.25 + attempt / 16.0, 1, 2 + attempt);
        mover_.descend(tolerances_.aim, 60);
        upset_.clear();
        noteReversalsSince(start_);
        noteVanishings();
        if (meetsEquations() && upset_.empty())
            return true;
    }
    mover_.returnTo(stuck);
    upset_ = upsetThere;
    return false;
}

void Walk::noteVanishings()
{
    for (std::size_t guard = 0; guard < start_.guards.rowCount(); ++guard)
        if (hasVanished(guard))
            upset_.insert(guard);
}

bool Walk::hasVanished(std::size_t guard) const
{
    return mover_.stand().guards.value(guard) <= tolerances_.vanished;
}

bool Walk::isSolved() const
{
    return meetsEquations() && std::ranges::none_of(upset_, [&](std::size_t guard) { return hasVanished(guard); });
}

bool Walk::isCramped() const
{
    if (meetsEquations())
        return !upset_.empty();
    for (std::size_t guard = 0; guard < start_.guards.rowCount(); ++guard)
        if (mover_.stand().guards.value(guard) < 0.2 * start_.guards.value(guard))
            return true;
    return !upset_.empty();
}

bool Walk::slide()
{
    constexpr int mostLegs = 3;
    const auto dependentRows = [&] { return std::ranges::count(mover_.jacobian().handedness().signs, 0); };
    const auto dependentAtStart = dependentRows();
    bool isReversed = false;
    for (int leg = 0; leg < mostLegs; ++leg) {
        const Mover::Stand last = mover_.stand();
        const Jacobian::Handedness handedness = mover_.jacobian().handedness();
        const double before = mover_.worstMiss();
        mover_.descend(tolerances_.aim, 15, &last, tolerances_.size);
        if (mover_.worstMiss() > 0.5 * before)
            break;
        isReversed = isReversed || mover_.jacobian().isReversedSince(handedness);
        noteReversalsSince(last);
        if (!meetsEquations())
            continue;
        // Rows that end up dependent have no handedness to keep.
        if (!isReversed || dependentRows() > dependentAtStart)
            return true;
        break;
    }
    upset_.clear();
    goBack();
    return false;
}

void Walk::stride()
{
    constexpr int mostExactTries = 150;
    constexpr int mostTries = 250;
    constexpr double longestInexactStride = 0.125;
    double left = 1;
    double length = 1;
    // Equations that agree at both ends of the way need not agree between them. From where they first do not,
    // the walk makes do with the nearest that they come.
    bool isExact = true;
    Mover::Stand last = start_;
    Jacobian::Handedness handedness = mover_.jacobian().handedness();
    for (int tries = 0; left > 0 && tries < mostTries; ++tries) {
        length = std::min(length, left);
        mover_.aimAt(start_, left - length);
        const double aim = length == left ? tolerances_.aim : tolerances_.enough;
        const Mover::Outcome outcome = mover_.converge(last, aim, tolerances_.enough);
        bool isTaken = outcome == Mover::Outcome::Converged && !mover_.jacobian().isReversedSince(handedness);
        if (!isTaken && isExact && (outcome == Mover::Outcome::Stalled || length < 1e-8 || tries > mostExactTries)) {
            isExact = false;
            length = std::min(longestInexactStride, left);
            mover_.aimAt(start_, left - length);
        }
        if (!isTaken && !isExact && length <= longestInexactStride) {
            mover_.returnTo(last);
            // Chasing the last of a miss that is only due to the way would distort the piece.
            mover_.descend(std::max(aim, 0.05 * mover_.worstMiss()), 12, &last);
            isTaken = true;
        }
        if (isTaken) {
            handedness = mover_.jacobian().handedness();
            noteReversalsSince(last);
            last = mover_.stand();
            left -= length;
            length *= 2;
        } else {
            mover_.returnTo(last);
            length /= 2;
        }
    }
    mover_.aimAt(start_, 0);
}

void Walk::finish()
{
    constexpr int mostSteps = 100;
    if (mover_.worstMiss() <= tolerances_.aim)
        return;
    const Mover::Stand last = mover_.stand();
    mover_.descend(tolerances_.aim, mostSteps);
    if (!meetsEquations()) {
        // The way may have led to a saddle, or into a dead end that a straight descent avoids.
        const Mover::Stand stuck = mover_.stand();
        nudge();
        mover_.descend(tolerances_.aim, mostSteps);
        if (!meetsEquations()) {
            goBack();
            nudge();
            mover_.descend(tolerances_.aim, mostSteps);
        }
        if (!meetsEquations())
            mover_.returnTo(stuck);
    }
    noteReversalsSince(last);
}

void Walk::noteReversalsSince(const Mover::Stand& before)
{
    mover_.evaluateGuards();
    for (std::size_t guard = 0; guard < before.guards.rowCount(); ++guard)
        if (mover_.stand().guards.agreement(guard, before.guards) < -0.9)
            upset_.insert(guard);
}

void Walk::nudge(double share, int rings, unsigned seed)
{
    const Piece& piece = mover_.piece();
    std::vector<double> step(piece.columnCount);
    for (int ring = 0; ring <= rings; ++ring) {
        const std::vector<double> before = step;
        for (std::size_t row = 0; row < piece.equations.size(); ++row) {
            std::vector<int> columns;
            double reach = std::abs(mover_.miss(row));
            for (const Unknown unknown : piece.equations[row]->reads)
                if (columns_[unknown] >= 0)
                    reach = std::max(reach, before[columns.emplace_back(columns_[unknown])]);
            for (const int column : columns)
                step[column] = std::max(step[column], reach);
        }
    }
    std::mt19937 random(seed);
    for (double& each : step)
        each *= share * (2 * double(random()) / std::mt19937::max() - 1);
    mover_.move(step);
}

} // namespace scriber::solver
