#include "model/document/Document.h"

#include "model/document/Pin.h"
#include "model/shape/Edges.h"

namespace scriber {

Document::Document() : pins_(std::make_shared<std::vector<Pin>>())
{
    objects_.set({}, {});
}

void Document::setPins(std::vector<Pin> pins)
{
    pins_ = std::make_shared<const std::vector<Pin>>(std::move(pins));
}

std::vector<ObjectId> Document::children(ObjectId parent) const
{
    std::vector<ObjectId> ids;
    for (ObjectId id = object(parent).firstChild; id; id = object(id).next)
        ids.push_back(id);
    return ids;
}

std::vector<ObjectId> Document::parts(ObjectId top) const
{
    if (!object(top).isGroup())
        return {top};
    std::vector<ObjectId> ids;
    forEachBelow(top, [&](const Object& below) {
        if (!below.isGroup() && !isGuide(below))
            ids.push_back(below.id);
    });
    return ids;
}

Transform Document::worldPlacement(ObjectId id) const
{
    if (!id)
        return Transform::Identity();
    const Object& placed = object(id);
    return worldPlacement(placed.parent) * placed.placement;
}

bool Document::isWithin(ObjectId id, const std::unordered_set<ObjectId>& ids) const
{
    while (id && !ids.contains(id))
        id = object(id).parent;
    return bool(id);
}

bool Document::isSharedWith(const Document& other) const
{
    return objects_.isSharedWith(other.objects_) && definitions_.isSharedWith(other.definitions_) &&
           parameters_.isSharedWith(other.parameters_) && sets_ == other.sets_ && clips_ == other.clips_ &&
           pins_ == other.pins_;
}

bool Document::has(const Item& item) const
{
    const Object* object = find(item.object);
    if (!object || (item.instance && (!object->pattern || !object->pattern->has(*item.instance))))
        return false;
    return item.isWhole() || (!object->isGroup() && item.instance.has_value() == object->pattern.has_value() &&
                              bodyOf(*object)->indexOf(item.element));
}

Item Document::renamed(Item item) const
{
    if (item.isEdgeOrVertex()) {
        const Body& body = *bodyOf(object(item.object));
        item.element = elementAt(body, item.element.kind, *body.indexOf(item.element));
    }
    return item;
}

const Definition* Document::definitionWith(FeatureId feature) const
{
    const Definition* found = nullptr;
    definitions_.forEach([&](const Definition& definition) {
        if (definition.find(feature))
            found = &definition;
    });
    return found;
}

void Document::define(Definition definition)
{
    const DefinitionId id = definition.id;
    const Definition* earlier = definitions_.find(id);
    definition.placements = earlier ? earlier->placements : 0;
    if (std::ranges::any_of(definition.features, [](const Feature& feature) { return !feature.operands.empty(); }))
        withOperands_.set(id, id);
    else if (withOperands_.find(id))
        withOperands_.erase(id);
    if (definition.isGuide())
        guides_.set(id, id);
    definitions_.set(id, std::move(definition));
}

ObjectId Document::add(Properties properties, DefinitionId definition, ObjectId parent)
{
    const ObjectId id = ObjectId::create();
    restore({std::move(properties), id, definition, nextSerial_, parent});
    return id;
}

void Document::restore(Object object)
{
    nextSerial_ = std::max(nextSerial_, object.serial + 1);
    countPlacement(object.definition, object.instanceCount());
    link(std::move(object), {});
}

void Document::move(ObjectId id, ObjectId parent, ObjectId before)
{
    unlink(id);
    Object moved = object(id);
    moved.parent = parent;
    link(std::move(moved), before);
}

void Document::setProperties(ObjectId id, const Properties& properties)
{
    Object changed = object(id);
    countPlacement(changed.definition, properties.instanceCount() - changed.instanceCount());
    if (id && !changed.parent && changed.name != properties.name) {
        topNames_.remove(changed.name);
        topNames_.add(properties.name);
    }
    static_cast<Properties&>(changed) = properties;
    objects_.set(id, std::move(changed));
}

void Document::setDefinition(ObjectId id, DefinitionId definition)
{
    Object changed = object(id);
    countPlacement(definition, changed.instanceCount());
    countPlacement(std::exchange(changed.definition, definition), -changed.instanceCount());
    objects_.set(id, std::move(changed));
}

void Document::remove(ObjectId id)
{
    unlink(id);
    std::vector<ObjectId> removed{id};
    forEachBelow(id, [&](const Object& below) { removed.push_back(below.id); });
    for (const ObjectId each : removed) {
        countPlacement(object(each).definition, -object(each).instanceCount());
        objects_.erase(each);
    }
}

void Document::setLink(ObjectId id, ObjectId Object::* member, ObjectId target)
{
    Object changed = object(id);
    changed.*member = target;
    objects_.set(id, std::move(changed));
}

void Document::link(Object object, ObjectId before)
{
    const ObjectId id = object.id;
    if (!object.parent)
        topNames_.add(object.name);
    object.next = before;
    object.previous = before ? this->object(before).previous : this->object(object.parent).lastChild;
    setLink(object.previous ? object.previous : object.parent, object.previous ? &Object::next : &Object::firstChild,
            id);
    setLink(before ? before : object.parent, before ? &Object::previous : &Object::lastChild, id);
    objects_.set(id, std::move(object));
}

void Document::unlink(ObjectId id)
{
    const Object leaving = object(id);
    if (!leaving.parent)
        topNames_.remove(leaving.name);
    if (leaving.previous)
        setLink(leaving.previous, &Object::next, leaving.next);
    else
        setLink(leaving.parent, &Object::firstChild, leaving.next);
    if (leaving.next)
        setLink(leaving.next, &Object::previous, leaving.previous);
    else
        setLink(leaving.parent, &Object::lastChild, leaving.previous);
}

void Document::countPlacement(DefinitionId id, int change)
{
    if (!id || change == 0)
        return;
    Definition counted = *definitions_.find(id);
    counted.placements += change;
    placementCount_ += change;
    if (counted.placements == 0 && withOperands_.find(id))
        withOperands_.erase(id);
    if (counted.placements == 0 && counted.isGuide())
        guides_.erase(id);
    if (counted.placements == 0)
        definitions_.erase(id);
    else
        definitions_.set(id, std::move(counted));
}

} // namespace scriber
