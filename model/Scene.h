#pragma once

#include "model/Document.h"
#include "model/Item.h"
#include "picking/SceneIndex.h"

#include <unordered_map>

namespace scriber {

/// A part as it stands in the world, with what it inherits from its groups applied.
struct ScenePart {
    ObjectId object;
    BodyPtr body; ///< Null in a slot that is free.
    Transform world = Transform::Identity();
    Color color;
    std::uint64_t serial = 0;
    bool visible = false;
    bool pickable = false;

    [[nodiscard]] Box3 worldBox() const { return placedBox(body->bounds(), world); }
};

/// The slots that were filled, changed or freed.
using SceneChange = std::vector<InstanceId>;

struct Pick {
    Item item; ///< A face, unless the part has none.
    Hit hit;
};

/// The document flattened into numbered slots, one for each part. The picker and the renderer both read it, so what is
/// picked is what is drawn. It follows the document at the cost of what changed.
class Scene {
public:
    /// `before` must be the document that it last followed.
    SceneChange follow(const Document& before, const Document& after);

    [[nodiscard]] const std::vector<ScenePart>& parts() const { return parts_; }
    [[nodiscard]] std::optional<InstanceId> slotOf(ObjectId object) const;
    [[nodiscard]] const SceneIndex& index() const { return index_; }

    /// Holds every visible part. After edits it may be larger than it need be.
    [[nodiscard]] const Box3& reach() const { return reach_; }
    [[nodiscard]] std::vector<InstanceId> visibleSlots() const;

    [[nodiscard]] std::optional<Pick> pick(const Ray& ray) const;
    /// In the order of their creation.
    [[nodiscard]] std::vector<InstanceId> query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const;

private:
    static Properties inheritedBy(const Document& document, const Object& object);
    void place(const Document& document, const Object& object, const Properties& inherited, SceneChange& change);
    void free(ObjectId object, SceneChange& change);

    std::vector<ScenePart> parts_;
    std::vector<InstanceId> freeSlots_;
    std::unordered_map<ObjectId, InstanceId> slots_;
    SceneIndex index_;
    Box3 reach_;
};

} // namespace scriber
