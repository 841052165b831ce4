#include "model/workspace/Measurer.h"

#include "model/jobs/Crew.h"
#include "model/shape/Edges.h"
#include "model/shape/MeshEdges.h"
#include "model/shape/OuterFaces.h"
#include "model/shape/Transforms.h"

#include <unordered_set>

namespace scriber {
namespace {

QString measuring()
{
    return Text::tr("Measuring");
}

QString mismatch()
{
    return Text::tr("A part's exact shape does not match its mesh; its file may be damaged.");
}

/// Only a closed mesh is sure to hold one whole solid and nothing else.
bool isOneClosedShell(const TriangleMesh& mesh)
{
    std::vector<Triangle> triangles;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle)
        if (!mesh.areaVectorOf(triangle).isZero(0))
            triangles.push_back(mesh.triangles()[triangle]);
    DisjointSets shells(triangles.size());
    bool isOne = !triangles.empty();
    forEachEdge(mesh.vertices(), triangles, [&](std::span<const EdgeUse> uses) {
        isOne = isOne && uses.size() == 2 && uses[0].forward != uses[1].forward;
        shells.join(uses.front().corner / 3, uses.back().corner / 3);
    });
    for (std::uint32_t triangle = 1; triangle < triangles.size(); ++triangle)
        isOne = isOne && shells.leaderOf(triangle) == shells.leaderOf(0);
    return isOne;
}

/// The mesh is an independent measure of the same solid, good to within its deflection.
Result<BodyFacts> checkedAgainstMesh(BodyFacts facts, const Body& body)
{
    if (facts.faces.size() != body.faces().size())
        return failure(mismatch());
    if (!std::isfinite(facts.area))
        return failure(Text::tr("A part has a face whose area cannot be worked out; its file may be damaged."));
    if (body.shape().solids == 0)
        return facts;

    const TriangleMesh& mesh = body.mesh();
    double area = 0;
    double volume = 0;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle) {
        const Vec3 doubleArea = mesh.areaVectorOf(triangle);
        area += doubleArea.norm() / 2;
        volume += doubleArea.dot(mesh.vertices()[mesh.triangles()[triangle][0]] - body.bounds().center()) / 6;
    }
    // The mesher overshoots its deflection in places, so the bound is generous.
    const bool agrees = std::abs(std::abs(volume) - facts.volume) <= 4 * body.shape().deflection * area;
    if (agrees || !isOneClosedShell(mesh))
        return facts;
    return failure(Text::tr("A part's faces enclose %1 mm³ but its mesh %2 mm³, so its volume cannot be trusted; its "
                            "file may be damaged.")
                       .arg(facts.volume)
                       .arg(std::abs(volume)));
}

/// Whether it only swaps, flips and scales axes, so that a tight box stays tight.
bool keepsAxes(const Eigen::Matrix3d& linear)
{
    return (linear.array().abs() > 1e-12).count() == 3;
}

Result<Box3> tightBox(Kernel& kernel, const PlacedBody& placed)
{
    const Body& body = *placed.body;
    const double scale = scaleOf(placed.world);
    const Eigen::Matrix3d turn = placed.world.linear() / scale;
    const OuterFaces outer = outerFaces(body.mesh().vertices(), body.mesh().triangles(), body.shape(), turn);
    Result<Box3> box = outer.meshBox;
    if (!outer.faces.empty() && !body.isMesh())
        box = kernel.call(BoundRequest{body.shape().brep, turn, outer});
    return box.map([&](const Box3& turned) {
        return Box3(turned.min() * scale, turned.max() * scale).translated(placed.world.translation());
    });
}

Result<Box3> tightBox(Kernel& kernel, const std::vector<PlacedBody>& bodies)
{
    Box3 all;
    std::vector<std::pair<double, const PlacedBody*>> turned;
    Box3 loose;
    for (const PlacedBody& placed : bodies)
        loose.extend(placedBox(placed.body->bounds(), placed.world));
    for (const PlacedBody& placed : bodies) {
        const Box3 box = placedBox(placed.body->bounds(), placed.world);
        if (keepsAxes(placed.world.linear()))
            all.extend(box);
        else
            turned.emplace_back((box.min() - loose.min()).cwiseMin(loose.max() - box.max()).minCoeff(), &placed);
    }
    // With the outermost first, most of the rest already lie within the box and need no closer look.
    std::ranges::sort(turned);
    for (const auto& [inset, placed] : turned) {
        if (all.contains(placedBox(placed->body->bounds(), placed->world)))
            continue;
        const Result<Box3> box = tightBox(kernel, *placed);
        if (!box)
            return box;
        all.extend(*box);
    }
    return all;
}

/// The distinct ones, the largest first, in lots that are each worth a request.
std::vector<std::vector<BodyPtr>> inLots(std::vector<BodyPtr> bodies)
{
    constexpr qsizetype bytesInLot = 200'000;
    std::ranges::sort(bodies, std::greater(),
                      [](const BodyPtr& body) { return std::pair(body->shape().brep.size(), body.get()); });
    bodies.erase(std::ranges::unique(bodies).begin(), bodies.end());
    std::vector<std::vector<BodyPtr>> lots;
    qsizetype room = 0;
    for (const BodyPtr& body : bodies) {
        if (room <= 0) {
            lots.emplace_back();
            room = bytesInLot;
        }
        lots.back().push_back(body);
        room -= body->shape().brep.size();
    }
    return lots;
}

/// Examines each distinct body in the background and on all cores, and then keeps what was found, on the main thread.
/// If such work `isUnderWay` it probably covers these bodies, so this only waits for it.
template <class Found>
void examineEach(JobQueue& jobs, bool& isUnderWay, const QString& label, const std::vector<BodyPtr>& bodies,
                 Result<std::vector<Found>> (*examine)(Kernel&, const std::vector<BodyPtr>&),
                 void (*keep)(const Body&, Found), const Done<>& done)
{
    if (std::exchange(isUnderWay, true)) {
        jobs.submit<void>(measuring(), [](Kernel&) { return Result<>(); }, done);
        return;
    }
    using ByBody = std::vector<std::pair<BodyPtr, Found>>;
    const auto work = [examine, bodies](Kernel& kernel) -> Result<ByBody> {
        const std::vector<std::vector<BodyPtr>> lots = inLots(bodies);
        std::vector<Result<std::vector<Found>>> answers(lots.size());
        std::atomic<bool> hasFailed = false;
        // Starting a worker takes about as long as examining this many.
        constexpr std::size_t lotsWorthAWorker = 6;
        Crew crew(kernel, std::min(crewSize(), 1 + lots.size() / lotsWorthAWorker));
        crew.shareOut(lots.size(), [&](Kernel& own, std::size_t lot) {
            if (hasFailed)
                return;
            own.report({measuring(), double(lot) / double(lots.size())});
            if (answers[lot] = examine(own, lots[lot]); !answers[lot])
                hasFailed = true;
        });
        if (const auto failed = std::ranges::find_if(answers, std::logical_not()); failed != answers.end())
            return failure(failed->error());
        if (kernel.isCancelled())
            return failure(cancelledMessage());
        ByBody found;
        for (std::size_t lot = 0; lot < lots.size(); ++lot)
            for (std::size_t index = 0; index < lots[lot].size(); ++index)
                found.emplace_back(lots[lot][index], std::move((*answers[lot])[index]));
        return found;
    };
    jobs.submit<ByBody>(label, work, [&isUnderWay, keep, done](Result<ByBody> found) {
        isUnderWay = false;
        done(found.map([keep](ByBody& all) {
            for (auto& [body, own] : all)
                keep(*body, std::move(own));
        }));
    });
}

Result<std::vector<std::vector<EdgeFacts>>> edgeFactsOfLot(Kernel& kernel, const std::vector<BodyPtr>& lot)
{
    std::vector<std::vector<EdgeFacts>> all;
    for (const BodyPtr& body : lot) {
        all.emplace_back();
        if (body->edges().empty())
            continue;
        const auto exact = kernel.call(EdgesRequest{body->shape().brep});
        if (!exact)
            return failure(exact.error());
        all.back() = matchedToEdges(*body, *exact);
    }
    return all;
}

Result<std::vector<Anatomy>> anatomiesOfLot(Kernel& kernel, const std::vector<BodyPtr>& lot)
{
    std::vector<Anatomy> all;
    std::vector<std::size_t> asked;
    AnatomyRequest request;
    for (const BodyPtr& body : lot) {
        if (!body->isMesh() && !body->faces().empty()) {
            asked.push_back(all.size());
            request.breps.push_back(body->shape().brep);
        }
        all.push_back({.wallIndices = std::vector(body->faces().size(), -1)});
    }
    Result<std::vector<Anatomy>> found = asked.empty() ? std::vector<Anatomy>() : kernel.call(request);
    if (!found)
        return found;
    for (std::size_t index = 0; index < asked.size(); ++index) {
        if (index >= found->size() || (*found)[index].wallIndices.size() != all[asked[index]].wallIndices.size())
            return failure(mismatch());
        all[asked[index]] = std::move((*found)[index]);
    }
    return all;
}

} // namespace

void Measurer::measure(const std::vector<BodyPtr>& bodies, Done<> done)
{
    std::unordered_set<BodyPtr> unknown;
    for (const BodyPtr& body : bodies)
        if (!body->facts())
            unknown.insert(body);
    if (unknown.empty()) {
        done({});
        return;
    }

    struct Tally {
        std::size_t left;
        Result<> outcome;
        Done<> done;
    };
    const auto tally = std::make_shared<Tally>(Tally{unknown.size(), {}, std::move(done)});
    for (const BodyPtr& body : unknown)
        measureOne(body, [tally](const Result<>& outcome) {
            if (!outcome)
                tally->outcome = outcome;
            if (--tally->left == 0)
                tally->done(tally->outcome);
        });
}

void Measurer::measureOne(const BodyPtr& body, Done<> done)
{
    std::vector<Done<>>& waiting = waiting_[body.get()];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1)
        return;
    jobs_.submit<BodyFacts>(
        measuring(),
        [body](Kernel& kernel) -> Result<BodyFacts> {
            if (body->isMesh())
                return measurePlainMesh(*body);
            return kernel.call(MeasureRequest{body->shape().brep}).and_then([&](BodyFacts facts) {
                return checkedAgainstMesh(std::move(facts), *body);
            });
        },
        [this, body](Result<BodyFacts> facts) {
            const Result<> outcome = facts.map([&](BodyFacts& measured) { body->facts_ = std::move(measured); });
            const auto entry = waiting_.extract(body.get());
            for (const Done<>& each : entry.mapped())
                each(outcome);
        });
}

void Measurer::provide(const std::function<Needs()>& needs, const Done<>& done)
{
    Needs missing = needs();
    std::erase_if(missing.facts, [](const BodyPtr& body) { return body->facts(); });
    std::erase_if(missing.anatomy, [](const BodyPtr& body) { return body->anatomy(); });
    std::erase_if(missing.edges, [](const BodyPtr& body) { return body->edgeFacts(); });
    const auto again = [this, needs, done](const Result<>& fetched) {
        return fetched ? provide(needs, done) : done(fetched);
    };
    if (!missing.facts.empty())
        measure(missing.facts, again);
    else if (!missing.anatomy.empty())
        recognise(missing.anatomy, again);
    else if (!missing.edges.empty())
        measureEdges(missing.edges, again);
    else
        done({});
}

void Measurer::measureEdges(const std::vector<BodyPtr>& bodies, const Done<>& done)
{
    using Facts = std::vector<EdgeFacts>;
    const auto keep = [](const Body& body, Facts facts) {
        body.edgeFacts_ = std::make_shared<const Facts>(std::move(facts));
    };
    examineEach<Facts>(jobs_, isRecognising_, Text::tr("Measuring edges"), bodies, edgeFactsOfLot, keep, done);
}

void Measurer::recognise(const std::vector<BodyPtr>& bodies, const Done<>& done)
{
    const auto keep = [](const Body& body, Anatomy anatomy) { body.anatomy_ = std::move(anatomy); };
    examineEach<Anatomy>(jobs_, isRecognising_, Text::tr("Finding holes and fillets"), bodies, anatomiesOfLot, keep,
                         done);
}

void Measurer::bound(std::vector<PlacedBody> bodies, Done<Box3> done)
{
    jobs_.submit<Box3>(
        measuring(), [bodies = std::move(bodies)](Kernel& kernel) { return tightBox(kernel, bodies); },
        std::move(done));
}

void Measurer::validate(const BodyPtr& body, Done<bool> done)
{
    if (body->isMesh()) {
        done(true);
    } else if (body->valid_) {
        done(*body->valid_);
    } else {
        jobs_.submit<bool>(
            measuring(), [body](Kernel& kernel) { return kernel.call(ValidateRequest{body->shape().brep}); },
            [body, done = std::move(done)](const Result<bool>& valid) {
                if (valid)
                    body->valid_ = *valid;
                done(valid);
            });
    }
}

} // namespace scriber
