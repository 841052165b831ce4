#include "model/document/Placement.h"
#include "tests/support/Modeller.h"
#include "tests/support/Programs.h"
#include "tests/ui/TestPanels.h"

#include <csignal>

using namespace scriber;

class FindAndInspectTest : public QObject {
    Q_OBJECT

private slots:
    void leavingIsolationRestoresWhatWasHidden()
    {
        TestEditor editor;
        Commands commands(editor);
        const auto [a, b, c] = editor.row();
        editor.set(c, {.visible = false});
        editor.doubleClick(onA);
        const auto revision = editor.workspace.revision();
        for (const auto& [id, shown] : {std::pair("inspect.isolate", 1U), {"inspect.ghost", 2U}}) {
            commands.find(id)->trigger();
            QCOMPARE(editor.workspace.scene().visibleSlots().size(), shown);
            QVERIFY(!editor.view.pick(editor.pixelOf(onB)));
            commands.find(id)->trigger();
            QVERIFY(editor.view.pick(editor.pixelOf(onB)) && !editor.view.pick(editor.pixelOf(onC)));
        }
        QCOMPARE(editor.selected(), "A");
        QCOMPARE(editor.workspace.revision(), revision);
    }

    void aCapSelectsItsBodyAndAMarqueeTakesWhatIsLeft()
    {
        TestEditor editor;
        editor.box("Front", {10, 10, 10}, {40, -50, 0});
        editor.box("Cut", {30, 30, 30}, {-30, 0, 0});
        editor.box("Behind", {10, 10, 10}, {-36, 40, 0});
        editor.view.setSection(Section{Vec3::Zero(), -Vec3::UnitY()});
        editor.selection().setMode(SelectionMode::Face);
        editor.click({-30, 0, 0});
        QCOMPARE(editor.selected(), "Cut");
        editor.dragBetween({100, 0, 60}, {-100, 0, -60});
        QCOMPARE(editor.selected(), "Cut Behind");

        editor.view.setSection(Section{{0, 0, -10}, Vec3::UnitZ()});
        editor.dragBetween({-70, 0, -5}, {-5, 0, -30});
        QCOMPARE(editor.selected(), "Cut");
    }

    void theSectionIsDraggedByItsArrow()
    {
        TestEditor editor;
        editor.row();
        editor.view.setSection(Section{Vec3::Zero(), Vec3::UnitX()});
        const Vec2 grip = editor.marks(Mark::Arrow).at(0).points.back();
        const int travel = editor.pixelOf({10, 0, 0}).x - editor.pixelOf(Vec3::Zero()).x;
        editor.drag({int(grip.x()), int(grip.y())}, {int(grip.x()) + travel, int(grip.y())});
        CHECK_NEAR(editor.view.section()->point.x(), 10, 0.3);
        QCOMPARE(editor.selected(), "");
    }

    void aLassoEnclosesOrCrossesByHowItSetsOut()
    {
        TestEditor editor;
        editor.row();
        editor.view.setMarquee({.isLasso = true});
        std::vector<Vec3> path{{-30, 0, 30}, {0, 0, 30}, {0, 0, -30}, {-70, 0, -30}, {-70, 0, 30}};
        for (const char* wanted : {"A", "A B"}) {
            editor.gestures.press(editor.pixelOf(path[0]), Qt::LeftButton, {});
            for (const Vec3& point : path)
                editor.gestures.move(editor.pixelOf(point));
            editor.gestures.release(editor.pixelOf(path.back()), Qt::LeftButton, {});
            QCOMPARE(editor.selected(), wanted);
            std::reverse(path.begin() + 1, path.end());
        }
    }

    void anExplodedViewMovesPicksButNoPlacement()
    {
        TestEditor editor;
        Commands commands(editor);
        const auto [a, b, c] = editor.row();
        commands.find("inspect.explode")->trigger();
        editor.player.scrub(0.5);
        editor.lookAt(Vec3::Zero());
        QVERIFY(!editor.view.pick(editor.pixelOf({35, -10, 0})));
        editor.doubleClick({68, -10, 0});
        QCOMPARE(editor.selected(), "C");

        editor.player.scrub(1);
        commands.press(Qt::Key_M, 0);
        const auto arrows = editor.marks(Mark::Arrow);
        const Vec2 grip = std::ranges::find(arrows, Mark::AxisZ, &Mark::ink)->points.back();
        editor.drag({int(grip.x()), int(grip.y())}, {int(grip.x()), int(grip.y()) - 110});
        CHECK_NEAR(editor.document().clips()[0].shifts.at(c), Vec3(56, 0, 20), 1);
        CHECK_NEAR(positionOf(editor.document(), c), Vec3(40, 0, 0), 0);

        editor.workspace.undo();
        editor.workspace.undo();
        QVERIFY(editor.player.name().isEmpty() && editor.view.pick(editor.pixelOf({35, -10, 0})));
    }

    void theSearchFieldCountsPreviewsAndSelects()
    {
        TestEditor editor;
        Commands commands(editor);
        Finder finder = finderOf(editor, commands);
        TestExtras extras(editor, commands);
        editor.row();
        editor.click(onB);
        finder.setActive(true);
        finder.setText("pa");
        for (int word = 0; word < 4; ++word)
            finder.complete(0);
        QCOMPARE(finder.text(), "parts where name = ");
        for (const char* text : {"parts where nme = 'a'", "parts where name = 'x'"}) {
            finder.setText(text);
            finder.select(0);
            QCOMPARE(editor.selected(), "B/-y");
        }
        QCOMPARE(finder.message(), "No parts match");

        finder.setText("parts where name != 'b'");
        QTRY_COMPARE(finder.message(), "2 parts");
        QCOMPARE(editor.spotlight.items().size(), 2U);
        finder.saveAsSet();
        extras.list.click(1, 0);
        QCOMPARE(editor.selected(), "A C");
        commands.find("select.previous")->trigger();
        QCOMPARE(editor.selected(), "B/-y");
    }

    void plainWordsFindPartsByName()
    {
        TestEditor editor;
        Commands commands(editor);
        Finder finder = finderOf(editor, commands);
        for (const char* name : {"M3 Screw", "Hex nut", "Plate \"A\""})
            editor.box(name, {5, 5, 5});
        for (const auto& [text, found] :
             {std::pair("screw, nut,", "M3 Screw Hex nut"), {"e \"a", "Plate \"A\""}, {"m*w", "M3 Screw"}}) {
            finder.setText(text);
            finder.select(0);
            QTRY_COMPARE(editor.selected(), found);
        }
        finder.setText("prts where size > 1");
        QVERIFY(!finder.isComplete() && finder.message().contains("prts"));
    }

    void thePartsListMarksGatheredLinesAndDropsDeletedOnes()
    {
        TestEditor editor;
        Commands commands(editor);
        TestExtras extras(editor, commands);
        editor.row();
        commands.find("inspect.parts")->trigger();
        QTRY_COMPARE(extras.list.rows()->rowCount(), 4);
        extras.list.click(1, 0);
        extras.list.click(3, Qt::ShiftModifier);
        QCOMPARE(editor.selected(), "A C");
        for (const int row : {1, 2, 3})
            QCOMPARE(extras.list.rows()->records()[row][3].toBool(), row != 2);
        commands.find("edit.delete")->trigger();
        QCOMPARE(extras.list.rows()->rowCount(), 2);
        QCOMPARE(extras.list.rows()->records()[1][0].toString(), "B");
        editor.workspace.undo();
        QCOMPARE(extras.list.rows()->rowCount(), 4);
    }

    void selectOtherListsWhatLiesBehind()
    {
        TestEditor editor;
        Commands commands(editor);
        OtherPicker picker = otherPickerOf(editor, commands);
        editor.box("Near", {20, 20, 20});
        editor.box("Far", {20, 20, 20}, {0, 50, 0});
        editor.gestures.move(editor.pixelOf({1, -10, 2}));
        commands.press(Qt::Key_Q, 0);
        QCOMPARE(picker.rows()->rowCount(), 4);
        picker.point(2);
        QCOMPARE(editor.spotlight.items().at(0).element.name, "-y");
        picker.choose(3, 0);
        QCOMPARE(editor.selected(), "Far/+y");
    }

    void aClashRowSelectsItsPairAndShowsTheOverlap()
    {
        Modeller m;
        Commands commands(m);
        TestExtras extras(m, commands);
        m.box("Peg", {2, 2, 40});
        commands.find("inspect.clashes")->trigger();
        QTRY_COMPARE(extras.list.rows()->rowCount(), 2);
        extras.list.click(1, 0);
        QCOMPARE(m.selected(), "Plate Peg");
        CHECK_NEAR(Vec3(m.spotlight.overlap().body->bounds().sizes()), Vec3(2, 2, 10), 1e-6);
    }

    void aCheckWhoseDocumentIsReplacedListsNothing()
    {
        Modeller m;
        Commands commands(m);
        TestExtras extras(m, commands);
        m.box("Peg", {2, 2, 40});
        commands.find("inspect.clashes")->trigger();
        QVERIFY(m.workspace.jobs().isBusy());
        m.workspace.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!m.workspace.jobs().isBusy(), 60'000);
        QVERIFY(extras.findings.rows().empty());
    }

    void clashesAreListedAsTheyComeAndOutlastCancel()
    {
        qputenv("SCRIBER_WORKERS", "2");
        const auto restore = qScopeGuard([] { qunsetenv("SCRIBER_WORKERS"); });
        for (const bool cancels : {false, true}) {
            Modeller m;
            Commands commands(m);
            TestExtras extras(m, commands);
            for (int peg = 0; peg < 3; ++peg)
                m.box("Peg", {1, 1.0 + peg, 40}, {2.0 * peg, 0, 0});
            m.selection().clear();
            const int worker = workers().constFirst();
            kill(worker, SIGSTOP);
            commands.find("inspect.clashes")->trigger();
            const auto title = [&] {
                const std::vector<ExtraRow> rows = extras.findings.rows();
                return rows.empty() ? QString() : rows.front().name;
            };
            QTRY_COMPARE_WITH_TIMEOUT(title(), "2 clashes so far", 60'000);
            extras.list.click(1, 0);
            const std::vector<Item> pair = m.selection().list();
            QCOMPARE(pair.size(), 2U);
            if (cancels)
                m.workspace.jobs().cancel();
            else
                kill(worker, SIGCONT);
            QTRY_COMPARE_WITH_TIMEOUT(title(), cancels ? "2 clashes before the check stopped" : "3 clashes", 60'000);
            const std::vector<ExtraRow> rows = extras.findings.rows();
            QVERIFY(m.spotlight.overlap().body);
            m.selection().clear();
            extras.list.click(int(std::ranges::find(rows, true, &ExtraRow::isCurrent) - rows.begin()), 0);
            QCOMPARE(m.selection().list(), pair);
        }
    }
};

SCRIBER_TEST(FindAndInspectTest, QCoreApplication)
#include "FindAndInspectTest.moc"
