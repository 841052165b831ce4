#pragma once

#include "picking/TriangleTree.h"

namespace scriber {

using LeafVisitor = void (*)(const void* context, std::uint32_t first, std::uint32_t count);

void walkWide(const Bvh& bvh, const Ray& ray, const double& maxDistance, LeafVisitor visit, const void* context);

/// Calls `visit(first, count)` for each leaf that the ray may enter within `maxDistance`, nearer ones first. The
/// visitor may shorten `maxDistance`. Boxes are tested in `float`, with this processor's widest vectors. Rounding may
/// add a visit, but never drops one.
template <class Visit>
void walkWide(const Bvh& bvh, const Ray& ray, const double& maxDistance, const Visit& visit)
{
    const LeafVisitor call = [](const void* context, std::uint32_t first, std::uint32_t count) {
        (*static_cast<const Visit*>(context))(first, count);
    };
    walkWide(bvh, ray, maxDistance, call, &visit);
}

/// Such a walk down to the nearest triangle that is no farther than `maxDistance`. In a tie, the lower index wins.
TriangleTree::Nearest nearestTriangle(const TriangleTree::Access& tree, const Ray& ray, double maxDistance);

} // namespace scriber
