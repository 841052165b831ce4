#include "model/workspace/CurveIndex.h"

#include "model/shape/Transforms.h"

namespace scriber {
namespace {

struct Wire {
    BodyPtr body;
    TriangleMesh mesh;
};

std::shared_ptr<const TriangleMesh> wireOf(const BodyPtr& body)
{
    std::vector<Triangle> triangles;
    for (const auto& [from, to] : body->shape().segments)
        triangles.push_back({from, to, to});
    const auto wire = std::make_shared<const Wire>(Wire{body, {body->mesh().vertices(), std::move(triangles)}});
    return {wire, &wire->mesh};
}

/// The point of a segment that is nearest to the ray's line.
Vec3 nearestToRay(const Ray& ray, const Vec3& from, const Vec3& to)
{
    const Vec3 start = (from - ray.origin).cross(ray.direction);
    const Vec3 along = (to - from).cross(ray.direction);
    const double share = along.isZero(0) ? 0 : std::clamp(-start.dot(along) / along.squaredNorm(), 0.0, 1.0);
    return from + share * (to - from);
}

/// In rising order: those that may pass within so many pixels of the ray.
std::vector<std::uint32_t> segmentsNear(const TriangleMesh& wire, const Transform& placement, const Camera& camera,
                                        const Ray& ray, double pixels)
{
    const double scale = scaleOf(placement);
    const double farthest = camera.depthOf(placement * wire.bounds().center()) + scale * wire.radius();
    const Vec3 margin = Vec3::Constant(pixels * camera.heightAt(std::abs(farthest)) / camera.size().height / scale);
    const Transform toWire = placement.inverse();
    const Vec3 origin = toWire * ray.origin;
    const Vec3 way = toWire.linear() * ray.direction;
    double enter = 0;
    double leave = qInf();
    for (int axis = 0; axis < 3; ++axis) {
        const double low = (wire.bounds().min()[axis] - margin[axis] - origin[axis]) / way[axis];
        const double high = (wire.bounds().max()[axis] + margin[axis] - origin[axis]) / way[axis];
        enter = std::fmax(enter, std::fmin(low, high));
        leave = std::fmin(leave, std::fmax(low, high));
    }
    if (enter > leave || !std::isfinite(leave))
        return {};
    const Box3 passage = Box3(Vec3(origin + enter * way)).extend(Vec3(origin + leave * way));
    std::vector<std::uint32_t> segments;
    std::ignore = wire.anyNear({passage.min() - margin, passage.max() + margin}, [&](std::uint32_t segment) {
        segments.push_back(segment);
        return false;
    });
    std::ranges::sort(segments);
    return segments;
}

bool isLeftBy(const std::optional<Section>& section, const Vec3& point)
{
    return !section || section->heightOf(point) <= 0;
}

/// A curve that lies in a face still shows, so a face must stand a pixel before it to cover it.
bool isUncovered(const Sight& sight, const Vec3& point)
{
    const Camera& camera = sight.camera;
    const double depth = camera.depthOf(point);
    const Vec3 origin = camera.isOrthographic() ? Vec3(point - depth * camera.forward()) : camera.pose().eye;
    const auto face = sight.index.pick({origin, (point - origin).normalized()}, sight.section);
    return !face || face->distance > (point - origin).norm() - camera.heightAt(depth) / camera.size().height;
}

} // namespace

std::shared_ptr<const TriangleMesh> CurveIndex::set(InstanceId id, const BodyPtr& body, const Transform& placement,
                                                    std::uint64_t rank)
{
    std::shared_ptr<const TriangleMesh> wire = wires_[body.get()].lock();
    if (!wire)
        wires_[body.get()] = wire = wireOf(body);
    index_.set(id, wire, placement, rank, false);
    ranks_[id] = rank;
    return wire;
}

void CurveIndex::remove(InstanceId id)
{
    if (!ranks_.empty() && ranks_.erase(id) > 0)
        index_.remove(id);
    if (ranks_.empty() && !wires_.empty())
        wires_ = {};
}

std::vector<Hit> CurveIndex::near(const Sight& sight, DevicePixel pixel, double radius, bool onlyShown) const
{
    if (ranks_.empty())
        return {};
    const int around = int(std::ceil(radius));
    const Frustum box =
        sight.camera.frustum({pixel.x - around, pixel.y - around}, {pixel.x + around, pixel.y + around});
    const Ray ray = sight.camera.ray(pixel);
    std::vector<std::pair<double, Hit>> found;
    for (const InstanceId id : index_.query(box, Coverage::Touched, MarqueeTest::Geometry)) {
        const TriangleMesh& wire = index_.meshOf(id);
        const Transform& placement = index_.placementOf(id);
        std::optional<Hit> best;
        double least = radius;
        for (const std::uint32_t segment : segmentsNear(wire, placement, sight.camera, ray, around + 1)) {
            const Triangle& ends = wire.triangles()[segment];
            const Vec3 point =
                nearestToRay(ray, placement * wire.vertices()[ends[0]], placement * wire.vertices()[ends[1]]);
            const double distance = ray.direction.dot(point - ray.origin);
            const auto shown = distance > 0 ? sight.camera.project(point) : std::nullopt;
            const double pixels = shown ? (*shown - pixel.centre()).norm() : 2 * radius;
            if (pixels < least && isLeftBy(sight.section, point) && (!onlyShown || isUncovered(sight, point))) {
                least = pixels;
                best = {id, segment, distance, point, -ray.direction};
            }
        }
        if (best)
            found.emplace_back(least, *best);
    }
    // Of curves that pass through one pixel, the one in front wins.
    std::ranges::sort(found, {}, [this](const auto& each) {
        return std::tuple(std::round(each.first), each.second.distance, ranks_.at(each.second.instance));
    });
    std::vector<Hit> hits;
    hits.reserve(found.size());
    for (const auto& [pixels, hit] : found)
        hits.push_back(hit);
    return hits;
}

bool CurveIndex::showsIn(const Sight& sight, const Region& region, InstanceId id) const
{
    if (!ranks_.contains(id))
        return false;
    const TriangleMesh& wire = index_.meshOf(id);
    return std::ranges::any_of(wire.triangles(), [&](const Triangle& ends) {
        const Vec3 from = index_.placementOf(id) * wire.vertices()[ends[0]];
        const Vec3 to = index_.placementOf(id) * wire.vertices()[ends[1]];
        // One sample for each pixel of its length. A segment that runs behind the eye gets the largest number.
        constexpr double mostPoints = 8192;
        const auto start = sight.camera.project(from);
        const auto end = sight.camera.project(to);
        const int steps = int(start && end ? std::clamp((*end - *start).norm(), 1.0, mostPoints) : mostPoints);
        for (int step = 0; step <= steps; ++step) {
            const Vec3 point = from + (to - from) * step / steps;
            const auto shown = sight.camera.project(point);
            if (shown && region.contains(*shown) && isLeftBy(sight.section, point) && isUncovered(sight, point))
                return true;
        }
        return false;
    });
}

} // namespace scriber
