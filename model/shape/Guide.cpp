#include "model/shape/Guide.h"

#include "model/figure/Curve.h"
#include "model/shape/Transforms.h"

namespace scriber {
namespace {

/// A thousandth of the curve's own size keeps a small hole as round as a large outline.
double toleranceFor(const figure::Entity& entity)
{
    double size = entity.radius;
    for (const Vec2& point : entity.points)
        size = std::max(size, (point - entity.points.front()).norm());
    return std::max(1e-3 * size, 1e-6);
}

} // namespace

Transform Guide::frameIn(const Transform& placement) const
{
    const Transform moved = placement * frame;
    return frameFacing(moved.translation(), moved.linear().col(0).cross(moved.linear().col(1)), moved.linear().col(0));
}

Guide Guide::placed(const Transform& placement) const
{
    Guide guide = *this;
    guide.frame = frameIn(placement);
    if (const double scale = scaleOf(placement); std::abs(scale - 1) > 1e-12) {
        for (figure::Entity& entity : guide.entities) {
            entity.radius *= scale;
            for (Vec2& point : entity.points)
                point *= scale;
        }
    }
    return guide;
}

Transform frameOfBasePlane(const QString& name)
{
    const Vec3 across = Vec3::Unit(name[0].unicode() - u'x');
    return frameFacing(Vec3::Zero(), across.cross(Vec3::Unit(name[1].unicode() - u'x')), across);
}

Transform frameFacing(const Vec3& origin, const Vec3& normal, const Vec3& across)
{
    const Vec3 z = normal.normalized();
    const Vec3 y = z.cross(across).normalized();
    Transform frame = Transform::Identity();
    frame.matrix() << y.cross(z), y, z, origin;
    return frame;
}

BodyPtr bodyOfGuide(Guide guide)
{
    BodyData data;
    for (const figure::Entity& entity : guide.entities) {
        if (entity.isConstruction || entity.kind == figure::EntityKind::Point)
            continue;
        const auto first = std::uint32_t(data.vertices.size());
        for (const Vec2& point : figure::Curve(entity).polyline(toleranceFor(entity))) {
            if (const auto next = std::uint32_t(data.vertices.size()); next > first)
                data.shape.segments.push_back({next - 1, next});
            data.shape.bounds.extend(data.vertices.emplace_back(guide.pointAt(point)));
        }
    }
    data.shape.normals.assign(data.vertices.size(), guide.normal().cast<float>());
    data.shape.guide = std::make_shared<const Guide>(std::move(guide));
    return std::make_shared<const Body>(std::move(data));
}

} // namespace scriber
