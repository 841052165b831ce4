#include "ui/sketch/SketchCamera.h"

#include "ui/view/Navigation.h"

namespace scriber::sketching {
namespace {

void glideToFace(View& view, const Transform& frame, const Vec2& middle, double height)
{
    // A glide changes no projection.
    view.setCamera(withProjection(view.camera(), Projection::Orthographic));
    const Vec3 target = frame * lifted(middle);
    Lens lens = view.camera().lens();
    lens.orthoHeight = height;
    const Pose pose{target + 2 * height * frame.linear().col(2), target, frame.linear().col(1)};
    if (pose.isValid() && lens.isValid())
        view.glideTo({pose, lens, view.camera().size()});
}

} // namespace

Section cutFor(const OpenSketch& open)
{
    // A little in front, so that rounding cuts away no face or edge that lies in the plane.
    const Vec3 normal = open.frame().linear().col(2);
    return {open.frame().translation() + 1e-4 * normal, normal};
}

void lookStraightAt(View& view, const OpenSketch& open)
{
    const Camera camera = view.destination();
    const Vec3& target = camera.pose().target;
    glideToFace(view, open.frame(), (open.frame().inverse() * target).head<2>(),
                camera.heightAt(camera.depthOf(target)));
}

void lookStraightAt(View& view, const OpenSketch& open, const Box2& box)
{
    constexpr double roomForDimensions = 1.45;
    const double height = std::max(box.sizes().y(), box.sizes().x() / view.camera().aspect());
    glideToFace(view, open.frame(), box.center(), height > 1e-6 ? roomForDimensions * height : 10);
}

Box2 subjectOf(const Workspace& workspace, const OpenSketch& open, const std::optional<Item>& face)
{
    constexpr double usualReach = 45;
    if (!open.bounds().isEmpty())
        return open.bounds();
    const Scene& scene = workspace.scene();
    const Transform toSketch = open.frame().inverse();
    Box2 box;
    if (face && face->isFace() && workspace.document().has(*face)) {
        const ScenePart& part = scene.partOf(*face);
        for (const Triangle& triangle : part.body->trianglesOf(*part.body->faceIndexOf(face->element)))
            for (const std::uint32_t corner : triangle)
                box.extend(Vec2((toSketch * (part.world * part.body->mesh().vertices()[corner])).head<2>()));
        return box;
    }
    for (const InstanceId slot : scene.visibleSlots())
        if (const ScenePart& part = scene.parts()[slot]; !part.body->bounds().isEmpty())
            for (int corner = 0; corner < 8; ++corner)
                box.extend(Vec2((toSketch * cornerOf(part.shownBox(), corner)).head<2>()));
    return box.isEmpty() ? grown(Box2(Vec2::Zero()), usualReach) : box;
}

} // namespace scriber::sketching
