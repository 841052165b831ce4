#pragma once

#include "ui/view/View.h"

#include <QMatrix4x4>
#include <QObject>
#include <QQuaternion>
#include <QtQmlIntegration>

namespace scriber {

/// The picking camera in `float`, for drawing, and the grid that suits it. All is measured from an origin that stays
/// near the view, so a part far from the world's own origin does not jitter.
class RenderCamera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVector3D position MEMBER position_ NOTIFY changed)
    Q_PROPERTY(QQuaternion rotation MEMBER rotation_ NOTIFY changed)
    Q_PROPERTY(QMatrix4x4 projection MEMBER projection_ NOTIFY changed)
    /// The world's axes as the view sees them.
    Q_PROPERTY(QVector3D axisX READ axisX NOTIFY changed)
    Q_PROPERTY(QVector3D axisY READ axisY NOTIFY changed)
    Q_PROPERTY(QVector3D axisZ READ axisZ NOTIFY changed)
    /// The grid's centre, and its radius in W.
    Q_PROPERTY(QVector4D gridDisc MEMBER gridDisc_ NOTIFY changed)
    /// Where the centre is within the pattern (X, Y) and the radius (Z), in finest cells; and those cells' strength
    /// (W).
    Q_PROPERTY(QVector4D gridCells MEMBER gridCells_ NOTIFY changed)
    /// The world's origin from the centre, in radii.
    Q_PROPERTY(QVector2D gridOrigin MEMBER gridOrigin_ NOTIFY changed)
    /// The section's plane in the view's frame, positive in what is cut away.
    Q_PROPERTY(QVector4D section MEMBER section_ NOTIFY sectionChanged)
    Q_PROPERTY(bool isCutting MEMBER isCutting_ NOTIFY sectionChanged)
    /// The layers' width, height and texels to a logical pixel. It has its own signal because every material reads it.
    Q_PROPERTY(QVector3D viewport MEMBER viewport_ NOTIFY viewportChanged)
    /// The layers' texels along each side of a device pixel.
    Q_PROPERTY(double samples MEMBER samples_ NOTIFY viewportChanged)
    /// How long a logical pixel is in the world: X times the depth, plus Y.
    Q_PROPERTY(QVector2D pixelSize MEMBER pixelSize_ NOTIFY changed)

public:
    /// Fits the depth range to `sceneBounds`. Returns whether the origin moved, which makes every record stale.
    bool follow(const View& view, const Box3& sceneBounds, double samples);

    [[nodiscard]] const Vec3& origin() const { return origin_; }
    [[nodiscard]] double samples() const { return samples_; }
    [[nodiscard]] QVector3D axisX() const { return rotation_.conjugated() * QVector3D(1, 0, 0); }
    [[nodiscard]] QVector3D axisY() const { return rotation_.conjugated() * QVector3D(0, 1, 0); }
    [[nodiscard]] QVector3D axisZ() const { return rotation_.conjugated() * QVector3D(0, 0, 1); }

signals:
    void changed();
    void viewportChanged();
    void sectionChanged();

private:
    void fitProjection(const Camera& camera, const Box3& sceneBounds);
    void fitGrid(const Camera& camera, double unit);

    Vec3 origin_ = Vec3::Zero();
    QVector3D position_;
    QQuaternion rotation_;
    QMatrix4x4 projection_;
    QVector4D gridDisc_;
    QVector4D gridCells_;
    QVector2D gridOrigin_;
    QVector3D viewport_{1, 1, 1};
    double samples_ = 1;
    QVector2D pixelSize_;
    QVector4D section_;
    bool isCutting_ = false;
};

} // namespace scriber
