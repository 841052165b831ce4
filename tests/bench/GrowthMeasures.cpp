// How the cost of everyday edits grows with their number.

#include "model/base/Await.h"
#include "model/edits/Copying.h"
#include "model/edits/Edits.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/ParameterEdits.h"
#include "model/files/NativeFile.h"
#include "tests/bench/Measures.h"
#include "tests/bench/Timing.h"

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <QFileInfo>
#include <QJsonArray>
#include <QTemporaryDir>

#include <malloc.h>

namespace scriber::bench {
namespace {

void requireSuccess(const Result<>& result)
{
    if (!result)
        throw std::runtime_error(result.error().toStdString());
}

double secondsToCommit(Workspace& workspace, const Result<Reshape>& reshape)
{
    return secondsFor(
        [&] { requireSuccess(await([&](const Done<>& done) { commitReshape(workspace, reshape, done); })); });
}

double megabytesInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / (1 << 20);
}

QJsonObject fewAndMany(double few, double many)
{
    return {{"few", few}, {"many", many}, {"times", many / few}};
}

/// In rows of 20, 10 apart.
Vec2 placeOfHole(int number)
{
    const auto [row, column] = std::div(number, 20);
    return {10 * column - 95, 10 * row - 75};
}

QJsonObject paramsOfHole(int number)
{
    return {{"diameter", 4}, {"offset", QJsonArray{placeOfHole(number).x(), placeOfHole(number).y()}}};
}

double secondsForBareCut(int holes)
{
    TopTools_ListOfShape plate;
    TopTools_ListOfShape drills;
    plate.Append(BRepPrimAPI_MakeBox(gp_Pnt(-105, -85, -5), 210, 170, 10).Shape());
    for (int number = 0; number < holes; ++number)
        drills.Append(
            BRepPrimAPI_MakeCylinder({{placeOfHole(number).x(), placeOfHole(number).y(), 6}, -gp::DZ()}, 2, 12)
                .Shape());
    return secondsFor([&] {
        BRepAlgoAPI_Cut cut;
        cut.SetArguments(plate);
        cut.SetTools(drills);
        cut.SetRunParallel(true);
        cut.Build();
    });
}

/// A plate with a feature for each hole.
class GrowingPlate {
public:
    /// To save time, those between the first and the last are added in one edit.
    void drillUpTo(int holes)
    {
        drill();
        Definition longer = definition();
        for (int number = holeCount(); number < holes - 1; ++number) {
            const Feature& last = longer.features.back();
            longer.add(
                {.id = FeatureId::create(), .kind = last.kind, .params = paramsOfHole(number), .faces = last.faces});
        }
        secondsToCommit(workspace_, Reshape{.change = [longer](Kernel&, Document& document) {
                            document.define(longer);
                            return Result<>();
                        }});
        drill();
    }

    double secondsForOneMore() { return undone(drill()); }

    double secondsForNewThickness()
    {
        return undone(secondsToCommit(workspace_, editingFeature(workspace_.document(), definition().features[0].id,
                                                                 {{"size", QJsonArray{210, 170, 12}}})));
    }

    /// Of its file, and of the document that is read from that.
    [[nodiscard]] std::array<double, 2> megabytes() const
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plate.scriber");
        requireSuccess(writeNativeFile(path, workspace_.document(), Editor().view.saved()));
        const double before = megabytesInUse();
        const Document read = readNativeFile(path).value().document;
        return {double(QFileInfo(path).size()) / (1 << 20), megabytesInUse() - before};
    }

private:
    [[nodiscard]] const Definition& definition() const
    {
        return workspace_.document().definitionOf(workspace_.document().object(plate_));
    }
    [[nodiscard]] int holeCount() const { return int(definition().features.size()) - 1; }

    double drill()
    {
        return secondsToCommit(workspace_, addingFeature(workspace_.document(), "hole", {{plate_, Element::face("+z")}},
                                                         paramsOfHole(holeCount()), FeatureId::create()));
    }

    double undone(double seconds)
    {
        workspace_.undo();
        return seconds;
    }

    Workspace workspace_;
    ObjectId plate_ = await<ObjectId>([this](const Done<ObjectId>& done) {
                          createPrimitive(workspace_, "box", {{"size", QJsonArray{210, 170, 10}}}, {}, done);
                      }).value();
};

/// In milliseconds, for a count and for ten times that, each in a new workspace.
QJsonObject growthOf(int few, int rounds, const std::function<double(Workspace&, int)>& secondsForCount)
{
    const auto run = [&](int count) {
        return [&, count] {
            Workspace workspace;
            return 1e3 * secondsForCount(workspace, count);
        };
    };
    const std::vector<double> times = medians(rounds, {run(few), run(10 * few)});
    return fewAndMany(times[0], times[1]);
}

ObjectId unnamedTriangle(Workspace& workspace, const PropertyChanges& changes = {})
{
    return createMesh(workspace, {Vec3::Zero(), Vec3::UnitX(), Vec3::UnitY()}, {{0, 1, 2}}, changes).value();
}

/// Of an edit that is made again and again, in a document that starts with one part.
QJsonObject growthOfRepeating(const std::function<void(Workspace&, ObjectId)>& edit)
{
    return growthOf(10'000, 1, [&](Workspace& workspace, int count) {
        const ObjectId first = unnamedTriangle(workspace);
        return secondsFor([&] {
            for (int each = 0; each < count; ++each)
                edit(workspace, first);
        });
    });
}

double secondsForChain(Workspace& workspace, int count)
{
    double seconds = secondsToCommit(workspace, settingParameter("p1", "1 mm"));
    for (int number = 2; number <= count; ++number)
        seconds += secondsToCommit(workspace, settingParameter(QStringLiteral("p%1").arg(number),
                                                               QStringLiteral("p%1 + 1 mm").arg(number - 1)));
    return seconds;
}

} // namespace

Result<> measureLongHistories(QJsonObject& report)
{
    GrowingPlate few;
    GrowingPlate many;
    few.drillUpTo(20);
    many.drillUpTo(200);
    const std::array small = few.megabytes();
    const std::array large = many.megabytes();
    report["file_20_200_holes_mb"] = fewAndMany(small[0], large[0]);
    report["open_20_200_holes_mb"] = fewAndMany(small[1], large[1]);
    std::vector<double> seconds =
        medians(5, {[&] { return many.secondsForNewThickness(); }, [] { return secondsForBareCut(200); }});
    report["rebuild_200_holes_ms"] =
        QJsonObject{{"scriber", 1e3 * seconds[0]}, {"bare_cut", 1e3 * seconds[1]}, {"times", seconds[0] / seconds[1]}};

    few.drillUpTo(30);
    many.drillUpTo(300);
    seconds = medians(9, {[&] { return few.secondsForOneMore(); }, [&] { return many.secondsForOneMore(); }});
    report["hole_after_30_300_ms"] = fewAndMany(1e3 * seconds[0], 1e3 * seconds[1]);
    return {};
}

Result<> measureManyEdits(QJsonObject& report)
{
    Workspace source;
    unnamedTriangle(source);
    report["create_10k_100k_ms"] =
        growthOfRepeating([](Workspace& workspace, ObjectId) { unnamedTriangle(workspace); });
    report["in_a_row_10k_100k_ms"] = growthOfRepeating([](Workspace& workspace, ObjectId) {
        unnamedTriangle(workspace, {.position = Vec3(2 * double(workspace.document().objectCount()), 0, 0)});
    });
    report["duplicate_10k_100k_ms"] =
        growthOfRepeating([](Workspace& workspace, ObjectId part) { duplicateObjects(workspace, {part}).value(); });
    report["insert_10k_100k_ms"] = growthOfRepeating(
        [&](Workspace& workspace, ObjectId) { insertDocument(workspace, source.document(), {}).value(); });
    report["group_10k_100k_ms"] = growthOfRepeating(
        [](Workspace& workspace, ObjectId) { createGroup(workspace, {unnamedTriangle(workspace)}, {}).value(); });
    report["add_100_1k_params_ms"] = growthOf(100, 5, secondsForChain);
    report["set_100_1k_params_ms"] = growthOf(100, 5, [](Workspace& workspace, int count) {
        secondsForChain(workspace, count);
        return secondsToCommit(workspace, settingParameter("p1", "2 mm"));
    });
    return {};
}

} // namespace scriber::bench
