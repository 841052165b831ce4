#include "ui/editor/Reframer.h"

#include "ui/view/Navigation.h"

namespace scriber {
namespace {

bool isWhollyInView(const Camera& camera, const Box3& box)
{
    const Eigen::AlignedBox2d screen(Vec2::Zero(), Vec2(camera.size().width, camera.size().height));
    for (int corner = 0; corner < 8 && !box.isEmpty(); ++corner)
        if (const auto pixel = camera.project(cornerOf(box, corner)); !pixel || !screen.contains(*pixel))
            return false;
    return true;
}

/// The view that a sketch was left in says nothing of the size of what is made from it.
bool isFirstPartFromSketch(const Document& before, const Document& after, ObjectId part)
{
    return after.definitionOf(after.object(part)).features.front().kind->has(FeatureKind::MayStartPart) &&
           after.objectCount() == before.objectCount() + 1 && before.parts().empty();
}

/// It frames the middle of the present view too, so that it never closes in on one small part of an assembly.
Camera widenedTo(const Camera& camera, std::vector<Box3> boxes)
{
    const Vec3& target = camera.pose().target;
    const double reach = 0.45 * camera.heightAt(camera.depthOf(target));
    for (const double way : {-reach, reach}) {
        boxes.emplace_back(Vec3(target + way * camera.up()));
        boxes.emplace_back(Vec3(target + way * camera.aspect() * camera.right()));
    }
    return framing(camera, boxes);
}

} // namespace

Reframer::Reframer(const Workspace& workspace, View& view, const CurrentMode& mode, const Gestures& gestures)
    : workspace_(workspace), view_(view), mode_(mode), gestures_(gestures)
{
    connect(&workspace, &Workspace::documentChanged, this, &Reframer::follow);
    connect(&gestures, &Gestures::ended, this, &Reframer::reframe);
}

void Reframer::follow(const Document& before, const SceneChange& change)
{
    if (mode_.isLocked())
        return;
    if (std::exchange(camera_, view_.destination()) != view_.destination())
        reshaped_.clear();
    std::unordered_set<ObjectId> judged;
    for (const InstanceId slot : change) {
        const ScenePart& part = workspace_.scene().parts()[slot];
        const Object* earlier = part.body && part.visible ? before.find(part.object) : nullptr;
        if (!earlier && part.body && isFirstPartFromSketch(before, workspace_.document(), part.object))
            QMetaObject::invokeMethod(this, [this] { view_.frame({}, View::Pace::Glide); }, Qt::QueuedConnection);
        if (!earlier || earlier->isGroup() || before.bodyOf(*earlier)->mesh().vertices().empty() ||
            (before.bodyOf(*earlier) == part.body &&
             earlier->pattern == workspace_.document().object(part.object).pattern) ||
            !judged.insert(part.object).second)
            continue;
        const Transform world = Eigen::Translation3d(part.shift) * before.worldPlacement(part.object);
        const Pattern pattern = earlier->pattern.value_or(Pattern());
        if (std::ranges::all_of(pattern.instances(), [&](int instance) {
                return isWhollyInView(
                    camera_, placedBox(before.bodyOf(*earlier)->bounds(), world * pattern.placementOf(instance)));
            }))
            reshaped_.insert(part.object);
    }
    // Queued, since whatever made the edit may go on to set the camera itself.
    if (!reshaped_.empty())
        QMetaObject::invokeMethod(this, &Reframer::reframe, Qt::QueuedConnection);
}

void Reframer::reframe()
{
    if (gestures_.isPressed())
        return;
    std::vector<Box3> boxes;
    for (const ObjectId id : std::exchange(reshaped_, {}))
        for (const InstanceId slot : workspace_.scene().slotsOf(id))
            if (const Box3 box = workspace_.scene().parts()[slot].shownBox(); !isWhollyInView(camera_, box))
                boxes.push_back(box);
    if (!boxes.empty() && !mode_.isLocked() && camera_ == view_.destination())
        view_.glideTo(widenedTo(camera_, boxes));
}

} // namespace scriber
