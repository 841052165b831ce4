#include "picking/TriangleBoxes.h"

namespace scriber {
namespace {

using Corners = std::array<Vec3, 3>;

Box3 boxAround(const Corners& corners)
{
    return Box3(corners[0]).extend(corners[1]).extend(corners[2]);
}

/// How much more surface the triangle's box has than a well-shaped triangle would need. Rays enter a box in proportion
/// to its surface. A mesh of well-shaped triangles wastes nothing, so they are not sliced.
double wasteOf(const Corners& corners)
{
    const Vec3 size = boxAround(corners).sizes();
    return size.x() * size.y() + size.y() * size.z() + size.z() * size.x() -
           2 * (corners[1] - corners[0]).cross(corners[2] - corners[0]).lpNorm<1>();
}

/// The box around the part of the triangle that lies between two heights along an axis.
Box3 sliceOf(const Corners& corners, int axis, double low, double high)
{
    Box3 box;
    for (std::size_t index = 0; index < 3; ++index) {
        const Vec3& from = corners[index];
        const Vec3& to = corners[(index + 1) % 3];
        if (from[axis] >= low && from[axis] <= high)
            box.extend(from);
        for (const double level : {low, high})
            if ((from[axis] < level) != (to[axis] < level))
                box.extend(from + (to - from) * ((level - from[axis]) / (to[axis] - from[axis])));
    }
    // Allow for the rounding of the cuts.
    const double margin =
        8 * std::numeric_limits<double>::epsilon() *
        corners[0].cwiseAbs().cwiseMax(corners[1].cwiseAbs()).cwiseMax(corners[2].cwiseAbs()).maxCoeff();
    return {(box.min().array() - margin).matrix(), (box.max().array() + margin).matrix()};
}

} // namespace

std::vector<BvhItem> boxesOfTriangles(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                                      const Vec3& origin)
{
    const auto cornersOf = [&](const Triangle& triangle) {
        return Corners{vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
    };
    double meanWaste = 0;
    for (const Triangle& triangle : triangles)
        meanWaste += std::max(wasteOf(cornersOf(triangle)), 0.0) / double(triangles.size());

    // A triangle's extra boxes grow with the square root of its waste, so on average they number at most this many.
    constexpr double budget = 3;
    constexpr double mostSlices = 32;
    std::vector<BvhItem> items;
    items.reserve(triangles.size());
    for (std::uint32_t index = 0; index < triangles.size(); ++index) {
        const Corners corners = cornersOf(triangles[index]);
        const Box3 box = boxAround(corners);
        const double wanted = budget * std::sqrt(wasteOf(corners) / meanWaste);
        if (!std::isfinite(wanted) || wanted < 1) {
            items.push_back({enclosingFloatBox(box, origin), index});
            continue;
        }
        const int slices = 1 + int(std::min(wanted, mostSlices));
        int axis = 0;
        box.sizes().maxCoeff(&axis);
        const auto level = [&](int slice) {
            return std::lerp(box.min()[axis], box.max()[axis], double(slice) / slices);
        };
        for (int slice = 0; slice < slices; ++slice)
            items.push_back({enclosingFloatBox(sliceOf(corners, axis, level(slice), level(slice + 1)), origin), index});
    }
    return items;
}

} // namespace scriber
