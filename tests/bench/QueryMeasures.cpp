#include "model/base/Await.h"
#include "model/document/Totals.h"
#include "model/inspect/Clashes.h"
#include "model/occt/Booleans.h"
#include "model/query/Search.h"
#include "picking/Proximity.h"
#include "tests/bench/Measures.h"
#include "tests/bench/Timing.h"

#include <BRepAlgoAPI_Common.hxx>
#include <QElapsedTimer>

#include <random>

namespace scriber::bench {

Result<> measureQueries(Editor& editor, QJsonObject& report)
{
    Workspace& workspace = editor.workspace;
    const double opening = report["open_s"].toObject().value("scriber").toDouble();
    const auto timed = [&](const QString& query) {
        return [&workspace, query] {
            return secondsFor(
                [&] { await<Found>([&](const Done<Found>& done) { findItems(workspace, query, done); }).value(); });
        };
    };
    const auto holes = timed("holes where diameter < 8 and part != 'x*'");
    const double first = holes();
    const double repeated = medians(9, {holes})[0];
    const double reading = secondsFor([&] {
        for (const BodyPtr& body : allBodies(workspace.document()))
            if (!body->isMesh())
                fromBrep(body->shape().brep);
    });
    report["query_ms"] = QJsonObject{{"first", 1e3 * first},
                                     {"first_times_reading", first / reading},
                                     {"first_share_of_opening", first / opening},
                                     {"repeated", 1e3 * repeated},
                                     {"repeated_share_of_opening", repeated / opening}};

    // Beside the same work on the first tenth of the parts.
    const std::vector<ObjectId> parts = workspace.document().parts();
    Document fewer = workspace.document();
    for (const ObjectId id : std::span(parts).subspan(std::max<std::size_t>(parts.size() / 10, 1)))
        fewer.remove(id);
    Workspace tenth;
    tenth.reset(fewer);
    const auto sameShape = [query = "parts where shape = " + quotedForQuery(parts[0].text())](Workspace& within) {
        return [&within, query] {
            return secondsFor(
                [&] { await<Found>([&](const Done<Found>& done) { findItems(within, query, done); }).value(); });
        };
    };
    const auto broadPhase = [](const Workspace& within) {
        std::vector<Box3> boxes;
        for (const InstanceId slot : within.scene().slotsInOrder())
            boxes.push_back(within.scene().parts()[slot].shownBox());
        return [boxes] { return secondsFor([&] { overlappingPairs(boxes, 1e-6); }); };
    };
    const std::vector<double> seconds =
        medians(9, {sameShape(workspace), sameShape(tenth), broadPhase(workspace), broadPhase(tenth)});
    report["growth_for_ten_times"] =
        QJsonObject{{"same_shape", seconds[0] / seconds[1]}, {"clash_broad_phase", seconds[2] / seconds[3]}};
    return {};
}

Result<> measureClashes(Editor& editor, QJsonObject& report)
{
    QElapsedTimer clock;
    clock.start();
    std::optional<double> first;
    const auto clashes = await<std::vector<Clash>>([&](const auto& done) {
        findClashes(editor.workspace, {}, done,
                    [&](const auto&) { first = first.value_or(1e-3 * double(clock.elapsed())); });
    });
    const double seconds = 1e-3 * double(clock.elapsed());
    if (!clashes)
        return failure(clashes.error());

    const Scene& scene = editor.workspace.scene();
    std::vector<const ScenePart*> parts;
    std::vector<Box3> boxes;
    for (const InstanceId slot : scene.slotsInOrder()) {
        if (const ScenePart& part = scene.parts()[slot]; part.visible && part.body->shape().solids > 0) {
            parts.push_back(&part);
            boxes.push_back(part.shownBox());
        }
    }
    auto pairs = overlappingPairs(boxes, 1e-6);
    const std::size_t all = pairs.size();
    std::ranges::shuffle(pairs, std::mt19937(1));
    pairs.resize(std::min<std::size_t>(all, 200));
    double bare = 0;
    std::size_t unlike = 0;
    for (const auto& [one, other] : pairs) {
        const ScenePart& a = *parts[one];
        const ScenePart& b = *parts[other];
        const TopoDS_Shape own = placedShape(fromBrep(a.body->shape().brep), a.world);
        const TopoDS_Shape theirs = placedShape(fromBrep(b.body->shape().brep), b.world);
        double volume = 0;
        bare += secondsFor([&] { volume = volumeOf(BRepAlgoAPI_Common(own, theirs).Shape()); });
        const auto found = std::ranges::find_if(
            *clashes, [&](const Clash& clash) { return clash.a == a.item() && clash.b == b.item(); });
        const double ours = found == clashes->end() ? 0 : found->volume.value_or(volume);
        unlike += std::abs(ours - volume) > 1e-3 * (1 + ours) ? 1 : 0;
    }
    // The bare intersection is not checked, and is sometimes wrong.
    if (unlike > 1 + pairs.size() / 20)
        return failure(QStringLiteral("Of %1 pairs, OpenCASCADE disagrees on %2.").arg(pairs.size()).arg(unlike));
    bare *= double(all) / double(std::max<std::size_t>(pairs.size(), 1));
    report["clashes_s"] = QJsonObject{{"scriber", seconds},
                                      {"first_found", first.value_or(seconds)},
                                      {"occt", bare},
                                      {"times_faster", bare / seconds},
                                      {"pairs", qint64(all)},
                                      {"disagreeing", qint64(unlike)},
                                      {"clashes", qint64(clashes->size())}};
    return {};
}

} // namespace scriber::bench
