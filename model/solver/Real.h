#pragma once

#include <cmath>
#include <vector>

namespace scriber::solver {

/// One step of a calculation: the earlier steps that it used, and its derivative by each.
struct Operation {
    int first = 0;
    int second = 0;
    double byFirst = 0;
    double bySecond = 0;
};

/// A number that records how it was reached, so that a formula is written once and its gradient follows exactly.
struct Real {
    Real(double constant = 0) : value(constant) {}

    double value;
    /// Its place on the tape. Constants have no tape, and share place 0.
    int place = 0;
    std::vector<Operation>* tape = nullptr;
};

inline Real derived(double value, const Real& a, double byA, const Real& b = {}, double byB = 0)
{
    Real result(value);
    result.tape = a.tape ? a.tape : b.tape;
    if (result.tape) {
        result.place = int(result.tape->size());
        result.tape->emplace_back(a.place, b.place, byA, byB);
    }
    return result;
}

inline Real operator+(const Real& a, const Real& b)
{
    return derived(a.value + b.value, a, 1, b, 1);
}

inline Real operator-(const Real& a, const Real& b)
{
    return derived(a.value - b.value, a, 1, b, -1);
}

inline Real operator-(const Real& a)
{
    return derived(-a.value, a, -1);
}

inline Real operator*(const Real& a, const Real& b)
{
    return derived(a.value * b.value, a, b.value, b, a.value);
}

inline Real operator/(const Real& a, const Real& b)
{
    const double quotient = a.value / b.value;
    return derived(quotient, a, 1 / b.value, b, -quotient / b.value);
}

inline Real sin(const Real& a)
{
    return derived(std::sin(a.value), a, std::cos(a.value));
}

inline Real cos(const Real& a)
{
    return derived(std::cos(a.value), a, -std::sin(a.value));
}

/// At zero it grows along `x`, so that two points in one place can be moved apart.
inline Real hypot(const Real& x, const Real& y)
{
    const double length = std::sqrt(x.value * x.value + y.value * y.value);
    return length > 0 ? derived(length, x, x.value / length, y, y.value / length) : derived(0, x, 1);
}

inline Real atan2(const Real& y, const Real& x)
{
    const double square = x.value * x.value + y.value * y.value;
    return square > 0 ? derived(std::atan2(y.value, x.value), y, x.value / square, x, -y.value / square) : Real();
}

inline double valueOf(const Real& number)
{
    return number.value;
}

inline double valueOf(double number)
{
    return number;
}

} // namespace scriber::solver
