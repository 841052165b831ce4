#include "model/inspect/Meetings.h"

#include "model/inspect/MeshProof.h"
#include "model/shape/Transforms.h"

namespace scriber {
namespace {

Meeting meetingOf(const ScenePart& a, const ScenePart& b)
{
    const Transform toOwn = Transform(a.world.linear().inverse()) * Eigen::Translation3d(-a.world.translation());
    return {a.body, b.body, toOwn * b.world, scaleOf(a.world)};
}

} // namespace

Meetings::Key Meetings::keyOf(const std::array<Shape, 2>& shapes, const Transform& placement, double scale)
{
    std::array<double, 13> pose{};
    std::ranges::copy(placement.matrix().reshaped(), pose.begin());
    pose.back() = scale;
    for (double& each : pose)
        each = std::round(each * 1e7);
    return {shapes[0], shapes[1], pose};
}

Meetings::Shape Meetings::shapeOf(const BodyPtr& body)
{
    const auto [known, isNew] = shapesByBody_.try_emplace(body.get(), bodies_.size());
    if (!isNew)
        return known->second;
    if (!body->isMesh())
        known->second = shapesByBrep_.try_emplace(body->shape().brep, known->second).first->second;
    if (known->second == bodies_.size())
        bodies_.push_back(body);
    return known->second;
}

Meetings::Posed& Meetings::poseOf(PartPair& pair, std::vector<Posed*>& fresh)
{
    const auto posed = [this](const ScenePart& a, const ScenePart& b) {
        Posed own{meetingOf(a, b), {shapeOf(a.body), shapeOf(b.body)}};
        return std::pair(keyOf(own.shapes, own.meeting.placement, own.meeting.scale), std::move(own));
    };
    // Which of the two came first makes no difference.
    auto forward = posed(*pair.a, *pair.b);
    auto backward = posed(*pair.b, *pair.a);
    pair.isSwapped = backward.first < forward.first;
    pair.world = (pair.isSwapped ? pair.b : pair.a)->world;
    const auto [entry, isNew] = poses_.insert(std::move(pair.isSwapped ? backward : forward));
    if (isNew)
        fresh.push_back(&entry->second);
    return entry->second;
}

/// It is worth asking only about shapes that meet in several poses.
void Meetings::findRoundness(std::span<Posed* const> near)
{
    constexpr int several = 3;
    std::map<std::array<Shape, 2>, int> counts;
    std::vector<std::pair<const Body*, std::optional<Roundness>*>> unknown;
    for (const Posed* posed : near)
        if (++counts[posed->shapes] == several)
            for (const Shape shape : posed->shapes)
                if (const auto [entry, isNew] = roundness_.try_emplace(shape); isNew && !bodies_[shape]->isMesh())
                    unknown.emplace_back(bodies_[shape].get(), &entry->second);
    crew_.shareOut(unknown.size(), [&](Kernel& kernel, std::size_t index) {
        const auto [body, roundness] = unknown[index];
        *roundness = kernel.call(RoundnessRequest{body->shape().brep}).value_or(std::nullopt);
    });
}

void Meetings::joinCase(Posed& posed)
{
    const auto& [a, b, given, scale] = posed.meeting;
    Transform placement = given;
    if (const auto own = roundness_.find(posed.shapes[1]); own != roundness_.end() && own->second)
        placement =
            placement *
            own->second->turnToStandard(a->bounds(), placement.inverse(), gap_ / scale / scaleOf(placement)).inverse();
    if (const auto own = roundness_.find(posed.shapes[0]); own != roundness_.end() && own->second)
        posed.turn = own->second->turnToStandard(b->bounds(), placement, gap_ / scale);
    posed.alike = &cases_[keyOf(posed.shapes, posed.turn * placement, scale)];
    posed.alike->poses.push_back(&posed);
}

void Meetings::answer(Kernel& kernel, Case& open) const
{
    // The kernel may fail at one turn and not at the next. A failure that was slow is not risked again.
    constexpr std::size_t mostTries = 8;
    const QDeadlineTimer patience(std::chrono::seconds(20));
    while (open.tries < std::min(open.poses.size(), mostTries) && (open.tries == 0 || open.answer.isFailure)) {
        open.examined = open.poses[open.tries++];
        open.answer = examine_(kernel, open.examined->meeting);
        if (patience.hasExpired())
            open.tries = mostTries;
    }
    std::vector<PartPair> pairs;
    for (const auto& [pair, posed] : std::exchange(open.waiting, {})) {
        pairs.push_back(*pair);
        if (posed != open.examined)
            pairs.back().world = pair->world * (posed->turn.inverse() * open.examined->turn);
    }
    if (open.answer.list && !kernel.isCancelled())
        open.answer.list(pairs);
}

void Meetings::settle(std::span<PartPair> pairs, const std::function<void(Kernel&, double)>& progress)
{
    std::vector<Posed*> fresh;
    std::vector<const Posed*> poses;
    poses.reserve(pairs.size());
    for (PartPair& pair : pairs)
        poses.push_back(&poseOf(pair, fresh));

    crew_.shareOut(fresh.size(), [&](Kernel& /*unused*/, std::size_t index) {
        const auto& [a, b, placement, scale] = fresh[index]->meeting;
        fresh[index]->isNear = mayComeNear(*a, *b, placement, gap_ / scale);
    });
    std::erase_if(fresh, std::not_fn(&Posed::isNear));
    findRoundness(fresh);
    for (Posed* posed : fresh)
        joinCase(*posed);

    std::vector<Case*> open;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (Case* own = poses[index]->alike) {
            if (own->waiting.empty())
                open.push_back(own);
            own->waiting.emplace_back(&pairs[index], poses[index]);
        }
    }
    crew_.shareOut(open.size(), [&](Kernel& kernel, std::size_t index) {
        if (!open[index]->examined)
            progress(kernel, double(index) / double(open.size()));
        answer(kernel, *open[index]);
    });
}

} // namespace scriber
