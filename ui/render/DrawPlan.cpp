#include "ui/render/DrawPlan.h"

#include <map>
#include <unordered_set>

namespace scriber {
namespace {

// In triangles. A batch is small enough that rebuilding it, or drawing it whole to show one part's hover, is quick.
constexpr std::size_t batchCapacity = 48'000;
constexpr std::size_t largestMergedPart = 24'000;
/// Merging copies a body for each placement, so a repeated one is merged only if it has few triangles.
constexpr std::size_t largestMergedRepeats = 4'000;
/// Each member takes one row of the records' texture, and every graphics driver allows this many rows.
constexpr std::size_t mostInBatch = 1024;

} // namespace

std::size_t drawCost(const Body& body)
{
    return body.mesh().triangles().size() + 2 * body.shape().segments.size();
}

void DrawPlan::follow(const Scene& scene, const SceneChange& change)
{
    homes_.resize(scene.parts().size());
    const bool isEdit = isEditOfFewParts(scene, change);
    std::map<std::size_t, const Body*> left;
    std::vector<BodyPtr> arrivalOrder;
    std::unordered_map<const Body*, std::vector<InstanceId>> arrivals;
    for (const InstanceId slot : change) {
        const BodyPtr& body = scene.parts()[slot].body;
        Home& home = homes_[slot];
        if (home.body == body) {
            markRecordsStale(slot);
            continue;
        }
        if (home.body && isEdit && groups_[home.group].isBatch) {
            markRecordsStale(slot);
            std::ranges::replace(groups_[home.group].members, slot, DrawGroup::vacancy);
        } else if (home.body) {
            left[home.group] = home.body.get();
        }

        home = {};
        if (body && !arrivals.contains(body.get()))
            arrivalOrder.push_back(body);
        if (body)
            arrivals[body.get()].push_back(slot);
    }
    for (const auto& [group, body] : left)
        dropLeavers(group, body);
    for (const BodyPtr& body : arrivalOrder)
        settle(body, arrivals[body.get()], isEdit);
    for (DrawGroup& group : groups_)
        if (group.geometryIsStale)
            std::erase(group.members, DrawGroup::vacancy);
}

/// Each group costs a draw call, so only so many parts may stand alone.
bool DrawPlan::isEditOfFewParts(const Scene& scene, const SceneChange& change) const
{
    constexpr std::size_t mostBodies = 8;
    constexpr std::size_t mostGroups = 400;
    std::unordered_set<const Body*> bodies;
    for (const InstanceId slot : change) {
        const BodyPtr& body = scene.parts()[slot].body;
        if (!body || !homes_[slot].body || drawCost(*homes_[slot].body) == 0)
            return false;
        if (body != homes_[slot].body)
            bodies.insert(body.get());
    }
    return bodies.size() <= mostBodies && instanced_.size() < mostGroups;
}

void DrawPlan::markRecordsStale(InstanceId slot)
{
    if (slot < homes_.size() && homes_[slot].body)
        groups_[homes_[slot].group].recordsAreStale = true;
}

void DrawPlan::dropLeavers(std::size_t group, const Body* body)
{
    DrawGroup& shrunk = groups_[group];
    std::erase_if(shrunk.members, [this](InstanceId slot) { return slot == DrawGroup::vacancy || !homes_[slot].body; });
    shrunk.cost = 0;
    for (const InstanceId slot : shrunk.members)
        shrunk.cost += drawCost(*homes_[slot].body);
    shrunk.recordsAreStale = true;
    shrunk.geometryIsStale = shrunk.geometryIsStale || shrunk.isBatch || shrunk.members.empty();
    if (!shrunk.members.empty())
        return;
    if (!shrunk.isBatch)
        instanced_.erase(body);
    if (openBatch_ == group)
        openBatch_.reset();
}

void DrawPlan::settle(const BodyPtr& body, const std::vector<InstanceId>& arrivals, bool standsAlone)
{
    const std::size_t cost = drawCost(*body);
    const bool isSlight = cost * arrivals.size() <= (arrivals.size() == 1 ? largestMergedPart : largestMergedRepeats);
    if ((standsAlone || !isSlight) && !instanced_.contains(body.get()))
        instanced_[body.get()] = freeGroup(false);
    const auto instances = instanced_.find(body.get());

    for (const InstanceId slot : arrivals) {
        const bool merges = instances == instanced_.end();
        if (merges && (!openBatch_ || groups_[*openBatch_].cost + cost > batchCapacity ||
                       groups_[*openBatch_].members.size() == mostInBatch))
            openBatch_ = freeGroup(true);
        homes_[slot] = {body, merges ? *openBatch_ : instances->second};
        DrawGroup& group = groups_[homes_[slot].group];
        group.members.push_back(slot);
        group.cost += cost;
        group.recordsAreStale = true;
        group.geometryIsStale = group.geometryIsStale || merges;
    }
}

/// A group stays of one kind, so that its draw call can be used again.
std::size_t DrawPlan::freeGroup(bool isBatch)
{
    auto free = std::ranges::find_if(
        groups_, [&](const DrawGroup& group) { return group.isBatch == isBatch && group.members.empty(); });
    if (free == groups_.end())
        free = groups_.insert(free, DrawGroup{isBatch});
    free->geometryIsStale = true;
    return free - groups_.begin();
}

} // namespace scriber
