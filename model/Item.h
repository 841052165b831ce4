#pragma once

#include "model/Id.h"

#include <QString>

namespace scriber {

/// Something that can be picked and selected: a whole object, or one of its faces. It names them, so it outlasts
/// renaming, moving and regeneration.
struct Item {
    ObjectId object;
    QString face; ///< Empty for the whole object.

    [[nodiscard]] bool isFace() const { return !face.isEmpty(); }
    /// The object that it is, or belongs to.
    [[nodiscard]] Item host() const { return {object, {}}; }
    bool operator==(const Item&) const = default;
};

} // namespace scriber

template <>
struct std::hash<scriber::Item> {
    std::size_t operator()(const scriber::Item& item) const
    {
        return item.isFace() ? qHash(item.face, item.object.hash()) : item.object.hash();
    }
};
