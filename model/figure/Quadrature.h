#pragma once

#include <array>
#include <utility>

namespace scriber::figure {

/// Gauss's rule of five points, as places from -1 to 1 with their weights.
inline constexpr std::array<std::pair<double, double>, 5> gaussRule{{{-0.9061798459386640, 0.2369268850561891},
                                                                     {-0.5384693101056831, 0.4786286704993665},
                                                                     {0, 0.5688888888888889},
                                                                     {0.5384693101056831, 0.4786286704993665},
                                                                     {0.9061798459386640, 0.2369268850561891}}};

} // namespace scriber::figure
