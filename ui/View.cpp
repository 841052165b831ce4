#include "ui/View.h"

#include "model/Summary.h"
#include "ui/Navigation.h"

namespace scriber {

View::View(const Workspace& workspace) : workspace_(workspace)
{
    // Longer than the gap between a wheel's clicks.
    settling_.setInterval(std::chrono::milliseconds(350));
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &View::cameToRest);
    lookIsometric();
}

void View::setCamera(const Camera& camera)
{
    if (std::exchange(camera_, camera) != camera)
        emit cameraChanged();
}

void View::navigate(const Camera& camera)
{
    if (!isDragged_)
        settling_.start();
    setCamera(clearOf(camera, workspace_.scene().reach()));
}

void View::setDragged(bool isDragged)
{
    if (std::exchange(isDragged_, isDragged) && !isDragged)
        emit cameToRest();
}

void View::setViewport(DeviceSize size, double pixelRatio)
{
    if (size == camera_.size() && pixelRatio == pixelRatio_)
        return;
    camera_ = Camera(camera_.pose(), camera_.lens(), size);
    pixelRatio_ = pixelRatio;
    emit cameraChanged();
}

void View::setMarquee(const MarqueeSettings& settings)
{
    marquee_ = settings;
    emit settingsChanged();
}

void View::setSection(const std::optional<Section>& section)
{
    if (std::exchange(section_, section) != section)
        emit sectionChanged();
}

void View::setShowsGrid(bool shown)
{
    showsGrid_ = shown;
    emit settingsChanged();
}

void View::setPulses(bool pulses)
{
    pulses_ = pulses;
    emit settingsChanged();
}

std::optional<Pick> View::pick(DevicePixel at) const
{
    return workspace_.scene().pick(camera_.ray(at), section_);
}

std::vector<Pick> View::pickAll(DevicePixel at) const
{
    return workspace_.scene().pickAll(camera_.ray(at), section_);
}

Vec3 View::pointAt(DevicePixel at) const
{
    if (const auto picked = pick(at))
        return picked->hit.point;
    const Ray ray = camera_.ray(at);
    return ray.at(camera_.depthOf(camera_.pose().target) / ray.direction.dot(camera_.forward()));
}

double View::unitsPerPixel(const Vec3& at) const
{
    return camera_.heightAt(camera_.depthOf(at)) / camera_.size().height * pixelRatio_;
}

std::optional<Vec2> View::pixelsAlong(const Vec3& at, const Vec3& way) const
{
    const double unit = unitsPerPixel(at);
    const auto from = camera_.project(at);
    const auto to = camera_.project(at + unit * way);
    if (!from || !to || unit <= 0)
        return std::nullopt;
    return ((*to - *from).norm() < 0.25 * pixelRatio_ ? Vec2(0, -pixelRatio_) : Vec2(*to - *from)) / unit;
}

std::array<Vec2, 2> View::arrowFrom(const Vec2& tail, const Vec2& way) const
{
    constexpr double length = 64;
    return {tail, tail + way.normalized() * length * pixelRatio_};
}

bool View::isOnArrow(const std::array<Vec2, 2>& arrow, DevicePixel at) const
{
    constexpr double grip = 9;
    const auto& [tail, head] = arrow;
    // Not at its very tail, where a click is meant for what it stands on.
    const double share = std::clamp((at.centre() - tail).dot(head - tail) / (head - tail).squaredNorm(), 0.25, 1.0);
    return (tail + share * (head - tail) - at.centre()).norm() < grip * pixelRatio_;
}

void View::frame(const std::vector<Item>& objects)
{
    const Scene& scene = workspace_.scene();
    std::vector<Box3> boxes;
    for (const InstanceId slot : objects.empty() ? scene.visibleSlots() : slotsUnder(workspace_, objects))
        if (const ScenePart& part = scene.parts()[slot]; part.visible && !part.body->bounds().isEmpty())
            boxes.push_back(part.shownBox());
    if (boxes.empty() && !objects.empty()) {
        frame();
        return;
    }
    if (boxes.empty())
        boxes.emplace_back(Vec3::Constant(-50), Vec3::Constant(50));
    setCamera(clearOf(framing(camera_, boxes), scene.reach()));
}

void View::lookFrom(const Vec3& towardEye, const Vec3& up)
{
    setCamera(seenFrom(camera_, towardEye, up));
    frame();
}

} // namespace scriber
