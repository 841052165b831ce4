#pragma once

#include "model/Workspace.h"

#include "picking/Camera.h"

#include <QTimer>

namespace scriber {

struct MarqueeSettings {
    MarqueeTest test = MarqueeTest::Geometry; ///< A lasso, and a marquee in a section, always test geometry.
    bool isLasso = false;
    bool takesOnlyVisible = false;
};

/// How the user looks at the scene: the camera and the viewport's settings. It needs no window.
class View : public QObject {
    Q_OBJECT

public:
    explicit View(const Workspace& workspace);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);
    /// As `setCamera`, but keeps the whole scene in front of an orthographic eye.
    void navigate(const Camera& camera);
    /// During a drag of the camera, and for a moment after `navigate`. A heavy scene is drawn coarsely meanwhile.
    [[nodiscard]] bool isMoving() const { return isDragged_ || settling_.isActive(); }
    void setDragged(bool isDragged);

    /// Device pixels for each logical pixel.
    [[nodiscard]] double pixelRatio() const { return pixelRatio_; }
    void setViewport(DeviceSize size, double pixelRatio);

    [[nodiscard]] const MarqueeSettings& marquee() const { return marquee_; }
    void setMarquee(const MarqueeSettings& settings);
    [[nodiscard]] const std::optional<Section>& section() const { return section_; }
    void setSection(const std::optional<Section>& section);
    [[nodiscard]] bool showsGrid() const { return showsGrid_; }
    void setShowsGrid(bool shown);
    [[nodiscard]] bool pulses() const { return pulses_; }
    void setPulses(bool pulses);
    [[nodiscard]] SavedView saved() const { return {camera_.pose(), camera_.lens()}; }

    [[nodiscard]] std::optional<Pick> pick(DevicePixel at) const;
    [[nodiscard]] std::vector<Pick> pickAll(DevicePixel at) const;
    /// The point under a pixel. Over empty view, the point on its ray that is as deep as the target.
    [[nodiscard]] Vec3 pointAt(DevicePixel at) const;

    /// How long a logical pixel is at a point.
    [[nodiscard]] double unitsPerPixel(const Vec3& at) const;

    // For arrows that are dragged. They are the same size at any zoom.
    /// How far a unit along `way` moves on the screen. Seen end on, that would be nothing, so it then moves up.
    [[nodiscard]] std::optional<Vec2> pixelsAlong(const Vec3& at, const Vec3& way) const;
    [[nodiscard]] std::array<Vec2, 2> arrowFrom(const Vec2& tail, const Vec2& way) const;
    [[nodiscard]] bool isOnArrow(const std::array<Vec2, 2>& arrow, DevicePixel at) const;

    /// Frames what is visible of these objects, or everything if nothing is.
    void frame(const std::vector<Item>& objects = {});
    void lookFrom(const Vec3& towardEye, const Vec3& up = Vec3::UnitZ());
    void lookIsometric() { lookFrom({1, -1, 1}); }

signals:
    /// The viewport's size and pixel ratio count as the camera's.
    void cameraChanged();
    void cameToRest();
    void settingsChanged();
    void sectionChanged();

private:
    const Workspace& workspace_;
    Camera camera_;
    double pixelRatio_ = 1;
    MarqueeSettings marquee_;
    std::optional<Section> section_;
    bool showsGrid_ = true;
    bool pulses_ = true;
    bool isDragged_ = false;
    QTimer settling_;
};

} // namespace scriber
