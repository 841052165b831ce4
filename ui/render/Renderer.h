#pragma once

#include "ui/Editor.h"
#include "ui/RecordList.h"
#include "ui/render/DrawCall.h"
#include "ui/render/DrawPlan.h"
#include "ui/render/RenderCamera.h"
#include "ui/render/SelectionLooks.h"

#include <QTimer>

namespace scriber {

/// Keeps two layers of draw calls up to date for QML to show. The scene layer has every part and the selection, and
/// changes only with those or the camera. The overlay has just the hovered or previewed parts, so moving the mouse
/// never costs a frame of the scene. Both lists have the role `call`.
class Renderer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::RecordList* sceneCalls READ sceneCalls CONSTANT)
    Q_PROPERTY(scriber::RecordList* overlayCalls READ overlayCalls CONSTANT)
    Q_PROPERTY(scriber::RenderCamera* camera READ camera CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* faceStates READ faceStates CONSTANT)
    Q_PROPERTY(bool showsGrid READ showsGrid NOTIFY settingsChanged)
    Q_PROPERTY(bool multisamples READ multisamples NOTIFY settingsChanged)

public:
    explicit Renderer(Editor& editor);

    [[nodiscard]] RecordList* sceneCalls() { return &scene_.list; }
    [[nodiscard]] RecordList* overlayCalls() { return &overlay_.list; }
    [[nodiscard]] RenderCamera* camera() { return &camera_; }
    [[nodiscard]] QQuick3DTextureData* faceStates() { return looks_.faceStates(); }
    [[nodiscard]] bool showsGrid() const { return editor_.view.showsGrid(); }

    /// Edges are smooth anyway. Smoothing silhouettes too is nearly free on a graphics card, and dear without one.
    [[nodiscard]] bool multisamples() const { return multisamples_; }
    void setMultisamples(bool multisamples);

    /// Changes are gathered and applied when the event loop next turns. This applies them now.
    void update();

signals:
    void settingsChanged();

private:
    struct Layer {
        std::vector<std::unique_ptr<DrawCall>> calls;
        RecordList list{{"call"}};

        DrawCall& add(bool isBatch);
    };

    void updateGroup(std::size_t index);
    void updateOverlay();
    void showInOverlay(const std::vector<InstanceId>& parts, const PartLook& look);
    void showBoxesInOverlay(const std::vector<InstanceId>& parts);
    DrawCall& takeOverlayCall(bool isBatch);

    Editor& editor_;
    DrawPlan plan_;
    SelectionLooks looks_;
    RenderCamera camera_;
    std::vector<std::shared_ptr<DrawGeometry>> geometries_; ///< By group, as are the scene's calls.
    std::shared_ptr<DrawGeometry> unitBox_;
    Layer scene_;
    Layer overlay_;
    std::vector<DrawCall*> idleOverlayCalls_;

    QTimer timer_;
    bool cameraIsStale_ = true;
    bool looksAreStale_ = true;
    bool multisamples_ = false;
};

} // namespace scriber
