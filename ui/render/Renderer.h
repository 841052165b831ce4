#pragma once

#include "ui/editor/Spotlight.h"
#include "ui/render/Caps.h"
#include "ui/render/SelectionLooks.h"
#include "ui/tools/ToolStack.h"

#include <QTimer>

namespace scriber {

/// Keeps the layers' draw calls up to date for QML to show. The scene has every part, and changes only with the camera
/// or the document. It keeps each pixel's colour, depth and part, and the selection and hover are drawn against those,
/// so they never cost a frame of the scene. Each list has the role `call`.
class Renderer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::RenderCamera* camera READ camera CONSTANT)
    Q_PROPERTY(scriber::PartStates* partStates READ partStates CONSTANT)
    Q_PROPERTY(scriber::Preferences::Style style READ style NOTIFY styleChanged)
    /// Whether the style shows lines alone, with no shading.
    Q_PROPERTY(bool isLineArt READ isLineArt NOTIFY styleChanged)
    Q_PROPERTY(bool showsGrid READ showsGrid NOTIFY changed)
    Q_PROPERTY(bool pulses READ pulses NOTIFY changed)
    /// Whether the hover layer holds a preview, which also shows where it is covered.
    Q_PROPERTY(bool isPreviewing READ isPreviewing NOTIFY changed)
    /// A bit for each pass whose layer has something to draw.
    Q_PROPERTY(int usedPasses MEMBER usedPasses_ NOTIFY changed)
    /// How far behind the scene an overlay's face may lie and still count as shown, in texels.
    Q_PROPERTY(double depthSlack MEMBER depthSlack_ NOTIFY changed)
    // These four are in logical pixels.
    Q_PROPERTY(QRectF selectionArea MEMBER selectionArea_ NOTIFY changed)
    Q_PROPERTY(QRectF hoverArea MEMBER hoverArea_ NOTIFY changed)
    Q_PROPERTY(QRectF outlineArea MEMBER outlineArea_ NOTIFY changed)
    Q_PROPERTY(double outlineWidth READ outlineWidth NOTIFY changed)

public:
    enum Pass : std::uint8_t {
        Opaque,
        SectionCaps, ///< In the layer of the opaque parts.
        /// Blending would spoil the scene's depths and parts, so these have a layer of their own.
        Translucent,
        Occluders, ///< The opaque parts again, where they may hide translucent ones.
        CapOccluders,
        // The rest are overlays.
        Hover, ///< Also a tool's preview, and what is spotlit.
        Selected,
        Traces, ///< In the selection's layer.
        OutlineMask,
    };
    Q_ENUM(Pass)

    Renderer(const Workspace& workspace, const View& view, const Spotlight& spotlight, const ToolStack& tools,
             const FeatureForm& form);

    Q_INVOKABLE scriber::RecordList* calls(int pass);
    /// Each overlay has its own, so that a change to one does not draw the others again.
    Q_INVOKABLE QQuick3DTextureData* faceStates(int pass);
    [[nodiscard]] RenderCamera* camera() { return &camera_; }
    [[nodiscard]] PartStates* partStates() { return &partStates_; }
    [[nodiscard]] Preferences::Style style() const { return view_.preferences().style; }
    [[nodiscard]] bool isLineArt() const { return style() >= Preferences::Style::HiddenLines; }
    [[nodiscard]] bool showsGrid() const { return view_.preferences().showsGrid; }
    [[nodiscard]] bool pulses() const { return view_.preferences().pulses && selection_.canPulse(); }
    [[nodiscard]] bool isPreviewing() const { return isToolPreviewing_ || !spotlight_.items().empty(); }
    [[nodiscard]] double outlineWidth() const { return selection_.outlineWidth(); }

    void setHasGraphicsCard(bool has);

    /// Whether stand-ins are still being made, for a scene too heavy to draw in full while the camera moves.
    [[nodiscard]] bool isCoarsening() const { return groups_.isCoarsening(); }

    /// Changes are gathered and applied when the event loop next turns. This applies them now.
    void update();
    /// Likewise, and it adds the traces of a heavy selection, which otherwise wait until the user pauses.
    void finish();

signals:
    void changed();
    /// Every draw call reads the style, so it has a signal that hover does not send.
    void styleChanged();

private:
    /// Null unless the pass is an overlay.
    Overlay* overlayOf(int pass);
    /// For any pass but `Opaque`.
    CallPool& poolOf(int pass);
    [[nodiscard]] double samplesWanted() const;
    void updateScene();
    void updateOverlays(bool viewHasChanged);
    void updateDetail(bool viewHasChanged);
    [[nodiscard]] QRect logicalAreaOf(const Box3& box) const;

    const Workspace& workspace_;
    const View& view_;
    const Spotlight& spotlight_;
    const ToolStack& tools_;
    const FeatureForm& form_;
    DisplayStyle style_{view_.preferences()};
    RenderCamera camera_;
    PartGroups groups_{workspace_.scene(), camera_};
    Caps caps_;
    TranslucentParts translucent_;
    Box3 translucentBounds_;
    std::array<CallPool, CapOccluders> scenePools_; ///< From `SectionCaps` on.
    SelectionLooks selection_{workspace_, camera_, groups_};
    Overlay hover_{workspace_.scene(), camera_, groups_};
    PartStates partStates_;
    FaceStates noFaces_;
    QTimer timer_;
    QTimer tracesTimer_;
    bool cameraIsStale_ = true;
    bool sceneIsStale_ = true;
    bool selectionIsStale_ = true;
    bool hoverIsStale_ = true;
    bool hasGraphicsCard_ = false;
    bool isHeavy_ = false;
    bool isToolPreviewing_ = false;
    int usedPasses_ = 0;
    double depthSlack_ = 0;
    QRectF selectionArea_;
    QRectF hoverArea_;
    QRectF outlineArea_;
};

} // namespace scriber
