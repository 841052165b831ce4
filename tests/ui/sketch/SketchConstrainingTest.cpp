#include "model/edits/ParameterEdits.h"
#include "tests/ui/sketch/SketchUser.h"

using namespace scriber;

class SketchConstrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aDimensionKnowsFromItsPicksAndItsPlaceWhatIsMeant_data()
    {
        QTest::addColumn<QList<QPointF>>("places");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("value");
        const auto row = [](const char* name, const QList<QPointF>& places, const char* kind, double value) {
            QTest::newRow(name) << places << kind << value;
        };
        row("aligned", {{18, 11}, {14, 27}}, "length", 25);
        row("horizontal", {{18, 11}, {20, 33}}, "distanceX", 20);
        row("vertical", {{18, 11}, {45, 12}}, "distanceY", 15);
        row("diameter", {{-25, 20}, {-15, 30}}, "diameter", 10);
        row("to an axis", {{-25, 20}, {0, -30}, {-15, -20}}, "distance", 30);
        row("two points", {{-30, 20}, {10, 5}, {-10, 35}}, "distanceX", 40);
        row("acute", {{18, 11}, {50, 0}, {40, 8}}, "angle", degrees(std::atan(0.75)));
        row("obtuse", {{18, 11}, {50, 0}, {-8, 10}}, "angle", 180 - degrees(std::atan(0.75)));
    }

    void aDimensionKnowsFromItsPicksAndItsPlaceWhatIsMeant()
    {
        QFETCH(QList<QPointF>, places);
        QFETCH(QString, kind);
        QFETCH(double, value);
        SketchUser u;
        u.start();
        Sketch sketch;
        sketch.add(figure::line({10, 5}, {30, 20}));
        sketch.add(figure::circle({-30, 20}, 5));
        QVERIFY(u.bench.open.commit("Draw", sketch));
        u.run("constrain.dimension");
        for (const QPointF place : places)
            u.clicks({{place.x(), place.y()}});
        CHECK_NEAR(u.bench.entry.text().toDouble(), value, 1e-3);
        u.type("\n");
        QCOMPARE(u.constraints(), kind + '1');
        CHECK_NEAR(u.point(0, 1), Vec3(30, 20, 0), 1e-9);
    }

    void theFirstDimensionScalesTheWholeSketchAndTheViewFollows()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{0, 0}, {20, 10}});
        const Vec3 before = u.point(2, 0);
        const DevicePixel shown = u.pixelOf(before);
        u.use("constrain.dimension", {{7, before.y()}, {10, 16}}, "400\n");
        CHECK_NEAR(u.point(2, 0), Vec3(before * 400 / before.x()), 1e-6);
        QVERIFY((u.pixelOf(u.point(2, 0)).centre() - shown.centre()).norm() < 2);
        u.press("Ctrl+Z");
        CHECK_NEAR(u.point(2, 0), before, 0);
    }

    void aDimensionIsEditedInPlaceTakesExpressionsAndCanBeDragged()
    {
        SketchUser u;
        QVERIFY(await([&](const Done<>& done) { commitReshape(u.workspace, settingParameter("width", "50"), done); }));
        u.start();
        u.use("draw.rectangle", {{0, 0}}, "40\t20\n");
        QCOMPARE(u.sketcher.state(), "Fully constrained");
        u.doubleClick(u.inWorld(u.placeOf("40")));
        QCOMPARE(u.bench.entry.text(), "40");
        u.type("width/2\n");
        CHECK_NEAR(u.area(), 500, 1e-7);
        const Vec2 label = u.placeOf("width/2 = 25");
        u.pull(label, label + Vec2(3, -8));
        CHECK_NEAR(flat(u.placeOf("width/2 = 25")), flat(label + Vec2(3, -8)), 0.2);
        QVERIFY(await([&](const Done<>& done) { commitReshape(u.workspace, settingParameter("width", "60"), done); }));
        CHECK_NEAR(u.bench.open.bounds().sizes().x(), 30, 1e-7);

        u.clicks({u.placeOf("20")});
        u.run("constrain.reference");
        QCOMPARE(u.freedoms(), 1);
        u.press("Esc");
        u.pull({12, 20}, {12, 26});
        CHECK_NEAR(u.area(), 30 * 26, 4);
    }

    void anObtuseAngleKeepsItsSideWithAnExpression()
    {
        SketchUser u;
        u.start();
        u.use("draw.line", {{0, 0}, {20, 15}});
        u.use("constrain.dimension", {{12, 9}, {50, 0}, {-8, 10}}, "2*60\n");
        CHECK_NEAR(Vec3(u.point(0, 1).normalized()), Vec3(0.5, std::sqrt(0.75), 0), 1e-7);
        u.doubleClick(u.inWorld(u.placeOf("2*60 = 120°")));
        QCOMPARE(u.bench.entry.text(), "2*60");
    }

    void aSizeThatIsDecidedAlreadyOnlyMeasures()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{0, 0}}, "40\t20\n");
        u.use("constrain.dimension", {{12, 20}, {20, 30}});
        QVERIFY(u.stored().figure.constraints.back().isReference);
        QVERIFY(u.placeOf("(40)").y() > 25);
        QCOMPARE(u.needless(), 0);
    }

    void constraintsSuitTheSelectionOrAskForPicks()
    {
        SketchUser u;
        u.start();
        u.use("draw.line", {{10, 5}, {30, 12}});
        u.use("draw.line", {{12, 20}, {26, 32}});
        u.clicks({{20, 8.5}, {19, 26}}, Qt::ShiftModifier);
        QVERIFY(!u.commands.find("constrain.concentric")->isEnabled());
        u.commands.aimContextMenu({});
        QStringList offered;
        for (const RecordList::Record& record : u.commands.list("context")->records())
            if (const CommandSpec& spec = record[0].value<Command*>()->spec(); spec.menu() == "constrain")
                offered.append(spec.id.section(u'.', 1));
        QCOMPARE(offered.join(u' '), "dimension horizontal vertical parallel perpendicular collinear equal fixed");
        u.run("constrain.parallel");
        const auto spanOf = [&](int line) { return Vec3(u.point(line, 1) - u.point(line, 0)); };
        CHECK_NEAR(spanOf(0).cross(spanOf(1)).norm(), 0, 1e-6);
        u.use("constrain.equal",
              {(u.point(0, 0) + spanOf(0) / 2).head<2>(), (u.point(1, 0) + spanOf(1) / 2).head<2>()});
        CHECK_NEAR(spanOf(0), spanOf(1), 1e-6);
    }

    void aConflictIsRefusedByNameAndANeedlessConstraintIsMarked()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{5, 5}}, "40\t20\n");
        const Sketch before = u.stored();
        u.clicks({{15, 5}});
        u.run("constrain.vertical");
        QVERIFY2(u.notice.startsWith("Vertical (line 1) conflicts with Horizontal (line 1)"), qPrintable(u.notice));
        QVERIFY(u.stored() == before);
        QCOMPARE(u.shown(Mark::Sign, Mark::Fault).at(0).text, "horizontal");

        u.clicks({{15, 25}}, Qt::ShiftModifier);
        QVERIFY(u.shown(Mark::Sign, Mark::Fault).empty());
        u.run("constrain.parallel");
        QCOMPARE(u.needless(), 1);
        QCOMPARE(u.shown(Mark::Sign, Mark::Warning).at(0).text, "parallel");
        u.clicks({u.placeOf("parallel")});
        u.press("Del");
        QCOMPARE(u.stored().figure, before.figure);
    }

    void aDragIsOneStepAndChangesNoDocumentUntilItEnds()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{0, 0}, {20, 10}});
        QCOMPARE(u.shown(Mark::Strokes, Mark::Free).size(), 1);
        const Sketch before = u.stored();
        const std::uint64_t revision = u.workspace.revision();
        for (const bool isCancelled : {true, false}) {
            u.gestures.press(u.pixelOf({20, 10, 0}), Qt::LeftButton, {});
            u.moveTo({25, 14});
            u.moveTo({30, 18});
            CHECK_NEAR(flat(u.bench.open.bounds().max()), Vec3(30, 18, 0), 0.15);
            QCOMPARE(u.workspace.revision(), revision);
            if (isCancelled)
                u.press("Esc");
            u.gestures.release(u.pixelOf({30, 18, 0}), Qt::LeftButton, {});
            QCOMPARE(u.bench.open.sketch() == before, isCancelled);
        }
        CHECK_NEAR(u.point(2, 0), Vec3(30, 18, 0), 0.15);
        u.press("Ctrl+Z");
        QVERIFY(u.stored() == before);
    }

    void aGapIsMarkedAndADropClosesIt()
    {
        SketchUser u;
        u.start();
        u.run("draw.line");
        u.clicks({{10, 10}, {30, 10}, {30, 25}});
        u.clicks({{10, 10.6}}, Qt::ShiftModifier);
        u.press("Esc");
        u.press("Esc");
        QCOMPARE(u.shown(Mark::Beacons, Mark::Warning).at(0).points.size(), 2);
        QVERIFY(u.shown(Mark::Tag, Mark::Warning).at(0).text.startsWith("Gap of 0."));
        QVERIFY(u.shown(Mark::Area, Mark::Free).empty());
        u.pull({10, 10.7}, {5, 20});
        u.pull({5, 20}, {10.2, 10.2});
        CHECK_NEAR(u.area(), 150, 3);
        QVERIFY(u.shown(Mark::Beacons, Mark::Warning).empty());
        QCOMPARE(u.shown(Mark::Area, Mark::Free).size(), 1);
    }

    void clicksAndMarqueesSelectAsEverywhere()
    {
        SketchUser u;
        u.start();
        u.use("draw.circle", {{20, 20}}, "10\n");
        u.use("draw.line", {{-30, 10}, {-10, 30}});
        const auto selected = [&] { return u.bench.open.selectedEntities(); };
        u.pull({-25, 33}, {30, 12});
        QCOMPARE(selected(), std::vector{0});
        u.pull({30, 12}, {-25, 33});
        QCOMPARE(selected(), (std::vector{0, 1}));
        u.clicks({{-20, 20}}, Qt::ControlModifier);
        QCOMPARE(selected(), std::vector{0});
        u.pull({-12, 12}, {-17, 16}); // In the line's box, but beside the line.
        QVERIFY(selected().empty());
        u.press("Ctrl+A");
        u.press("Del");
        QCOMPARE(u.count(), 0);
        QVERIFY(u.sketcher.isOpen());
    }
};

SCRIBER_TEST(SketchConstrainingTest, QCoreApplication)
#include "SketchConstrainingTest.moc"
