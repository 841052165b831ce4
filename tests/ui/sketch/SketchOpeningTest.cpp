#include "tests/ui/TestPanels.h"
#include "tests/ui/sketch/SketchUser.h"

using namespace scriber;

namespace {

/// With a sketch open on the top of a block of 60 x 40 x 20.
struct UserOnBlock : SketchUser {
    ObjectId block = box("Block", {60, 40, 20});

    UserOnBlock()
    {
        selection().apply(Combine::Replace, Item{block, Element::face("+z")});
        start();
    }

    void widenTo(double width)
    {
        if (!await([&](const Done<>& done) { setProperties(workspace, {block}, {.size = Vec3(width, 40, 20)}, done); }))
            throw std::runtime_error("The block was not widened.");
        rest();
    }
};

} // namespace

class SketchOpeningTest : public QObject {
    Q_OBJECT

private slots:
    void theViewIsLentAndComesBackAndNeverReachesAFile()
    {
        SketchUser u;
        const ObjectId block = u.box("Block", {60, 40, 20});
        const Section own{{5, 0, 0}, Vec3::UnitX()};
        u.view.setSection(own);
        const Camera before = u.view.camera();
        u.selection().apply(Combine::Replace, Item{block, Element::face("+z")});
        u.press("J");
        QVERIFY(u.view.camera().isOrthographic());
        CHECK_NEAR(u.view.camera().forward(), Vec3(0, 0, -1), 1e-12);
        CHECK_NEAR(u.view.section()->heightOf({0, 0, 11}), 1, 1e-3);
        QVERIFY(u.view.saved().pose == before.pose() && u.view.saved().lens == before.lens());
        QVERIFY(u.view.saved().section == own);
        QVERIFY(u.marks(Mark::Arrow).empty());
        u.use("draw.circle", {{0, 0}}, "10\n");
        const ObjectId id = u.sketcher.id();
        u.press("J");
        QVERIFY(u.view.camera() == before && u.view.section() == own);
        QCOMPARE(u.selection().list(), std::vector{Item{id}});
    }

    void withNothingSelectedAPlaneOrAFaceIsAskedFor()
    {
        SketchUser u;
        u.view.lookIsometric();
        u.press("Alt+R");
        const Marks labels = u.marks(Mark::Tag);
        QCOMPARE(labels.size(), 3);
        const DevicePixel front{int(labels[1].points[0].x()), int(labels[1].points[0].y())};
        u.gestures.press(front, Qt::LeftButton, {});
        u.gestures.release(front, Qt::LeftButton, {});
        u.rest();
        CHECK_NEAR(u.view.camera().forward(), Vec3(0, 1, 0), 1e-12);
        QCOMPARE(u.sketcher.hand().id(), "draw.rectangle");
        u.press("J");
        QVERIFY(u.document().isEmpty() && !u.workspace.isModified());

        u.create("cylinder", {{"diameter", 40}, {"height", 200}});
        u.lookAt({0, 0, 70});
        u.selection().clear();
        u.press("J");
        u.click({0, -20, 70});
        u.rest();
        QVERIFY(u.sketcher.chooser().isArmed());
        u.press("Esc");
        QVERIFY(!u.sketcher.isStarting());
    }

    void aSketchThatIsEmptiedIsRemovedOnlyIfItIsNew()
    {
        SketchUser u;
        for (const bool isNew : {true, false}) {
            u.start();
            u.use("draw.circle", {{0, 0}}, "10\n");
            if (!isNew) {
                u.press("J");
                u.start();
            }
            u.press("Ctrl+A");
            u.press("Del");
            u.press("J");
            QCOMPARE(u.document().isEmpty(), isNew);
        }
    }

    void undoDeleteAndNewCloseIt()
    {
        const std::vector<std::function<void(SketchUser&)>> ends{[](SketchUser& u) {
                                                                     u.press("Ctrl+Z");
                                                                     u.press("Ctrl+Z");
                                                                 },
                                                                 [](SketchUser& u) {
                                                                     u.selection().apply(Combine::Replace, Item{u.id});
                                                                     u.press("Del");
                                                                 },
                                                                 [](SketchUser& u) { u.startEmpty(); }};
        for (const auto& end : ends) {
            SketchUser u;
            const Camera before = u.view.camera();
            u.start();
            u.run("draw.line");
            u.clicks({{0, 0}, {20, 10}});
            end(u);
            u.gestures.move({100, 100});
            QVERIFY(!u.sketcher.isOpen() && u.document().isEmpty() && !u.tools.armed());
            QVERIFY(u.view.camera() == before && !u.view.section());
        }
    }

    void aModellingCommandLeavesItAndWhatIsBuiltWaitsUntilThen()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{0, 0}}, "40\t20\n");
        u.press("D");
        QVERIFY(u.sketcher.isOpen() && u.notice.contains("Alt+D"));
        u.press("E");
        QVERIFY(!u.sketcher.isOpen() && u.form.isOpen());
        QVERIFY(await([&](const Done<>& done) { u.form.accept(done); }));
        const ObjectId part = u.document().parts().at(0);
        const double volume = u.measure(part).volume;

        OutlinerRows rows = outlinerOf(u, u.commands);
        QCOMPARE(rows.index(rows.rowOf({u.id})).data(OutlinerTree::IconRole), "sketch");
        rows.activate(rows.rowOf({u.id}));
        u.rest();
        QCOMPARE(u.sketcher.id(), u.id);
        u.doubleClick(u.inWorld(u.placeOf("40")));
        u.type("60\n");
        CHECK_NEAR(u.measure(part).volume, volume, 0);
        u.press("J");
        CHECK_NEAR(u.measure(part).volume, 1.5 * volume, 1e-6);

        // As Save does it.
        u.start();
        u.press("Ctrl+Z");
        u.doubleClick(u.inWorld(u.placeOf("40")));
        u.type("80\n");
        BodyPtr saved;
        u.commands.queue().run(
            Mode::Editing, "Save", [&] { saved = u.document().bodyOf(u.document().object(part)); },
            CommandQueue::Need::SketchFollowed);
        u.rest();
        QVERIFY(u.sketcher.isOpen());
        CHECK_NEAR(saved->bounds().sizes().x(), 80, 1e-6);
    }

    void theInspectorListsTheSelectionsConstraintsAndLeadsOn()
    {
        SketchUser u;
        PropertySheet sheet = propertiesOf(u, u.commands);
        const auto press = [&](const QString& option, int column) {
            const QList<RowPool::Record> rows = sheet.rows()->records();
            const auto row = std::ranges::find_if(
                rows, [&](const RowPool::Record& each) { return each[5].toStringList().contains(option); });
            sheet.enter(int(row - rows.begin()), column, {});
            QCoreApplication::processEvents();
            u.rest();
        };
        u.start();
        u.use("draw.rectangle", {{5, 5}}, "40\t20\n");
        u.clicks({{15, 5}});
        press("Length 40 mm (line 1)", 1);
        QCOMPARE(u.freedoms(), 3);
        press("Revolve", 1);
        QVERIFY(!u.sketcher.isOpen() && u.form.isOpen());
        QCOMPARE(u.form.draft().kind->name, "revolve");
    }

    void aDoubleClickOnItsCurvesOpensIt()
    {
        SketchUser u;
        u.view.lookIsometric();
        u.start();
        u.use("draw.rectangle", {{0, 0}}, "40\t20\n");
        u.press("J");
        u.doubleClick({20, 0, 0});
        QCOMPARE(u.sketcher.id(), u.id);
    }

    void aFaceIsProjectedOnceAndFollowed()
    {
        UserOnBlock u;
        u.use("draw.project", {{10, 10}, {30, 5}});
        QCOMPARE(u.count(), 4);
        CHECK_NEAR(u.area(), 2400, 1e-6);
        u.widenTo(80);
        CHECK_NEAR(u.area(), 3200, 1e-6);
        CHECK_NEAR(u.bench.open.bounds().sizes().x(), 80, 1e-6);
        removeObjects(u.workspace, {u.block});
        u.sketcher.catchUp();
        u.rest();
        QCOMPARE(u.shown(Mark::Tag, Mark::Fault).size(), 4);
    }

    void snapsAndDimensionsTakeAPartsEdgesAndVertices()
    {
        UserOnBlock u;
        u.run("draw.line");
        // With no wait for the kernel in between.
        for (const Vec3& at : {Vec3(30.2, 19.8, 10), Vec3(12, -19.8, 10), Vec3(-8, 9, 10)})
            u.click(at);
        u.rest();
        QCOMPARE(u.count(), 4);
        QVERIFY(u.entity(1).isProjected && u.entity(1).isConstruction);
        u.use("draw.circle", {{-18, -8}}, "6\n");
        u.use("constrain.dimension", {{-15, -8}, {-30, 10}, {-24, 28}}, "7\n");
        u.widenTo(80);
        CHECK_NEAR(u.point(0, 0), Vec3(40, 20, 0), 1e-6);
        CHECK_NEAR(u.point(0, 1).y(), -20, 1e-6);
        CHECK_NEAR(u.point(4, 0).x(), -33, 1e-6);
    }

    void workThatOvertakesTheKernelLosesNothing()
    {
        UserOnBlock u;
        u.run("draw.project");
        u.doubleClick({30, 5, 10});
        u.rest();
        QCOMPARE(u.count(), 1);

        u.run("draw.line");
        u.click({-30, 20, 10});
        u.click({-10, 5, 10});
        u.press("Ctrl+Z");
        QCOMPARE(u.count(), 1);
        QCOMPARE(u.notice, "");

        // The dimension starts on a sketch whose projection is yet to be stored.
        u.click({-30, 20, 10});
        u.click({-10, 5, 10});
        u.commands.find("constrain.dimension")->trigger();
        u.click({-18, 11, 10});
        u.rest();
        u.clicks({{-16.5, 17.2}});
        u.type("20\n");
        u.widenTo(80);
        CHECK_NEAR(u.point(1, 0), Vec3(-40, 20, 0), 1e-6);
        CHECK_NEAR((u.point(1, 1) - u.point(1, 0)).norm(), 20, 1e-6);
    }

    void aTypedLineAlongAnEdgeIsUpright()
    {
        UserOnBlock u;
        u.run("draw.line");
        u.clicks({{-30, -20}});
        u.moveTo({-12, -20});
        u.type("9\n");
        CHECK_NEAR(u.point(0, 1), Vec3(-21, -20, 0), 1e-6);
        QCOMPARE(u.freedoms(), 0);
    }

    void anAngleToAnyEdgeIsTheOneThatWasShown()
    {
        for (const Vec2& onEdge : {Vec2(30, 9), Vec2(-30, 9), Vec2(14, 20), Vec2(14, -20)}) {
            UserOnBlock u;
            u.use("draw.line", {{4, 3}, {16, 12}});
            const figure::Entity before = u.entity(0);
            u.use("constrain.dimension", {{10, 7.5}, onEdge, {-12, -12}}, "\n");
            QCOMPARE(u.constraints(), "angle1");
            CHECK_NEAR(u.point(0, 0), flat(before.points[0]), 1e-6);
            CHECK_NEAR(u.point(0, 1), flat(before.points[1]), 1e-6);
        }
    }

    void whatIsMadeFromTheSketchIsNoSnap()
    {
        SketchUser u;
        u.start();
        u.use("draw.rectangle", {{5, 5}, {35, 25}});
        u.press("E");
        QVERIFY(await([&](const Done<>& done) { u.form.accept(done); }));
        u.selection().apply(Combine::Replace, Item{u.id});
        u.start();
        u.pull({35, 20}, {25, 20});
        u.use("draw.line", {{35, 25}, {50, 10}});
        QCOMPARE(u.count(), 5);
    }

    void theCentreOfARoundEdgeIsASnap()
    {
        SketchUser u;
        const ObjectId post =
            u.create("cylinder", {{"diameter", 16}, {"height", 20}}, {.position = Vec3(21.37, 9.53, -10)});
        u.selection().clear();
        u.start();
        u.use("draw.circle", {{21.2, 9.7}}, "5\n");
        CHECK_NEAR(u.point(0, 0), Vec3(21.37, 9.53, 0), 1e-6);
        u.press("J");
        u.set(post, {.position = Vec3(30, 5, -10)});
        u.rest();
        CHECK_NEAR(u.point(0, 0), Vec3(30, 5, 0), 1e-6);
    }
};

SCRIBER_TEST(SketchOpeningTest, QCoreApplication)
#include "SketchOpeningTest.moc"
