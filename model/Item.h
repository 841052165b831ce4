#pragma once

#include "model/Id.h"

#include <QHashFunctions>
#include <QString>

#include <vector>

namespace scriber {

/// Something that can be picked and selected: a whole object, one instance of a pattern, or a face of either. It names
/// them, so it outlasts renaming, moving and regeneration.
struct Item {
    ObjectId object;
    QString face;                ///< Empty for the whole.
    std::optional<int> instance; ///< A face of a pattern always has one.

    [[nodiscard]] bool isFace() const { return !face.isEmpty(); }
    /// The object or instance that it is, or belongs to.
    [[nodiscard]] Item host() const { return {object, {}, instance}; }
    bool operator==(const Item&) const = default;
};

inline std::vector<Item> wholeItems(const std::vector<ObjectId>& ids)
{
    std::vector<Item> items;
    items.reserve(ids.size());
    for (const ObjectId id : ids)
        items.push_back({id});
    return items;
}

} // namespace scriber

template <>
struct std::hash<scriber::Item> {
    std::size_t operator()(const scriber::Item& item) const
    {
        const std::size_t host = item.object.hash() + item.instance.value_or(-1);
        return item.isFace() ? qHash(item.face, host) : host;
    }
};
