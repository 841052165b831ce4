#include "picking/Camera.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scriber {

bool Pose::isValid() const
{
    const Vec3 sight = target - eye;
    return std::isfinite(sight.squaredNorm()) && std::isfinite(up.squaredNorm()) &&
           sight.normalized().cross(up.normalized()).norm() > 1e-9;
}

bool Lens::isValid() const
{
    return fovY > 0 && fovY < 180 && orthoHeight > 0 && std::isfinite(orthoHeight);
}

Camera::Camera(Pose pose, Lens lens, DeviceSize size)
    : pose_(std::move(pose)),
      lens_(lens),
      size_{std::max(size.width, 1), std::max(size.height, 1)},
      planeHeight_(isOrthographic() ? lens.orthoHeight : 2 * std::tan(radians(lens.fovY) / 2))
{
    const Vec3 back = (pose_.eye - pose_.target).normalized();
    const Vec3 across = pose_.up.cross(back).normalized();
    axes_ << across, back.cross(across), back;
}

double Camera::heightAt(double depth) const
{
    return isOrthographic() ? planeHeight_ : planeHeight_ * depth;
}

Vec2 Camera::toViewPlane(const Vec2& position) const
{
    return Vec2(position.x() - size_.width / 2.0, size_.height / 2.0 - position.y()) * (planeHeight_ / size_.height);
}

Ray Camera::ray(DevicePixel pixel) const
{
    const Vec2 onPlane = toViewPlane(pixel.centre());
    const Vec3 sideways = onPlane.x() * right() + onPlane.y() * up();
    if (isOrthographic())
        return {pose_.eye + sideways, forward()};
    return {pose_.eye, (forward() + sideways).normalized()};
}

std::optional<Vec2> Camera::project(const Vec3& point) const
{
    const Vec3 inView = axes_.transpose() * (point - pose_.eye);
    const double height = heightAt(-inView.z());
    if (height <= 0)
        return std::nullopt;
    const double pixelsPerUnit = size_.height / height;
    return Vec2(size_.width / 2.0 + inView.x() * pixelsPerUnit, size_.height / 2.0 - inView.y() * pixelsPerUnit);
}

Frustum Camera::frustum(DevicePixel corner, DevicePixel opposite) const
{
    const Vec2 low = toViewPlane({std::min(corner.x, opposite.x), std::max(corner.y, opposite.y) + 1.0});
    const Vec2 high = toViewPlane({std::max(corner.x, opposite.x) + 1.0, std::min(corner.y, opposite.y)});
    const auto atLeast = [this](const Vec3& axis, double bound) {
        return isOrthographic() ? Plane{axis, -bound} : Plane{axis - bound * forward(), 0};
    };
    return {pose_.eye,
            {atLeast(right(), low.x()), atLeast(-right(), -high.x()), atLeast(up(), low.y()), atLeast(-up(), -high.y()),
             Plane{forward(), 0}}};
}

} // namespace scriber
