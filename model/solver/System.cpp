#include "model/solver/System.h"

#include <algorithm>
#include <array>

namespace scriber::solver {

Real Reader::run(const Formula& formula)
{
    tape_.resize(1);
    reads_.clear();
    places_.clear();
    return formula(*this);
}

double Reader::differentiate(const Formula& formula, std::span<double> gradient)
{
    const Real result = run(formula);
    adjoints_.assign(tape_.size(), 0);
    adjoints_[result.place] = 1;
    for (int place = result.place; place > 0; --place) {
        if (const double adjoint = adjoints_[place]; adjoint != 0) {
            const Operation& operation = tape_[place];
            adjoints_[operation.first] += adjoint * operation.byFirst;
            adjoints_[operation.second] += adjoint * operation.bySecond;
        }
    }
    for (std::size_t read = 0; read < gradient.size(); ++read)
        gradient[read] = adjoints_[places_[read]];
    return result.value;
}

Unknown System::addUnknown(double value, Group owner)
{
    values_.push_back(value);
    isConstant_.push_back(false);
    owners_.push_back(owner);
    largestValue_ = std::max(largestValue_, std::abs(value));
    return Unknown(values_.size()) - 1;
}

Unknown System::addConstant(double value)
{
    const Unknown constant = addUnknown(value);
    isConstant_[constant] = true;
    return constant;
}

Equation System::equationOf(Formula formula, std::span<const Unknown> reads, Group group, Equation::Kind kind)
{
    Equation equation{
        std::move(formula), {reads.begin(), reads.end(), &lists_}, group, kind, std::pmr::vector<int>(&lists_)};
    for (int read = 0; read < std::ssize(reads); ++read)
        if (isConstant(reads[read]))
            equation.constantReads.push_back(read);
    return equation;
}

void System::add(Equation equation)
{
    groupCount_ = std::max(groupCount_, equation.group + 1);
    equations_.push_back(std::move(equation));
}

void System::require(Group group, Formula residual, Equation::Kind kind)
{
    valueOf(residual);
    add(equationOf(std::move(residual), reader_.reads(), group, kind));
}

void System::tie(Group group, Unknown a, Unknown b)
{
    const auto difference = [a, b](Reader& read) {
        const Real first = read(a);
        return first - read(b);
    };
    add(equationOf(difference, std::array{a, b}, group, Equation::Kind::Tie));
}

void System::guard(Formula size, bool mayBeDraggedThrough)
{
    if (const double start = valueOf(size); start > tolerances().vanished)
        guards_.push_back(
            {equationOf(std::move(size), reader_.reads(), noGroup, Equation::Kind::Plain), start, mayBeDraggedThrough});
}

std::vector<const Equation*> System::equations() const
{
    std::vector<const Equation*> all;
    all.reserve(equations_.size());
    for (const Equation& equation : equations_)
        all.push_back(&equation);
    return all;
}

Tolerances System::tolerances() const
{
    // Far from the origin, the coordinates' own rounding is the limit.
    const double aim = std::max(1e-13 * size_, 1e-15 * largestValue_);
    const double enough = std::max(1e-9 * size_, 16 * aim);
    return {aim, enough, 10 * enough, size_};
}

} // namespace scriber::solver
