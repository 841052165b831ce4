#pragma once

#include "model/document/Document.h"
#include "model/document/Item.h"
#include "model/workspace/CurveIndex.h"
#include "model/workspace/Presentation.h"
#include "picking/SceneIndex.h"

#include <span>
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
    std::optional<int> instance;
    double opacity = 1;
    std::optional<double> density;
    Vec3 shift = Vec3::Zero(); ///< By an exploded view. Drawing and picking add it; measuring and modelling do not.

    /// In the order of creation, and then of instances.
    [[nodiscard]] std::uint64_t rank() const { return serial * Pattern::mostInstances + instance.value_or(0); }
    [[nodiscard]] Item item() const { return {object, {}, instance}; }

    [[nodiscard]] Transform shown() const { return Eigen::Translation3d(shift) * world; }
    [[nodiscard]] Box3 shownBox() const { return placedBox(body->bounds(), shown()); }
};

/// The slots that were filled, changed or freed.
using SceneChange = std::vector<InstanceId>;

struct Pick {
    Item item; ///< A face, unless the part has none.
    Hit hit;
};

/// The document flattened into numbered slots, one for each part or instance. The picker and the renderer both read it,
/// so what is picked is what is drawn. It follows the document at the cost of what changed.
class Scene {
public:
    /// `before` must be the document that it last followed.
    SceneChange follow(const Document& before, const Document& after);
    /// Places everything anew. The presentation's clip must be one of the document's.
    SceneChange present(const Document& document, Presentation presentation);
    [[nodiscard]] const Presentation& presentation() const { return presentation_; }
    /// By the exploded view that is shown.
    [[nodiscard]] Vec3 shiftOf(const Document& document, ObjectId id) const;

    [[nodiscard]] const std::vector<ScenePart>& parts() const { return parts_; }
    /// One for a part, one for each instance of a pattern, and none for a group.
    [[nodiscard]] std::span<const InstanceId> slotsOf(ObjectId object) const;
    /// Of the item's instance, or else of its first.
    [[nodiscard]] std::optional<InstanceId> slotOf(const Item& item) const;
    /// In that slot, which the item must have.
    [[nodiscard]] const ScenePart& partOf(const Item& item) const { return parts_[*slotOf(item)]; }
    [[nodiscard]] const SceneIndex& index() const { return index_; }

    /// Holds every visible part. After edits it may be larger than it need be.
    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    [[nodiscard]] std::vector<InstanceId> visibleSlots() const;

    /// All slots in use, in the order of their parts' creation.
    [[nodiscard]] std::vector<InstanceId> slotsInOrder() const;
    void sortByCreation(std::vector<InstanceId>& some) const;

    /// A hit on a section's cap picks the whole part.
    [[nodiscard]] std::optional<Pick> pick(const Ray& ray, const std::optional<Section>& section = {}) const;
    /// It also takes parts that have only curves, within `radius` device pixels. Such a curve wins where it shows.
    [[nodiscard]] std::optional<Pick> pick(const Sight& sight, DevicePixel pixel, double radius) const;
    /// Each face and each such part once, nearest first.
    [[nodiscard]] std::vector<Pick> pickAll(const Sight& sight, DevicePixel pixel, double radius) const;
    /// Those of `candidates` that show in the region. With a `stride` over 1, it may miss what is small.
    [[nodiscard]] std::vector<InstanceId> shownAmong(const Sight& sight, const Region& region,
                                                     std::vector<InstanceId> candidates, int stride) const;
    /// In the order of their creation.
    [[nodiscard]] std::vector<InstanceId> query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const;

private:
    /// What an object has from its groups.
    struct Inherited {
        Properties properties;
        Vec3 shift = Vec3::Zero();
        bool isIsolated = false;
    };

    /// What names a pick on a part. These lie close together, so a pick seldom waits for one.
    struct Naming {
        ObjectId object;
        const Face* faces = nullptr; ///< Null if it has none.
        std::optional<int> instance;
    };

    [[nodiscard]] Inherited within(const Document& document, const Object& object, const Inherited& above) const;
    [[nodiscard]] Inherited inheritedBy(const Document& document, const Object& object) const;
    void place(const Document& document, const Object& object, const Inherited& above, SceneChange& change);
    void updateIndex(InstanceId slot);
    [[nodiscard]] Pick pickOf(const Hit& hit) const;
    void setSlotCount(ObjectId object, std::size_t count, SceneChange& change);

    std::vector<ScenePart> parts_;
    std::vector<std::uint64_t> ranks_; ///< By slot. A marquee reads thousands, and here they lie together.
    std::vector<Naming> namings_;      ///< By slot.
    std::vector<InstanceId> freeSlots_;
    std::unordered_map<ObjectId, std::vector<InstanceId>> slots_;
    SceneIndex index_;
    CurveIndex curves_;
    Box3 bounds_;
    Presentation presentation_;
};

} // namespace scriber
