#include "model/solver/Blame.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>

namespace scriber::solver {
namespace {

using Dependency = Jacobian::Dependency;

/// How many freedoms each group takes, if nothing else has taken them.
std::vector<int> strengthsOfGroups(const System& system, std::span<const Equation* const> equations)
{
    std::vector<int> strengths(system.groupCount());
    for (const Equation* equation : equations)
        if (equation->group != noGroup)
            ++strengths[equation->group];
    for (const Group owner : system.owners())
        if (owner != noGroup)
            --strengths[owner];
    return strengths;
}

/// Puts the equations in such an order that the last row of a dependency is the one to blame.
void sortByBlame(std::vector<const Equation*>& equations, std::vector<Dependency>& dependencies,
                 std::vector<int> strengths)
{
    for (const Equation* equation : equations)
        if (equation->kind == Equation::Kind::Implied)
            --strengths[equation->group];
    const std::vector<const Equation*> stated = equations;
    std::vector<int> order(stated.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int row) {
        const Equation& equation = *stated[row];
        if (equation.group == noGroup)
            return std::tuple(std::numeric_limits<int>::min(), noGroup, row);
        return std::tuple(equation.kind == Equation::Kind::Implied ? 1 : -strengths[equation.group], equation.group,
                          row);
    });
    std::vector<int> places(order.size());
    for (int place = 0; place < std::ssize(order); ++place) {
        places[order[place]] = place;
        equations[place] = stated[order[place]];
    }
    for (Dependency& dependency : dependencies)
        for (const auto& [row, weight] : std::exchange(dependency, {}))
            dependency[places[row]] = weight;
}

/// Takes a row out of a dependency, by means of another that has it.
void cancelRow(Dependency& dependency, int row, const Dependency& other)
{
    const double factor = dependency.at(row) / other.at(row);
    for (const auto& [each, weight] : other)
        dependency[each] -= factor * weight;
    dependency.erase(row);
    dropNoise(dependency);
}

/// Combines the dependencies until each has a last row of its own, by which they are returned.
std::map<int, Dependency> byLastRow(std::vector<Dependency> dependencies)
{
    std::map<int, Dependency> reduced;
    for (Dependency& dependency : dependencies) {
        while (!dependency.empty()) {
            const auto [place, isNew] = reduced.try_emplace(dependency.rbegin()->first);
            // Keeping the shorter one keeps later reductions short.
            if (isNew || dependency.size() < place->second.size())
                std::swap(dependency, place->second);
            if (!isNew)
                cancelRow(dependency, place->first, place->second);
        }
    }
    return reduced;
}

/// Dependencies, from which rows can be struck. Each row that is struck uses up one of them.
class Slack {
public:
    void add(Dependency dependency)
    {
        for (const auto& [row, weight] : dependency)
            users_[row].insert(dependencies_.size());
        dependencies_.push_back(std::move(dependency));
    }

    /// How many `strike` would use up.
    [[nodiscard]] int rankOf(const std::vector<int>& rows) const
    {
        std::map<std::size_t, Dependency> parts;
        for (const int row : rows)
            if (const auto users = users_.find(row); users != users_.end())
                for (const std::size_t user : users->second)
                    parts[user][row] = dependencies_[user].at(row);
        std::vector<Dependency> all;
        all.reserve(parts.size());
        for (auto& [user, part] : parts)
            all.push_back(std::move(part));
        return int(byLastRow(std::move(all)).size());
    }

    void strike(int row)
    {
        const std::set<std::size_t> users = users_[row];
        if (users.empty())
            return;
        const std::size_t spent = *std::ranges::min_element(users, {}, [&](std::size_t user) {
            return double(dependencies_[user].size()) / std::abs(dependencies_[user].at(row));
        });
        const Dependency means = take(spent);
        for (const std::size_t user : users) {
            if (user == spent)
                continue;
            Dependency rest = take(user);
            cancelRow(rest, row, means);
            add(std::move(rest));
        }
    }

private:
    Dependency take(std::size_t place)
    {
        for (const auto& [row, weight] : dependencies_[place])
            users_[row].erase(place);
        return std::exchange(dependencies_[place], {});
    }

    std::vector<Dependency> dependencies_;
    /// For each row, the places of the dependencies that have it.
    std::map<int, std::set<std::size_t>> users_;
};

/// Strikes each group that the slack can wholly stand in for, the one most to blame first. `left` is how many rows
/// each group must lose for that.
void addWholeGroups(Slack& slack, std::span<const Equation* const> equations, const std::vector<int>& left,
                    std::vector<Group>& needless)
{
    std::vector<std::vector<int>> rowsOf(left.size());
    for (int row = 0; row < std::ssize(equations); ++row)
        if (equations[row]->group != noGroup)
            rowsOf[equations[row]->group].push_back(row);
    for (int row = int(equations.size()) - 1; row >= 0 && equations[row]->group != noGroup; --row) {
        const Group group = equations[row]->group;
        if (row != rowsOf[group].front() || left[group] <= 0 || slack.rankOf(rowsOf[group]) < left[group])
            continue;
        for (const int each : rowsOf[group])
            slack.strike(each);
        needless.push_back(group);
    }
}

} // namespace

std::vector<Group> needlessGroups(const System& system, std::vector<Dependency> dependencies)
{
    if (dependencies.empty())
        return {};
    std::vector<const Equation*> equations = system.equations();
    std::vector<int> left = strengthsOfGroups(system, equations);
    sortByBlame(equations, dependencies, left);
    std::map<int, Dependency> reduced = byLastRow(std::move(dependencies));
    std::vector<Group> needless;
    for (const auto& [row, dependency] : reduced)
        if (const Group group = equations[row]->group; group != noGroup && --left[group] == 0)
            needless.push_back(group);
    std::ranges::sort(needless);

    // Where the blame fell on parts of several groups, one whole group may be able to bear it instead.
    std::vector<int> spent;
    for (const auto& [row, dependency] : reduced) {
        const Group group = equations[row]->group;
        if (group == noGroup || equations[row]->kind == Equation::Kind::Implied ||
            std::ranges::binary_search(needless, group))
            spent.push_back(row);
        else
            ++left[group];
    }
    if (spent.size() == reduced.size())
        return needless;
    Slack slack;
    for (auto& [row, dependency] : reduced)
        slack.add(std::move(dependency));
    for (const auto row : spent | std::views::reverse)
        slack.strike(row);
    addWholeGroups(slack, equations, left, needless);
    std::ranges::sort(needless);
    return needless;
}

void dropNoise(Dependency& dependency)
{
    double heaviest = 0;
    for (const auto& [row, weight] : dependency)
        heaviest = std::max(heaviest, std::abs(weight));
    std::erase_if(dependency,
                  [&](const auto& entry) { return std::abs(entry.second) <= std::max(1e-6 * heaviest, 1e-9); });
    for (auto& [row, weight] : dependency)
        weight /= heaviest;
}

} // namespace scriber::solver
