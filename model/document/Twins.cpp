#include "model/document/Twins.h"

#include "model/document/Pin.h"
#include "model/shape/Edges.h"

namespace scriber {
namespace {

Vec3 wayFromTwinIn(const Document& document, const Item& item)
{
    const Object* object = document.find(item.object);
    if (!object || object->isGroup())
        return Vec3::Zero();
    const Body& body = *document.bodyOf(*object);
    const std::optional<std::uint32_t> index = body.indexOf(item.element);
    return index ? body.wireframe().graph.wayFromTwin(item.element.kind, *index) : Vec3::Zero();
}

/// Nothing if none of their items changes.
template <class Holder>
std::optional<std::vector<Holder>> withTwinsFollowed(const std::vector<Holder>& holders, const Document& before,
                                                     const Document& after)
{
    std::optional<std::vector<Holder>> followed;
    for (std::size_t holder = 0; holder < holders.size(); ++holder) {
        const std::vector<Item>& items = holders[holder].items;
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (!items[place].isEdgeOrVertex())
                continue;
            if (const Item item = followTwin(before, after, items[place]); item != items[place])
                (followed ? *followed : followed.emplace(holders))[holder].items[place] = item;
        }
    }
    return followed;
}

} // namespace

Item followTwin(const Document& before, const Document& after, Item item)
{
    if (const auto twin = item.isEdgeOrVertex() ? nameOfTwin(item.element.name) : std::nullopt;
        twin && haveSwapped(wayFromTwinIn(before, item), wayFromTwinIn(after, item)))
        item.element.name = *twin;
    return item;
}

void followTwins(const Document& before, Document& after)
{
    if (&before.sets() == &after.sets())
        if (auto sets = withTwinsFollowed(before.sets(), before, after))
            after.setSets(std::move(*sets));
    if (&before.pins() == &after.pins())
        if (auto pins = withTwinsFollowed(before.pins(), before, after))
            after.setPins(std::move(*pins));
}

} // namespace scriber
