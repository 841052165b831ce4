#include "ui/render/RenderCamera.h"

namespace scriber {
namespace {

QVector3D toQt(const Vec3& vector)
{
    return {float(vector.x()), float(vector.y()), float(vector.z())};
}

double viewHeight(const Camera& camera)
{
    return camera.heightAt(camera.depthOf(camera.pose().target));
}

} // namespace

bool RenderCamera::follow(const View& view, const Box3& sceneBounds, double samples)
{
    const Camera& camera = view.camera();
    const std::optional<Section>& section = view.section();
    // At this many heights of the view, `float` still resolves a twentieth of a pixel.
    constexpr double farthestOrigin = 200;
    const Pose& pose = camera.pose();
    const bool originMoves = (pose.target - origin_).norm() > farthestOrigin * viewHeight(camera);
    if (originMoves)
        origin_ = pose.target;

    // An orthographic eye may be very far back, so drawing looks from the target, with depths on both sides of it.
    position_ = toQt((camera.isOrthographic() ? pose.target : pose.eye) - origin_);
    const Eigen::Quaternionf turn = Eigen::Quaterniond(camera.axes()).cast<float>();
    rotation_ = {turn.w(), turn.x(), turn.y(), turn.z()};
    fitProjection(camera, sceneBounds);
    fitGrid(camera, view.unit().millimetres);
    const auto pixel = float(camera.heightAt(1) * view.pixelRatio() / camera.size().height);
    pixelSize_ = camera.isOrthographic() ? QVector2D(0, pixel) : QVector2D(pixel, 0);
    emit changed();

    if (section) // With a little to spare, so that rounding does not speckle a face that lies in the plane.
        section_ = {
            toQt(camera.axes().transpose() * section->normal),
            float(section->heightOf(camera.isOrthographic() ? pose.target : pose.eye) - 2e-6 * viewHeight(camera))};
    if (std::exchange(isCutting_, section.has_value()) || isCutting_)
        emit sectionChanged();

    const DeviceSize size = camera.size();
    samples_ = samples;
    const QVector3D viewport =
        QVector3D(float(size.width), float(size.height), float(view.pixelRatio())) * float(samples_);
    if (std::exchange(viewport_, viewport) != viewport)
        emit viewportChanged();
    return originMoves;
}

void RenderCamera::fitProjection(const Camera& camera, const Box3& sceneBounds)
{
    const double focus = camera.depthOf(camera.pose().target);
    const double centre = sceneBounds.isEmpty() ? focus : camera.depthOf(sceneBounds.center());
    const double half = sceneBounds.isEmpty() ? focus / 2 : camera.forward().cwiseAbs().dot(sceneBounds.sizes()) / 2;
    // Room for edges, which are drawn a little nearer than they are.
    const double margin = 0.02 * (half + camera.heightAt(std::abs(centre)));
    const double nearest = std::max(centre - half - margin, camera.isOrthographic() ? 0 : focus / 200);
    const double farthest = std::max(centre + half + margin, nearest + margin + focus / 100);

    const auto scaleY = float(2 / camera.heightAt(1));
    const auto scaleX = float(scaleY / camera.aspect());
    const double span = farthest - nearest;
    if (camera.isOrthographic()) {
        projection_ = {
            scaleX, 0, 0, 0, 0, scaleY, 0, 0, 0, 0, float(-2 / span), float((2 * focus - farthest - nearest) / span),
            0,      0, 0, 1};
    } else {
        projection_ = {scaleX,
                       0,
                       0,
                       0,
                       0,
                       scaleY,
                       0,
                       0,
                       0,
                       0,
                       float(-(farthest + nearest) / span),
                       float(-2 * farthest * nearest / span),
                       0,
                       0,
                       -1,
                       0};
    }
}

void RenderCamera::fitGrid(const Camera& camera, double unit)
{
    const Vec3& target = camera.pose().target;
    const double radius = 1.6 * viewHeight(camera);
    // The finest cells fade out as they shrink, just as the next size up takes their place.
    const double level = std::log10(radius / 12 / unit);
    const double cell = unit * std::pow(10, std::floor(level));
    const auto phase = [&](double coordinate) { return float(std::fmod(coordinate / cell, 100)); };
    gridDisc_ = {toQt(Vec3(target.x(), target.y(), 0) - origin_), float(radius)};
    gridCells_ = {phase(target.x()), phase(target.y()), float(radius / cell), float(std::ceil(level) - level)};
    gridOrigin_ = toQt((-target / radius).cwiseMax(-2).cwiseMin(2)).toVector2D();
}

} // namespace scriber
