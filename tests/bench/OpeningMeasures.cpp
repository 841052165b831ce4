#include "tests/bench/Measures.h"

#include "model/base/Await.h"
#include "tests/bench/OcctPeer.h"
#include "tests/bench/Timing.h"
#include "ui/panels/OutlinerRows.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace scriber::bench {
namespace {

/// In seconds from the start of an opening.
struct Milestones {
    double outliner = 0;
    double firstPart = 0;
    double whole = 0;
};

bool hasPickablePart(const Scene& scene)
{
    return std::ranges::any_of(
        scene.parts(), [](const ScenePart& part) { return part.visible && !part.body->mesh().triangles().empty(); });
}

/// As the window opens it, but with no frames.
Result<Milestones> openPartByPart(Editor& editor, const QString& path)
{
    editor.startEmpty();
    Commands commands(editor);
    const OutlinerRows rows(editor.workspace, editor.preferences, editor.reports, editor.mode, editor.chosen,
                            editor.form, editor.gestures, commands);
    Milestones reached;
    QElapsedTimer clock;
    const auto mark = [&](double& milestone, bool isReached) {
        if (milestone == 0 && isReached)
            milestone = 1e-9 * double(clock.nsecsElapsed());
    };
    QObject::connect(&editor.workspace, &Workspace::documentReplaced, &rows,
                     [&] { mark(reached.outliner, rows.rowCount() > 0); });
    QObject::connect(&editor.workspace, &Workspace::documentChanged, &rows,
                     [&] { mark(reached.firstPart, hasPickablePart(editor.workspace.scene())); });
    editor.view.setOnScreen(true);
    clock.start();
    const Result<OpenReport> opened = await<OpenReport>([&](const auto& done) { editor.open(path, done); });
    mark(reached.whole, true);
    editor.view.setOnScreen(false);
    editor.view.lookIsometric();
    return opened.map([&](const OpenReport&) { return reached; });
}

} // namespace

Result<> measureOpening(Editor& editor, const QString& path, QJsonObject& report)
{
    std::array<std::vector<double>, 4> seconds;
    const int rounds = QFileInfo(path).size() > 50'000'000 ? 1 : 3;
    for (int round = 0; round < rounds; ++round) {
        // The peer runs in this process, so it must not meet a file that could crash it.
        const Result<Milestones> reached = openPartByPart(editor, path);
        if (!reached)
            return failure(reached.error());
        const std::array times{reached->outliner, reached->firstPart, reached->whole, bareReadAndMesh(path)};
        for (std::size_t each = 0; each < times.size(); ++each)
            seconds.at(each).push_back(times.at(each));
    }
    const auto& [outliner, firstPart, whole, bare] = seconds;
    report["open_s"] = QJsonObject{{"scriber", medianOf(whole)},
                                   {"occt", medianOf(bare)},
                                   {"outliner_times_as_long", medianOf(outliner) / medianOf(bare)},
                                   {"first_part_times_as_long", medianOf(firstPart) / medianOf(bare)},
                                   {"times_as_long", medianOf(whole) / medianOf(bare)}};
    return {};
}

Result<> measureReopening(Editor& editor, QJsonObject& report)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("copy.scriber");
    Result<> outcome = await([&](const Done<>& done) { saveFile(editor.workspace, path, editor.view.saved(), done); });
    const auto reopen = [&] {
        Editor other;
        return secondsFor([&] {
            outcome = outcome.and_then([&] {
                return await<OpenReport>([&](const Done<OpenReport>& done) { other.open(path, done); })
                    .map([](const OpenReport&) {});
            });
        });
    };
    const double seconds = medians(3, {reopen})[0];
    const double asGiven = report["open_s"].toObject().value("scriber").toDouble();
    report["open_as_scriber_s"] = QJsonObject{{"scriber", seconds}, {"times_faster", asGiven / seconds}};
    return outcome;
}

} // namespace scriber::bench
