#include "picking/Bvh.h"

namespace scriber {

FloatBox enclosingFloatBox(const Box3& box, const Vec3& origin)
{
    const Vec3 low = box.min() - origin;
    const Vec3 high = box.max() - origin;
    const auto largest = [](const Vec3& a, const Vec3& b) { return a.cwiseAbs().cwiseMax(b.cwiseAbs()).maxCoeff(); };
    // The first term covers the rounding to float, the second any rounding in the double box itself.
    const double margin = 2 * std::numeric_limits<float>::epsilon() * largest(low, high) +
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

} // namespace scriber
