#include "tests/bench/Measures.h"

#include "model/Edits.h"
#include "model/PlainMesh.h"
#include "model/kernel/Await.h"
#include "tests/bench/OcctPeer.h"
#include "tests/bench/Timing.h"
#include "ui/Shell.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryFile>

#include <random>

#include <malloc.h>

namespace scriber::bench {
namespace {

QJsonObject race(const std::vector<double>& seconds, double unitsPerSecond)
{
    return {{"scriber", seconds[0] * unitsPerSecond},
            {"occt", seconds[1] * unitsPerSecond},
            {"times_faster", seconds[1] / seconds[0]}};
}

Result<> racePicks(const View& view, OcctSelector& peer, double sceneSize, QJsonObject& report)
{
    std::mt19937 random(1);
    const DeviceSize size = view.camera().size();
    std::vector<DevicePixel> pixels(20'000);
    for (DevicePixel& pixel : pixels)
        pixel = {int(random() % size.width), int(random() % size.height)};

    // OpenCASCADE picks with a frustum a pixel wide, so it also takes what a ray just misses. But where a ray hits, so
    // must it.
    int hits = 0;
    int missedByPeer = 0;
    for (const DevicePixel pixel : pixels) {
        const auto ours = view.pick(pixel);
        const auto theirs = peer.pick(pixel);
        hits += ours ? 1 : 0;
        missedByPeer += ours && (!theirs || *theirs > ours->hit.distance + sceneSize / 100) ? 1 : 0;
    }
    if (missedByPeer > hits / 50)
        return failure(QStringLiteral("The pickers disagree on %1 of %2 hits.").arg(missedByPeer).arg(hits));

    std::size_t found = 0;
    const auto timed = [&](auto pick) {
        return [&, pick] {
            return secondsFor([&] { found += std::ranges::count_if(pixels, pick); }) / double(pixels.size());
        };
    };
    QJsonObject times = race(medians(7, {timed([&](DevicePixel at) { return view.pick(at).has_value(); }),
                                         timed([&](DevicePixel at) { return peer.pick(at).has_value(); })}),
                             1e9);
    times["share_that_hit"] = double(hits) / double(pixels.size());
    report["pick_ns"] = times;
    return {};
}

/// The column that has half the parts' centres to its left.
int middleColumn(const Scene& scene, const Camera& camera)
{
    std::vector<double> columns;
    for (const InstanceId slot : scene.visibleSlots())
        columns.push_back(camera.project(scene.parts()[slot].shownBox().center()).value_or(Vec2::Zero()).x());
    std::ranges::sort(columns);
    return int(columns[columns.size() / 2]);
}

Result<> raceMarquee(const Scene& scene, const Camera& camera, OcctSelector& peer, Coverage coverage,
                     QJsonObject& report)
{
    const DevicePixel corner{middleColumn(scene, camera), camera.size().height - 1};
    std::size_t ours = 0;
    std::size_t theirs = 0;
    QJsonObject times =
        race(medians(9, {[&] {
                             return secondsFor([&] {
                                 ours = scene.query(camera.frustum({}, corner), coverage, MarqueeTest::Geometry).size();
                             });
                         },
                         [&] { return secondsFor([&] { theirs = peer.marquee({}, corner, coverage); }); }}),
             1e3);
    if (std::max(ours, theirs) - std::min(ours, theirs) > 1 + ours / 100)
        return failure(QStringLiteral("The marquees disagree: %1 parts against %2.").arg(ours).arg(theirs));
    times["parts"] = qint64(ours);
    report[coverage == Coverage::Enclosed ? "marquee_ms" : "crossing_marquee_ms"] = times;
    return {};
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString programOf(const QString& process)
{
    return QFile::symLinkTarget(QStringLiteral("/proc/%1/exe").arg(process));
}

/// With its children, in kibibytes.
qint64 residentMemory(const QString& process)
{
    const QByteArray status = contentOf(QStringLiteral("/proc/%1/status").arg(process));
    const qsizetype field = status.indexOf("VmRSS:");
    qint64 total = field < 0 ? 0 : status.mid(field).simplified().split(' ').value(1).toLongLong();
    const QDir threads(QStringLiteral("/proc/%1/task").arg(process));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QString& child :
             QString::fromLatin1(contentOf(threads.filePath(thread + "/children"))).split(u' ', Qt::SkipEmptyParts))
            // Until a new worker has loaded its own program, it shows its parent's pages as its own.
            if (programOf(child) != programOf(process))
                total += residentMemory(child);
    return total;
}

/// Groups of a hundred parts, on a grid.
Document manyParts(int count)
{
    const auto body = std::make_shared<const Body>(*plainMeshData({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}));
    const Definition definition = Definition::startingWith(meshFeature, {}, body);
    Document document;
    document.define(definition);
    for (int row = 0; row < count / 100; ++row) {
        const ObjectId group = document.add({"Group"});
        for (int column = 0; column < 100; ++column)
            document.add({"Part", Transform(Eigen::Translation3d(2.0 * column, 2.0 * row, 0))}, definition.id, group);
    }
    return document;
}

} // namespace

Result<> measureOpening(Editor& editor, const QString& path, QJsonObject& report)
{
    Result<OpenReport> opened;
    const auto open = [&] {
        editor.startEmpty();
        return secondsFor(
            [&] { opened = await<OpenReport>([&](const Done<OpenReport>& done) { editor.open(path, done); }); });
    };
    // The peer runs in this process, so it must not meet a file that could crash it.
    const std::vector<double> seconds = medians(3, {open, [&] { return opened ? bareReadAndMesh(path) : 0; }});
    return opened.map([&](const OpenReport&) {
        report["open_s"] =
            QJsonObject{{"scriber", seconds[0]}, {"occt", seconds[1]}, {"times_as_long", seconds[0] / seconds[1]}};
    });
}

Result<> measurePicking(Editor& editor, QJsonObject& report)
{
    const Scene& scene = editor.workspace.scene();
    const Camera& camera = editor.view.camera();
    OcctSelector peer(scene, camera);
    return racePicks(editor.view, peer, scene.reach().diagonal().norm(), report)
        .and_then([&] { return raceMarquee(scene, camera, peer, Coverage::Enclosed, report); })
        .and_then([&] { return raceMarquee(scene, camera, peer, Coverage::Touched, report); });
}

Result<> measureWindowMemory(const QString& path, QJsonObject& report)
{
    QTemporaryFile script;
    if (!script.open())
        return failure(QStringLiteral("Cannot write a temporary script."));
    script.write("view.resize(1280, 800); doc.open(args[0]); wait(500); keys.press('Ctrl+A'); wait(500);"
                 "mouse.click(640, 400); wait(3000);");
    script.close();

    QProcess scriber;
    scriber.start(QCoreApplication::applicationDirPath() + "/scriber", {"run", "--window", script.fileName(), path});
    if (!scriber.waitForStarted())
        return failure(QStringLiteral("Cannot start %1.").arg(scriber.program()));
    qint64 peak = 0;
    while (!scriber.waitForFinished(20))
        peak = std::max(peak, residentMemory(QString::number(scriber.processId())));
    if (scriber.exitStatus() != QProcess::NormalExit || scriber.exitCode() != 0)
        return failure(QString::fromUtf8(scriber.readAllStandardError()).trimmed());
    report["window_mb"] = QJsonObject{{"peak", double(peak) / 1024}};
    return {};
}

void measureUndoMemory(QJsonObject& report)
{
    Workspace workspace;
    workspace.reset(manyParts(10'000));
    const std::vector<ObjectId> parts = workspace.document().parts();
    const std::size_t before = mallinfo2().uordblks;
    for (std::size_t move = 0; move < 1000; ++move)
        setProperties(workspace, {parts[move * 7 % parts.size()]}, {.position = Vec3(double(move), 1, 2)},
                      [](const Result<>&) {});
    report["undo_mb"] =
        QJsonObject{{"for_1000_moves_in_10000_parts", double(mallinfo2().uordblks - before) / (1 << 20)}};
}

void measureRows(QJsonObject& report)
{
    for (const int count : {10'000, 100'000}) {
        Editor editor;
        Commands commands(editor);
        Shell shell(editor, commands);
        editor.workspace.reset(manyParts(count));
        const auto timed = [&](const char* id) {
            return [&, id] {
                return 1e3 * secondsFor([&] {
                           commands.find(id)->trigger();
                           shell.renderer()->update();
                       });
            };
        };
        const std::vector<double> times =
            medians(5, {timed("view.expandAll"), timed("select.all"), timed("select.none"), timed("view.collapseAll")});
        report[QStringLiteral("rows_%1_ms").arg(count)] =
            QJsonObject{{"expand_all", times[0]}, {"select_all", times[1]}, {"clear", times[2]}};
    }
}

} // namespace scriber::bench
