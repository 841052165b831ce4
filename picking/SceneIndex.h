#pragma once

#include "picking/Section.h"
#include "picking/TriangleMesh.h"

#include <memory>

namespace scriber {

struct Bvh;
struct PlacedMeshes;

/// The caller chooses the ids. They index an array, so keep them small and without large gaps.
using InstanceId = std::uint32_t;

struct Hit {
    InstanceId instance;
    std::uint32_t triangle;
    double distance;
    Vec3 point;
    Vec3 normal; ///< The triangle's outward normal.
    /// Whether the hit is on the face that a section leaves. `triangle` is then the next one along the ray.
    bool isCap = false;
    std::uint32_t group = 0; ///< The triangle's, in its mesh.
};

enum class Coverage : std::uint8_t {
    Enclosed, ///< A window marquee.
    Touched,  ///< A crossing marquee.
};

enum class MarqueeTest : std::uint8_t {
    Geometry, ///< Tests the instance's triangles.
    Box,      ///< Tests the instance's own, oriented, bounding box.
};

/// Holds placed meshes, and answers ray and marquee queries about them exactly.
///
/// Changes take effect at `commit`, which must come before the next query. Queries may run on several threads at once.
class SceneIndex {
public:
    SceneIndex();
    SceneIndex(const SceneIndex& other);
    SceneIndex(SceneIndex&& other) noexcept;
    SceneIndex& operator=(SceneIndex other) noexcept;
    ~SceneIndex();

    /// Adds, moves or replaces an instance. Of two hits at the very same distance, the lower `rank` wins. A section
    /// leaves a cap only on an instance that `isClosed`.
    void set(InstanceId id, std::shared_ptr<const TriangleMesh> mesh, const Transform& placement, std::uint64_t rank,
             bool isClosed = true);
    void remove(InstanceId id);
    void commit();

    /// The nearest hit in front of the ray's origin.
    [[nodiscard]] std::optional<Hit> pick(const Ray& ray) const;
    /// The nearest hit on what the section does not cut away, caps included.
    [[nodiscard]] std::optional<Hit> pick(const Ray& ray, const std::optional<Section>& section) const;
    /// Some hit that is no farther than `maxDistance`, which is quicker to find than the nearest. It has no normal.
    [[nodiscard]] std::optional<Hit> anyHit(const Ray& ray, double maxDistance) const;
    /// Every triangle and cap along the ray, nearest first.
    [[nodiscard]] std::vector<Hit> pickAll(const Ray& ray, const std::optional<Section>& section) const;

    [[nodiscard]] const TriangleMesh& meshOf(InstanceId id) const;
    [[nodiscard]] const Transform& placementOf(InstanceId id) const;
    /// The inverse of the placement's linear part.
    [[nodiscard]] const Eigen::Matrix3d& toMeshOf(InstanceId id) const;
    [[nodiscard]] std::uint64_t rankOf(InstanceId id) const;
    /// Of the instances' boxes. Each leaf holds one instance, by its id.
    [[nodiscard]] const Bvh& hierarchy() const;

    /// Lists each instance that the frustum encloses or touches once, in no particular order.
    [[nodiscard]] std::vector<InstanceId> query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const;

private:
    std::unique_ptr<PlacedMeshes> placed_;
};

} // namespace scriber
