#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace scriber::bench {

template <class Work>
double secondsFor(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double medianOf(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Runs the contenders in turn, so that each meets the same moods of the machine, and gives each one's median. A
/// contender returns its own time.
inline std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& contenders)
{
    std::vector<std::vector<double>> times(contenders.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t each = 0; each < contenders.size(); ++each)
            times[each].push_back(contenders[each]());
    std::vector<double> middle(times.size());
    std::ranges::transform(times, middle.begin(), medianOf);
    return middle;
}

} // namespace scriber::bench
