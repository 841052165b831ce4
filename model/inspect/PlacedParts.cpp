#include "model/inspect/PlacedParts.h"

#include "model/document/Operands.h"
#include "model/occt/MeshBrep.h"
#include "model/shape/PlainMesh.h"

namespace scriber {
namespace {

/// `world` is the object's own placement, before any pattern's.
PlacedPart placedInstanceOf(const Document& document, const Object& part, const Transform& world, int instance)
{
    PlacedPart placed{{part.id}, document.bodyOf(part), world};
    for (const Object* above = &part; above && !placed.density; above = document.find(above->parent))
        placed.density = above->density;
    if (part.pattern) {
        placed.item.instance = instance;
        placed.world = world * part.pattern->placementOf(instance);
    }
    return placed;
}

void visitPartsFrom(const Document& document, const Object& object, const Transform& world,
                    const std::function<void(const PlacedPart&)>& visit)
{
    if (!object.isGroup())
        for (const int instance : object.instances())
            visit(placedInstanceOf(document, object, world, instance));
    for (const Object* child = document.find(object.firstChild); child; child = document.find(child->next))
        visitPartsFrom(document, *child, world * child->placement, visit);
}

} // namespace

void forEachRealPart(const Document& document, const std::vector<Item>& wholes,
                     const std::function<void(const PlacedPart&)>& visit)
{
    const std::unordered_set<ObjectId> tools = operandsLeftOut(document, wholes);
    const auto visitReal = [&](const PlacedPart& part) {
        if (!tools.contains(part.item.object) && !part.body->shape().guide)
            visit(part);
    };
    std::unordered_set<ObjectId> objects;
    for (const Item& item : wholes)
        if (!item.instance)
            objects.insert(item.object);
    if (objects.contains(ObjectId())) {
        visitPartsFrom(document, document.object({}), Transform::Identity(), visitReal);
        return;
    }
    std::unordered_set<Item> seen;
    for (const Item& item : wholes) {
        const Object& object = document.object(item.object);
        if (document.isWithin(item.instance ? object.id : object.parent, objects) || !seen.insert(item).second)
            continue;
        if (item.instance)
            visitReal(partOf(document, item));
        else
            visitPartsFrom(document, object, document.worldPlacement(object.id), visitReal);
    }
}

PlacedPart partOf(const Document& document, const Item& element)
{
    return placedInstanceOf(document, document.object(element.object), document.worldPlacement(element.object),
                            element.instance.value_or(0));
}

bool standForFewParts(const Document& document, const std::vector<Item>& items)
{
    constexpr std::size_t few = 250;
    if (items.size() > few)
        return false;
    std::vector<ObjectId> open;
    for (const Item& item : items)
        if (!item.instance)
            open.push_back(item.object);
    std::size_t count = 0;
    for (std::size_t next = 0; next < open.size() && count <= few; ++next) {
        const Object& object = document.object(open[next]);
        count += object.instanceCount();
        for (ObjectId child = object.firstChild; child && open.size() <= few; child = document.object(child).next)
            open.push_back(child);
    }
    return count <= few;
}

std::optional<PlacedShape> ShapesForKernel::of(const BodyPtr& body, const Transform& placement,
                                               std::optional<std::uint32_t> face)
{
    if (!body->isMesh())
        return PlacedShape{body->shape().brep, face, placement};
    const TriangleMesh& mesh = body->mesh();
    const std::span<const Triangle> triangles = face ? body->trianglesOf(*face) : mesh.triangles();
    if (triangles.empty())
        return std::nullopt;
    if (face)
        return PlacedShape{brepOfMesh(mesh.vertices(), triangles, false), std::nullopt, placement};
    QByteArray& brep = meshes_[body];
    if (brep.isEmpty())
        brep = brepOfMesh(mesh.vertices(), triangles, measurePlainMesh(*body).volume > 0);
    return PlacedShape{brep, std::nullopt, placement};
}

} // namespace scriber
