#pragma once

#include "model/solver/Mover.h"

#include <set>

namespace scriber::solver {

/// Takes a piece from where it stands to a solution, by letting every residual shrink in step. For a changed
/// dimension, that is the same as moving its value gradually from the old to the new.
class Walk {
public:
    Walk(const Piece& piece, const std::vector<int>& columns, std::vector<double>& values,
         const Tolerances& tolerances);

    /// Moves the start a little, off any saddle.
    void startNudged();
    /// Unless it must `keepToThePath`, it first looks for a solution nearby.
    void go(bool keepToThePath);
    /// Only looks nearby, and says whether it found a solution there that upsets no size.
    [[nodiscard]] bool goNearby();
    /// Descends from shaken starts until one leads to a solution that upsets no size. If none does, it stays put.
    [[nodiscard]] bool searchAround();
    void goBack() { mover_.returnTo(start_); }

    [[nodiscard]] bool meetsEquations() const { return mover_.worstMiss() <= tolerances_.enough; }
    [[nodiscard]] bool hasVanished(std::size_t guard) const;
    [[nodiscard]] bool isSolved() const;
    /// The guards whose sizes vanished, or passed through zero on the way.
    [[nodiscard]] const std::set<std::size_t>& upset() const { return upset_; }
    /// Whether a guarded size is upset, or is on its way to vanishing and may have stopped the walk.
    [[nodiscard]] bool isCramped() const;

    [[nodiscard]] const Mover::Stand& start() const { return start_; }
    [[nodiscard]] Mover& mover() { return mover_; }

private:
    /// Tries for a solution nearby by damped steps, and goes back if there is none. In a rough figure, equations that
    /// say the same do not quite agree, and following them exactly would distort it.
    bool slide();
    /// A stride that fails is halved, and one that succeeds is doubled.
    void stride();
    void finish();
    void noteVanishings();
    void noteReversalsSince(const Mover::Stand& before);
    /// Shakes the unknowns of the equations that are not met, by up to a share of their misses. Further rings take in
    /// the unknowns that share an equation with those.
    void nudge(double share = 0.25, int rings = 0, unsigned seed = 1);

    Mover mover_;
    const std::vector<int>& columns_;
    Tolerances tolerances_;
    Mover::Stand start_;
    std::set<std::size_t> upset_;
};

} // namespace scriber::solver
