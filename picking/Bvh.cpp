#include "picking/Bvh.h"

namespace scriber {

FloatBox enclosingFloatBox(const Box3& box, const Vec3& origin)
{
    const Vec3 low = box.min() - origin;
    const Vec3 high = box.max() - origin;
    const auto largest = [](const Vec3& a, const Vec3& b) { return a.cwiseAbs().cwiseMax(b.cwiseAbs()).maxCoeff(); };
    // The first term covers the rounding to float and that in `walkWide`. The second covers rounding in `box` itself.
    const double margin = 3 * std::numeric_limits<float>::epsilon() * largest(low, high) +
                          4 * std::numeric_limits<double>::epsilon() * largest(box.min(), box.max());
    return {(low.array() - margin).cast<float>().matrix(), (high.array() + margin).cast<float>().matrix()};
}

float halfArea(const FloatBox& box)
{
    if (box.isEmpty())
        return 0;
    const Eigen::Vector3f size = box.sizes();
    return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
}

BvhNode::BvhNode()
{
    for (std::size_t lane = 0; lane < width; ++lane)
        clear(lane);
}

FloatBox BvhNode::box(std::size_t lane) const
{
    return {Eigen::Vector3f(bounds[0][lane], bounds[1][lane], bounds[2][lane]),
            Eigen::Vector3f(bounds[3][lane], bounds[4][lane], bounds[5][lane])};
}

FloatBox BvhNode::box() const
{
    FloatBox all;
    for (std::size_t lane = 0; lane < width; ++lane)
        all.extend(box(lane));
    return all;
}

void BvhNode::setBox(std::size_t lane, const FloatBox& box)
{
    for (std::size_t axis = 0; axis < 3; ++axis) {
        bounds[axis][lane] = box.min()[axis];
        bounds[axis + 3][lane] = box.max()[axis];
    }
}

void BvhNode::set(std::size_t lane, const FloatBox& box, std::uint32_t first, std::uint32_t items)
{
    setBox(lane, box);
    child[lane] = first;
    count[lane] = items;
}

void BvhNode::clear(std::size_t lane)
{
    set(lane, FloatBox(), none, 0);
}

unsigned BvhNode::lanesEnteredBy(const Ray& ray) const
{
    using Lanes = Eigen::Array<double, width, 1>;
    Lanes entry = Lanes::Zero();
    Lanes exit = Lanes::Constant(1e300);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        // Keep it finite, or a ray that lies in the plane of a box's side would give NaN.
        const double inverse = std::abs(ray.direction[axis]) < 1e-200 ? 1e200 : 1 / ray.direction[axis];
        const auto crossing = [&](std::size_t row) -> Lanes {
            return (Eigen::Array<float, width, 1>::Map(bounds[row].data()).cast<double>() - ray.origin[axis]) * inverse;
        };
        entry = entry.max(crossing(inverse < 0 ? axis + 3 : axis));
        exit = exit.min(crossing(inverse < 0 ? axis : axis + 3));
    }
    constexpr double slack = 1 + 1e-12; // Allows for the rounding above.
    unsigned lanes = 0;
    for (std::size_t lane = 0; lane < width; ++lane)
        lanes |= unsigned(entry[lane] <= exit[lane] * slack) << lane;
    return lanes & usedLanes();
}

} // namespace scriber
