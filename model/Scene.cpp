#include "model/Scene.h"

#include <unordered_set>

namespace scriber {
namespace {

bool showsAlike(const Object& before, const Object& after)
{
    return before.showsLike(after) && before.parent == after.parent && before.definition == after.definition;
}

} // namespace

SceneChange Scene::follow(const Document& before, const Document& after)
{
    SceneChange change;
    std::vector<const Object*> stale;
    std::unordered_set<ObjectId> staleGroups;
    Document::diffObjects(before, after, [&](const Object* from, const Object* to) {
        if (!to) {
            setSlotCount(from->id, 0, change);
        } else if (!from || !showsAlike(*from, *to)) {
            stale.push_back(to);
            if (to->isGroup())
                staleGroups.insert(to->id);
        }
    });
    if (slots_.empty())
        reach_.setEmpty();

    std::unordered_set<const Body*> replaced;
    Document::diffDefinitions(before, after, [&](const Definition* from, const Definition* to) {
        if (from && to && from->body() != to->body())
            replaced.insert(from->body().get());
    });
    if (!replaced.empty())
        for (const ScenePart& part : parts_)
            if (replaced.contains(part.body.get()))
                stale.push_back(&after.object(part.object));

    std::ranges::sort(stale, {}, &Object::serial);
    for (const Object* object : stale)
        if (!after.isWithin(object->parent, staleGroups))
            place(after, *object, inheritedBy(after, *object), change);
    index_.commit();

    std::ranges::sort(change);
    change.erase(std::ranges::unique(change).begin(), change.end());
    return change;
}

Properties Scene::inheritedBy(const Document& document, const Object& object)
{
    if (!object.parent)
        return {};
    const Object& parent = document.object(object.parent);
    return parent.within(inheritedBy(document, parent));
}

void Scene::place(const Document& document, const Object& object, const Properties& inherited, SceneChange& change)
{
    const Properties shown = object.within(inherited);
    if (object.isGroup()) {
        for (const ObjectId child : document.children(object.id))
            place(document, document.object(child), shown, change);
        return;
    }

    setSlotCount(object.id, object.instanceCount(), change);
    const BodyPtr& body = document.bodyOf(object);
    const Color color = shown.color.value_or(body->shape().color.value_or(defaultPartColor));
    int instance = 0;
    for (const InstanceId slot : slotsOf(object.id)) {
        ScenePart& part = parts_[slot];
        part = {object.id,      body, shown.placement, color, object.serial, shown.visible,
                shown.pickable, {},   shown.opacity};
        if (object.pattern) {
            part.world = part.world * object.pattern->placementOf(instance);
            part.instance = instance++;
        }
        change.push_back(slot);
        if (shown.visible)
            reach_.extend(part.worldBox());
        if (shown.visible && shown.pickable)
            index_.set(slot, {body, &body->mesh()}, part.world, part.rank());
        else
            index_.remove(slot);
    }
}

void Scene::setSlotCount(ObjectId object, std::size_t count, SceneChange& change)
{
    std::vector<InstanceId>& held = slots_[object];
    for (; held.size() > count; held.pop_back()) {
        parts_[held.back()] = {};
        index_.remove(held.back());
        freeSlots_.push_back(held.back());
        change.push_back(held.back());
    }
    for (; held.size() < count; freeSlots_.pop_back()) {
        if (freeSlots_.empty()) {
            freeSlots_.push_back(parts_.size());
            parts_.emplace_back();
        }
        held.push_back(freeSlots_.back());
    }
    if (count == 0)
        slots_.erase(object);
}

std::span<const InstanceId> Scene::slotsOf(ObjectId object) const
{
    const auto entry = slots_.find(object);
    return entry == slots_.end() ? std::span<const InstanceId>() : entry->second;
}

std::optional<InstanceId> Scene::slotOf(const Item& item) const
{
    const std::span<const InstanceId> held = slotsOf(item.object);
    const std::size_t index = item.instance.value_or(0);
    return index < held.size() ? std::optional(held[index]) : std::nullopt;
}

std::vector<InstanceId> Scene::visibleSlots() const
{
    std::vector<InstanceId> visible;
    for (InstanceId slot = 0; slot < parts_.size(); ++slot)
        if (parts_[slot].visible)
            visible.push_back(slot);
    return visible;
}

std::optional<Pick> Scene::pick(const Ray& ray) const
{
    const auto hit = index_.pick(ray);
    if (!hit)
        return std::nullopt;
    const ScenePart& part = parts_[hit->instance];
    const auto face = part.body->faceOf(hit->triangle);
    return Pick{{part.object, face ? part.body->faces()[*face].name : QString(), part.instance}, *hit};
}

std::vector<InstanceId> Scene::query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const
{
    std::vector<InstanceId> covered = index_.query(frustum, coverage, test);
    std::ranges::sort(covered, {}, [this](InstanceId slot) { return parts_[slot].rank(); });
    return covered;
}

} // namespace scriber
