#include "ui/render/Renderer.h"

#include "ui/render/HoverLooks.h"

#include <QJSEngine>

namespace scriber {
namespace {

/// How far a stand-in may stray, in logical pixels.
constexpr double errorInMotion = 2;
/// Or by this much, if the layers are so coarse that it is more.
constexpr double texelsInMotion = 1.5;
/// The tint of a heavy selection is on screen first, and a drag or an orbit is not slowed by its traces.
constexpr std::chrono::milliseconds pauseBeforeTraces(200);

} // namespace

Renderer::Renderer(const Workspace& workspace, const View& view, const Spotlight& spotlight, const ToolStack& tools,
                   const FeatureForm& form)
    : workspace_(workspace), view_(view), spotlight_(spotlight), tools_(tools), form_(form)
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Renderer::update);
    tracesTimer_.setSingleShot(true);
    tracesTimer_.setInterval(pauseBeforeTraces);
    connect(&tracesTimer_, &QTimer::timeout, this, &Renderer::finish);
    const auto schedule = [this] { timer_.start(0); };

    const auto followScene = [this, schedule](const SceneChange& change) {
        groups_.follow(change);
        cameraIsStale_ = sceneIsStale_ = true;
        schedule();
    };
    const auto followSelection = [this, schedule] {
        selectionIsStale_ = true;
        schedule();
    };
    const auto followCamera = [this, schedule] {
        cameraIsStale_ = true;
        schedule();
    };
    connect(&workspace, &Workspace::documentChanged, this,
            [followScene](const Document&, const SceneChange& change) { followScene(change); });
    connect(&workspace, &Workspace::presentationChanged, this, followScene);
    connect(&view, &View::sectionChanged, this, [followScene] { followScene({}); });
    connect(&workspace.selection(), &Selection::changed, this, followSelection);
    connect(&spotlight, &Spotlight::changed, this, followSelection);
    connect(&form, &FeatureForm::changed, this, followSelection);
    connect(&view, &View::cameraChanged, this, followCamera);
    connect(&view, &View::cameToRest, this, followCamera);
    connect(&view.preferences(), &Preferences::changed, this, followCamera);
    connect(&view.preferences(), &Preferences::changed, this, &Renderer::styleChanged);
    const auto followHover = [this, schedule] {
        // What is spotlit takes the place of the hovered item.
        hoverIsStale_ = hoverIsStale_ || spotlight_.items().empty() || tools_.previewedParts() || isToolPreviewing_;
        schedule();
    };
    connect(&workspace.selection(), &Selection::hoverChanged, this, followHover);
    connect(&tools, &ToolStack::changed, this, followHover);

    update();
}

void Renderer::setHasGraphicsCard(bool has)
{
    hasGraphicsCard_ = has;
    groups_.setHasGraphicsCard(has);
    cameraIsStale_ = true;
    update();
}

RecordList* Renderer::calls(int pass)
{
    RecordList* list = pass == Opaque ? groups_.opaqueCalls() : poolOf(pass).list();
    QJSEngine::setObjectOwnership(list, QJSEngine::CppOwnership);
    return list;
}

QQuick3DTextureData* Renderer::faceStates(int pass)
{
    QQuick3DTextureData* texture = (overlayOf(pass) ? overlayOf(pass)->faces() : noFaces_).texture();
    QJSEngine::setObjectOwnership(texture, QJSEngine::CppOwnership);
    return texture;
}

Overlay* Renderer::overlayOf(int pass)
{
    const std::array overlays{&hover_, &selection_.marks, &selection_.traces, &selection_.outlineMask};
    return pass < Hover ? nullptr : overlays.at(pass - Hover);
}

CallPool& Renderer::poolOf(int pass)
{
    return overlayOf(pass) ? overlayOf(pass)->calls() : scenePools_.at(pass - SectionCaps);
}

void Renderer::update()
{
    timer_.stop();
    const bool viewHasChanged = std::exchange(cameraIsStale_, false);
    const bool originHasMoved = viewHasChanged && camera_.follow(view_, workspace_.scene().bounds(), samplesWanted());
    if (const DisplayStyle style(view_.preferences()); std::exchange(style_, style) != style || originHasMoved) {
        sceneIsStale_ = true;
        groups_.markAllStale();
    }
    if (std::exchange(sceneIsStale_, false)) {
        updateScene();
        selectionIsStale_ = true;
    }
    if (viewHasChanged)
        translucent_.order(view_.camera());
    updateOverlays(viewHasChanged);
    updateDetail(viewHasChanged);

    usedPasses_ = 1 << Opaque;
    for (int pass = SectionCaps; pass <= OutlineMask; ++pass)
        usedPasses_ |= poolOf(pass).isEmpty() ? 0 : 1 << (pass == Traces ? Selected : pass);
    emit changed();
}

double Renderer::samplesWanted() const
{
    // A software rasteriser pays dearly for each pixel.
    if (!hasGraphicsCard_)
        return view_.isMoving() && groups_.isHeavy() ? 0.5 : 1;
    // Edges are smooth anyway. A graphics card smooths silhouettes too, while the layers stay within about 350 MB.
    constexpr int mostPixelsToSmooth = 1'500'000;
    const DeviceSize size = view_.camera().size();
    return size.width * size.height <= mostPixelsToSmooth ? 2 : 1;
}

void Renderer::finish()
{
    update();
    tracesTimer_.stop();
    if (!view_.isMoving()) {
        selection_.showTraces(true);
        update();
    }
}

void Renderer::updateScene()
{
    const Scene& scene = workspace_.scene();
    groups_.upload(style_);
    caps_.follow(scene, view_.section());
    PartGroups::Looks translucent = groups_.translucent();
    std::erase_if(translucent, [&](const auto& part) { return scene.parts()[part.first].object == view_.borrower(); });
    translucentBounds_.setEmpty();
    for (const auto& [slot, look] : translucent)
        translucentBounds_.extend(scene.parts()[slot].shownBox());

    std::ranges::for_each(scenePools_, &CallPool::begin);
    caps_.addTo(poolOf(SectionCaps), scene, style_, camera_.origin());
    const auto geometryOf = [this](InstanceId slot) { return groups_.ownGeometryOf(slot); };
    groups_.addTo(poolOf(Translucent),
                  translucent_.addTo(poolOf(Translucent), translucent, scene, camera_.origin(), geometryOf));
    if (!translucent.empty()) {
        groups_.addOpaqueTo(poolOf(Occluders));
        caps_.addTo(poolOf(CapOccluders), scene, style_, camera_.origin());
    }
    std::ranges::for_each(scenePools_, &CallPool::end);
}

void Renderer::updateOverlays(bool viewHasChanged)
{
    const bool selectionHasChanged = std::exchange(selectionIsStale_, false);
    if (selectionHasChanged)
        selection_.follow(form_, spotlight_.overlap());
    if (selectionHasChanged || viewHasChanged) {
        selection_.showTraces(selection_.hasLightTraces());
        selection_.hasLightTraces() ? tracesTimer_.stop() : tracesTimer_.start();
    }

    if (std::exchange(hoverIsStale_, false) || selectionHasChanged) {
        PartStates::Texels states = selection_.states();
        showHover(hover_, states, workspace_, groups_, tools_.previewedParts(), spotlight_.items());
        partStates_.show(states);
        isToolPreviewing_ = tools_.previewedParts() != nullptr;
    }
    selectionArea_ = logicalAreaOf(selection_.marks.bounds().merged(selection_.traces.bounds()));
    hoverArea_ = logicalAreaOf(hover_.bounds());
    outlineArea_ = logicalAreaOf(selection_.outlineMask.bounds()) + (QMargins() + qCeil(outlineWidth()));
}

QRect Renderer::logicalAreaOf(const Box3& box) const
{
    const QRectF area = areaOf(view_.camera(), box);
    return QRectF(area.topLeft() / view_.pixelRatio(), area.size() / view_.pixelRatio()).toAlignedRect();
}

/// A light scene is drawn whole, which leaves nothing to do when the camera moves.
void Renderer::updateDetail(bool viewHasChanged)
{
    const bool wasHeavy = std::exchange(isHeavy_, groups_.isHeavy());
    const bool hasChanged = isHeavy_ != wasHeavy || (isHeavy_ && viewHasChanged);
    const double coarse = errorInMotion * view_.pixelRatio();
    const double error = isHeavy_ && view_.isMoving() ? std::max(coarse, texelsInMotion / camera_.samples()) : 0;
    depthSlack_ = 0.05 + 2 * error * camera_.samples();

    const auto detailWithin = [this](double pixels, const auto&... area) {
        return isHeavy_ ? Detail(view_.camera(), camera_.origin(), pixels, area...) : Detail();
    };
    groups_.setDetail(detailWithin(error), hasChanged, isHeavy_);
    for (int pass = SectionCaps; pass <= OutlineMask; ++pass) {
        poolOf(pass).update(pass == Occluders ? detailWithin(error, areaOf(view_.camera(), translucentBounds_))
                            : pass == Traces && !selection_.hasLightTraces() ? detailWithin(coarse)
                                                                             : detailWithin(error),
                            hasChanged);
    }
}

} // namespace scriber
