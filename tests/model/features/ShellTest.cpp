#include "model/base/TimeShares.h"
#include "model/occt/Booleans.h"
#include "model/worker/FeatureBuilding.h"
#include "tests/support/Modeller.h"

using namespace scriber;
using std::numbers::pi;

/// Shells whose walls run together, against volumes in closed form.
class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void aHoleNearACornerJoinsTheWalls()
    {
        // What a circle of radius 4 covers of the cavity's floor, if its centre is 3 or 2 from both sides.
        const double apart = 16 * pi - 2 * (16 * std::acos(0.75) - 3 * std::sqrt(7));
        const double close = 4 * pi + 2 * (std::sqrt(12) + 4 * pi / 3) + 4;
        for (const auto& [gap, covered] : {std::pair(3, apart), {2, close}}) {
            Modeller m;
            QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 4}, {"at", List{18 - gap, 13 - gap, 5}}}));
            QVERIFY(m.apply("shell", {"+z"}, {{"thickness", 2}}));
            CHECK_NEAR(m.volume(), 12000 - 40 * pi - 8 * (36 * 26 - covered), 1e-3);
            QVERIFY(m.faceNames().join(' ').contains("shell1.inner(hole1.wall)"));
        }
    }

    void aRoundedCornerMayHoldTheHole()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "-x", "+y", "-y"}, {{"radius", 4}}));
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 4}, {"at", List{16, 11, 5}}}));
        const double before = m.volume();
        QVERIFY(m.apply("shell", {"+z"}, {{"thickness", 2}}));
        const double covered = 4 * pi + 2 * (std::sqrt(12) + 4 * pi / 3) + 4;
        CHECK_NEAR(m.volume(), before - 8 * (36 * 26 - covered - 3 * (4 - pi)), 1e-3);
    }

    void aThinRibStaysSolid()
    {
        Modeller m;
        QVERIFY(m.apply("pad", {"-z"}, {{"depth", 6}, {"rectangle", Params{{"size", List{20, 3}}}}}));
        QVERIFY(m.apply("shell", {"+z"}, {{"thickness", 2}}));
        CHECK_NEAR(m.volume(), 12360 - 36 * 26 * 8, 1e-3);
    }

    void aChamferThatIsSmallerThanTheWallVanishesInside()
    {
        Modeller m;
        m.part = m.create("cylinder", {{"diameter", 20}, {"height", 10}});
        QVERIFY(m.apply("chamfer", {"-z"}, {{"distance", 0.5}}));
        const double before = m.volume();
        QVERIFY(m.apply("shell", {"+z"}, {{"thickness", 2}}));
        CHECK_NEAR(m.volume(), before - 64 * pi * 8, 1e-3);
    }

    void aThinPinKeepsItsFilletsBacking()
    {
        // Under the fillet, the wall is a torus of radii 1.5 and 3, which meets its own axis.
        Modeller m;
        QVERIFY(m.apply("pad", {"-z"}, {{"depth", 5}, {"circle", Params{{"diameter", 1}}}}));
        QVERIFY(m.apply("fillet", {"-z", "pad1.wall"}, {{"radius", 1}}));
        const double before = m.volume();
        QVERIFY(m.apply("shell", {"+z"}, {{"thickness", 2}}));
        const double dimple =
            2 * pi * (3.375 + 9 - std::pow(6.75, 1.5) / 3 - 1.5 * (0.75 * std::sqrt(6.75) + 0.75 * pi));
        CHECK_NEAR(m.volume(), before - 36 * 26 * 8 - dimple, 1e-3);
    }

    void anOpeningStopsAtAThinRib()
    {
        for (const double side : {-1, 1}) {
            Modeller m;
            QVERIFY(m.apply("pad", {"+z"}, {{"depth", 3}, {"rectangle", Params{{"size", List{1, 30}}}}}));
            QVERIFY(m.apply("shell", {m.faceCentredAt({side * 10.25, 0, 5})}, {{"thickness", 2}}));
            CHECK_NEAR(m.volume(), 12090 - 36 * 26 * 6 - 17.5 * 26 * 2, 1e-3);
        }
    }

    void aLargeSavedShellMayStillRestOnTheKernelsOffset()
    {
        constexpr int sides = 96;
        Modeller m;
        List corners;
        for (int corner = 0; corner < sides; ++corner)
            corners.append(List{10 * std::cos(2 * pi * corner / sides), 10 * std::sin(2 * pi * corner / sides)});
        QVERIFY(m.apply("pad", {"-z"}, {{"depth", 6}, {"polygon", Params{{"points", corners}}}}));
        const FeatureRequest request{.kind = "shell",
                                     .tag = "shell1",
                                     .values = {{"thickness", 1}},
                                     .input = inputOf(*m.definition().body()),
                                     .references = {{.element = Element::face("+z")}}};
        const auto byTheLastWay = [&](double patience) {
            const TimeShares shares({qInf(), patience},
                                    TimeShares::passingOver({"/0", "/1", "/2", "/3", "/4", "/5", "/6"}), {});
            return buildFeature(request).body;
        };
        QVERIFY(!byTheLastWay(1));
        const double section = sides * std::tan(pi / sides) * std::pow(10 * std::cos(pi / sides) - 1, 2);
        CHECK_NEAR(volumeOf(fromBrep(byTheLastWay(10).value().shape.brep)), m.volume() - 38 * 28 * 9 - 6 * section,
                   1e-3);
    }

    void wallsThatAreTooThickGetAnOffer()
    {
        Modeller m;
        CHECK_FAILS(m.apply("shell", {"+z"}, {{"thickness", 16}}), "found to fit is 9.");
    }

    void wallsThatComeApartAreNoted()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 4}, {"depth", 3}}));
        const FeatureId shell = m.apply("shell", {"+z"}, {{"thickness", 1}}).value();
        QVERIFY(m.feature(shell).message.contains("2 pieces"));
    }
};

SCRIBER_TEST(ShellTest, QCoreApplication)
#include "ShellTest.moc"
