#include "ui/sketch/SketchSight.h"

namespace scriber::sketching {

SketchSight::SketchSight(const View& view, Transform frame)
    : camera_(view.camera()),
      frame_(std::move(frame)),
      ratio_(view.pixelRatio()),
      unitsPerPixel_(view.unitsPerPixel(camera_.pose().target))
{
    const auto [width, height] = camera_.size();
    screen_ = grown({Vec2::Zero(), Vec2(width, height)}, 12 * ratio_);
    if (const auto middle = pointAt({width / 2, height / 2}))
        unitsPerPixel_ = view.unitsPerPixel(frame_ * lifted(*middle));
    for (const DevicePixel corner : {DevicePixel{0, 0}, {width, 0}, {0, height}, {width, height}}) {
        const std::optional<Vec2> point = pointAt(corner);
        visible_.extend(point ? Box2(*point) : grown(Box2(Vec2::Zero()), lengthOf(1e6)));
    }
}

Vec2 SketchSight::pixelOf(const Vec2& point) const
{
    return camera_.project(frame_ * lifted(point)).value_or(Vec2::Constant(-1e7));
}

std::optional<Vec2> SketchSight::pointAt(DevicePixel pixel) const
{
    const Ray ray = camera_.ray(pixel);
    const Vec3 from = frame_.linear().transpose() * (ray.origin - frame_.translation());
    const Vec3 way = frame_.linear().transpose() * ray.direction;
    if (std::abs(way.z()) < 0.02 || (!camera_.isOrthographic() && from.z() * way.z() >= 0))
        return std::nullopt;
    return Vec2((from - way * from.z() / way.z()).head<2>());
}

void SketchSight::trace(Mark& mark, std::span<const Vec2> line) const
{
    bool goesOn = false;
    Vec2 to = line.empty() ? Vec2::Zero() : pixelOf(line.front());
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Vec2 from = std::exchange(to, pixelOf(line[next]));
        const auto within = clipped(from, to, screen_);
        if (within && !goesOn) {
            mark.startRun();
            mark.points.emplace_back(from + within->first * (to - from));
        }
        if (within)
            mark.points.emplace_back(from + within->second * (to - from));
        goesOn = within && within->second == 1;
    }
}

void SketchSight::trace(Mark& mark, const Entity& curve) const
{
    if (curve.kind == EntityKind::Line)
        trace(mark, curve.points);
    else if (curve.kind != EntityKind::Point)
        trace(mark, Curve(curve).polyline(tolerance()));
}

void SketchSight::trace(Mark& mark, const Figure& figure, Ref curve) const
{
    const Entity& entity = figure.entity(curve);
    if (isAxis(curve))
        trace(mark, std::array{footOn(entity, visible_.min()), footOn(entity, visible_.max())});
    else
        trace(mark, entity);
}

} // namespace scriber::sketching
