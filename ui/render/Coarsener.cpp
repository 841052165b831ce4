#include "ui/render/Coarsener.h"

#include "ui/render/Coarsening.h"

namespace scriber {
namespace {

using Meshes = std::vector<DrawMesh>;
using StandIns = std::array<Meshes, DrawGeometry::coarseErrors.size()>;

std::size_t triangleCountOf(const Meshes& meshes)
{
    std::size_t count = 0;
    for (const DrawMesh& mesh : meshes)
        count += mesh.triangles.size() + 2 * mesh.edges.size();
    return count;
}

StandIns standInsFor(const std::vector<BodyPtr>& bodies, float radius)
{
    Meshes meshes;
    for (const BodyPtr& body : bodies)
        meshes.push_back(DrawMesh::of(*body));
    StandIns standIns;
    std::size_t finer = triangleCountOf(meshes);
    for (std::size_t level = 0; level < standIns.size(); ++level) {
        for (DrawMesh& mesh : meshes)
            mesh = coarsened(mesh, radius * DrawGeometry::coarseErrors[level]);
        if (const std::size_t count = triangleCountOf(meshes); 4 * count < 3 * finer) {
            standIns[level] = meshes;
            finer = count;
        }
    }
    return standIns;
}

} // namespace

Coarsener::Coarsener()
{
    pool_.setMaxThreadCount(1);
}

Coarsener::~Coarsener()
{
    pool_.clear();
    pool_.waitForDone();
}

void Coarsener::request(const std::shared_ptr<DrawGeometry>& geometry, std::vector<BodyPtr> bodies)
{
    ++pending_;
    pool_.start([this, wanted = std::weak_ptr(geometry), radius = geometry->radius, bodies = std::move(bodies)] {
        auto standIns = std::make_shared<StandIns>();
        try {
            if (!wanted.expired())
                *standIns = standInsFor(bodies, radius);
        } catch (const std::bad_alloc&) {
            standIns->fill({}); // Drawing is then only slower.
        }
        QMetaObject::invokeMethod(this, [this, wanted, standIns] {
            const auto owner = wanted.lock();
            for (std::size_t level = 0; owner && level < standIns->size(); ++level)
                if (!(*standIns)[level].empty())
                    owner->coarser[level] = std::make_shared<DrawGeometry>((*standIns)[level]);
            --pending_;
        });
    });
}

} // namespace scriber
