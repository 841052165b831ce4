#include "model/figure/Drag.h"
#include "model/figure/Solving.h"
#include "tests/support/Check.h"
#include "tests/support/FigureTruth.h"
#include "tests/support/RandomFigure.h"

#include <random>

namespace scriber::figure {

class RandomFiguresTest : public QObject {
    Q_OBJECT

    static void seeds()
    {
        QTest::addColumn<unsigned>("seed");
        const unsigned first = qEnvironmentVariableIntValue("SCRIBER_SEED");
        for (unsigned seed = first; seed < first + 50; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    /// The turn of each line, and the side of each point that is dimensioned from a line or is the centre of a tangent.
    static bool hasFlipped(const Figure& before, const Figure& after)
    {
        const auto span = [](const Figure& figure, int line) -> Vec2 {
            return figure.position({line, 1}) - figure.position({line, 0});
        };
        for (int each = 0; each < std::ssize(before.entities); ++each)
            if (before.entities[each].kind == EntityKind::Line && span(before, each).dot(span(after, each)) <= 0)
                return true;
        return std::ranges::any_of(before.constraints, [&](const Constraint& constraint) {
            const bool isTangent = constraint.kind == ConstraintKind::Tangent;
            const Ref line = isTangent ? constraint.operands.front() : constraint.operands.back();
            const Ref other = isTangent ? constraint.operands.back() : constraint.operands.front();
            const auto side = [&](const Figure& figure) {
                return crossOf(span(figure, line.entity), figure.position(other) - figure.position(line));
            };
            return (isTangent || constraint.kind == ConstraintKind::Distance) && !before.isPoint(line) &&
                   before.entity(line).kind == EntityKind::Line && side(before) * side(after) < 0;
        });
    }

private slots:
    void aSolvedFigureStaysAndHasTheFreedomsOfADenseSvd_data() { seeds(); }
    void aSolvedFigureStaysAndHasTheFreedomsOfADenseSvd()
    {
        QFETCH(unsigned, seed);
        const Figure figure = randomFigure(seed);
        const Solution solved = solve(figure);
        QVERIFY(!solved.fault);
        for (std::size_t each = 0; each < figure.entities.size(); ++each)
            QVERIFY((solved.figure.entities[each].points[0] - figure.entities[each].points[0]).norm() < 1e-9);
        QVERIFY(solve(solved.figure).figure == solved.figure);

        const TrueMobility truth = trueMobility(figure);
        if (!truth.isClear)
            return;
        QCOMPARE(solved.freedoms, truth.freedoms);
        for (std::size_t each = 0; each < figure.entities.size(); ++each)
            QCOMPARE(solved.mobility[each].isFree, bool(truth.isFree[each]));

        Figure lean = figure;
        for (int gone = 0; const int needless : solved.needless)
            lean.constraints.erase(lean.constraints.begin() + needless - gone++);
        const Solution again = solve(lean);
        QCOMPARE(again.freedoms, truth.freedoms);
        QVERIFY(again.needless.empty());
    }

    void aDisturbedFigureIsSolved_data() { seeds(); }
    void aDisturbedFigureIsSolved()
    {
        QFETCH(unsigned, seed);
        const Figure figure = solve(randomFigure(seed)).figure;
        const Solution solved = solve(disturbed(figure, seed, 0.5));
        QVERIFY(!solved.fault);
        CHECK_NEAR(worstTrueMiss(solved.figure, figure), 0.0, 1e-6);
        QVERIFY(!hasFlipped(figure, solved.figure));
    }

    void changedDimensionsFlipNothing_data()
    {
        seeds();
        for (const unsigned seed : {371, 602, 1776})
            QTest::addRow("a dead end on the way, %u", seed) << seed;
    }
    void changedDimensionsFlipNothing()
    {
        QFETCH(unsigned, seed);
        const Figure before = solve(randomFigure(seed)).figure;
        // The widest change in which the figure as it was built keeps its own sides.
        Figure goal;
        for (double morph = 0.2;; morph /= 2) {
            goal = solve(randomFigure(seed, morph)).figure;
            if (std::ranges::equal(goal.constraints, before.constraints, {}, &Constraint::side, &Constraint::side))
                break;
        }
        Figure changed = before;
        changed.constraints = goal.constraints;
        const Solution solved = solve(changed);
        QVERIFY(!solved.fault);
        CHECK_NEAR(worstTrueMiss(solved.figure, before), 0.0, 1e-6);
        QVERIFY(!hasFlipped(before, solved.figure));
    }

    void aConflictHasNoPartyToSpare_data() { seeds(); }
    void aConflictHasNoPartyToSpare()
    {
        QFETCH(unsigned, seed);
        Figure figure = solve(randomFigure(seed)).figure;
        Constraint contrary = figure.constraints.back();
        if (!isDimension(contrary.kind))
            return;
        contrary.value += 3;
        figure.constraints.push_back(contrary);
        const Solution refused = solve(figure);
        QVERIFY(refused.fault && refused.figure == figure);
        const std::vector<int> parties = refused.fault->constraints;
        QCOMPARE(parties.back(), int(figure.constraints.size()) - 1);
        for (int spared = -1; spared < std::ssize(parties); ++spared) {
            Figure some{figure.entities, {}};
            for (int each = 0; each < std::ssize(parties); ++each)
                if (each != spared)
                    some.constraints.push_back(figure.constraints[parties[each]]);
            QCOMPARE(solve(some).fault.has_value(), spared < 0);
        }
    }

    void everyStepOfADragHolds_data() { seeds(); }
    void everyStepOfADragHolds()
    {
        QFETCH(unsigned, seed);
        const Figure figure = solve(randomFigure(seed)).figure;
        const Ref held{int(seed % figure.entities.size()), 0};
        Drag drag(figure, {held}, figure.position(held));
        for (int step = 1; step <= 5; ++step) {
            const Vec2 pointer = figure.position(held) + step * Vec2(std::cos(seed), std::sin(seed));
            const double gap = (drag.figure().position(held) - pointer).norm();
            QVERIFY((drag.moveTo(pointer).position(held) - pointer).norm() <= gap);
            CHECK_NEAR(worstTrueMiss(drag.figure(), figure), 0.0, 1e-6);
        }
    }

    void trianglesKeepTheirSidesThroughLargeEdits()
    {
        using enum ConstraintKind;
        std::mt19937 random(1);
        const auto share = [&] { return double(random()) / std::mt19937::max(); };
        Figure figure = closedOutline({{0, 0}, {40, 0}, {20, 15}});
        add(figure, Coincident, {{0, 0}, origin});
        add(figure, Horizontal, {{0}});
        const int first = add(figure, Length, {{0}}, 1);
        add(figure, Length, {{1}}, 1);
        add(figure, Length, {{2}}, 1);
        for (int edit = 0; edit < 1000; ++edit) {
            const double base = std::pow(10, 3 * share());
            const double reach = std::pow(10, 3 * share());
            const double angle = 0.01 + 3.12 * share();
            const Vec2 apex = reach * Vec2(std::cos(angle), std::sin(angle));
            figure.constraints[first].value = base;
            figure.constraints[first + 1].value = (apex - Vec2(base, 0)).norm();
            figure.constraints[first + 2].value = reach;
            figure = solve(figure).figure;
            CHECK_NEAR((figure.position({1, 1}) - apex).norm(), 0.0, 1e-5);
        }
    }
};

SCRIBER_TEST(RandomFiguresTest, QCoreApplication)

} // namespace scriber::figure

#include "RandomFiguresTest.moc"
