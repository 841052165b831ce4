#pragma once

#include "picking/Bvh.h"

namespace scriber {

using LeafVisitor = void (*)(const void* context, std::uint32_t first, std::uint32_t count);

void walkWide(const Bvh& bvh, const Ray& ray, const double& reach, LeafVisitor visit, const void* context);

/// `Bvh::walk` for a ray, with the widest vectors that this processor has. The boxes are tested by the same arithmetic.
template <class Visit>
void walkWide(const Bvh& bvh, const Ray& ray, const double& reach, const Visit& visit)
{
    const LeafVisitor call = [](const void* context, std::uint32_t first, std::uint32_t count) {
        (*static_cast<const Visit*>(context))(first, count);
    };
    walkWide(bvh, ray, reach, call, &visit);
}

} // namespace scriber
