#include "picking/SceneIndex.h"

namespace scriber {
namespace {

bool missesSphere(const Ray& ray, const Vec3& centre, double radius)
{
    const Vec3 toCentre = centre - ray.origin;
    // The sphere is tight, so allow for this test's own rounding.
    const double limit = radius + 1e-12 * (radius + toCentre.lpNorm<1>());
    return toCentre.cross(ray.direction).squaredNorm() > limit * limit * ray.direction.squaredNorm();
}

} // namespace

void SceneIndex::set(InstanceId id, std::shared_ptr<const TriangleMesh> mesh, const Transform& placement,
                     std::uint64_t rank)
{
    if (id >= instances_.size())
        instances_.resize(id + 1);
    tree_.set(id, placedBox(mesh->bounds(), placement));
    instances_[id] = {std::move(mesh), placement, placement.linear().inverse(), rank};
}

void SceneIndex::remove(InstanceId id)
{
    if (id >= instances_.size() || !instances_[id].mesh)
        return;
    instances_[id].mesh.reset();
    tree_.set(id, {});
}

std::optional<MeshHit> SceneIndex::Instance::intersect(const Ray& ray, double reach) const
{
    // Subtracting before turning keeps a small part exact however far out it is.
    const Ray local{toMesh * (ray.origin - placement.translation()), toMesh * ray.direction};
    if (missesSphere(local, mesh->bounds().center(), mesh->radius()))
        return std::nullopt;
    // In the mesh's own frame, the root of its hierarchy is the instance's oriented box.
    return mesh->intersect(local, reach);
}

std::optional<Hit> SceneIndex::pick(const Ray& ray) const
{
    double reach = std::numeric_limits<double>::infinity();
    const Instance* nearest = nullptr;
    std::uint32_t triangle = 0;
    tree_.bvh().walk(ray, reach, [&](InstanceId id, std::uint32_t) {
        const Instance& instance = instances_[id];
        const auto hit = instance.intersect(ray, reach);
        if (!hit || (nearest && hit->distance == reach && instance.rank > nearest->rank))
            return;
        nearest = &instance;
        reach = hit->distance;
        triangle = hit->triangle;
    });
    if (!nearest)
        return std::nullopt;
    const Vec3 normal = (nearest->toMesh.transpose() * nearest->mesh->normalOf(triangle)).normalized();
    return Hit{InstanceId(nearest - instances_.data()), triangle, reach, ray.at(reach), normal};
}

bool SceneIndex::Instance::isCovered(const Frustum& frustum, Coverage coverage, MarqueeTest test) const
{
    const Frustum local = frustum.inFrameOf(placement);
    const Side side = local.sideOf(mesh->bounds());
    if (side != Side::Straddling)
        return side == Side::Inside;
    if (test == MarqueeTest::Box)
        return coverage == Coverage::Touched && local.touches(mesh->bounds());
    return coverage == Coverage::Touched ? mesh->isTouchedBy(local) : mesh->isEnclosedBy(local);
}

std::vector<InstanceId> SceneIndex::query(const Frustum& frustum, Coverage coverage, MarqueeTest test) const
{
    std::vector<InstanceId> covered;
    tree_.bvh().walk(frustum, Side::Outside, [&](InstanceId id, std::uint32_t, Side side) {
        if (side == Side::Inside || instances_[id].isCovered(frustum, coverage, test))
            covered.push_back(id);
        return true;
    });
    return covered;
}

} // namespace scriber
