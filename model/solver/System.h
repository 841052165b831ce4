#pragma once

#include "model/solver/Real.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <memory_resource>
#include <span>

/// Least squares under constraints. It knows no geometry. Every unknown and every residual is a length, so an angle is
/// multiplied by the size of what it turns.
namespace scriber::solver {

/// A place in `System::values`.
using Unknown = int;

/// Equations that stand or fall together, as those of one constraint do. Groups are numbered by age, from 0.
using Group = int;
/// Of equations that always hold, and are never blamed.
inline constexpr Group noGroup = -1;

class Reader;
/// It must read the same unknowns in the same order, whatever their values.
using Formula = std::function<Real(Reader&)>;

/// Gives a formula the unknowns' values, and finds its gradient.
class Reader {
public:
    explicit Reader(const std::vector<double>& values) : values_(values) {}

    Real operator()(Unknown unknown)
    {
        Real read(values_[unknown]);
        read.tape = &tape_;
        read.place = int(tape_.size());
        tape_.emplace_back();
        reads_.push_back(unknown);
        places_.push_back(read.place);
        return read;
    }

    double valueOf(const Formula& formula) { return run(formula).value; }
    /// Also writes the derivative by each read.
    double differentiate(const Formula& formula, std::span<double> gradient);
    /// What the last formula read, with repeats.
    [[nodiscard]] const std::vector<Unknown>& reads() const { return reads_; }

private:
    Real run(const Formula& formula);

    const std::vector<double>& values_;
    std::vector<Operation> tape_;
    std::vector<Unknown> reads_;
    std::vector<int> places_;
    std::vector<double> adjoints_;
};

struct Equation {
    enum class Kind : std::uint8_t {
        Plain,
        Tie,     ///< Its two unknowns are equal, so they can be merged.
        Implied, ///< A side effect of its group, which makes nothing else needless.
    };

    Formula residual;
    std::pmr::vector<Unknown> reads;
    Group group = noGroup;
    Kind kind = Kind::Plain;
    /// The places in `reads` of constants.
    std::pmr::vector<int> constantReads;
};

/// A size that must not vanish or pass through zero.
struct Guard {
    Equation size;
    /// Its value when it was stated.
    double start = 0;
    /// Whether a drag may take it through zero and out on the other side.
    bool mayBeDraggedThrough = false;
};

struct Tolerances {
    /// What solving aims at.
    double aim = 0;
    /// What is good enough where equations that say the same differ by their rounding.
    double enough = 0;
    /// A guarded size below this has vanished.
    double vanished = 0;
    /// Of the largest thing described.
    double size = 0;
};

class System {
public:
    /// `size` is that of the largest thing described, and sets the tolerances.
    explicit System(double size) : size_(size) {}
    System(const System&) = delete;
    System& operator=(const System&) = delete;

    /// One with an `owner` only helps to state that group's equations, as a point of contact does.
    Unknown addUnknown(double value, Group owner = noGroup);
    Unknown addConstant(double value);

    /// That the formula is zero.
    void require(Group group, Formula residual, Equation::Kind kind = Equation::Kind::Plain);
    void tie(Group group, Unknown a, Unknown b);
    /// A size that has vanished already is not guarded.
    void guard(Formula size, bool mayBeDraggedThrough = false);

    /// At the present values.
    double valueOf(const Formula& formula) { return reader_.valueOf(formula); }

    [[nodiscard]] std::vector<double>& values() { return values_; }
    [[nodiscard]] const std::vector<double>& values() const { return values_; }
    [[nodiscard]] bool isConstant(Unknown unknown) const { return isConstant_[unknown]; }
    [[nodiscard]] const std::vector<Group>& owners() const { return owners_; }
    [[nodiscard]] std::vector<const Equation*> equations() const;
    [[nodiscard]] const std::pmr::deque<Guard>& guards() const { return guards_; }
    [[nodiscard]] int groupCount() const { return groupCount_; }
    [[nodiscard]] double size() const { return size_; }
    [[nodiscard]] Tolerances tolerances() const;

private:
    [[nodiscard]] Equation equationOf(Formula formula, std::span<const Unknown> reads, Group group,
                                      Equation::Kind kind);
    void add(Equation equation);

    double size_;
    double largestValue_ = 0;
    int groupCount_ = 0;
    std::vector<double> values_;
    std::vector<std::uint8_t> isConstant_;
    std::vector<Group> owners_;
    /// Holds the equations and their lists, which are many and short.
    std::pmr::monotonic_buffer_resource lists_{std::size_t(1) << 16};
    std::pmr::deque<Equation> equations_{&lists_};
    std::pmr::deque<Guard> guards_{&lists_};
    Reader reader_{values_};
};

} // namespace scriber::solver
