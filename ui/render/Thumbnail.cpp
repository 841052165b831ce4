#include "ui/render/Thumbnail.h"

#include "ui/view/Navigation.h"

#include <QtConcurrentMap>

#include <numeric>

namespace scriber {
namespace {

/// The same lighting as in face.frag.
double lightOn(Vec3 normalInView)
{
    if (normalInView.z() < -0.3)
        normalInView = -normalInView;
    return 0.44 + 0.28 * std::abs(normalInView.z()) + 0.36 * std::max(normalInView.dot(Vec3(-0.37, 0.72, 0.59)), 0.0);
}

/// Interpolates between the normals at the triangle's corners.
Vec3 smoothNormalAt(const ScenePart& part, const Hit& hit)
{
    const Transform toOwn = part.shown().inverse();
    const Vec3 point = toOwn * hit.point;
    const Triangle& corners = part.body->mesh().triangles()[hit.triangle];
    const std::vector<Vec3>& vertices = part.body->mesh().vertices();
    Vec3 normal = Vec3::Zero();
    for (int corner = 0; corner < 3; ++corner)
        normal +=
            (vertices[corners[(corner + 1) % 3]] - point).cross(vertices[corners[(corner + 2) % 3]] - point).norm() *
            part.body->shape().normals[corners[corner]].cast<double>();
    return (toOwn.linear().transpose() * normal).normalized();
}

class Canvas {
public:
    Canvas(const Scene& scene, const Camera& camera, int samples)
        : parts_(scene.parts()),
          camera_(camera),
          samples_(samples),
          image_(camera.size().width, camera.size().height, QImage::Format_ARGB32_Premultiplied),
          depths_(camera.size().width, camera.size().height)
    {
        // The scene's own index leaves out parts that let clicks pass.
        const std::vector<InstanceId> visible = scene.visibleSlots();
        for (const InstanceId slot : visible)
            index_.set(slot, {parts_[slot].body, &parts_[slot].body->mesh()}, parts_[slot].shown(),
                       parts_[slot].rank());
        index_.commit();

        std::vector<int> rows(image_.height());
        std::iota(rows.begin(), rows.end(), 0);
        auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
        QtConcurrent::blockingMap(rows, [&](int y) {
            for (int x = 0; x < image_.width(); ++x)
                pixels[std::size_t(y) * image_.width() + x] = trace({x, y});
        });
        for (const InstanceId slot : visible)
            drawEdges(parts_[slot]);
    }

    [[nodiscard]] const QImage& image() const { return image_; }

private:
    QRgb trace(DevicePixel pixel)
    {
        const Ray ray = camera_.ray(pixel);
        const auto nearest = index_.pick(ray);
        float& depth = depths_(pixel.x, pixel.y) = std::numeric_limits<float>::infinity();
        if (!nearest)
            return 0;
        Vec3 color = Vec3::Zero();
        double alpha = 0;
        for (const Hit& hit : parts_[nearest->instance].opacity < 1 ? index_.pickAll(ray, {}) : std::vector{*nearest}) {
            const ScenePart& part = parts_[hit.instance];
            const std::vector<Face>& faces = part.body->faces();
            const Color own = faces.empty() ? part.color : faces[hit.group].color.value_or(part.color);
            const double share = (1 - alpha) * part.opacity;
            color +=
                share * (unitOf(own) * lightOn(camera_.axes().transpose() * smoothNormalAt(part, hit))).cwiseMin(1);
            alpha += share;
            if (part.opacity == 1) {
                depth = float(hit.distance);
                break;
            }
        }
        return colorFromUnit(color).rgb | QRgb(std::lround(255 * alpha)) << 24U;
    }

    void drawEdges(const ScenePart& part)
    {
        constexpr double smallestPixels = 8; // A smaller part would be all edge.
        if (!part.body->mesh().triangles().empty() &&
            part.shownBox().diagonal().norm() < smallestPixels * samples_ * sampleSize())
            return;
        const Transform shown = part.shown();
        const auto onImage = [&](std::uint32_t vertex) {
            const Vec3 point = shown * part.body->mesh().vertices()[vertex];
            const Vec2 pixel = *camera_.project(point);
            return Vec3(pixel.x(), pixel.y(), camera_.depthOf(point));
        };
        for (const auto& [first, last] : part.body->shape().segments) {
            const Vec3 from = onImage(first);
            const Vec3 along = onImage(last) - from;
            const int steps = 1 + int(along.head<2>().norm());
            for (int step = 0; step <= steps; ++step)
                dab(from + along * step / steps);
        }
    }

    /// Draws with a round pen about one final pixel wide, where nothing covers it.
    void dab(const Vec3& at)
    {
        constexpr QRgb ink = 0xff202328;
        const double radius = std::max(0.42 * samples_, 0.6);
        const double slack = 1.5 * samples_ * sampleSize();
        for (int y = std::max(int(at.y() - radius), 0); y <= std::min(int(at.y() + radius), image_.height() - 1); ++y)
            for (int x = std::max(int(at.x() - radius), 0); x <= std::min(int(at.x() + radius), image_.width() - 1);
                 ++x)
                if ((DevicePixel{x, y}.centre() - at.head<2>()).norm() <= radius && at.z() - slack <= depths_(x, y))
                    image_.setPixel(x, y, ink);
    }

    [[nodiscard]] double sampleSize() const { return camera_.lens().orthoHeight / image_.height(); }

    const std::vector<ScenePart>& parts_;
    const Camera& camera_;
    int samples_; ///< Along each side of a final pixel.
    SceneIndex index_;
    QImage image_;
    Eigen::ArrayXXf depths_;
};

} // namespace

QImage thumbnailOf(const Scene& scene, const Vec3& towardEye, DeviceSize size)
{
    const int samples = std::clamp(4096 / std::max(size.width, size.height), 1, 3);
    std::vector<Box3> boxes;
    for (const InstanceId slot : scene.visibleSlots())
        if (!scene.parts()[slot].body->bounds().isEmpty())
            boxes.push_back(scene.parts()[slot].shownBox());
    const Camera blank({}, {Projection::Orthographic}, {size.width * samples, size.height * samples});
    const Camera camera = clearOf(framing(seenFrom(blank, towardEye), boxes), scene.bounds());
    return Canvas(scene, camera, samples)
        .image()
        .scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace scriber
