#include "model/inspect/MeshProof.h"

#include "model/shape/Transforms.h"
#include "picking/Proximity.h"

namespace scriber {
namespace {

/// It tests one corner of each face, since a part may have several solids.
bool liesInside(const Body& inner, const Transform& placement, const Body& outer)
{
    const auto isInside = [&](const Triangle& triangle) {
        const Vec3 point = placement * inner.mesh().vertices()[triangle[0]];
        return outer.bounds().contains(point) && encloses(outer.mesh(), point);
    };
    if (!outer.isClosed() || inner.mesh().triangles().empty())
        return false;
    for (std::uint32_t face = 0; inner.shape().solids > 1 && face < inner.faces().size(); ++face)
        if (!inner.trianglesOf(face).empty() && isInside(inner.trianglesOf(face)[0]))
            return true;
    return isInside(inner.mesh().triangles()[0]);
}

bool hasUnmeshedFace(const Body& body)
{
    for (std::uint32_t face = 0; face < body.faces().size(); ++face)
        if (body.trianglesOf(face).empty())
            return true;
    return false;
}

} // namespace

bool areBoxesNear(const Box3& a, const Box3& b, double gap)
{
    return gap > 0 ? a.exteriorDistance(b) < gap : (a.max() - b.min()).cwiseMin(b.max() - a.min()).minCoeff() > 1e-6;
}

bool mayComeNear(const Body& a, const Body& b, const Transform& placement, double gap)
{
    // A part's own box is tight on its exact faces, so this also settles many that touch, however they are turned.
    const Transform inverse = placement.inverse();
    if (!areBoxesNear(a.bounds(), placedBox(b.bounds(), placement), gap) ||
        !areBoxesNear(b.bounds(), placedBox(a.bounds(), inverse), gap / scaleOf(placement)))
        return false;
    if (gap > 0 && (a.mesh().triangles().empty() || b.mesh().triangles().empty()))
        return true;
    const double margin = gap + 2 * (a.shape().deflection + scaleOf(placement) * b.shape().deflection);
    return mayComeWithin(a.mesh(), b.mesh(), placement, margin) || liesInside(b, placement, a) ||
           liesInside(a, inverse, b) || hasUnmeshedFace(a) || hasUnmeshedFace(b);
}

} // namespace scriber
