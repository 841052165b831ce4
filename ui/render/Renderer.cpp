#include "ui/render/Renderer.h"

#include "model/PlainMesh.h"

#include <map>
#include <numeric>

namespace scriber {
namespace {

// Past either of these, a marquee previews its parts by their boxes, so that dragging it stays light.
constexpr std::size_t mostPreviewTriangles = 250'000;
constexpr std::size_t mostPreviewCalls = 40;

std::shared_ptr<DrawGeometry> unitBox()
{
    std::vector<Vec3> corners(8);
    for (int corner = 0; corner < 8; ++corner)
        corners[corner] = cornerOf({Vec3::Constant(-0.5), Vec3::Constant(0.5)}, corner);
    const Body box(*plainMeshData(corners, {{0, 2, 1},
                                            {1, 2, 3},
                                            {4, 5, 6},
                                            {5, 7, 6},
                                            {0, 1, 4},
                                            {1, 5, 4},
                                            {2, 6, 3},
                                            {3, 6, 7},
                                            {0, 4, 2},
                                            {2, 4, 6},
                                            {1, 3, 5},
                                            {3, 7, 5}}));
    return std::make_shared<DrawGeometry>(std::array{&box});
}

} // namespace

DrawCall& Renderer::Layer::add(bool isBatch)
{
    DrawCall& call = *calls.emplace_back(std::make_unique<DrawCall>(isBatch));
    list.append({QVariant::fromValue(&call)});
    return call;
}

Renderer::Renderer(Editor& editor) : editor_(editor), unitBox_(unitBox())
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Renderer::update);
    const auto schedule = [this] { timer_.start(0); };

    const Workspace& workspace = editor.workspace;
    connect(&workspace, &Workspace::documentChanged, this,
            [this, schedule](const Document&, const SceneChange& change) {
                plan_.follow(editor_.workspace.scene(), change);
                cameraIsStale_ = looksAreStale_ = true;
                schedule();
            });
    connect(&workspace.selection(), &Selection::changed, this, [this, schedule] {
        looksAreStale_ = true;
        schedule();
    });
    connect(&editor.view, &View::cameraChanged, this, [this, schedule] {
        cameraIsStale_ = true;
        schedule();
    });
    connect(&workspace.selection(), &Selection::hoverChanged, this, schedule);
    connect(&editor.gestures, &Gestures::marqueeChanged, this, schedule);
    connect(&editor.view, &View::settingsChanged, this, &Renderer::settingsChanged);

    SceneChange everything(workspace.scene().parts().size());
    std::iota(everything.begin(), everything.end(), 0);
    plan_.follow(workspace.scene(), everything);
    update();
}

void Renderer::setMultisamples(bool multisamples)
{
    multisamples_ = multisamples;
    emit settingsChanged();
}

void Renderer::update()
{
    timer_.stop();
    const View& view = editor_.view;
    if (std::exchange(cameraIsStale_, false) &&
        camera_.follow(view.camera(), view.pixelRatio(), editor_.workspace.scene().reach()))
        for (DrawGroup& group : plan_.groups())
            group.recordsAreStale = true;
    if (std::exchange(looksAreStale_, false))
        for (const InstanceId slot : looks_.follow(editor_.workspace))
            plan_.markRecordsStale(slot);

    geometries_.resize(plan_.groups().size());
    for (std::size_t index = 0; index < plan_.groups().size(); ++index)
        updateGroup(index);
    updateOverlay();
}

void Renderer::updateGroup(std::size_t index)
{
    DrawGroup& group = plan_.groups()[index];
    const std::vector<ScenePart>& parts = editor_.workspace.scene().parts();
    DrawCall& call = index < scene_.calls.size() ? *scene_.calls[index] : scene_.add(group.isBatch);

    if (std::exchange(group.geometryIsStale, false)) {
        std::vector<const Body*> bodies;
        for (const InstanceId slot : group.members)
            if (group.isBatch || bodies.empty())
                bodies.push_back(parts[slot].body.get());
        geometries_[index] = bodies.empty() ? nullptr : std::make_shared<DrawGeometry>(bodies);
    }
    if (std::exchange(group.recordsAreStale, false)) {
        std::vector<PartRecord> records;
        records.reserve(group.members.size());
        for (const InstanceId slot : group.members) {
            if (parts[slot].visible)
                records.push_back(recordOf(parts[slot], camera_.origin(), looks_.lookOf(slot)));
            else if (group.isBatch)
                records.emplace_back();
        }
        call.show(geometries_[index], records);
    }
}

void Renderer::updateOverlay()
{
    idleOverlayCalls_.clear();
    for (const auto& call : overlay_.calls)
        idleOverlayCalls_.push_back(call.get());

    const Scene& scene = editor_.workspace.scene();
    if (const Marquee* marquee = editor_.gestures.marquee()) {
        showInOverlay(marquee->covered, {});
    } else if (const std::optional<Item>& hovered = editor_.workspace.selection().hovered()) {
        const InstanceId slot = *scene.slotOf(hovered->object);
        const auto face = scene.parts()[slot].body->faceNamed(hovered->face);
        showInOverlay({slot}, {.hoveredFace = face ? int(*face) : -1});
    }
    for (DrawCall* call : idleOverlayCalls_)
        call->hide();
}

void Renderer::showInOverlay(const std::vector<InstanceId>& parts, const PartLook& look)
{
    const std::vector<ScenePart>& all = editor_.workspace.scene().parts();
    std::map<std::size_t, std::vector<InstanceId>> byGroup;
    std::size_t triangles = 0;
    for (const InstanceId slot : parts) {
        byGroup[plan_.groupOf(slot)].push_back(slot);
        triangles += all[slot].body->mesh().triangles().size();
    }
    if (parts.size() > 1 && (triangles > mostPreviewTriangles || byGroup.size() > mostPreviewCalls)) {
        showBoxesInOverlay(parts);
        return;
    }

    for (const auto& [index, shown] : byGroup) {
        const DrawGroup& group = plan_.groups()[index];
        std::vector<PartRecord> records(group.isBatch ? group.members.size() : 0);
        for (const InstanceId slot : shown) {
            PartRecord& record = group.isBatch ? records[std::ranges::find(group.members, slot) - group.members.begin()]
                                               : records.emplace_back();
            record = recordOf(all[slot], camera_.origin(), look);
        }
        takeOverlayCall(group.isBatch).show(geometries_[index], records);
    }
}

void Renderer::showBoxesInOverlay(const std::vector<InstanceId>& parts)
{
    std::vector<PartRecord> records;
    records.reserve(parts.size());
    for (const InstanceId slot : parts) {
        const ScenePart& part = editor_.workspace.scene().parts()[slot];
        const Box3& box = part.body->bounds();
        const Transform stretched = part.world * Eigen::Translation3d(box.center()) * Eigen::Scaling(Vec3(box.sizes()));
        records.push_back(recordOf(stretched, camera_.origin(), part.color, {}));
    }
    takeOverlayCall(false).show(unitBox_, records);
}

DrawCall& Renderer::takeOverlayCall(bool isBatch)
{
    const auto idle = std::ranges::find(idleOverlayCalls_, isBatch, &DrawCall::isBatch);
    if (idle == idleOverlayCalls_.end())
        return overlay_.add(isBatch);
    DrawCall& call = **idle;
    idleOverlayCalls_.erase(idle);
    return call;
}

} // namespace scriber
