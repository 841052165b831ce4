#include "model/inspect/Clearances.h"

#include "model/inspect/Clashes.h"
#include "tests/support/Modeller.h"
#include "tests/support/Programs.h"

#include <csignal>
#include <map>
#include <random>

using namespace scriber;

namespace {

std::vector<Clearance> clearancesIn(TestEditor& editor, double gap, const PairScope& scope = {})
{
    return await<std::vector<Clearance>>([&](const auto& done) { findClearances(editor.workspace, scope, gap, done); })
        .value();
}

/// More placements of a part.
std::vector<ObjectId> placeCopies(TestEditor& editor, ObjectId part, const std::vector<Transform>& placements)
{
    std::vector<ObjectId> ids;
    editor.workspace.edit("Copies", [&](Document& document) {
        const DefinitionId definition = document.object(part).definition;
        for (const Transform& placement : placements)
            ids.push_back(document.add({.name = "Copy", .placement = placement}, definition));
        document.remove(part);
    });
    return ids;
}

Result<std::vector<Clash>> checkClashes(TestEditor& editor, const OnFound<Clash>& onFound = {})
{
    return await<std::vector<Clash>>([&](const auto& done) { findClashes(editor.workspace, {}, done, onFound); });
}

Transform turnedAt(const Vec3& place, double angle)
{
    return Transform(Eigen::Translation3d(place) * Eigen::AngleAxisd(angle, Vec3::UnitZ()));
}

/// Its shank is 4 across, and runs from -10 to 10 along Z. Its head is 10 square, from 6 to 10.
ObjectId squareHeadedBolt(Modeller& m)
{
    m.workspace.edit("Clear", [&](Document& document) { document.remove(m.part); });
    const ObjectId bolt = m.create("cylinder", {{"diameter", 4}, {"height", 20}});
    const ObjectId head = m.box("Head", {10, 10, 4}, {0, 0, 8});
    if (!m.combine("union", {bolt, head}))
        qFatal("The bolt could not be made.");
    return bolt;
}

} // namespace

class ClearancesTest : public QObject {
    Q_OBJECT

private slots:
    void ballsAgreeWithAllPairsOfTheirCentres()
    {
        TestEditor editor;
        std::mt19937 random(17);
        std::uniform_real_distribution<double> within(0, 40);
        std::vector<Transform> placements;
        for (int index = 0; index < 30; ++index) {
            const Vec3 place{within(random), within(random), within(random)};
            const double scale = index % 4 == 0 ? 1.5 : 1;
            placements.emplace_back(Eigen::Translation3d(place + Vec3(1e6, 0, 0)) *
                                    Eigen::AngleAxisd(within(random), place.normalized()) *
                                    Eigen::Scaling(index % 3 == 0 ? -scale : scale, scale, scale));
        }
        const auto ids = placeCopies(editor, editor.create("sphere", {{"diameter", 8}}), placements);
        constexpr double gap = 2.5;
        std::map<std::pair<std::size_t, std::size_t>, double> wanted;
        for (std::size_t a = 0; a < ids.size(); ++a)
            for (std::size_t b = a + 1; b < ids.size(); ++b) {
                const double radii = 4 * (placements[a].linear().col(0).norm() + placements[b].linear().col(0).norm());
                if (const double apart = (placements[a].translation() - placements[b].translation()).norm() - radii;
                    apart < gap)
                    wanted[{a, b}] = std::max(apart, 0.0);
            }
        const std::vector<Clearance> found = clearancesIn(editor, gap);
        QVERIFY(wanted.size() > 15);
        QCOMPARE(found.size(), wanted.size());
        double last = 0;
        const auto numberOf = [&](const Item& item) {
            return std::size_t(std::ranges::find(ids, item.object) - ids.begin());
        };
        for (const auto& [a, b, near] : found) {
            CHECK_NEAR(near.value().distance, wanted.at({numberOf(a), numberOf(b)}), 1e-6);
            CHECK_NEAR((near->to - near->from).norm(), near->distance, 1e-6);
            QVERIFY(near->from.x() > 9e5 && std::exchange(last, near->distance) <= near->distance);
        }
    }

    void aGapFinerThanTheMeshesIsFoundAndAnExactOneIsNot()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 20}}));
        m.create("cylinder", {{"diameter", 19.996}}, {.rotation = Vec3(0, 0, 17)});
        CHECK_NEAR(clearancesIn(m, 0.003).at(0).gap->distance, 0.002, 1e-7);
        QCOMPARE(clearancesIn(m, 0.002).size(), 0U);
        CHECK_FAILS(await<std::vector<Clearance>>([&](const auto& done) { findClearances(m.workspace, {}, 0, done); }),
                    "more than 0");
    }

    void aBuriedPartAndAMeshCount()
    {
        Modeller m;
        m.box("Buried", {2, 2, 2});
        QVERIFY(createMesh(m.workspace, {{15, 10, 5.25}, {16, 10, 9}, {17, 11, 9}}, {{0, 1, 2}}, {}));
        const std::vector<Clearance> found = clearancesIn(m, 1);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].gap->distance, 0.0);
        CHECK_NEAR(found[1].gap->to, Vec3(15, 10, 5.25), 1e-6);
        CHECK_NEAR(found[1].gap->distance, 0.25, 1e-9);
    }

    void pairsWithinAChosenGroupAreLeftOutOfBoth()
    {
        TestEditor editor;
        std::vector<ObjectId> row;
        for (const double x : {0, 9, 18, 27})
            row.push_back(editor.box("Link", {10, 10, 10}, {x, 0, 0}));
        const ObjectId inner = createGroup(editor.workspace, {row[0], row[1]}, {}).value();
        const ObjectId outer = createGroup(editor.workspace, {inner, row[2]}, {}).value();
        for (const auto& [ignored, left] : std::vector<std::pair<std::vector<ObjectId>, std::size_t>>{
                 {{}, 3}, {{inner}, 2}, {{outer}, 1}, {{inner, outer}, 1}}) {
            const PairScope scope{.ignoredWithin = ignored};
            QCOMPARE(clearancesIn(editor, 1, scope).size(), left);
            const auto clashes =
                await<std::vector<Clash>>([&](const auto& done) { findClashes(editor.workspace, scope, done); });
            QCOMPARE(clashes.value().size(), left);
        }
    }

    void turnsOfARoundStretchShareOneAnswerAndOtherTurnsDoNot()
    {
        for (const bool boltsComeFirst : {false, true}) {
            Modeller m;
            const auto blocks = [&] {
                // One cuts 1 into the shank, far below the head. One lies under the head's corner alone, at 45 degrees.
                std::vector<Transform> places;
                for (int bolt = 0; bolt < 8; ++bolt)
                    for (const Vec3& place : {Vec3(4, 0, -5), Vec3(9, 0, 8)})
                        places.emplace_back(turnedAt({50.0 * bolt, 0, 0}, 0.7 * bolt) * Eigen::Translation3d(place));
                return placeCopies(m, m.box("Block", {6, 6, 6}), places);
            };
            std::vector<Transform> turns;
            turns.reserve(8);
            for (int bolt = 0; bolt < 8; ++bolt)
                turns.push_back(turnedAt({50.0 * bolt, 0, 0}, 0.7 * bolt + radians(45) * bolt));
            const ObjectId model = squareHeadedBolt(m);
            if (!boltsComeFirst)
                blocks();
            placeCopies(m, model, turns);
            if (boltsComeFirst)
                blocks();

            int answers = 0;
            const std::vector<Clash> clashes = checkClashes(m, [&](const auto&) { ++answers; }).value();
            QCOMPARE(clashes.size(), 12U);
            QCOMPARE(answers, 5); // One for all the shanks, and one for each corner.
            const double segment = 6 * (4 * std::acos(0.5) - std::numbers::sqrt3);
            const double corner = 4 * std::pow(5 * std::numbers::sqrt2 - 6, 2);
            for (const Clash& clash : clashes) {
                const bool isShank = &clash < &clashes[8];
                CHECK_NEAR(clash.volume.value(), isShank ? segment : corner, 1e-6);
                const Transform block = m.workspace.scene().partOf(boltsComeFirst ? clash.b : clash.a).world;
                Box3 corners;
                for (const Vec3& vertex : clash.overlap.body->mesh().vertices())
                    corners.extend(block.inverse() * clash.overlap.world * vertex);
                CHECK_NEAR(corners.min().x(), -3, 1e-6);
                CHECK_NEAR(corners.center().y(), 0, 1e-6);
            }

            // The heads that stand square to their blocks are 1 away, and the rest overlap.
            const std::vector<Clearance> near = clearancesIn(m, 1.5);
            QCOMPARE(near.size(), 16U);
            for (const auto& [a, b, gap] : std::span(near).last(4)) {
                CHECK_NEAR(gap.value().distance, 1, 1e-7);
                const Transform block = m.workspace.scene().partOf(boltsComeFirst ? b : a).world;
                CHECK_NEAR((block.inverse() * (boltsComeFirst ? gap->to : gap->from)).x(), -3, 1e-7);
            }
        }
    }

    void aHeadWithinReachKeepsTheTurnsOfABoltApart()
    {
        Modeller m;
        std::vector<Transform> turns;
        std::vector<Transform> places;
        for (int bolt = 0; bolt < 4; ++bolt) {
            turns.push_back(turnedAt({50.0 * bolt, 0, 0}, radians(15 * bolt)));
            places.push_back(turnedAt({50.0 * bolt + 10.5, 0, 2}, 0));
        }
        placeCopies(m, squareHeadedBolt(m), turns);
        placeCopies(m, m.box("Block", {6, 20, 6}), places);
        const std::vector<Clearance> near = clearancesIn(m, 3);
        QCOMPARE(near.size(), 4U);
        for (int bolt = 0; bolt < 4; ++bolt)
            CHECK_NEAR(near[3 - bolt].gap.value().distance,
                       std::hypot(7.5 - 5 * std::numbers::sqrt2 * std::cos(radians(45 - 15 * bolt)), 1), 1e-7);
    }

    void aPairThatKillsItsWorkerCostsOnlyItself()
    {
        Modeller m;
        for (int peg = 0; peg < 6; ++peg)
            m.box("Peg", {1, 1 + 0.1 * peg, 40}, {2.0 * peg - 18, 0, 0});
        const int worker = workers().constFirst();
        kill(worker, SIGSTOP);
        qputenv("SCRIBER_WORKERS", "2");
        const auto restore = qScopeGuard([] { qunsetenv("SCRIBER_WORKERS"); });
        // The other worker's findings come while this one hangs.
        std::size_t early = 0;
        const auto clashes = checkClashes(m, [&](const std::vector<Clash>& more) {
            early += more.size();
            if (early == 5)
                kill(worker, SIGKILL);
        });
        QCOMPARE(clashes.value().size(), 6U);
        for (const Clash& clash : std::span(*clashes).first(5))
            CHECK_NEAR(clash.volume.value(), 10 * m.workspace.scene().partOf(clash.b).body->bounds().sizes().y(), 1e-6);
        QVERIFY(clashes->back().doubt.contains("crashed"));
    }

    void onlyNeighboursAreLookedAtAndItCanBeCancelled()
    {
        TestEditor editor;
        constexpr int side = 100;
        std::vector<Transform> placements;
        for (int row = 0; row < side; ++row)
            for (int column = 0; column < side; ++column)
                placements.emplace_back(Eigen::Translation3d(10.25 * column, 20.0 * row, 0));
        placeCopies(editor, editor.box("Tile", {10, 10, 10}), placements);
        // It reports each pair that it has to work out, and all of these are alike.
        int reports = 0;
        JobQueue& jobs = editor.workspace.jobs();
        connect(&jobs, &JobQueue::stateChanged, &jobs, [&] { reports += int(jobs.progress().has_value()); });
        QCOMPARE(clearancesIn(editor, 0.5).size(), std::size_t(side) * (side - 1));
        QCOMPARE(reports, 1);

        // This gap takes in 50 million pairs.
        const auto stopped = await<std::vector<Clearance>>([&](const auto& done) {
            findClearances(editor.workspace, {}, 1e5, done);
            QTimer::singleShot(50, &jobs, &JobQueue::cancel);
        });
        CHECK_FAILS(stopped, cancelledMessage());
    }
};

SCRIBER_TEST(ClearancesTest, QCoreApplication)
#include "ClearancesTest.moc"
