#include "model/worker/Joining.h"

#include "model/features/Stamping.h"
#include "model/features/Standing.h"
#include "model/occt/MeshReferee.h"
#include "model/occt/StampHull.h"
#include "model/worker/Assembling.h"
#include "model/worker/Resolving.h"

#include <Standard_ErrorHandler.hxx>

namespace scriber {
namespace {

class Joiner {
public:
    explicit Joiner(const KernelInput& input) : lookups_(NamedShape::read(input.brep, input.faces))
    {
        referee_.store.recall(input.brep, lookups_.own().body.shape);
        std::ranges::transform(input.faces, std::back_inserter(inputFaces_), &Face::name);
    }

    [[nodiscard]] std::size_t count() const { return steps_.size(); }

    /// False if the step could come out otherwise than after those before it.
    bool add(const FeatureRequest& request)
    {
        if (!steps_.empty() && !isFoundOnInput(request))
            return false;
        Step step{buildFor(request, referee_)};
        Build& build = step.build;
        build.body = lookups_.own().body;
        if (!resolveAll(build, request, step.outcome, lookups_))
            return false;
        const Result<std::vector<TopoDS_Shape>> rest = setAside(build, request);
        if (!rest || build.body.shape.ShapeType() != TopAbs_SOLID)
            return false;
        if (steps_.empty())
            start(build, *rest);
        const Result<std::vector<Stamp>> stamps = placedStamps(build);
        if (!stamps || !build.body.shape.IsSame(first_.body.shape) ||
            !std::ranges::all_of(*stamps, [&](const Stamp& stamp) { return takeRoom(build, stamp); }))
            return false;
        for (const Stamp& stamp : *stamps)
            shapes_[stamp.boolean].push_back(stamp.shape);
        tags_.insert(request.tag);
        build.body = {};
        steps_.push_back(std::move(step));
        return true;
    }

    /// Nothing unless it is sure to be what building them one by one gives.
    std::optional<JoinedOutcome> build()
    {
        Build all = first_;
        for (const auto& [boolean, shapes] : shapes_) {
            // A retry may shift its tools, which would move every step for the sake of one.
            const Result<Checked> result = all.apply(boolean, shapes, {}, {.retries = false});
            if (!result)
                return std::nullopt;
            all.body = result->named;
        }
        if (!leavesTheRestAlone(all.body))
            return std::nullopt;

        QHash<QString, QStringList> names;
        for (const QString& name : all.body.namesOf(facesOf(all.body.shape)))
            names[tagOf(name)].append(name);
        JoinedOutcome outcome{.tried = count()};
        for (Step& step : steps_) {
            const QStringList own = names.value(step.build.tag);
            const Result<> whole = checkStampedFaces(step.build, own);
            // One that fails leaves nothing, and so its other places must not have been cut.
            if (!whole && !own.empty())
                return std::nullopt;
            step.outcome.message = own.empty() ? wordsForMissingThePart(*step.build.kind) : step.build.note;
            outcome.steps.push_back(step.outcome);
        }
        outcome.body = assemble(first_, all.body, rest_, referee_.store);
        return outcome;
    }

private:
    struct Step {
        Build build;
        FeatureOutcome outcome;
    };
    struct Line {
        std::vector<Vec3> points;
        Box3 box;
    };

    /// Whether what it refers to is found in the same way before the earlier steps as after them.
    [[nodiscard]] bool isFoundOnInput(const FeatureRequest& request) const
    {
        const Reference& face = request.references.front();
        const auto isOnEarlierStep = [&](const FeatureRequest::Pick& pick) {
            return !pick.shape && tagsIn(pick.reference.element).intersects(tags_);
        };
        return face.landmarks.point && isFoundByNameAlone(face.element.name, inputFaces_) &&
               std::ranges::none_of(request.picks, isOnEarlierStep);
    }

    void start(const Build& build, const std::vector<TopoDS_Shape>& rest)
    {
        first_ = build;
        rest_ = rest;
        for (const TopoDS_Edge& edge : edgesOf(build.body.shape)) {
            Line& line = edges_.emplace_back(Line{lineAlong(edge)});
            for (const Vec3& point : line.points)
                line.box.extend(point);
        }
    }

    bool takeRoom(const Build& build, const Stamp& stamp)
    {
        // How far a cut goes to pass through depends on the pads before it.
        const auto hull = StampHull::of(stamp.shape.shape, build.frame, !build.values.contains("depth"));
        if (!hull || !std::ranges::all_of(hulls_, [&](const StampHull& other) { return hull->isApartFrom(other); }) ||
            !std::ranges::all_of(edges_, [&](const Line& edge) { return hull->isApartFrom(edge.points, edge.box); }))
            return false;
        hulls_.push_back(*hull);
        return true;
    }

    /// Whether the input's faces have only gained holes, whose rims lie on the steps' own faces.
    [[nodiscard]] bool leavesTheRestAlone(const NamedShape& result) const
    {
        const NamedShape& input = first_.body;
        QHash<QString, QStringList> awaited;
        for (const TopoDS_Face& face : facesOf(input.shape))
            awaited[input.nameOf(face)] = input.labels.at(face).aliases;
        std::vector<TopoDS_Shape> own;
        for (const TopoDS_Face& face : facesOf(result.shape)) {
            const auto label = result.labels.find(face);
            if (label == result.labels.end())
                return false;
            const Face& named = label->second;
            if (tags_.contains(tagOf(named.name)) && named.aliases.empty())
                own.push_back(face);
            else if (!awaited.contains(named.name) || awaited.take(named.name) != named.aliases)
                return false;
        }
        const auto areOldOrOwn = [&](TopAbs_ShapeEnum type) {
            const TopTools_IndexedMapOfShape all = subshapes(result.shape, type);
            return all.Extent() == subshapes(input.shape, type).Extent() + subshapes(compoundOf(own), type).Extent() &&
                   all.Extent() == subshapes(compoundOf({input.shape, result.shape}), type).Extent();
        };
        return awaited.empty() && solidsOf(result.shape).size() == 1 && areOldOrOwn(TopAbs_EDGE) &&
               areOldOrOwn(TopAbs_VERTEX);
    }

    MeshReferee referee_;
    Lookups lookups_;
    QStringList inputFaces_;
    Build first_; ///< Its body is the solid that all the steps concern.
    std::vector<TopoDS_Shape> rest_;
    std::vector<Line> edges_;
    std::vector<Step> steps_;
    QSet<QString> tags_;
    std::vector<StampHull> hulls_;
    std::map<Boolean, std::vector<NamedShape>> shapes_;
};

} // namespace

JoinedOutcome buildJoined(const JoinedRequest& request)
{
    Joiner joiner(request.input);
    std::optional<JoinedOutcome> outcome;
    try {
        OCC_CATCH_SIGNALS
        for (const FeatureRequest& step : request.steps)
            if (!joiner.add(step))
                break;
        if (joiner.count() > 1)
            outcome = joiner.build();
    } catch (const Standard_Failure&) {
        outcome.reset(); // The step that causes it says so when it is built by itself.
    }
    return outcome ? std::move(*outcome) : JoinedOutcome{.tried = joiner.count()};
}

} // namespace scriber
