#include "tests/bench/SolverMeasures.h"

#include "model/figure/Drag.h"
#include "model/figure/Solving.h"
#include "tests/bench/SlvsPeer.h"
#include "tests/bench/Timing.h"

#include <ctime>
#include <map>
#include <random>

namespace scriber::bench {
namespace {

using figure::ConstraintKind;

/// Lines and arcs in turn, each tangent to the next, in a row of loops. The arcs' angles are free.
figure::Figure tangentChain(int count)
{
    figure::Figure chain;
    figure::Vec2 at(0, 0);
    double heading = 0;
    const auto left = [&] { return figure::Vec2(-std::sin(heading), std::cos(heading)); };
    for (int each = 0; each < count; ++each) {
        const figure::Vec2 start = at;
        if (each % 2 == 0) {
            const double length = each % 8 == 0 ? 50 : 20;
            at += length * figure::Vec2(std::cos(heading), std::sin(heading));
            chain.entities.push_back(figure::line(start, at));
            chain.constraints.push_back({ConstraintKind::Length, {{each}}, length});
        } else {
            const figure::Vec2 center = start + 5 * left();
            heading += std::acos(0.0);
            at = center - 5 * left();
            chain.entities.push_back(figure::arc(center, start, at));
            chain.constraints.push_back({ConstraintKind::Radius, {{each}}, 5});
        }
        const figure::Ref before = each == 0 ? figure::origin : figure::Ref{each - 1, endOf(chain.entities[each - 1])};
        chain.constraints.push_back({ConstraintKind::Coincident, {before, {each, startOf(chain.entities[each])}}});
        if (each > 0)
            chain.constraints.push_back({ConstraintKind::Tangent, {{each - 1}, {each}}});
    }
    return chain;
}

/// Lines in squares, joined at their ends. In a lattice each has its length, so the squares can shear. In a grid each
/// is horizontal or vertical, and every row and column but the last has its size.
template <bool isGrid>
figure::Figure lineSquares(int count)
{
    figure::Figure lattice;
    const int cells = int(std::ceil(std::sqrt(count / 2.0 + 0.25) - 0.5));
    std::map<std::pair<int, int>, figure::Ref> nodes{{{0, 0}, figure::origin}};
    const auto addLine = [&](int x, int y, bool isLevel) {
        const int added = int(lattice.entities.size());
        const std::array ends{std::pair(x, y), isLevel ? std::pair(x + 1, y) : std::pair(x, y + 1)};
        lattice.entities.push_back(figure::line({10 * x, 10 * y}, {10 * ends[1].first, 10 * ends[1].second}));
        if (isGrid)
            lattice.constraints.push_back({isLevel ? ConstraintKind::Horizontal : ConstraintKind::Vertical, {{added}}});
        for (const int end : {0, 1})
            if (const auto [node, isNew] = nodes.try_emplace(ends[end], figure::Ref{added, end}); !isNew)
                lattice.constraints.push_back({ConstraintKind::Coincident, {node->second, {added, end}}});
        if (!isGrid || ((isLevel ? y : x) == 0 && std::max(x, y) < cells - 1))
            lattice.constraints.push_back({ConstraintKind::Length, {{added}}, 10});
    };
    for (int across = 0; across <= cells; ++across) {
        for (int along = 0; along < cells; ++along) {
            addLine(along, across, true);
            addLine(across, along, false);
        }
    }
    return lattice;
}

figure::Figure roughlyDrawn(figure::Figure exact)
{
    std::mt19937 random(1);
    for (figure::Entity& entity : exact.entities)
        for (figure::Vec2& each : entity.points)
            for (const int axis : {0, 1})
                each[axis] += 0.4 * (double(random()) / std::mt19937::max() - 0.5);
    return exact;
}

/// Other programs on the machine disturb this far less than they do the clock.
template <class Work>
double processorSecondsFor(const Work& work)
{
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) + 1e-9 * double(time.tv_nsec);
    };
    const double start = now();
    work();
    return now() - start;
}

QJsonObject sketchTimes(const std::vector<double>& seconds)
{
    QJsonObject row{{"scriber", 1e3 * seconds[0]}};
    if (seconds.size() > 1) {
        row["libslvs"] = 1e3 * seconds[1];
        row["times_faster"] = seconds[1] / seconds[0];
    }
    return row;
}

Result<> measureSketch(const QString& name, const figure::Figure& rough, QJsonObject& report)
{
    const figure::Solution solved = figure::solve(rough);
    // The peer refuses over 2,048 equations, and needs many seconds near that.
    const bool hasPeer = rough.entities.size() < 600;
    SlvsSketch peer(rough);
    if (solved.fault || !solved.needless.empty() || (hasPeer && peer.solve() != solved.freedoms))
        return failure(QStringLiteral("The solvers disagree on %1.").arg(name));
    const auto timesOf = [&](std::vector<std::function<double()>> contenders) {
        contenders.resize(hasPeer ? 2 : 1);
        return sketchTimes(medians(hasPeer ? 3 : 5, contenders));
    };

    report[name + "_solve_ms"] = timesOf({[&] { return processorSecondsFor([&] { return figure::solve(rough); }); },
                                          [&] {
                                              SlvsSketch fresh(rough);
                                              return processorSecondsFor([&] { fresh.solve(); });
                                          }});

    const figure::Ref held{int(rough.entities.size()) - 1, endOf(rough.entities.back())};
    figure::Vec2 pointer = solved.figure.position(held);
    figure::Drag drag(solved.figure, {held}, pointer);
    report[name + "_drag_ms"] = timesOf({[&] {
                                             pointer += figure::Vec2(0.5, 0.3);
                                             return processorSecondsFor([&] { drag.moveTo(pointer); });
                                         },
                                         [&] {
                                             peer.drag(held, pointer);
                                             return processorSecondsFor([&] { peer.solve(); });
                                         }});
    if ((drag.figure().position(held) - pointer).norm() > 1e-4)
        return failure(QStringLiteral("The drag in %1 falls short.").arg(name));
    return {};
}

} // namespace

Result<> measureSolver(QJsonObject& report)
{
    for (const auto& [name, generate] : {std::pair("chain", &tangentChain), std::pair("lattice", &lineSquares<false>),
                                         std::pair("grid", &lineSquares<true>)}) {
        for (const int count : {50, 200, 500, 2000, 20'000})
            if (Result<> measured =
                    measureSketch(QStringLiteral("%1_%2").arg(name).arg(count), roughlyDrawn(generate(count)), report);
                !measured)
                return measured;

        const figure::Figure few = roughlyDrawn(generate(200));
        const figure::Figure many = roughlyDrawn(generate(2000));
        const std::vector<double> seconds =
            medians(21, {[&] { return processorSecondsFor([&] { return figure::solve(many); }); },
                         [&] { return processorSecondsFor([&] { return figure::solve(few); }); }});
        report[QStringLiteral("%1_growth").arg(name)] = QJsonObject{{"times_as_long", seconds[0] / seconds[1]}};
    }
    return {};
}

} // namespace scriber::bench
