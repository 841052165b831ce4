#include "tests/bench/Measures.h"

#include "model/base/Await.h"
#include "model/edits/Edits.h"
#include "model/shape/PlainMesh.h"
#include "tests/bench/Generated.h"
#include "tests/bench/Timing.h"
#include "ui/window/Shell.h"

#include <malloc.h>
#include <random>

namespace scriber::bench {
namespace {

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

void measureMoveThenPick(QJsonObject& report)
{
    const auto among = [](Editor& editor, int count) {
        editor.workspace.reset(manyParts(count));
        return [&workspace = editor.workspace, part = editor.workspace.document().parts().front(),
                height = 0.0]() mutable {
            const Vec3 position(0, 0, ++height);
            return secondsFor([&] {
                setProperties(workspace, {part}, {.position = position}, [](const Result<>&) {});
                if (!workspace.scene().pick({position + Vec3(-0.2, -0.2, 1), -Vec3::UnitZ()}, {}))
                    throw std::runtime_error("The moved part is not picked.");
            });
        };
    };
    Editor many;
    Editor few;
    const std::vector<double> seconds = medians(101, {among(many, 100'000), among(few, 1000)});
    report["move_then_pick_us"] = QJsonObject{{"among_100000", 1e6 * seconds[0]},
                                              {"among_1000", 1e6 * seconds[1]},
                                              {"times_as_long", seconds[0] / seconds[1]}};
}

void measureClickOnManyTriangles(QJsonObject& report)
{
    const auto on = [](Editor& editor, Shell& shell, int cellsAcross, int cellsDown) {
        const auto [vertices, triangles] = wavySheet(cellsAcross, cellsDown);
        createMesh(editor.workspace, vertices, triangles, {}).value();
        editor.view.lookFrom({0, -0.1, 1});
        return [&editor, &shell, random = std::mt19937(1)]() mutable {
            editor.workspace.selection().clear();
            shell.renderer()->update();
            const DeviceSize size = editor.view.camera().size();
            const DevicePixel at{size.width / 2 - 100 + int(random() % 200),
                                 size.height / 2 - 100 + int(random() % 200)};
            const double seconds = secondsFor([&] {
                editor.gestures.press(at, Qt::LeftButton, {});
                editor.gestures.release(at, Qt::LeftButton, {});
                shell.renderer()->update();
            });
            if (editor.workspace.selection().items().empty())
                throw std::runtime_error("The clicked part is not selected.");
            return seconds;
        };
    };
    std::array<Editor, 2> editors;
    std::array commands{Commands(editors[0]), Commands(editors[1])};
    std::array shells{Shell(editors[0], commands[0]), Shell(editors[1], commands[1])};
    const std::vector<double> seconds =
        medians(101, {on(editors[0], shells[0], 1000, 1000), on(editors[1], shells[1], 3, 2)});
    report["click_us"] = QJsonObject{{"on_2000000_triangles", 1e6 * seconds[0]},
                                     {"on_12", 1e6 * seconds[1]},
                                     {"times_as_long", seconds[0] / seconds[1]}};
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
