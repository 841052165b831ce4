#include "model/solver/Conflict.h"

#include "model/solver/Dependence.h"
#include "model/solver/Settling.h"

#include <algorithm>
#include <utility>

namespace scriber::solver {
namespace {

class ConflictSearch {
public:
    explicit ConflictSearch(const System& system)
        : system_(system), equationsOf_(system.groupCount()), readersOf_(system.values().size())
    {
        for (const Equation* equation : system.equations()) {
            (equation->group == noGroup ? permanent_ : equationsOf_[equation->group]).push_back(equation);
            addReader(*equation);
        }
        for (const Guard& guard : system.guards())
            addReader(guard.size);
    }

    std::vector<Group> evident()
    {
        const std::vector<const Equation*> equations = system_.equations();
        Reader reader(system_.values());
        Misses misses;
        double worst = 0;
        for (const Equation* equation : equations)
            worst = std::max(worst, misses.emplace_back(equation, std::abs(reader.valueOf(equation->residual))).second);

        // What is at odds to first order may still give way, unless its neighbours hold it.
        std::vector<Group> atOdds;
        for (const int row : Dependence(system_, equations).rowsAtOdds()) {
            if (equations[row]->group != noGroup)
                atOdds.push_back(equations[row]->group);
            if (equations[row]->kind != Equation::Kind::Tie)
                misses[row].second = std::max(misses[row].second, worst / 2);
        }
        std::ranges::sort(atOdds);
        atOdds.erase(std::ranges::unique(atOdds).begin(), atOdds.end());
        std::vector<Group> around = suspectsAround(std::move(misses));
        std::erase_if(around, [&](Group group) { return std::ranges::binary_search(atOdds, group); });
        constexpr std::size_t mostAround = 128;
        around.resize(std::min(around.size(), mostAround));
        return firstThatFail(atOdds, around);
    }

    std::vector<Group> anywhere()
    {
        std::vector<double> values = system_.values();
        const std::vector<Group> suspects = suspectsAround(settle(system_, system_.equations(), values).misses);
        const std::vector<Group> parties = firstThatFail({}, suspects);
        return parties.empty() ? suspects : parties;
    }

    /// The likeliest come first.
    std::vector<Group> least(std::vector<Group> parties)
    {
        // Drops runs of suspects that the conflict can do without, the least likely first, down to runs of one.
        work_ = 0;
        for (std::size_t run = parties.size() / 2; run > 0; run /= 2) {
            for (std::size_t end = parties.size(); end > 0 && work_ < mostWork; end -= std::min(run, end)) {
                std::vector<Group> others = parties;
                others.erase(others.begin() + std::ptrdiff_t(end - std::min(run, end)),
                             others.begin() + std::ptrdiff_t(end));
                if (!canHold(others))
                    parties = std::move(others);
            }
        }
        std::ranges::sort(parties);
        return parties;
    }

private:
    using Misses = decltype(Attempt::misses);

    /// In equations tried, so that the answer does not depend on the machine.
    static constexpr std::size_t mostWork = 200'000;

    void addReader(const Equation& equation)
    {
        for (const Unknown unknown : equation.reads)
            if (!system_.isConstant(unknown))
                readersOf_[unknown].push_back(&equation);
    }

    /// Adds ever more of the suspects to the parties, until they cannot hold. Empty if all of them can.
    std::vector<Group> firstThatFail(std::vector<Group> parties, const std::vector<Group>& suspects)
    {
        for (std::size_t count = 0; canHold(parties);) {
            if (count == suspects.size())
                return {};
            const std::size_t before =
                std::exchange(count, std::min(std::max<std::size_t>(2 * count, 1), suspects.size()));
            parties.insert(parties.end(), suspects.begin() + std::ptrdiff_t(before),
                           suspects.begin() + std::ptrdiff_t(count));
        }
        return parties;
    }

    /// Those that miss most come first, and then their neighbours, ring by ring.
    [[nodiscard]] std::vector<Group> suspectsAround(Misses misses) const
    {
        std::ranges::stable_sort(misses, std::greater(), &Misses::value_type::second);
        std::vector<const Equation*> queue;
        for (const auto& [equation, miss] : misses)
            if (miss >= 1e-3 * misses.front().second)
                queue.push_back(equation);
        std::vector<Group> suspects;
        std::vector<bool> isSuspect(equationsOf_.size());
        std::vector<bool> isReached(readersOf_.size());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Equation& equation = *queue[next];
            if (equation.group != noGroup && !isSuspect[equation.group]) {
                isSuspect[equation.group] = true;
                suspects.push_back(equation.group);
            }
            for (const Unknown unknown : equation.reads) {
                if (!isReached[unknown])
                    queue.insert(queue.end(), readersOf_[unknown].begin(), readersOf_[unknown].end());
                isReached[unknown] = true;
            }
        }
        return suspects;
    }

    bool canHold(const std::vector<Group>& groups)
    {
        std::vector<const Equation*> equations = permanent_;
        for (const Group group : groups)
            equations.insert(equations.end(), equationsOf_[group].begin(), equationsOf_[group].end());
        work_ += equations.size() - permanent_.size();
        std::vector<double> values = system_.values();
        return settle(system_, equations, values).isSolved;
    }

    const System& system_;
    std::vector<const Equation*> permanent_;
    std::vector<std::vector<const Equation*>> equationsOf_;
    std::vector<std::vector<const Equation*>> readersOf_;
    std::size_t work_ = 0;
};

} // namespace

std::vector<Group> evidentConflict(const System& system)
{
    return hasManyChanges(system) ? std::vector<Group>() : ConflictSearch(system).evident();
}

std::vector<Group> leastConflict(const System& system, std::vector<Group> suspects)
{
    ConflictSearch search(system);
    return search.least(suspects.empty() ? search.anywhere() : std::move(suspects));
}

} // namespace scriber::solver
