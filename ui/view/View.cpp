#include "ui/view/View.h"

#include "model/workspace/EdgePicking.h"
#include "model/workspace/Slots.h"
#include "ui/view/Navigation.h"
#include "ui/view/StandardViews.h"

namespace scriber {
namespace {

/// How near to a curve, an edge or a vertex, in logical pixels, a pick takes it.
constexpr double curvePickRadius = 6;

HiddenBy hiddenIn(Preferences::Style style)
{
    return style == Preferences::Style::Wireframe ? HiddenBy::Nothing : HiddenBy::OpaqueParts;
}

} // namespace

View::View(const Workspace& workspace, const Preferences& preferences)
    : workspace_(workspace), preferences_(preferences)
{
    // Longer than the gap between a wheel's clicks.
    settling_.setInterval(std::chrono::milliseconds(350));
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &View::cameToRest);

    glideClock_.setStartValue(0.0);
    glideClock_.setEndValue(1.0);
    glideClock_.setDuration(300);
    glideClock_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&glideClock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (glide_)
            show(clearOf(partWay(glide_->first, destination(), share.toDouble()), workspace_.scene().bounds()));
    });
    connect(&glideClock_, &QVariantAnimation::finished, this, [this] { setCamera(destination()); });
    connect(&workspace, &Workspace::documentReplaced, this, [this] { setSection(std::nullopt); });
    lookIsometric();
}

Camera View::destination() const
{
    return glide_ ? Camera(glide_->second.pose(), glide_->second.lens(), camera_.size()) : camera_;
}

void View::go(const Camera& camera, Pace pace)
{
    if (pace == Pace::Jump || !isOnScreen_ || !preferences_.animates || camera == camera_) {
        setCamera(camera);
        return;
    }
    glideClock_.stop();
    glide_ = {camera_, camera};
    glideClock_.start();
}

void View::setCamera(const Camera& camera)
{
    const bool wasGliding = std::exchange(glide_, std::nullopt).has_value();
    glideClock_.stop();
    show(camera);
    if (wasGliding && !isMoving())
        emit cameToRest();
}

void View::show(const Camera& camera)
{
    if (std::exchange(camera_, camera) != camera)
        emit cameraChanged();
}

void View::navigate(const Camera& camera)
{
    if (!isDragged_)
        settling_.start();
    setCamera(clearOf(camera, workspace_.scene().bounds()));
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

SavedView View::saved() const
{
    return borrower_ ? beforeLending_ : SavedView{destination().pose(), destination().lens(), section_};
}

void View::lendTo(ObjectId sketch)
{
    beforeLending_ = saved();
    borrower_ = sketch;
    emit sectionChanged();
}

void View::takeBack()
{
    borrower_ = {};
    section_ = beforeLending_.section;
    emit sectionChanged();
    // A glide changes no projection.
    setCamera(withProjection(camera_, beforeLending_.lens.projection));
    glideTo({beforeLending_.pose, beforeLending_.lens, camera_.size()});
}

std::optional<Pick> View::pick(DevicePixel at) const
{
    // An open sketch picks its own curves, and searching them here too would slow every zoom.
    if (borrower_)
        return workspace_.scene().pick(camera_.ray(at), section_);
    return workspace_.scene().pick({workspace_.scene().index(), camera_, section_}, at, curvePickRadius * pixelRatio_);
}

std::optional<Pick> View::pickEdge(DevicePixel at) const
{
    const Scene& scene = workspace_.scene();
    return pickNear(scene, Element::Edge, {scene.index(), camera_, section_}, at, curvePickRadius * pixelRatio_,
                    hiddenIn(preferences_.style));
}

std::optional<Pick> View::pickVertex(DevicePixel at) const
{
    const Scene& scene = workspace_.scene();
    return pickNear(scene, Element::Vertex, {scene.index(), camera_, section_}, at, curvePickRadius * pixelRatio_,
                    hiddenIn(preferences_.style));
}

std::vector<Pick> View::pickAllEdges(DevicePixel at) const
{
    constexpr std::size_t mostVertices = 4;
    constexpr std::size_t mostEdges = 8;
    const Scene& scene = workspace_.scene();
    const Sight sight{scene.index(), camera_, section_};
    std::vector<Pick> picks =
        pickAllNear(scene, Element::Vertex, sight, at, curvePickRadius * pixelRatio_, mostVertices);
    std::ranges::copy(pickAllNear(scene, Element::Edge, sight, at, curvePickRadius * pixelRatio_, mostEdges),
                      std::back_inserter(picks));
    std::ranges::stable_sort(picks, {},
                             [](const Pick& pick) { return std::pair(pick.item.isVertex(), pick.hit.distance); });
    return picks;
}

std::vector<Pick> View::pickAll(DevicePixel at) const
{
    return workspace_.scene().pickAll({workspace_.scene().index(), camera_, section_}, at,
                                      curvePickRadius * pixelRatio_);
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
    constexpr double grabRadius = 9;
    const auto& [tail, head] = arrow;
    // Not at its very tail, where a click is meant for what it stands on.
    const double share = std::clamp((at.centre() - tail).dot(head - tail) / (head - tail).squaredNorm(), 0.25, 1.0);
    return (tail + share * (head - tail) - at.centre()).norm() < grabRadius * pixelRatio_;
}

Camera View::framed(const Camera& camera, const std::vector<Item>& objects) const
{
    const Scene& scene = workspace_.scene();
    std::vector<Box3> boxes;
    for (const InstanceId slot : objects.empty() ? scene.visibleSlots() : slotsUnder(workspace_, objects))
        if (const ScenePart& part = scene.parts()[slot]; part.visible && !part.body->bounds().isEmpty())
            boxes.push_back(part.shownBox());
    if (boxes.empty() && !objects.empty())
        return framed(camera, {});
    if (boxes.empty())
        boxes.emplace_back(Vec3::Constant(-50), Vec3::Constant(50));
    return clearOf(framing(camera, boxes), scene.bounds());
}

void View::frame(const std::vector<Item>& objects, Pace pace)
{
    go(framed(destination(), objects), pace);
}

void View::lookFrom(const Vec3& towardEye, Pace pace)
{
    go(framed(seenFrom(destination(), towardEye), {}), pace);
}

void View::glideTo(const Camera& camera)
{
    go(clearOf(camera, workspace_.scene().bounds()), Pace::Glide);
}

void View::lookIsometric()
{
    lookFrom(standardViews().front().towardEye);
}

bool View::lookAt(const Item& face)
{
    const Scene& scene = workspace_.scene();
    const ScenePart& part = scene.partOf(face);
    const auto seen = viewOfFace(part, *part.body->faceIndexOf(face.element), -camera_.forward());
    if (!seen)
        return false;
    // Some surroundings are included, since a small face alone would fill the view with one colour.
    const Vec3 around = Vec3::Constant(0.08 * std::max(seen->box.diagonal().norm(), part.shownBox().diagonal().norm()));
    const std::array box{Box3(seen->box.min() - around, seen->box.max() + around)};
    go(clearOf(framing(seenFrom(destination(), seen->towardEye), box), scene.bounds()), Pace::Glide);
    return true;
}

} // namespace scriber
