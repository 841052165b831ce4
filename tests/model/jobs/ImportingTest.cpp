#include "model/jobs/Importing.h"
#include "model/jobs/BuildingOrder.h"
#include "tests/support/Check.h"
#include "tests/support/Programs.h"
#include "tests/support/StepDraft.h"
#include "tests/support/StepFiles.h"

#include <csignal>
#include <fstream>
#include <thread>

#include <sys/stat.h>

using namespace scriber;
using namespace std::chrono_literals;

namespace {

constexpr int cubesInRow = 24;

/// Every part in order, with all that a user could tell it by.
QStringList partsOfImport(const Imported& imported)
{
    AssemblyData assembly = imported.assembly;
    assembly.bodies.resize(imported.bodies.size());
    QStringList lines;
    assembly.forEachPart([&](const Product& product, const Occurrence& use) {
        const Body& body = *imported.bodies[*product.body];
        QString line = product.name + textOf(Vec3(use.placement * body.bounds().max()));
        for (const Face& face : body.faces())
            line += u' ' + face.name + (face.color ? face.color->text() : QString());
        lines.append(line);
    });
    return lines;
}

QStringList partsOfRow(int count)
{
    QStringList lines;
    for (int cube = 0; cube < count; ++cube)
        lines.append(QStringLiteral("Cube %1(%2, 10, 10) 1 2 3 4 5 6#ff0000").arg(cube).arg(20 * cube + 10));
    return lines;
}

/// Its surface is defined by itself, which overflows the kernel's stack.
QString solidThatCrashes(StepDraft& draft)
{
    const QString before = draft.point(Vec3::Zero());
    const QString surface = draft.add(QStringLiteral("OFFSET_SURFACE('',#%1,1.,.F.)").arg(before.mid(1).toInt() + 1));
    const QString vertex = draft.vertex({5, 0, 0});
    const QString rim = draft.arc(vertex, vertex, Vec3::Zero(), Vec3::UnitZ(), 5);
    return draft.solid({draft.face({draft.bound({{rim, true}})}, surface)});
}

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT

private:
    Scratch scratch_;
    QString row_ = scratch_.write("row.step", rowOfCubes(cubesInRow));

private slots:
    void theResultIsTheSameForAnyNumberOfWorkers()
    {
        for (const std::size_t count : {1, 2, 5}) {
            Kernel kernel;
            std::atomic<qsizetype> mostWorkers = 0;
            const Result<Imported> imported = importThrough(
                kernel, {row_},
                {[](const Imported&) {},
                 [&](std::uint32_t, const BodyPtr&) { mostWorkers = std::max(mostWorkers.load(), workers().size()); },
                 count});
            QCOMPARE(partsOfImport(imported.value()), partsOfRow(cubesInRow));
            QCOMPARE(imported->assembly.warningTexts(), QStringList());
            QCOMPARE(mostWorkers.load(), qsizetype(count));
            QCOMPARE(workers().size(), 0);
        }
    }

    void theOutlineComesFirstWithRoughBounds()
    {
        StepDraft draft;
        const QString vertex = draft.vertex({0, 7, 3});
        const QString rim = draft.arc(vertex, vertex, {0, 0, 3}, Vec3::UnitZ(), 7);
        const QString disc = draft.face({draft.bound({{rim, true}})}, draft.plane({0, 0, 3}, Vec3::UnitZ()));
        draft.product("Disc", {disc});
        Kernel kernel;
        Imported outline;
        int bodies = 0;
        QVERIFY(importThrough(kernel, {scratch_.write("disc.step", draft.text())},
                              {[&](const Imported& early) { outline = bodies == 0 ? early : Imported(); },
                               [&](std::uint32_t, const BodyPtr&) { ++bodies; }}));
        QCOMPARE(bodies, 1);
        QCOMPARE(outline.assembly.products.at(0).name, "Disc");
        QVERIFY(outline.bodies.at(0)->mesh().vertices().empty());
        CHECK_NEAR(outline.bodies[0]->bounds().min(), Vec3(-7, -7, 3), 1e-9);
        CHECK_NEAR(outline.bodies[0]->bounds().max(), Vec3(7, 7, 3), 1e-9);
    }

    void killingOneWorkerOfSeveralCostsNothing()
    {
        Kernel kernel;
        std::vector<int> stopped;
        // All are stopped first, so that the one that dies is sure to have a part in hand.
        const auto stopAll = [&](const Imported&) {
            while (workers().size() < 3)
                std::this_thread::sleep_for(5ms);
            for (const int worker : workers())
                if (kill(worker, SIGSTOP) == 0)
                    stopped.push_back(worker);
            kill(stopped[0], SIGCONT);
            kill(stopped[1], SIGCONT);
        };
        std::atomic<int> arrived = 0;
        const auto killLast = [&](std::uint32_t, const BodyPtr&) {
            if (++arrived == cubesInRow / 2)
                kill(stopped[2], SIGKILL);
        };
        const Result<Imported> imported = importThrough(kernel, {row_}, {stopAll, killLast, 3});
        QCOMPARE(partsOfImport(imported.value()), partsOfRow(cubesInRow));
        QCOMPARE(imported->assembly.warningTexts(), QStringList());
    }

    void aProductThatCrashesItsWorkerCostsOnlyItselfAndIsNamed()
    {
        Kernel kernel;
        const QString path = scratch_.write("crash.step", rowOfCubes(cubesInRow, solidThatCrashes));
        const Result<Imported> imported = importThrough(kernel, {path}, {.workers = 2});
        QCOMPARE(partsOfImport(imported.value()), partsOfRow(cubesInRow - 1));
        QCOMPARE(imported->assembly.warningTexts(),
                 QStringList{"\"Cube 23\" is left out. The geometry kernel crashed or ran out of memory."});
        QCOMPARE(imported->assembly.products[imported->assembly.warnings[0].products.at(0)].name, "Cube 23");
    }

    void aSolidThatCrashesSparesTheOthersOfItsProduct()
    {
        StepDraft draft;
        const QString sound = draft.cube();
        draft.product("Both", {solidThatCrashes(draft), sound});
        draft.product("Sound", {sound});
        Kernel kernel;
        const Imported imported = importThrough(kernel, {scratch_.write("both.step", draft.text())}).value();
        QCOMPARE(partsOfImport(imported),
                 QStringList({"Both(10, 10, 10) 1 2 3 4 5 6", "Sound(10, 10, 10) 1 2 3 4 5 6"}));
        QCOMPARE(imported.assembly.warnings.size(), 1U);
        QVERIFY(imported.assembly.warnings[0].text.startsWith("A body of \"Both\" is left out."));
    }

    void aMisspeltPlacementIsNotGuessedAt()
    {
        for (const auto& [point, axis] : {std::pair("1O0.,0.,0.", "0.,0.,1."),
                                          {"1.0D+02,0.,0.", "0.,0.,1."},
                                          {"10. 20.,30.", "0.,0.,1."},
                                          {"0.,0.,0.", "0.,1.x,0."}}) {
            StepDraft draft;
            const StepDraft::Product top = draft.product("Top");
            const StepDraft::Product cube = draft.product("Cube", {draft.cube()});
            draft.use(top, cube, draft.axes(Vec3::Zero()));
            const QString origin = draft.add(QStringLiteral("CARTESIAN_POINT('',(%1))").arg(point));
            const QString up = draft.add(QStringLiteral("DIRECTION('',(%1))").arg(axis));
            draft.use(top, cube, draft.add(QStringLiteral("AXIS2_PLACEMENT_3D('',%1,%2,$)").arg(origin, up)));
            Kernel kernel;
            const Imported imported = importThrough(kernel, {scratch_.write("a.step", draft.text())}).value();
            QCOMPARE(partsOfImport(imported).size(), 1);
            QVERIFY(imported.assembly.warningTexts().value(0).contains("placements are damaged"));
        }
    }

    void aProductThatHangsItsWorkerCostsOnlyItselfAndIsNamed()
    {
        Kernel kernel;
        const auto stall = [](const Imported&) { kill(workers().constFirst(), SIGSTOP); };
        const Result<Imported> imported =
            importThrough(kernel, {row_}, {stall, [](std::uint32_t, const BodyPtr&) {}, 1, 4s});
        QStringList others = partsOfRow(cubesInRow);
        others.removeFirst();
        QCOMPARE(partsOfImport(imported.value()), others);
        QCOMPARE(imported->assembly.warningTexts(),
                 QStringList{"\"Cube 0\" is left out. The geometry kernel did not finish in time and was stopped."});
    }

    void aPipeIsReadOnlyOnce()
    {
        const QString pipe = scratch_.filePath("pipe.step");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        const std::jthread writer([&] {
            const QByteArray text = rowOfCubes(3, [](StepDraft& draft) { return draft.solid({}); });
            std::ofstream(pipe.toStdString()) << text.toStdString();
        });
        Kernel kernel;
        QCOMPARE(partsOfImport(importThrough(kernel, {pipe}).value()), partsOfRow(2));
    }

    void cancelHalfWayEndsEveryWorker()
    {
        Kernel kernel;
        std::atomic<int> arrived = 0;
        kernel.setObserver({.isCancelled = [&] { return arrived >= cubesInRow / 2; }});
        CHECK_FAILS(importThrough(kernel, {row_},
                                  {[](const Imported&) {}, [&](std::uint32_t, const BodyPtr&) { ++arrived; }, 3}),
                    cancelledMessage());
        QVERIFY(arrived < cubesInRow / 2 + 3);
        QCOMPARE(workers().size(), 0);
    }

    void damageOutsideTheShapesIsNamed()
    {
        const QByteArray sound = rowOfCubes(2);
        const QByteArray end = "ENDSEC;\nEND-ISO";
        for (const auto& [added, words] : {std::pair("#9000=STYLED_ITEM('',(#9001),#2);", "#9000 refers to #9001"),
                                           {"#9000=COLOUR_RGB('',1.,0.#9001=COLOUR_RGB('',1.,0.,0.);", "#9000 cannot"},
                                           {"#2=COLOUR_RGB('',1.,0.,0.);", "#2 is defined twice"},
                                           {"0.,0.);", "is no record"}}) {
            Kernel kernel;
            const Result<Imported> imported =
                importThrough(kernel, {scratch_.write("a.step", QByteArray(sound).replace(end, added + end))});
            QCOMPARE(partsOfImport(imported.value()), partsOfRow(2));
            QVERIFY2(imported->assembly.warningTexts().value(0).contains(words), words);
        }
    }

    void theLargestOnScreenComeFirstAndTheSlowestNotLast()
    {
        // Body n is n + 1 wide. The smallest takes as long as all the others, and the largest is slow too.
        constexpr std::uint32_t count = 100;
        AssemblyData assembly;
        std::vector<PartOrder> orders;
        for (std::uint32_t body = 0; body < count; ++body) {
            assembly.bodies.push_back({{.bounds = Box3(Vec3::Zero(), Vec3::Constant(body + 1))}});
            assembly.products.push_back({{}, body});
            assembly.roots.push_back({body});
            assembly.excerpts.emplace_back(body == 0 ? 108 : body == 99 ? 10 : 1, ' ');
            orders.push_back({.body = body, .excerpt = body});
        }
        const auto firstOf = [&](std::size_t workers) {
            QList<std::uint32_t> bodies;
            for (const PartOrder& order : inBuildingOrder(assembly, orders, workers))
                bodies.append(order.body);
            return bodies.size() == count ? bodies.first(4) : QList<std::uint32_t>();
        };
        QCOMPARE(firstOf(1), QList<std::uint32_t>({98, 99, 97, 96}));
        QCOMPARE(firstOf(2), QList<std::uint32_t>({98, 0, 99, 97}));
    }
};

SCRIBER_TEST(ImportingTest, QCoreApplication)
#include "ImportingTest.moc"
