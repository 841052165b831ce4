#pragma once

#include "model/solver/System.h"

namespace scriber::solver {

enum class Effort : std::uint8_t {
    Nearby, ///< It gives up at once unless the way is short and plain.
    Steady, ///< It follows the way however it winds.
    Utmost, ///< After many changes at once, it also looks beside the way, which may have been a dead end.
};

/// Moves the values continuously, and as little as it can, to where every equation holds and no guarded size has
/// vanished. Values that are there already stay exactly. If it finds no such place, it changes nothing.
[[nodiscard]] bool settle(System& system, Effort effort = Effort::Utmost);

/// What came of trying some of the equations.
struct Attempt {
    bool isSolved = true;
    /// The equations that were not met, with by how much at best. If a guarded size vanished, that is among them.
    std::vector<std::pair<const Equation*, double>> misses;
};

/// The same for some of the equations, on other values, which it leaves anywhere if it fails.
[[nodiscard]] Attempt settle(const System& system, std::span<const Equation* const> equations,
                             std::vector<double>& values, Effort effort = Effort::Steady);

/// Whether more than two groups do not hold at the system's values.
[[nodiscard]] bool hasManyChanges(const System& system);

} // namespace scriber::solver
