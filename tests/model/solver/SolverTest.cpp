#include "model/solver/Analysis.h"
#include "model/solver/Conflict.h"
#include "model/solver/Pull.h"
#include "model/solver/Settling.h"
#include "tests/support/Check.h"

namespace scriber::solver {

class SolverTest : public QObject {
    Q_OBJECT

    static void requireGap(System& system, Group group, Unknown from, Unknown to, double gap)
    {
        system.require(group, [=](Reader& read) { return read(to) - read(from) - gap; });
    }

private slots:
    void gradientsAreExact()
    {
        const std::vector values{0.7, -1.3};
        Reader reader(values);
        std::array<double, 2> gradient{};
        reader.differentiate(
            [](Reader& read) {
                const Real x = read(0);
                const Real y = read(1);
                return sin(x) * cos(y) - x / y + hypot(x, -y) + atan2(y, x);
            },
            gradient);
        const double square = 0.7 * 0.7 + 1.3 * 1.3;
        CHECK_NEAR(gradient[0], std::cos(0.7) * std::cos(1.3) + 1 / 1.3 + 0.7 / std::sqrt(square) + 1.3 / square,
                   1e-14);
        CHECK_NEAR(gradient[1], std::sin(0.7) * std::sin(1.3) + 0.7 / 1.69 - 1.3 / std::sqrt(square) + 0.7 / square,
                   1e-14);
    }

    void theStepIsTheLeastWhetherOrNotUnknownsAreMerged()
    {
        System system(10);
        for (const double value : {0, 0, 0, 5})
            system.addUnknown(value);
        system.tie(0, 0, 1);
        requireGap(system, 1, 1, 2, 3);
        QVERIFY(settle(system));
        CHECK_NEAR(system.values()[0], -1.0, 1e-12);
        CHECK_NEAR(system.values()[2], 2.0, 1e-12);
        QCOMPARE(system.values()[3], 5.0);
        QCOMPARE(analyse(system).freedoms, 2);
    }

    void aLongLoopIsNeedlessOrInConflictAsAWhole()
    {
        constexpr int count = 100;
        for (const double total : {count, count + 1}) {
            System system(count);
            system.addConstant(0);
            for (int each = 0; each < count; ++each)
                requireGap(system, each, each, system.addUnknown(0), 1);
            requireGap(system, count, 0, system.addUnknown(0), 7);
            requireGap(system, count + 1, 0, count, total);
            const std::vector<double> before = system.values();
            QCOMPARE(settle(system), total == count);
            if (total == count) {
                QCOMPARE(analyse(system).needless, std::vector({count + 1}));
                continue;
            }
            QCOMPARE(system.values(), before);
            const std::vector<Group> parties = leastConflict(system, {});
            QCOMPARE(int(parties.size()), count + 1);
            QCOMPARE(std::ranges::count(parties, count), 0);
        }
    }

    void aFourBarLinkageStaysClosedAndOnItsBranch()
    {
        // The angles of a crank of 10, a coupler of 40 and a rocker of 30, on a ground of 40.
        constexpr double lever = 40;
        System system(lever);
        for (const double angle : {0.0, 0.8, 1.7})
            system.addUnknown(angle * lever);
        const auto closure = [](Reader& read, Real (*part)(const Real&)) {
            return 10 * part(read(0) / lever) + 40 * part(read(1) / lever) - 30 * part(read(2) / lever);
        };
        system.require(0, [=](Reader& read) { return closure(read, cos) - 40; });
        system.require(0, [=](Reader& read) { return closure(read, sin); });
        QVERIFY(settle(system));
        QCOMPARE(analyse(system).freedoms, 1);
        Pull pull(system, {0});
        for (const double crank : {1.0, 4.0, 6.0, -2.0}) {
            pull.toward(std::array{crank * lever});
            CHECK_NEAR(system.values()[0] / lever, crank, 1e-8);
            const double rocker = system.values()[2] / lever;
            CHECK_NEAR(std::hypot(40 + 30 * std::cos(rocker) - 10 * std::cos(crank),
                                  30 * std::sin(rocker) - 10 * std::sin(crank)),
                       40.0, 1e-7);
            QVERIFY(std::sin(rocker) > 0);
        }
    }
};

SCRIBER_TEST(SolverTest, QCoreApplication)

} // namespace scriber::solver

#include "SolverTest.moc"
