#include "ui/View.h"

#include "model/Summary.h"
#include "ui/Navigation.h"

namespace scriber {

View::View(const Workspace& workspace) : workspace_(workspace)
{
    lookIsometric();
}

void View::setCamera(const Camera& camera)
{
    if (std::exchange(camera_, camera) != camera)
        emit cameraChanged();
}

void View::navigate(const Camera& camera)
{
    setCamera(clearOf(camera, workspace_.scene().reach()));
}

void View::setViewport(DeviceSize size, double pixelRatio)
{
    if (size == camera_.size() && pixelRatio == pixelRatio_)
        return;
    camera_ = Camera(camera_.pose(), camera_.lens(), size);
    pixelRatio_ = pixelRatio;
    emit cameraChanged();
}

void View::setMarqueeTest(MarqueeTest test)
{
    marqueeTest_ = test;
    emit settingsChanged();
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
    return workspace_.scene().pick(camera_.ray(at));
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

void View::frame(const std::vector<Item>& objects)
{
    const Scene& scene = workspace_.scene();
    std::vector<Box3> boxes;
    for (const InstanceId slot : objects.empty() ? scene.visibleSlots() : slotsUnder(workspace_, objects))
        if (const ScenePart& part = scene.parts()[slot]; part.visible && !part.body->bounds().isEmpty())
            boxes.push_back(part.worldBox());
    if (boxes.empty() && !objects.empty()) {
        frame();
        return;
    }
    if (boxes.empty())
        boxes.emplace_back(Vec3::Constant(-50), Vec3::Constant(50));
    navigate(framing(camera_, boxes));
}

void View::lookFrom(const Vec3& towardEye, const Vec3& up)
{
    setCamera(seenFrom(camera_, towardEye, up));
    frame();
}

} // namespace scriber
