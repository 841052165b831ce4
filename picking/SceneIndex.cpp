#include "picking/SceneIndex.h"

#include "picking/InstanceTree.h"
#include "picking/PlacedMesh.h"

#include <utility>

namespace scriber {

struct PlacedMeshes {
    std::vector<PlacedMesh> instances;
    InstanceTree tree;

    [[nodiscard]] Hit hitOn(InstanceId id, const Ray& ray, const TriangleTree::Nearest& hit) const
    {
        const PlacedMesh& instance = instances[id];
        const Vec3 normal = instance.normalFrom(instance.access.areaVectorOf(*hit.entry));
        return {id, hit.entry->triangle, hit.distance, ray.at(hit.distance), normal, false, hit.entry->group};
    }

    /// The hit on a cap: the ray starts on the side that is cut away, and meets the plane inside a solid.
    [[nodiscard]] std::optional<Hit> capHit(const Ray& ray, const Section& section) const;
};

SceneIndex::SceneIndex() : placed_(std::make_unique<PlacedMeshes>()) {}
SceneIndex::SceneIndex(const SceneIndex& other) : placed_(std::make_unique<PlacedMeshes>(*other.placed_)) {}
SceneIndex::~SceneIndex() = default;

SceneIndex::SceneIndex(SceneIndex&& other) noexcept : SceneIndex()
{
    placed_.swap(other.placed_);
}

SceneIndex& SceneIndex::operator=(SceneIndex other) noexcept
{
    placed_.swap(other.placed_);
    return *this;
}

void SceneIndex::commit()
{
    placed_->tree.commit();
}
const TriangleMesh& SceneIndex::meshOf(InstanceId id) const
{
    return *placed_->instances[id].mesh;
}
const Transform& SceneIndex::placementOf(InstanceId id) const
{
    return placed_->instances[id].placement;
}
const Eigen::Matrix3d& SceneIndex::toMeshOf(InstanceId id) const
{
    return placed_->instances[id].toMesh;
}
std::uint64_t SceneIndex::rankOf(InstanceId id) const
{
    return placed_->instances[id].rank;
}
const Bvh& SceneIndex::hierarchy() const
{
    return placed_->tree.bvh();
}

void SceneIndex::set(InstanceId id, std::shared_ptr<const TriangleMesh> mesh, const Transform& placement,
                     std::uint64_t rank, bool isClosed)
{
    if (id >= placed_->instances.size())
        placed_->instances.resize(id + 1);
    placed_->tree.set(id, placedBox(mesh->bounds(), placement));
    placed_->instances[id] = {std::move(mesh), placement, rank, isClosed};
}

void SceneIndex::remove(InstanceId id)
{
    if (id >= placed_->instances.size() || !placed_->instances[id].mesh)
        return;
    placed_->instances[id].mesh.reset();
    placed_->tree.set(id, {});
}

std::optional<Hit> SceneIndex::pick(const Ray& ray) const
{
    TriangleTree::Nearest nearest{std::numeric_limits<double>::infinity(), nullptr};
    InstanceId owner = 0;
    const PlacedMesh* const instances = placed_->instances.data();
    walkWide(hierarchy(), ray, nearest.distance, [&](InstanceId id, std::uint32_t) {
        const TriangleTree::Nearest hit = instances[id].intersect(ray, nearest.distance);
        if (!hit.entry ||
            (hit.distance == nearest.distance && nearest.entry && instances[id].rank > instances[owner].rank))
            return;
        nearest = hit;
        owner = id;
    });
    if (!nearest.entry)
        return std::nullopt;
    return placed_->hitOn(owner, ray, nearest);
}

std::optional<Hit> SceneIndex::anyHit(const Ray& ray, double maxDistance) const
{
    std::optional<Hit> found;
    walkWide(hierarchy(), ray, maxDistance, [&](InstanceId id, std::uint32_t) {
        if (const auto [distance, entry] = placed_->instances[id].intersect(ray, maxDistance); entry) {
            found = Hit{id, entry->triangle, distance, ray.at(distance), Vec3::Zero(), false, entry->group};
            maxDistance = -1; // Ends the walk.
        }
    });
    return found;
}

std::optional<Hit> PlacedMeshes::capHit(const Ray& ray, const Section& section) const
{
    const double distance = -section.heightOf(ray.origin) / section.normal.dot(ray.direction);
    if (section.heightOf(ray.origin) <= 0 || !std::isfinite(distance) || distance <= 0)
        return std::nullopt;
    const Ray onward{ray.at(distance), ray.direction};
    std::optional<Hit> cap;
    // Where solids overlap the smaller wins, since it would be hard to pick otherwise.
    const auto precedence = [this](InstanceId id) { return std::pair(instances[id].radius, instances[id].rank); };
    tree.bvh().walk(Box3(onward.origin), [&](InstanceId id, std::uint32_t) {
        const auto hit = instances[id].isClosed
                             ? instances[id].intersect(onward, std::numeric_limits<double>::infinity())
                             : TriangleTree::Nearest{};
        if (hit.entry && hitOn(id, onward, hit).normal.dot(ray.direction) > 0 &&
            (!cap || precedence(id) < precedence(cap->instance)))
            cap = Hit{id, hit.entry->triangle, distance, onward.origin, section.normal, true, hit.entry->group};
        return true;
    });
    return cap;
}

std::optional<Hit> SceneIndex::pick(const Ray& ray, const std::optional<Section>& section) const
{
    if (!section)
        return pick(ray);
    if (section->heightOf(ray.origin) <= 0) {
        const auto hit = pick(ray);
        return hit && section->heightOf(hit->point) > 0 ? std::nullopt : hit;
    }
    const double entry = -section->heightOf(ray.origin) / section->normal.dot(ray.direction);
    if (!std::isfinite(entry) || entry <= 0)
        return std::nullopt;
    if (const auto cap = placed_->capHit(ray, *section))
        return cap;
    // Start just before the plane, so that a face which lies in it can be hit.
    const double start = entry * (1 - 1e-12);
    auto hit = pick({ray.at(start), ray.direction});
    if (hit)
        hit->distance += start;
    return hit;
}

std::vector<Hit> SceneIndex::pickAll(const Ray& ray, const std::optional<Section>& section) const
{
    std::vector<Hit> hits;
    if (const auto cap = section ? placed_->capHit(ray, *section) : std::nullopt)
        hits.push_back(*cap);
    hierarchy().walk(ray, [&](InstanceId id, std::uint32_t) {
        const PlacedMesh& instance = placed_->instances[id];
        for (const auto& [distance, triangle, group] : instance.mesh->intersectAll(instance.inOwnFrame(ray)))
            if (!section || section->heightOf(ray.at(distance)) <= 0)
                hits.push_back({id, triangle, distance, ray.at(distance),
                                instance.normalFrom(instance.mesh->areaVectorOf(triangle)), false, group});
    });
    std::ranges::sort(hits, {}, [this](const Hit& hit) {
        return std::tuple(hit.distance, !hit.isCap, placed_->instances[hit.instance].rank, hit.triangle);
    });
    return hits;
}

std::vector<InstanceId> SceneIndex::query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const
{
    std::vector<InstanceId> covered;
    covered.reserve(placed_->instances.size());
    const FloatPlanes planes(frustum, Frustum::allPlanes, hierarchy().origin);
    // They wait a little, so that they are in the cache when their turn comes.
    std::array<std::pair<InstanceId, unsigned>, 16> doubtful;
    std::size_t waiting = 0;
    const auto decide = [&] {
        for (const auto& [id, cutting] : std::span(doubtful).first(std::exchange(waiting, 0)))
            if (placed_->instances[id].isCovered(frustum, cutting, coverage, test))
                covered.push_back(id);
    };
    hierarchy().walk(planes, Side::Outside, [&](std::uint32_t child, std::uint32_t count, unsigned cutting) {
        if (count == 0) {
            placed_->tree.listBelow(child, covered);
        } else if (cutting == 0) {
            covered.push_back(child);
        } else {
            prefetch(placed_->instances[child]);
            doubtful[waiting++] = {child, cutting};
            if (waiting == doubtful.size())
                decide();
        }
        return true;
    });
    decide();
    return covered;
}

} // namespace scriber
