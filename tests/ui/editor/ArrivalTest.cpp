#include "model/files/Recovery.h"
#include "tests/support/Programs.h"
#include "tests/support/StepDraft.h"
#include "tests/support/StepFiles.h"
#include "tests/ui/TestPanels.h"
#include "ui/view/Navigation.h"

#include <QDir>
#include <QSignalSpy>

#include <csignal>

using namespace scriber;
using namespace std::chrono_literals;

namespace {

/// An editor with unsaved work, in which a row of cubes opens but for one. The worker that has that one is stopped.
class StalledOpening : public TestEditor {
public:
    static constexpr int count = 24;
    Scratch folder;
    Commands commands{*this};
    std::optional<Result<OpenReport>> outcome;

    StalledOpening()
    {
        view.setOnScreen(true);
        preferences.animates = false;
        box("Earlier", {20, 20, 20});
    }

    [[nodiscard]] bool start(const QByteArray& text = rowOfCubes(count))
    {
        const QList<int> before = workers();
        for (const int worker : before)
            kill(worker, SIGSTOP);
        open(folder.write("row.step", text), [this](const Result<OpenReport>& report) { outcome = report; });
        if (!QTest::qWaitFor([&] { return workers().size() > before.size(); }))
            return false;
        // Until the new worker has loaded its program, the thread that starts it waits.
        QTest::qWait(100);
        for (const int worker : workers())
            stalled_ = before.contains(worker) ? stalled_ : worker;
        kill(stalled_, SIGSTOP);
        for (const int worker : before)
            kill(worker, SIGCONT);
        return QTest::qWaitFor([&] { return workspace.isArriving() && awaited().size() == 1; }, 60'000);
    }

    [[nodiscard]] bool resume()
    {
        kill(stalled_, SIGCONT);
        return QTest::qWaitFor([&] { return outcome.has_value(); }, 60'000) && outcome->has_value();
    }

    [[nodiscard]] std::vector<ObjectId> awaited() const
    {
        std::vector<ObjectId> parts = document().parts();
        std::erase_if(parts, [this](ObjectId id) { return !workspace.isAwaited(document().object(id)); });
        return parts;
    }

    /// The middle of a cube's top.
    static Vec3 topOf(int cube) { return {20.0 * cube + 5, 5, 10}; }

private:
    int stalled_ = 0;
};

} // namespace

class ArrivalTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SCRIBER_WORKERS", "2"); }

    void theUserClicksOrbitsAndHidesWhilePartsArrive()
    {
        StalledOpening e;
        QVERIFY(e.start());
        QCOMPARE(e.document().parts().size(), std::size_t(StalledOpening::count));
        QCOMPARE(e.workspace.origin().title, "row.step");
        e.click(StalledOpening::topOf(12));
        QCOMPARE(e.selected(), "Cube 12/6");
        e.commands.find("edit.hide")->trigger();
        e.view.navigate(orbited(e.view.camera(), e.view.camera().pose().target, 10, 5));
        e.click(StalledOpening::topOf(14));
        const Camera camera = e.view.camera();

        QVERIFY(e.resume());
        QVERIFY(!e.workspace.isArriving());
        QVERIFY(e.view.camera() == camera);
        QCOMPARE(e.selected(), "Cube 14/6");
        QCOMPARE(e.workspace.scene().visibleSlots().size(), std::size_t(StalledOpening::count - 1));
        CHECK_NEAR(e.workspace.scene().bounds().max(), Vec3(20 * StalledOpening::count - 10, 10, 10), 1e-9);
        e.workspace.undo();
        QVERIFY(!e.workspace.isModified() && !e.workspace.history().canUndo());
        for (int cube = 0; cube < StalledOpening::count; ++cube)
            QVERIFY(e.workspace.scene().pick({StalledOpening::topOf(cube) + Vec3::UnitZ(), -Vec3::UnitZ()}));
    }

    void theGizmoWaitsForTheWhole()
    {
        StalledOpening e;
        e.commands.find("modify.move")->trigger();
        QVERIFY(e.start());
        e.doubleClick(StalledOpening::topOf(12));
        QVERIFY(e.marks(Mark::Arrow).empty());
        QVERIFY(e.resume());
        QTRY_VERIFY(!e.marks(Mark::Arrow).empty());
    }

    void aCameraThatWasLeftAloneDoesNotJump()
    {
        StalledOpening e;
        QVERIFY(e.start());
        const Vec3 eye = e.view.camera().pose().eye;
        QVERIFY(e.resume());
        CHECK_NEAR(e.view.camera().pose().eye, eye, 1e-3);
    }

    void editsTotalsAndQueriesWaitAndSaySo()
    {
        StalledOpening e;
        const Status status = statusOf(e);
        Inspector inspector = inspectorOf(e, e.commands);
        Finder finder = finderOf(e, e.commands);
        const TestExtras extras(e, e.commands);
        QVERIFY(e.start());
        QCOMPARE(inspector.facts()->records().at(0)[2], "Still opening…");
        e.selection().apply(Combine::Replace, Item{e.awaited().front()});
        QCOMPARE(inspector.facts()->records().at(0)[2], "Still opening…");
        for (const char* id : {"edit.delete", "edit.undo", "inspect.clashes", "inspect.parts", "select.sameShape"}) {
            Command* command = e.commands.find(id);
            QVERIFY2(command && !command->isEnabled(), id);
            command->trigger();
            QCOMPARE(status.hint(), command->spec().text + " must wait until row.step has opened.");
        }
        // Their dialogs may have been opened before the arrival began.
        const QString copy = e.folder.filePath("copy");
        CHECK_FAILS(await([&](const Done<>& done) { saveFile(e.workspace, copy + ".scriber", {}, done); }),
                    "must wait");
        CHECK_FAILS(await([&](const Done<>& done) { e.exportTo(copy + ".stl", {}, done); }), "must wait");
        CHECK_FAILS(await([&](const Done<>& done) { e.exportPartsList(copy + ".csv", done); }), "must wait");
        finder.setText("faces");
        finder.select(0);
        QCOMPARE(finder.message(), "The search must wait until row.step has opened.");
        QCOMPARE(e.selection().items().size(), 1U);

        QVERIFY(e.resume());
        QTRY_COMPARE(e.selection().items().size(), std::size_t(6 * StalledOpening::count));
        QVERIFY(e.commands.find("edit.delete")->isEnabled());
        QVERIFY(!status.hint().contains("placements"));
    }

    void cancelBringsBackTheDocumentAsItWas()
    {
        StalledOpening e;
        const Recovery recovery(e.workspace, [&] { return e.view.saved(); }, e.folder.filePath("recovery"), 1ms);
        const auto copies = [&] { return QDir(e.folder.filePath("recovery")).entryList({"*.scriber"}).size(); };
        e.box("Other", {5, 5, 5}, {40, 0, 0});
        QVERIFY(QSignalSpy(&recovery, &Recovery::saved).wait());
        e.selection().apply(Combine::Replace, Item{e.document().parts().front()});
        const Document before = e.document();
        const Camera camera = e.view.camera();

        QVERIFY(e.start());
        QCOMPARE(copies(), 1);
        e.click(StalledOpening::topOf(12));
        e.commands.find("edit.hide")->trigger();
        e.workspace.jobs().cancel();
        QTRY_VERIFY(e.outcome);
        CHECK_FAILS(*e.outcome, cancelledMessage());
        QVERIFY(e.document().isSharedWith(before));
        QVERIFY(e.view.camera() == camera);
        QCOMPARE(e.selected(), "Earlier");
        QVERIFY(e.workspace.isModified());
        QCOMPARE(copies(), 1);
        e.workspace.undo();
        QCOMPARE(e.document().objectCount(), 1U);
    }

    void aFailureAfterTheOutlineBringsBackTheDocument()
    {
        StalledOpening e;
        const Document before = e.document();
        const QSignalSpy arrivals(&e.workspace, &Workspace::arrivalChanged);
        StepDraft draft;
        draft.product("Hollow", {draft.solid({})});
        const QString path = e.folder.write("hollow.step", draft.text());
        CHECK_FAILS(await<OpenReport>([&](const auto& done) { e.open(path, done); }), "nothing in it can be shown");
        QCOMPARE(arrivals.size(), 2);
        QVERIFY(e.document().isSharedWith(before));
    }

    void theSelectionOutlivesATreeThatTurnsOutOtherwise()
    {
        StalledOpening e;
        // The last cube's solid has no faces, which only the kernel finds out.
        const QByteArray text = rowOfCubes(StalledOpening::count, [](StepDraft& draft) { return draft.solid({}); });
        QObject::connect(&e.workspace, &Workspace::arrivalChanged, &e, [&] {
            if (e.workspace.isArriving())
                e.selection().apply(Combine::Replace, Item{e.document().parts().at(3)});
        });
        const QString path = e.folder.write("row.step", text);
        QVERIFY(await<OpenReport>([&](const auto& done) { e.open(path, done); }));
        QCOMPARE(e.document().parts().size(), std::size_t(StalledOpening::count - 1));
        QCOMPARE(e.selected(), "Cube 3");
    }

    void aNewDocumentEndsTheArrival()
    {
        StalledOpening e;
        QVERIFY(e.start());
        e.startEmpty();
        QTRY_VERIFY(e.outcome);
        QVERIFY(e.document().isEmpty() && !e.workspace.isArriving());
        QVERIFY(e.create("box", {}));
    }
};

SCRIBER_TEST(ArrivalTest, QCoreApplication)
#include "ArrivalTest.moc"
