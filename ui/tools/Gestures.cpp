#include "ui/tools/Gestures.h"

#include "model/query/EdgeRuns.h"
#include "ui/view/Navigation.h"

namespace scriber {
namespace {

// In logical pixels.
constexpr double tapTravel = 20;
constexpr double orbitDegreesPerPixel = 0.35;
constexpr double lookDegreesPerPixel = 0.08;
constexpr double pixelsPerZoomStep = 30;

constexpr double zoomPerStep = 0.85;

} // namespace

Gestures::Gestures(Workspace& workspace, View& view, Reports& reports, const CurrentMode& mode, ToolStack& tools)
    : workspace_(workspace), view_(view), reports_(reports), mode_(mode), tools_(tools)
{
    connect(&workspace, &Workspace::presentationChanged, this, &Gestures::refresh);
    connect(&view, &View::sectionChanged, this, &Gestures::refresh);
    connect(&workspace, &Workspace::documentChanged, this, &Gestures::refresh);
    connect(&workspace.selection(), &Selection::modeChanged, this, &Gestures::refresh);
    connect(&view, &View::cameraChanged, this, &Gestures::refresh);
    connect(&workspace, &Workspace::documentReplaced, this, [this] { lastClick_.reset(); });
}

PointerTool* Gestures::draggingTool() const
{
    return std::holds_alternative<PointerTool*>(drag_) ? std::get<PointerTool*>(drag_) : nullptr;
}

void Gestures::press(DevicePixel at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (press_ && press_->button != button)
        return;
    // The same button again means that its release was lost.
    if (press_)
        abandon();
    press_ = Press{at, button, modifiers};
    pointer_ = at;
    tools_.setModifiers(modifiers);
    const bool isForTools = button == Qt::LeftButton && !modifiers.testFlag(Qt::AltModifier);
    if (PointerTool* tool = isForTools ? tools_.hover(at) : nullptr) {
        drag_ = tool;
        tool->press(at);
    }
    refresh();
}

void Gestures::pressWithFinger(DevicePixel at)
{
    press(at, Qt::LeftButton, {});
    press_->isFinger = true;
}

void Gestures::markDoubleClick()
{
    if (press_)
        press_->isDoubleClick = true;
}

void Gestures::move(DevicePixel to)
{
    DevicePixel from = std::exchange(pointer_, to).value_or(to);
    if (press_ && std::holds_alternative<StillAClick>(drag_) &&
        (to.centre() - press_->at.centre()).norm() >
            (press_->isFinger ? tapTravel : clickTravel) * view_.pixelRatio()) {
        startDrag(*press_);
        from = press_->at;
    }
    if (PointerTool* tool = draggingTool())
        tool->drag(to);
    else if (const auto* drag = std::get_if<OfCamera>(&drag_))
        moveCamera(*drag, to.centre() - from.centre());
    refresh();
}

void Gestures::release(DevicePixel at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (!press_ || press_->button != button)
        return;
    if (pointer_ != at)
        move(at);
    const Press press = *std::exchange(press_, std::nullopt);
    PointerTool* tool = draggingTool();
    const bool isStill = std::holds_alternative<StillAClick>(std::exchange(drag_, Ignored{}));
    const bool isTaken = press.isDoubleClick && button == Qt::LeftButton && (isStill || tool) &&
                         combineFor(press.modifiers) != Combine::Toggle && tools_.doubleClick(press.at);
    const bool isClick = isStill && !isTaken && mode_.allows(Mode::Selecting);
    if (tool && isTaken)
        tool->cancel();
    else if (tool)
        tool->release(press.modifiers | modifiers);
    setDrag(StillAClick{});

    if (isClick && button != Qt::MiddleButton)
        lastClick_ = {view_.camera(), press.at};
    if (isClick && button == Qt::LeftButton)
        click(press);
    else if (isClick && button == Qt::RightButton && !tools_.rightClick())
        emit contextMenuRequested(press.at, itemAt(press.at));
}

void Gestures::wheel(DevicePixel at, double steps)
{
    if (press_)
        return;
    pointer_ = at;
    view_.navigate(zoomed(view_.camera(), view_.pointAt(at), std::pow(zoomPerStep, steps)));
}

void Gestures::leave()
{
    if (!press_)
        pointer_.reset();
    refresh();
}

void Gestures::abandon()
{
    press_.reset();
    if (PointerTool* tool = draggingTool())
        tool->cancel();
    setDrag(StillAClick{});
}

void Gestures::loseFocus()
{
    if (draggingTool() && draggingTool()->needsFocus())
        abandon();
}

void Gestures::holdModifiers(Qt::KeyboardModifiers modifiers)
{
    if (std::exchange(held_, modifiers) == modifiers)
        return;
    tools_.setModifiers(held_);
    refresh();
    emit modifiersChanged();
}

void Gestures::holdEdgeKey(bool isHeld)
{
    if (std::exchange(holdsEdgeKey_, isHeld) == isHeld)
        return;
    refresh();
    emit edgeKeyChanged();
}

void Gestures::escape()
{
    PointerTool* tool = tools_.armed() ? tools_.armed() : draggingTool();
    if (!tool) {
        workspace_.selection().clear();
        return;
    }
    tool->setArmed(false);
    if (tool == draggingTool()) {
        tool->cancel();
        setDrag(Ignored{});
    }
}

void Gestures::startDrag(const Press& press)
{
    const auto move = press.isFinger && !tools_.armed()
                          ? CameraMove::Orbit
                          : mousePresetOf(view_.preferences()).moveFor(press.button, press.modifiers);
    drag_ = Ignored{};
    if (move) {
        const bool orbitsTarget = move == CameraMove::Orbit && !view_.pick(press.at);
        drag_ = OfCamera{*move, orbitsTarget ? view_.camera().pose().target : view_.pointAt(press.at)};
        view_.setDragged(true);
    } else if (PointerTool* tool = press.button == Qt::LeftButton ? tools_.wantingDragFrom(press.at) : nullptr) {
        drag_ = tool;
        tool->press(press.at);
    }
}

void Gestures::moveCamera(const OfCamera& drag, const Vec2& pixels)
{
    const Camera& camera = view_.camera();
    const auto turned = [&](const Vec3& pivot, double degreesPerPixel) {
        const Vec2 angles = -pixels * degreesPerPixel / view_.pixelRatio();
        return orbited(camera, pivot, angles.x(), angles.y());
    };
    if (drag.move == CameraMove::Orbit)
        view_.navigate(turned(drag.pivot, orbitDegreesPerPixel));
    else if (drag.move == CameraMove::Look)
        view_.navigate(turned(camera.pose().eye, lookDegreesPerPixel));
    else if (drag.move == CameraMove::Pan)
        view_.navigate(panned(camera, pixels, camera.depthOf(drag.pivot)));
    else
        view_.navigate(
            zoomed(camera, drag.pivot, std::pow(zoomPerStep, -pixels.y() / view_.pixelRatio() / pixelsPerZoomStep)));
}

bool Gestures::takesWholeParts() const
{
    return workspace_.selection().mode() == SelectionMode::Object && tools_.mayPick({});
}

std::optional<Item> Gestures::edgeOrVertexAt(DevicePixel at) const
{
    if (!holdsEdgeKey_ && (!tools_.picksEdges() || takesWholeParts()))
        return std::nullopt;
    const auto allowed = [this](const std::optional<Pick>& pick) {
        return pick && tools_.mayPick(pick->item) ? pick : std::nullopt;
    };
    const std::optional<Pick> vertex = allowed(view_.pickVertex(at));
    const std::optional<Pick> edge = allowed(view_.pickEdge(at));
    const auto pixelsTo = [&](const Vec3& point) {
        const auto shown = view_.camera().project(point);
        return shown ? (*shown - at.centre()).norm() : qInf();
    };
    // An edge keeps its middle, or a short one would lose all its length to its vertices.
    if (vertex && (!edge || pixelsTo(vertex->hit.point) < pixelsTo(middleOfEdge(workspace_.scene(), *edge)) + 1))
        return vertex->item;
    return edge ? std::optional(edge->item) : std::nullopt;
}

std::optional<Item> Gestures::itemFor(const Pick& pick) const
{
    const SelectionMode mode = workspace_.selection().mode();
    if (mode == SelectionMode::Face && pick.item.isWhole() && !pick.hit.isCap)
        return std::nullopt;
    return takesWholeParts() ? pick.item.host() : pick.item;
}

std::optional<Item> Gestures::itemAt(DevicePixel at) const
{
    if (auto edge = edgeOrVertexAt(at))
        return edge;
    const auto pick = view_.pick(at);
    const auto item = pick ? itemFor(*pick) : std::nullopt;
    return item && tools_.mayPick(*item) ? item : std::nullopt;
}

std::optional<FaceClick> Gestures::clickOn(const Item& face) const
{
    if (!lastClick_)
        return std::nullopt;
    const auto& [camera, at] = *lastClick_;
    const Scene& scene = workspace_.scene();
    const auto pick = scene.pick(camera.ray(at), view_.section());
    if (!pick || pick->item != face)
        return std::nullopt;
    const Vec3& point = pick->hit.point;
    return FaceClick{scene.partOf(face).shown().inverse() * point,
                     camera.heightAt(camera.depthOf(point)) / camera.size().height * view_.pixelRatio()};
}

Combine Gestures::combineOf(const Press& press, const Item& item) const
{
    const Combine combine = combineFor(press.modifiers);
    return combine == Combine::Replace && tools_.addsClickOn(item) ? Combine::Add : combine;
}

void Gestures::takeEdges(const Press& press, const Item& first, const std::vector<Item>& edges)
{
    Selection& selection = workspace_.selection();
    std::vector<Item> items = combineOf(press, first) == Combine::Replace ? std::vector<Item>() : selection.list();
    std::erase_if(items, [&](const Item& item) { return item == first || std::ranges::count(edges, item) > 0; });
    // The edge under the pointer leads the list, and is to be the primary.
    if (combineOf(press, first) != Combine::Toggle || selection.contains(first))
        items.insert(items.end(), edges.rbegin(), edges.rend());
    selection.apply(Combine::Replace, items);
    emit clicked(edges.front());
}

void Gestures::click(const Press& press)
{
    Selection& selection = workspace_.selection();
    if (const auto near = edgeOrVertexAt(press.at)) {
        if (!press.isDoubleClick) {
            selection.apply(combineOf(press, *near), *near);
            emit clicked(*near);
        } else if (near->isEdge()) {
            takeEdges(press, *near, tangentChainOf(workspace_.scene(), *near));
        }
        return;
    }
    const auto pick = view_.pick(press.at);
    if (!pick) {
        if (combineFor(press.modifiers) == Combine::Replace)
            selection.clear();
        return;
    }
    if (press.isDoubleClick && holdsEdgeKey_) {
        if (const std::vector<Item> loop = loopNearest(workspace_.scene(), *pick); !loop.empty()) {
            takeEdges(press, itemFor(*pick).value_or(pick->item), loop);
            return;
        }
    }

    const std::optional<Item> item = press.isDoubleClick ? pick->item.host() : itemFor(*pick);
    if (!item) {
        const Object& part = workspace_.document().object(pick->item.object);
        reports_.notice((workspace_.document().bodyOf(part)->isMesh()
                             ? tr("\"%1\" is a mesh, so it has no faces. Double-click it, or set Selection to Auto.")
                             : tr("\"%1\" has only curves, and no faces. Double-click it, or set Selection to Auto."))
                            .arg(part.name));
        return;
    }
    if (!tools_.mayPick(*item))
        return;
    const Combine combine = combineOf(press, *item);
    if (press.isDoubleClick && combine != Combine::Replace)
        selection.promote(pick->item);
    else
        selection.apply(combine, *item);
    emit clicked(*item);
}

void Gestures::setDrag(const Drag& drag)
{
    drag_ = drag;
    view_.setDragged(false);
    tools_.setModifiers(held_);
    refresh();
    if (!press_)
        emit ended();
}

/// Hover holds no state of its own: it is worked out again whenever anything moves.
void Gestures::refresh()
{
    if (pointer_)
        lastPointer_ = pointer_;
    const auto idlePointer = std::holds_alternative<StillAClick>(drag_) ? pointer_ : std::nullopt;
    const bool hoversItem = !tools_.hover(idlePointer, draggingTool()) && idlePointer && mode_.allows(Mode::Selecting);
    // While a button or a finger is down, it shows what the release will select.
    workspace_.selection().setHovered(hoversItem ? itemAt(press_ ? press_->at : *pointer_) : std::nullopt);
}

} // namespace scriber
