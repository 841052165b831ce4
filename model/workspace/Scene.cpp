#include "model/workspace/Scene.h"

#include <bit>
#include <ranges>
#include <unordered_set>

namespace scriber {
namespace {

bool showsAlike(const Object& before, const Object& after)
{
    return before.showsLike(after) && before.parent == after.parent && before.definition == after.definition;
}

Vec3 middleOf(const Body& body)
{
    return body.bounds().isEmpty() ? Vec3::Zero() : Vec3(body.bounds().center());
}

Vec3 centreOf(const Pattern& pattern, const Body& body)
{
    Vec3 sum = Vec3::Zero();
    for (const int instance : pattern.instances())
        sum += pattern.placementOf(instance) * middleOf(body);
    return sum / pattern.instanceCount();
}

void applyIsolation(const Presentation::Isolation& isolation, ScenePart& part)
{
    constexpr double ghostOpacity = 0.12;
    if (isolation.items.contains(part.item()))
        return;
    part.visible = part.visible && isolation.ghostsRest;
    part.pickable = false;
    part.opacity = std::min(part.opacity, ghostOpacity);
}

} // namespace

SceneChange Scene::follow(const Document& before, const Document& after)
{
    const bool hadClip = presentation_.clip.has_value();
    if (presentation_.clip >= after.clips().size())
        presentation_.clip.reset();
    SceneChange change;
    std::vector<const Object*> stale;
    std::unordered_set<ObjectId> staleGroups;
    Document::diffObjects(before, after, [&](const Object* from, const Object* to) {
        // A part that is split into bodies becomes their group.
        if (from && !from->isGroup() && (!to || to->isGroup()))
            setSlotCount(from->id, 0, change);
        if (to && (!from || !showsAlike(*from, *to))) {
            stale.push_back(to);
            if (to->isGroup())
                staleGroups.insert(to->id);
        }
    });
    if (slots_.empty())
        bounds_.setEmpty();

    std::unordered_set<const Body*> replaced;
    Document::diffDefinitions(before, after, [&](const Definition* from, const Definition* to) {
        if (from && to && from->body() != to->body())
            replaced.insert(from->body().get());
    });
    if (!replaced.empty())
        for (const ScenePart& part : parts_)
            if (replaced.contains(part.body.get()))
                stale.push_back(&after.object(part.object));

    if (&before.clips() != &after.clips() && hadClip) {
        stale.clear();
        staleGroups.clear();
        for (const ObjectId id : after.children())
            stale.push_back(&after.object(id));
    }

    // Slots are handed out in the order of creation, so that a marquee's result seldom needs sorting.
    std::ranges::sort(stale, {}, &Object::serial);
    for (const Object* object : stale)
        if (!object->isGroup())
            setSlotCount(object->id, object->instanceCount(), change);
    for (const Object* object : stale)
        if (!after.isWithin(object->parent, staleGroups))
            place(after, *object, inheritedBy(after, *object), change);
    index_.commit();
    curves_.commit();

    std::ranges::sort(change);
    change.erase(std::ranges::unique(change).begin(), change.end());
    return change;
}

SceneChange Scene::present(const Document& document, Presentation presentation)
{
    presentation_ = std::move(presentation);
    bounds_.setEmpty();
    SceneChange change;
    for (const ObjectId id : document.children())
        place(document, document.object(id), {}, change);
    index_.commit();
    curves_.commit();
    std::ranges::sort(change);
    return change;
}

Scene::Inherited Scene::within(const Document& document, const Object& object, const Inherited& above) const
{
    Inherited own{object.within(above.properties), above.shift, above.isIsolated};
    if (const auto& isolation = presentation_.isolation)
        own.isIsolated = own.isIsolated || isolation->items.contains({object.id}) ||
                         (!object.isGroup() && object.serial >= isolation->firstLaterSerial);
    if (presentation_.clip) {
        const auto& shifts = document.clips()[*presentation_.clip].shifts;
        if (const auto shift = shifts.find(object.id); shift != shifts.end())
            own.shift += presentation_.progress * (above.properties.placement.linear() * shift->second);
    }
    return own;
}

Scene::Inherited Scene::inheritedBy(const Document& document, const Object& object) const
{
    if (!object.parent)
        return {};
    const Object& parent = document.object(object.parent);
    return within(document, parent, inheritedBy(document, parent));
}

Vec3 Scene::shiftOf(const Document& document, ObjectId id) const
{
    const Object& object = document.object(id);
    return presentation_.clip ? within(document, object, inheritedBy(document, object)).shift : Vec3::Zero();
}

void Scene::place(const Document& document, const Object& object, const Inherited& above, SceneChange& change)
{
    const Inherited own = within(document, object, above);
    if (object.isGroup()) {
        for (const ObjectId child : document.children(object.id))
            place(document, document.object(child), own, change);
        return;
    }

    setSlotCount(object.id, object.instanceCount(), change);
    const Properties& shown = own.properties;
    const BodyPtr& body = document.bodyOf(object);
    const Color color = shown.color.value_or(body->shape().color.value_or(defaultPartColor));
    // In an exploded view, instances also move away from their pattern's centre.
    const bool spreads =
        object.pattern && presentation_.clip && document.clips()[*presentation_.clip].shifts.contains(object.id);
    const Vec3 centre = spreads ? centreOf(*object.pattern, *body) : Vec3::Zero();
    const std::vector<int> instances = object.instances();
    auto instance = instances.begin();
    for (const InstanceId slot : slotsOf(object.id)) {
        ScenePart& part = parts_[slot];
        part = {object.id,      body, shown.placement, color,         object.serial, shown.visible,
                shown.pickable, {},   shown.opacity,   shown.density, own.shift};
        if (object.pattern) {
            part.world = part.world * object.pattern->placementOf(*instance);
            part.instance = *instance++;
        }
        if (spreads)
            part.shift += presentation_.progress * (part.world * middleOf(*body) - shown.placement * centre);
        if (presentation_.isolation && !own.isIsolated)
            applyIsolation(*presentation_.isolation, part);
        ranks_[slot] = part.rank();
        namings_[slot] = {part.object, body->faces().empty() ? nullptr : body->faces().data(), part.instance};
        change.push_back(slot);

        if (part.visible)
            bounds_.extend(part.shownBox());
        updateIndex(slot);
    }
}

void Scene::updateIndex(InstanceId slot)
{
    const ScenePart& part = parts_[slot];
    const bool isTarget = part.visible && part.pickable;
    const bool isCurves = isTarget && CurveIndex::suits(*part.body);
    if (!isCurves)
        curves_.remove(slot);
    if (!isTarget)
        index_.remove(slot);
    else if (isCurves)
        index_.set(slot, curves_.set(slot, part.body, part.shown(), part.rank()), part.shown(), part.rank(), false);
    else
        index_.set(slot, {part.body, &part.body->mesh()}, part.shown(), part.rank(), part.body->isClosed());
}

void Scene::setSlotCount(ObjectId object, std::size_t count, SceneChange& change)
{
    // The free slots are a heap that gives the lowest first, so they are used again in order.
    std::vector<InstanceId>& held = slots_[object];
    for (; held.size() > count; held.pop_back()) {
        parts_[held.back()] = {};
        updateIndex(held.back());
        freeSlots_.push_back(held.back());
        std::ranges::push_heap(freeSlots_, std::greater());
        change.push_back(held.back());
    }
    for (; held.size() < count; freeSlots_.pop_back()) {
        if (freeSlots_.empty()) {
            freeSlots_.push_back(parts_.size());
            parts_.emplace_back();
            ranks_.emplace_back();
            namings_.emplace_back();
        }
        std::ranges::pop_heap(freeSlots_, std::greater());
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
    if (!item.instance)
        return held.empty() ? std::nullopt : std::optional(held.front());
    const auto instanceIn = [this](InstanceId slot) { return parts_[slot].instance.value_or(0); };
    const auto found = std::ranges::lower_bound(held, *item.instance, {}, instanceIn);
    return found != held.end() && instanceIn(*found) == *item.instance ? std::optional(*found) : std::nullopt;
}

std::vector<InstanceId> Scene::visibleSlots() const
{
    std::vector<InstanceId> visible;
    for (InstanceId slot = 0; slot < parts_.size(); ++slot)
        if (parts_[slot].visible)
            visible.push_back(slot);
    return visible;
}

std::vector<InstanceId> Scene::slotsInOrder() const
{
    std::vector<InstanceId> used;
    for (InstanceId slot = 0; slot < parts_.size(); ++slot)
        if (parts_[slot].body)
            used.push_back(slot);
    sortByCreation(used);
    return used;
}

void Scene::sortByCreation(std::vector<InstanceId>& some) const
{
    // Slots are mostly handed out in that order, and marking many of them is far quicker than comparing them.
    if (some.size() > parts_.size() / 64) {
        std::vector<std::uint64_t> marks(parts_.size() / 64 + 1);
        for (const InstanceId slot : some)
            marks[slot / 64] |= std::uint64_t(1) << slot % 64;
        auto next = some.begin();
        for (std::size_t word = 0; word < marks.size(); ++word)
            for (std::uint64_t bits = marks[word]; bits != 0; bits &= bits - 1)
                *next++ = 64 * word + std::countr_zero(bits);
        some.erase(next, some.end());
    }
    const auto rankOf = [this](InstanceId slot) { return ranks_[slot]; };
    if (std::ranges::is_sorted(some, {}, rankOf))
        return;
    // A new part may have an old one's slot, and so come too early. Only those need sorting.
    std::vector<InstanceId> early;
    auto inOrder = some.end();
    for (const InstanceId slot : std::views::reverse(some)) {
        if (inOrder == some.end() || rankOf(slot) < rankOf(*inOrder))
            *--inOrder = slot;
        else
            early.push_back(slot);
    }
    std::ranges::sort(early, {}, rankOf);
    std::ranges::copy(early, some.begin());
    std::ranges::inplace_merge(some, inOrder, {}, rankOf);
}

Pick Scene::pickOf(const Hit& hit) const
{
    const auto& [object, faces, instance] = namings_[hit.instance];
    return {{object, faces && !hit.isCap ? Element::face(faces[hit.group].name) : Element(), instance}, hit};
}

std::optional<Pick> Scene::pick(const Ray& ray, const std::optional<Section>& section) const
{
    const auto hit = index_.pick(ray, section);
    return hit ? std::optional(pickOf(*hit)) : std::nullopt;
}

std::optional<Pick> Scene::pick(const Sight& sight, DevicePixel pixel, double radius) const
{
    const std::vector<Hit> curves = curves_.near(sight, pixel, radius, true);
    return curves.empty() ? pick(sight.camera.ray(pixel), sight.section)
                          : Pick{parts_[curves.front().instance].item(), curves.front()};
}

std::vector<Pick> Scene::pickAll(const Sight& sight, DevicePixel pixel, double radius) const
{
    std::vector<Hit> hits = curves_.near(sight, pixel, radius, false);
    std::ranges::copy(index_.pickAll(sight.camera.ray(pixel), sight.section), std::back_inserter(hits));
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    std::vector<Pick> picks;
    std::unordered_set<Item> seen;
    for (const Hit& hit : hits) {
        const ScenePart& part = parts_[hit.instance];
        if (Pick pick = CurveIndex::suits(*part.body) ? Pick{part.item(), hit} : pickOf(hit);
            seen.insert(pick.item).second)
            picks.push_back(std::move(pick));
    }
    return picks;
}

std::vector<InstanceId> Scene::shownAmong(const Sight& sight, const Region& region, std::vector<InstanceId> candidates,
                                          int stride) const
{
    std::vector<InstanceId> curves;
    std::ranges::copy_if(candidates, std::back_inserter(curves),
                         [&](InstanceId slot) { return curves_.showsIn(sight, region, slot); });
    std::erase_if(candidates, [this](InstanceId slot) { return CurveIndex::suits(*parts_[slot].body); });
    candidates = visibleAmong(sight, region, std::move(candidates), stride);
    candidates.insert(candidates.end(), curves.begin(), curves.end());
    return candidates;
}

std::vector<InstanceId> Scene::query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const
{
    std::vector<InstanceId> covered = index_.query(frustum, coverage, test);
    sortByCreation(covered);
    return covered;
}

} // namespace scriber
