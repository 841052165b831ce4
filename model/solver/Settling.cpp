#include "model/solver/Settling.h"

#include "model/solver/Snapping.h"
#include "model/solver/Walk.h"

#include <algorithm>
#include <deque>

namespace scriber::solver {
namespace {

/// A copy of a piece in which each guarded size that can give resists change, the more the smaller it is. So the sizes
/// that must give do so in proportion, and the rest moves out of the way. Each has a spring: a further unknown, which
/// must move far for the size to change a little. They are added to the values and the columns while this lasts.
class Stiffened {
public:
    Stiffened(Piece plain, const std::vector<bool>& gives, std::vector<int>& columns, std::vector<double>& values)
        : piece(std::move(plain)), columns_(columns), values_(values)
    {
        Reader reader(values);
        double largest = 0;
        for (const Guard* guard : piece.guards)
            largest = std::max(largest, reader.valueOf(guard->size.residual));
        for (std::size_t each = 0; each < gives.size(); ++each) {
            if (!gives[each])
                continue;
            const Guard* guard = piece.guards[each];
            const double start = reader.valueOf(guard->size.residual);
            const auto spring = Unknown(values.size());
            values.push_back(0);
            columns.push_back(piece.columnCount++);
            piece.unknowns.push_back(spring);
            Equation& equation = springs_.emplace_back(guard->size);
            equation.reads.push_back(spring);
            equation.residual = [=, give = 3e-3 * std::sqrt(start / largest)](Reader& read) {
                const Real size = guard->size.residual(read);
                return size - start - give * read(spring);
            };
            piece.equations.push_back(&equation);
        }
    }

    Stiffened(const Stiffened&) = delete;
    Stiffened& operator=(const Stiffened&) = delete;

    ~Stiffened()
    {
        values_.resize(values_.size() - springs_.size());
        columns_.resize(values_.size());
    }

    Piece piece;

private:
    std::vector<int>& columns_;
    std::vector<double>& values_;
    std::deque<Equation> springs_;
};

/// For each guard: whether the walk changed its size, or the equations leave that free. The walk goes back.
std::vector<bool> sizesThatGive(Walk& walk, const std::vector<int>& columns)
{
    const Slopes end = walk.mover().stand().guards;
    walk.goBack();
    const Slopes& start = walk.start().guards;
    const Piece& piece = walk.mover().piece();
    const std::vector<double> move = walk.mover().jacobian().randomFreeMove();
    std::vector<bool> gives;
    auto direction = start.directions().begin();
    for (std::size_t guard = 0; guard < piece.guards.size(); ++guard) {
        double change = 0;
        for (const Unknown unknown : piece.guards[guard]->size.reads)
            change += *direction++ * (columns[unknown] < 0 ? 0 : move[columns[unknown]]);
        gives.push_back(std::abs(change) > 1e-6 || walk.upset().contains(guard) ||
                        std::abs(end.value(guard) / start.value(guard) - 1) > 0.01);
    }
    return gives;
}

void reportMisses(Walk& walk, double aim, Attempt& attempt)
{
    const Piece& piece = walk.mover().piece();
    attempt.isSolved = false;
    for (std::size_t row = 0; row < piece.equations.size(); ++row)
        if (const double miss = std::abs(walk.mover().miss(row)); miss > aim)
            attempt.misses.emplace_back(piece.equations[row], miss);
    for (const std::size_t guard : walk.upset())
        if (walk.hasVanished(guard))
            attempt.misses.emplace_back(&piece.guards[guard]->size, walk.start().guards.value(guard));
}

void settlePiece(const Piece& piece, std::vector<int>& columns, std::vector<double>& values,
                 const Tolerances& tolerances, Effort effort, Attempt& attempt)
{
    Walk plain(piece, columns, values, tolerances);
    plain.go(false);
    if (plain.isCramped()) {
        const Mover::Stand end = plain.mover().stand();
        const bool isPlainSolved = plain.isSolved();
        const bool hasPlainCollapsed = plain.meetsEquations() && !isPlainSolved;
        const std::vector<bool> gives = sizesThatGive(plain, columns);
        // A line that must turn by a right angle has no side to prefer until it is nudged.
        for (const bool isNudged : {false, true}) {
            plain.goBack();
            const Stiffened stiffened(piece, gives, columns, values);
            Walk stiff(stiffened.piece, columns, values, tolerances);
            if (isNudged)
                stiff.startNudged();
            stiff.go(true);
            if (stiff.isSolved() && (!isPlainSolved || stiff.upset().size() < plain.upset().size()))
                return;
            if (!hasPlainCollapsed)
                break;
        }
        // The equations leave no choice, so a size that came out on the other side is what they ask for.
        plain.mover().returnTo(end);
    }
    if (!plain.isSolved() && (effort != Effort::Utmost || !plain.searchAround()))
        reportMisses(plain, tolerances.aim, attempt);
}

bool holdsAlready(const Piece& piece, Reader& reader, double tolerance)
{
    return std::ranges::all_of(piece.equations, [&](const Equation* equation) {
        return std::abs(reader.valueOf(equation->residual)) <= tolerance;
    });
}

} // namespace

Attempt settle(const System& system, std::span<const Equation* const> equations, std::vector<double>& values,
               Effort effort)
{
    const Tolerances tolerances = system.tolerances();
    Partition parts = partition(system, equations, values);
    Reader reader(values);
    Attempt attempt;
    for (const Piece& piece : parts.pieces) {
        if (!attempt.isSolved || holdsAlready(piece, reader, std::min(100 * tolerances.aim, tolerances.enough)))
            continue;
        if (effort == Effort::Nearby)
            attempt.isSolved = Walk(piece, parts.columns, values, tolerances).goNearby();
        else
            settlePiece(piece, parts.columns, values, tolerances, effort, attempt);
    }
    if (parts.hasOpenTies)
        closeTies(system, equations, values);
    return attempt;
}

bool hasManyChanges(const System& system)
{
    Reader reader(system.values());
    std::set<Group> changed;
    for (const Equation* equation : system.equations())
        if (changed.size() <= 2 && std::abs(reader.valueOf(equation->residual)) > system.tolerances().enough)
            changed.insert(equation->group);
    return changed.size() > 2;
}

bool settle(System& system, Effort effort)
{
    std::vector<double> values = system.values();
    const std::vector<const Equation*> equations = system.equations();
    const bool isSnapped = snapRoughTies(system, equations, values);
    bool isSolved = settle(system, equations, values, std::min(effort, Effort::Steady)).isSolved;
    if (!isSolved && effort == Effort::Utmost && (isSnapped || hasManyChanges(system))) {
        values = system.values();
        isSolved = settle(system, equations, values, effort).isSolved;
    }
    if (isSolved)
        system.values() = std::move(values);
    return isSolved;
}

} // namespace scriber::solver
