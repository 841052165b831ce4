#include "model/jobs/Kernel.h"
#include "model/formats/ShapeAssembly.h"
#include "model/occt/Occt.h"
#include "tests/support/Modeller.h"
#include "tests/support/Programs.h"
#include "tests/support/StepFiles.h"
#include "tests/support/TestEditor.h"

#include <QProcess>

#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <gp_Pln.hxx>

#include <csignal>

#include <sys/stat.h>

using namespace scriber;
using namespace std::chrono_literals;

namespace {

bool isRunning(int process)
{
    // Its first thread is a zombie while the others are still ending.
    const QByteArray status = contentOf(QStringLiteral("/proc/%1/status").arg(process));
    return !status.isEmpty() && !(status.contains("(zombie)") && status.contains("Threads:\t1\n"));
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

private:
    Scratch scratch_;
    /// A pipe that nobody writes to: reading it is a kernel call that never returns.
    QString endless_ = scratch_.filePath("endless.step");

private slots:
    void initTestCase() { QCOMPARE(mkfifo(qPrintable(endless_), 0600), 0); }

    void cancelEndsACallThatNeverReturns()
    {
        TestEditor editor;
        editor.row();
        std::optional<Result<OpenReport>> outcome;
        editor.open(endless_, [&](const Result<OpenReport>& result) { outcome = result; });
        QTRY_COMPARE(workers().size(), 1);
        editor.workspace.jobs().cancel();
        QTRY_VERIFY(outcome);
        CHECK_FAILS(*outcome, cancelledMessage());
        QCOMPARE(workers().size(), 0);
        QCOMPARE(editor.document().objectCount(), 3U);
        QVERIFY(editor.create("box", {}));
    }

    void aCrashIsAMessageAndTheNextCallWorks()
    {
        TestEditor editor;
        std::optional<Result<OpenReport>> outcome;
        editor.open(endless_, [&](const Result<OpenReport>& result) { outcome = result; });
        QTRY_COMPARE(workers().size(), 1);
        QTest::qWait(200);
        kill(workers().constFirst(), SIGKILL);
        QTRY_VERIFY(outcome);
        CHECK_FAILS(*outcome, "endless.step: the geometry kernel crashed");
        QVERIFY(editor.create("box", {}));
    }

    void aFeatureWhoseWorkerStallsOrDiesLeavesTheDocument()
    {
        for (const bool dies : {false, true}) {
            Modeller m;
            const auto revision = m.workspace.revision();
            const int worker = workers().constFirst();
            kill(worker, SIGSTOP);
            std::optional<Result<>> outcome;
            commitReshape(m.workspace,
                          addingFeature(m.document(), "fillet", {{m.part}}, {{"radius", 1}}, FeatureId::create()),
                          [&](const Result<>& result) { outcome = result; });
            QTest::qWait(200);
            QVERIFY(!outcome);
            if (dies)
                kill(worker, SIGKILL);
            else
                m.workspace.jobs().cancel();
            QTRY_VERIFY(outcome);
            CHECK_FAILS(*outcome, dies ? "crashed or ran out of memory" : cancelledMessage());
            QVERIFY(!isRunning(worker));
            QCOMPARE(m.workspace.revision(), revision);
            QVERIFY(m.apply("fillet", {}, {{"radius", 1}}));
        }
    }

    void aStalledPreviewGivesWayToTheNext()
    {
        Modeller m;
        const int other = workers().constFirst();
        QVERIFY(m.form.begin(*findKind("extrude"), {{m.part, Element::face("+z")}}));
        QTRY_VERIFY(m.workspace.isPreviewing());
        QList<int> previewing = workers();
        previewing.removeAll(other);
        kill(previewing.at(0), SIGSTOP);
        m.form.set("distance", 2);
        QTest::qWait(800);
        m.form.set("distance", 3);
        m.form.accept();
        QTRY_VERIFY(!m.form.isOpen());
        CHECK_NEAR(m.volume(), 15600, 1e-6);
    }

    void aWorkerThatDiedIdleIsReplaced()
    {
        TestEditor editor;
        editor.create("box", {});
        const int worker = workers().constFirst();
        kill(worker, SIGKILL);
        QTRY_VERIFY(!isRunning(worker));
        QVERIFY(editor.create("box", {}));
    }

    void aDeadlineStopsAHungWorker()
    {
        Kernel kernel;
        CHECK_FAILS(kernel.call(ImportRequest{endless_}, 1s), "did not finish in time");
        QCOMPARE(workers().size(), 0);
    }

    void aMissingWorkerIsNamed()
    {
        Kernel kernel(scratch_.filePath("absent-kernel"));
        CHECK_FAILS(kernel.call(FeatureRequest{}), "absent-kernel");
    }

    void aHungWorkerDoesNotOutliveAKilledScriber()
    {
        QProcess scriber;
        scriber.start(QCoreApplication::applicationDirPath() + "/../scriber", {"info", endless_});
        QVERIFY(scriber.waitForStarted());
        QTRY_COMPARE(childrenOf(scriber.processId()).size(), 1);
        const int worker = childrenOf(scriber.processId()).constFirst();
        QTest::qWait(300);
        QVERIFY(isRunning(worker));
        scriber.kill();
        scriber.waitForFinished();
        QTRY_VERIFY(!isRunning(worker));
    }

    void aFaceWithNoTrianglesIsNamedAndTheOthersKeepTheirNames()
    {
        const TopoDS_Shape unbounded = BRepBuilderAPI_MakeFace(gp_Pln()).Shape();
        ShapeAssembly assembly;
        assembly.addPart({"Odd", compoundOf({unbounded, BRepPrimAPI_MakeBox(1, 1, 1).Shape()})});
        AssemblyData data = meshAssembly(assembly, [](const Progress&) {}, 0);
        QCOMPARE(data.warnings.at(0).faces, QStringList{"1"});
        QCOMPARE(data.warningTexts(), QStringList{"Face 1 of \"Odd\" could not be meshed, so it is not shown."});
        const Body body(std::move(data.bodies[0]));
        QCOMPARE(body.faces().size(), 7U);
        QCOMPARE(body.faces()[body.mesh().intersect({{-1, 0.3, 0.6}, Vec3::UnitX()}, 9)->group].name, "2");
    }
};

SCRIBER_TEST(KernelTest, QCoreApplication)
#include "KernelTest.moc"
