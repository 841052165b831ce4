#include "model/edits/ParameterEdits.h"
#include "tests/ui/sketch/SketchUser.h"

#include <numbers>

using namespace scriber;

class SketchDrawingTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

private slots:
    void aStrokeInfersUprightLinesAndEndsWhenItCloses()
    {
        SketchUser u;
        u.start();
        u.run("draw.line");
        u.clicks({{0.2, -0.3}, {30, 0.3}, {30.3, 20}, {0.3, 20.3}, {-0.2, 0.2}, {-30, -30}});
        QCOMPARE(u.count(), 4);
        QCOMPARE(u.freedoms(), 2);
        QCOMPARE(u.needless(), 0);
        CHECK_NEAR(u.point(0, 0), Vec3::Zero(), 1e-9);
        CHECK_NEAR(u.point(2, 1), Vec3(0, u.point(1, 1).y(), 0), 1e-9);
        CHECK_NEAR(u.area(), 600, 6);
        QCOMPARE(u.sketcher.state(), "2 freedoms");
        u.press("Ctrl+Z"); // The click that began the next stroke.
        QCOMPARE(u.count(), 4);
        u.press("Ctrl+Z");
        QCOMPARE(u.count(), 3);
        u.press("Ctrl+Y");
        QCOMPARE(u.bench.open.figure().entities.size(), 4);
    }

    void shiftStopsTheSnaps()
    {
        SketchUser u;
        u.start();
        u.run("draw.line");
        u.clicks({{0.3, 0.3}, {30, 0.5}}, Qt::ShiftModifier);
        QCOMPARE(u.constraints(), "");
        CHECK_NEAR(u.point(0, 0), Vec3(0.3, 0.3, 0), 0.15);
    }

    void snapsShowAndAddWhatTheyMean()
    {
        SketchUser u;
        u.start();
        u.use("draw.line", {{10, 10}, {30, 20}});
        u.use("draw.circle", {{-30, 24}, {-20, 24}});
        u.run("draw.line");
        u.moveTo({20.2, 15.2});
        QCOMPARE(u.sketcher.hand().marks().back().text, "midpoint");
        const Vec2 middle = (u.point(0, 0) + u.point(0, 1)).head<2>() / 2;
        const Vec2 centre = u.entity(1).points[0];
        const double radius = u.entity(1).radius;
        const Vec2 away = middle - centre;
        const Vec2 touch = centre + Eigen::Rotation2Dd(std::acos(radius / away.norm())) * away.normalized() * radius;
        u.clicks({{20.2, 15.2}, touch + Vec2(0.3, 0.1)});
        QCOMPARE(u.constraints(), "coincident1 tangent1 midpoint1");
        CHECK_NEAR(u.point(2, 0), flat(middle), 1e-7);
        CHECK_NEAR(u.point(2, 1), flat(touch), 1e-6);
    }

    void aDragFromTheLastPointOrSpaceDrawsATangentArc()
    {
        SketchUser u;
        u.start();
        u.run("draw.line");
        u.clicks({{0, 0}});
        u.moveTo({20, 0.2});
        u.type("30\n");
        u.pull({30, 0}, {30.2, 20});
        u.clicks({{0.2, 20.2}});
        u.press("Space");
        u.clicks({{0, 0}});
        QCOMPARE(u.count(), 4);
        QCOMPARE(u.needless(), 0);
        QCOMPARE(u.freedoms(), 1);
        const double radius = u.point(1, 0).y();
        CHECK_NEAR(u.point(1, 0), Vec3(30, 10, 0), 0.15);
        CHECK_NEAR(u.area(), 30 * 2 * radius + pi * radius * radius, 1e-5);
    }

    void typedSizesBecomeDimensions_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QStringList>("entries");
        QTest::addColumn<double>("area");
        QTest::addColumn<int>("freedoms");
        QTest::newRow("rectangle") << "rectangle" << QStringList{"40\t25\n"} << 1000.0 << 0;
        QTest::newRow("centred") << "centreRectangle" << QStringList{"40\t25\n"} << 1000.0 << 0;
        QTest::newRow("circle") << "circle" << QStringList{"2*6\n"} << 36 * pi << 0;
        QTest::newRow("slot") << "slot" << QStringList{"30\n", "8\n"} << 240 + 16 * pi << 1;
        QTest::newRow("slot by Tab") << "slot" << QStringList{"30\t8\n"} << 240 + 16 * pi << 1;
        QTest::newRow("ellipse by Tab") << "ellipse" << QStringList{"20\t5\n"} << 100 * pi << 1;
        QTest::newRow("hexagon") << "polygon" << QStringList{"10\n"} << 50 * std::numbers::sqrt3 << 1;
        QTest::newRow("ellipse") << "ellipse" << QStringList{"20\n", "5\n"} << 100 * pi << 1;
    }

    void typedSizesBecomeDimensions()
    {
        QFETCH(QString, tool);
        QFETCH(QStringList, entries);
        QFETCH(double, area);
        QFETCH(int, freedoms);
        SketchUser u;
        u.start();
        u.run("draw." + tool);
        u.clicks({{0, 0}});
        Vec2 pointer(13, 7);
        for (const QString& entry : entries) {
            u.moveTo(std::exchange(pointer, {-5, 17}));
            u.type(entry);
        }
        CHECK_NEAR(u.area(), area, 1e-6);
        QCOMPARE(u.freedoms(), freedoms);
        QCOMPARE(u.needless(), 0);
    }

    void aTypedAngleIsTheAcuteOneInThePointersQuarter()
    {
        for (const Vec2& quarter : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
            SketchUser u;
            u.start();
            u.run("draw.line");
            u.clicks({{0, 0}});
            u.moveTo(quarter.cwiseProduct(Vec2(10, 17)));
            u.type("20\t30\n");
            CHECK_NEAR(u.point(0, 1), flat(quarter.cwiseProduct(Vec2(10 * std::numbers::sqrt3, 10))), 1e-7);
            QCOMPARE(u.freedoms(), 0);
            QVERIFY(u.placeOf("30°").dot(quarter) > 0);
        }
    }

    void aBadSizeKeepsTheFieldOpenAndSaysWhy()
    {
        SketchUser u;
        u.preferences.lengthUnit = Preferences::Unit::Inch;
        u.start();
        u.run("draw.circle");
        u.clicks({{0, 0}});
        u.type("0\n");
        QCOMPARE(u.bench.entry.error(), "The size must be more than zero.");
        u.type("+nothing\n");
        QVERIFY(u.bench.entry.error().contains("nothing"));
        QCOMPARE(u.count(), 0);
        u.press("Esc");
        u.type("1/2\n");
        CHECK_NEAR(u.entity(0).radius, 6.35, 1e-9);
    }

    void arcsSplinesPointsAndConstruction()
    {
        SketchUser u;
        u.start();
        u.use("draw.arc", {{10, 10}, {30, 10}, {20, 20}});
        CHECK_NEAR(u.point(0, 0), Vec3(20, 10, 0), 0.2);
        CHECK_NEAR(u.point(0, 1), Vec3(30, 10, 0), 0.15);
        u.use("draw.centreArc", {{-20, -20}, {-10, -20}, {-20, -35}});
        CHECK_NEAR(u.point(1, 1), Vec3(-20, -30, 0), 0.2);
        u.use("draw.spline", {{-40, 5}, {-35, 15}, {-25, 7}, {-15, 25}}, "\n");
        QCOMPARE(u.entity(2).points.size(), 4);
        u.run("draw.construction");
        u.use("draw.point", {{45, -25}});
        QVERIFY(u.entity(3).isConstruction);
        u.clicks({{20, 20}});
        u.run("draw.construction");
        QVERIFY(u.entity(0).isConstruction);
    }

    void escapeWithTheButtonDownPutsAToolAway()
    {
        SketchUser u;
        u.start();
        u.run("sketch.extend");
        u.gestures.press({100, 100}, Qt::LeftButton, {});
        u.press("Esc");
        u.gestures.release({100, 100}, Qt::LeftButton, {});
        QCOMPARE(u.sketcher.hand().id(), "");
    }

    void undoTakesBackASplinesLastClickAlone()
    {
        SketchUser u;
        u.start();
        u.run("draw.spline");
        u.clicks({{-40, 5}, {-35, 15}, {-25, 7}, {-15, 25}});
        u.press("Ctrl+Z");
        u.type("\n");
        QCOMPARE(u.entity(0).points.size(), 3);
    }

    void aClosedStrokeOfConstructionLinesEnds()
    {
        SketchUser u;
        u.start();
        u.run("draw.construction");
        u.use("draw.line", {{10, 10}, {30, 14}, {22, 25}, {10, 10}, {-30, -30}});
        QCOMPARE(u.count(), 3);
    }

    void whatIsRememberedGoesByTheParametersAsTheyAreNow()
    {
        SketchUser u;
        const auto setRadius = [&](const QString& value) {
            return await([&](const Done<>& done) { commitReshape(u.workspace, settingParameter("r", value), done); });
        };
        QVERIFY(setRadius("2"));
        u.start();
        u.use("draw.rectangle", {{0, 0}}, "40\t20\n");
        u.use("sketch.fillet", {{40, 20}}, "r\n");
        u.use("draw.circle", {{-20, 10}}, "=2*r\n");
        u.clicks({{-22, 10}});
        u.run("sketch.copy");
        QVERIFY(setRadius("5"));
        u.use("sketch.fillet", {{40, 0}}, "\n");
        u.use("sketch.paste", {{-20, -20}});
        CHECK_NEAR(u.area(), 800 - 2 * (25 - 6.25 * pi) + 50 * pi, 1e-6);
    }

    void aSnapsConstraintGivesWayToOneThatIsAskedFor()
    {
        SketchUser u;
        u.start();
        u.use("draw.line", {{-20, 0}, {30, 0}});
        u.clicks({{18, 0}, {0, 0}}, Qt::ShiftModifier);
        u.run("constrain.midpoint");
        CHECK_NEAR(Vec3(u.point(0, 0) + u.point(0, 1)), Vec3::Zero(), 1e-7);
        QCOMPARE(u.freedoms(), 1);
        QCOMPARE(u.needless(), 0);
    }

    void trimExtendAndCorners()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{0, 0}}, "40\t20\n");
        u.use("draw.line", {{10, -10}, {10, 10}});
        u.use("sketch.extend", {{10, 8}});
        CHECK_NEAR(u.point(4, 1).y(), 20, 1e-7);
        u.use("sketch.trim", {{10, -6}});
        CHECK_NEAR(u.point(4, 0).y(), 0, 1e-7);
        u.press("R");
        QCOMPARE(u.sketcher.hand().id(), "sketch.fillet");
        u.clicks({{40, 20}, {40, 0}});
        u.type("4\n");
        CHECK_NEAR(u.area(), 800 - 2 * (16 - 4 * pi), 1e-6);
        u.use("sketch.chamfer", {{0, 20}}, "3\n");
        CHECK_NEAR(u.area(), 800 - 2 * (16 - 4 * pi) - 4.5, 1e-6);
        QCOMPARE(u.needless(), 0);
    }

    void aDragTrimsAllThatItCrossesInOneStep()
    {
        SketchUser u;
        u.start();
        for (const double x : {10, 20, 30})
            u.use("draw.line", {{x, 5}, {x, 15 + x / 2}});
        u.run("sketch.trim");
        u.pull({5, 12}, {25, 12});
        QCOMPARE(u.count(), 1);
        u.press("Ctrl+Z");
        QCOMPARE(u.count(), 3);
    }

    void offsetMirrorRepeatAndPaste()
    {
        SketchUser u;
        u.start();
        u.use("draw.circle", {{20, 10}}, "6\n");
        const Vec3 centre = u.point(0, 0);
        const auto withCircle = [&](const QString& command) {
            u.clicks({{23, 10}});
            u.run(command);
        };
        withCircle("sketch.offset");
        u.moveTo({28, 10});
        u.type("2\n");
        CHECK_NEAR(u.entity(1).radius, 5, 1e-7);
        u.press("Ctrl+Z");
        u.press("Esc");

        u.run("sketch.mirror");
        u.clicks({{23, 10}});
        u.type("\n");
        u.clicks({{0, 25}});
        CHECK_NEAR(u.point(1, 0), Vec3(-centre.x(), centre.y(), 0), 1e-7);
        u.press("Ctrl+Z");

        withCircle("sketch.ring");
        u.clicks({{0, 0}});
        u.type("4\n");
        CHECK_NEAR(u.area(), 4 * 9 * pi, 1e-6);
        u.press("Ctrl+Z");

        withCircle("sketch.row");
        u.moveTo({20.3, -5});
        u.type("5\t8\n");
        CHECK_NEAR(u.area(), 5 * 9 * pi, 1e-6);
        CHECK_NEAR(u.bench.open.bounds().min().y(), centre.y() - 35, 1e-6);
        u.press("Ctrl+Z");

        u.clicks({{23, 10}});
        u.run("sketch.copy");
        u.press("Ctrl+V");
        u.clicks({{-20, -20}});
        CHECK_NEAR(u.point(1, 0), Vec3(-20, -20, 0), 0.15);
        QCOMPARE(u.constraints(), "diameter2");
    }
};

SCRIBER_TEST(SketchDrawingTest, QCoreApplication)
#include "SketchDrawingTest.moc"
