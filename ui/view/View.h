#pragma once

#include "model/files/OpenedFile.h"
#include "model/workspace/Workspace.h"

#include "picking/Camera.h"
#include "ui/support/Preferences.h"

#include <QTimer>
#include <QVariantAnimation>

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
    enum class Pace : std::uint8_t { Jump, Glide };

    View(const Workspace& workspace, const Preferences& preferences);

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    [[nodiscard]] DisplayUnit unit() const { return preferences_.unit(); }

    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// Where a glide is taking the camera, or else where it is.
    [[nodiscard]] Camera destination() const;
    /// Also ends a glide.
    void setCamera(const Camera& camera);
    /// As `setCamera`, but keeps the whole scene in front of an orthographic eye.
    void navigate(const Camera& camera);
    /// During a drag of the camera or a glide, and for a moment after `navigate`. A heavy scene is drawn coarsely
    /// meanwhile.
    [[nodiscard]] bool isMoving() const { return isDragged_ || glide_ || settling_.isActive(); }
    void setDragged(bool isDragged);
    [[nodiscard]] bool isOnScreen() const { return isOnScreen_; }
    /// Without a window the camera always jumps.
    void setOnScreen(bool isOnScreen) { isOnScreen_ = isOnScreen; }

    /// Device pixels for each logical pixel.
    [[nodiscard]] double pixelRatio() const { return pixelRatio_; }
    void setViewport(DeviceSize size, double pixelRatio);

    [[nodiscard]] const MarqueeSettings& marquee() const { return marquee_; }
    void setMarquee(const MarqueeSettings& settings);
    [[nodiscard]] const std::optional<Section>& section() const { return section_; }
    void setSection(const std::optional<Section>& section);
    /// As the user had it, if it is lent.
    [[nodiscard]] SavedView saved() const;

    /// An open sketch may set the camera and the section as it likes, and its own body is not drawn meanwhile.
    void lendTo(ObjectId sketch);
    /// Goes back to the camera and the section from before that.
    void takeBack();
    /// Null unless it is lent.
    [[nodiscard]] ObjectId borrower() const { return borrower_; }

    [[nodiscard]] std::optional<Pick> pick(DevicePixel at) const;
    /// The nearest that shows within six logical pixels. The hit's point lies on it.
    [[nodiscard]] std::optional<Pick> pickEdge(DevicePixel at) const;
    [[nodiscard]] std::optional<Pick> pickVertex(DevicePixel at) const;
    [[nodiscard]] std::vector<Pick> pickAll(DevicePixel at) const;
    /// The nearest few edges, and then vertices, covered or not, each from front to back.
    [[nodiscard]] std::vector<Pick> pickAllEdges(DevicePixel at) const;
    /// The point under a pixel. Over empty view, the point on its ray that is as deep as the target.
    [[nodiscard]] Vec3 pointAt(DevicePixel at) const;

    /// How long a logical pixel is at a point.
    [[nodiscard]] double unitsPerPixel(const Vec3& at) const;

    // For arrows that are dragged. They are the same size at any zoom.
    /// How far one unit along `way` moves on the screen. If `way` is seen end on, it counts as pointing up.
    [[nodiscard]] std::optional<Vec2> pixelsAlong(const Vec3& at, const Vec3& way) const;
    [[nodiscard]] std::array<Vec2, 2> arrowFrom(const Vec2& tail, const Vec2& way) const;
    [[nodiscard]] bool isOnArrow(const std::array<Vec2, 2>& arrow, DevicePixel at) const;

    /// Frames what is visible of these objects, or everything if nothing is.
    void frame(const std::vector<Item>& objects = {}, Pace pace = Pace::Jump);
    /// Frames everything from that side.
    void lookFrom(const Vec3& towardEye, Pace pace = Pace::Jump);
    void lookIsometric();
    void glideTo(const Camera& camera);
    /// Glides to see a face straight on. False if the face has no triangles.
    bool lookAt(const Item& face);

signals:
    /// Also for a change of the viewport's size or pixel ratio.
    void cameraChanged();
    void cameToRest();
    void settingsChanged();
    void sectionChanged();

private:
    [[nodiscard]] Camera framed(const Camera& camera, const std::vector<Item>& objects) const;
    void go(const Camera& camera, Pace pace);
    void show(const Camera& camera);

    const Workspace& workspace_;
    const Preferences& preferences_;
    Camera camera_;
    double pixelRatio_ = 1;
    MarqueeSettings marquee_;
    std::optional<Section> section_;
    ObjectId borrower_;
    SavedView beforeLending_;
    bool isOnScreen_ = false;
    bool isDragged_ = false;
    QTimer settling_;
    std::optional<std::pair<Camera, Camera>> glide_; ///< From and to.
    QVariantAnimation glideClock_;
};

} // namespace scriber
