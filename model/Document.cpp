#include "model/Document.h"

namespace scriber {

Document::Document()
{
    objects_.set({}, {});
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
        if (!below.isGroup())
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

void Document::define(Definition definition)
{
    const DefinitionId id = definition.id;
    const Definition* earlier = definitions_.find(id);
    definition.placements = earlier ? earlier->placements : 0;
    definitions_.set(id, std::move(definition));
}

ObjectId Document::add(Properties properties, DefinitionId definition, ObjectId parent)
{
    const ObjectId id = ObjectId::create();
    const ObjectId previous = object(parent).lastChild;
    objects_.set(id, {std::move(properties), id, definition, nextSerial_++, parent, previous});
    if (previous)
        setLink(previous, &Object::next, id);
    else
        setLink(parent, &Object::firstChild, id);
    setLink(parent, &Object::lastChild, id);
    countPlacement(definition, 1);
    return id;
}

void Document::setProperties(ObjectId id, const Properties& properties)
{
    Object changed = object(id);
    static_cast<Properties&>(changed) = properties;
    objects_.set(id, std::move(changed));
}

void Document::remove(ObjectId id)
{
    unlink(id);
    std::vector<ObjectId> removed{id};
    forEachBelow(id, [&](const Object& below) { removed.push_back(below.id); });
    for (const ObjectId each : removed) {
        countPlacement(object(each).definition, -1);
        objects_.erase(each);
    }
}

void Document::setLink(ObjectId id, ObjectId Object::* link, ObjectId target)
{
    Object changed = object(id);
    changed.*link = target;
    objects_.set(id, std::move(changed));
}

void Document::unlink(ObjectId id)
{
    const Object leaving = object(id);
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
    if (!id)
        return;
    Definition counted = *definitions_.find(id);
    counted.placements += change;
    if (counted.placements == 0)
        definitions_.erase(id);
    else
        definitions_.set(id, std::move(counted));
}

} // namespace scriber
