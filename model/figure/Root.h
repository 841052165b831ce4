#pragma once

#include <cmath>

namespace scriber::figure {

/// Where a function is zero between two places at which its values differ in sign, by the Illinois method.
template <class Function>
double rootBetween(double a, double b, double atA, double atB, const Function& function)
{
    if (atA == 0)
        return a;
    for (int round = 0; round < 100 && atB != 0; ++round) {
        const double next = std::lerp(b, a, atB / (atB - atA));
        if (std::abs(next - b) <= 1e-16)
            break;
        const double atNext = function(next);
        if ((atNext < 0) == (atB < 0)) {
            atA /= 2;
        } else {
            a = b;
            atA = atB;
        }
        b = next;
        atB = atNext;
    }
    return b;
}

} // namespace scriber::figure
