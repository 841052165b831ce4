#pragma once

#include "model/solver/System.h"

namespace scriber::solver {

/// Some equations' values and gradients at one place.
class Slopes {
public:
    explicit Slopes(std::span<const Equation* const> equations);

    void evaluate(Reader& reader);

    [[nodiscard]] std::size_t rowCount() const { return equations_.size(); }
    [[nodiscard]] double value(std::size_t row) const { return values_[row]; }
    /// The gradient's length, or 1 if it has none. A value over this is about the distance to where it is zero.
    [[nodiscard]] double steepness(std::size_t row) const { return steepnesses_[row]; }
    /// Row by row, each gradient scaled to length 1, with an entry for each of its equation's reads.
    [[nodiscard]] const std::vector<double>& directions() const { return directions_; }
    [[nodiscard]] std::span<const double> directionOf(std::size_t row) const
    {
        return std::span(directions_).subspan(starts_[row], starts_[row + 1] - starts_[row]);
    }
    /// The cosine of the angle between a gradient here and there.
    [[nodiscard]] double agreement(std::size_t row, const Slopes& there) const;

private:
    std::span<const Equation* const> equations_;
    std::vector<std::size_t> starts_{0};
    std::vector<double> values_;
    std::vector<double> steepnesses_;
    std::vector<double> directions_;
};

} // namespace scriber::solver
