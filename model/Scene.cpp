#include "model/Scene.h"

#include <unordered_set>

namespace scriber {
namespace {

/// An object's own properties under those that it inherits. The nearest colour wins.
Properties combined(const Properties& above, const Properties& own)
{
    return {{},
            above.placement * own.placement,
            own.color ? own.color : above.color,
            above.visible && own.visible,
            above.pickable && own.pickable};
}

bool showsAlike(const Object& before, const Object& after)
{
    return before.showsLike(after) && before.parent == after.parent && before.definition == after.definition;
}

bool hasAncestorIn(const Document& document, const Object& object, const std::unordered_set<ObjectId>& ids)
{
    for (ObjectId id = object.parent; id; id = document.object(id).parent)
        if (ids.contains(id))
            return true;
    return false;
}

} // namespace

SceneChange Scene::follow(const Document& before, const Document& after)
{
    SceneChange change;
    std::vector<const Object*> stale;
    std::unordered_set<ObjectId> staleGroups;
    Document::diffObjects(before, after, [&](const Object* from, const Object* to) {
        if (!to) {
            free(from->id, change);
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
        if (!hasAncestorIn(after, *object, staleGroups))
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
    return combined(inheritedBy(document, parent), parent);
}

void Scene::place(const Document& document, const Object& object, const Properties& inherited, SceneChange& change)
{
    const Properties shown = combined(inherited, object);
    if (object.isGroup()) {
        for (const ObjectId child : document.children(object.id))
            place(document, document.object(child), shown, change);
        return;
    }

    const auto [entry, isNew] = slots_.try_emplace(object.id, InstanceId(parts_.size()));
    if (isNew && freeSlots_.empty()) {
        parts_.emplace_back();
    } else if (isNew) {
        entry->second = freeSlots_.back();
        freeSlots_.pop_back();
    }
    const InstanceId slot = entry->second;
    const BodyPtr& body = document.bodyOf(object);
    const Color color = shown.color.value_or(body->shape().color.value_or(defaultPartColor));
    parts_[slot] = {object.id, body, shown.placement, color, object.serial, shown.visible, shown.pickable};
    change.push_back(slot);

    if (shown.visible)
        reach_.extend(parts_[slot].worldBox());
    if (shown.visible && shown.pickable)
        index_.set(slot, {body, &body->mesh()}, shown.placement, object.serial);
    else
        index_.remove(slot);
}

void Scene::free(ObjectId object, SceneChange& change)
{
    const auto entry = slots_.extract(object);
    if (!entry)
        return;
    parts_[entry.mapped()] = {};
    index_.remove(entry.mapped());
    freeSlots_.push_back(entry.mapped());
    change.push_back(entry.mapped());
}

std::optional<InstanceId> Scene::slotOf(ObjectId object) const
{
    const auto entry = slots_.find(object);
    return entry == slots_.end() ? std::nullopt : std::optional(entry->second);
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
    return Pick{{part.object, face ? part.body->faces()[*face].name : QString()}, *hit};
}

std::vector<InstanceId> Scene::query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const
{
    std::vector<InstanceId> covered = index_.query(frustum, coverage, test);
    std::ranges::sort(covered, {}, [this](InstanceId slot) { return parts_[slot].serial; });
    return covered;
}

} // namespace scriber
