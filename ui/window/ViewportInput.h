#pragma once

#include "ui/tools/Touch.h"
#include "ui/window/Shell.h"

#include <QQuickItem>

namespace scriber {

/// The boundary between the window and the gestures. Logical positions become device pixels here and nowhere else, with
/// the ratio that the window has at that moment.
class ViewportInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(scriber::Shell* shell MEMBER shell_ REQUIRED)
    /// Whether the keyboard brought the focus here, and the mouse has not been used since.
    Q_PROPERTY(bool showsFocus MEMBER showsFocus_ NOTIFY showsFocusChanged)

public:
    ViewportInput();

signals:
    void showsFocusChanged();
    void contextMenuRequested(QPointF position);

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    /// Installed on the window, it follows the modifiers and the key for edges wherever the focus is.
    bool eventFilter(QObject* window, QEvent* event) override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    [[nodiscard]] Gestures& gestures() const { return shell_->gestures(); }
    [[nodiscard]] QPointF toLogical(DevicePixel pixel) const;
    DevicePixel toDevice(QPointF logical);
    void reportSize();
    void setShowsFocus(bool shows);

    Shell* shell_ = nullptr;
    std::optional<DevicePixel> hoveredAt_;
    bool showsFocus_ = false;
    std::optional<Touch> touch_;
};

} // namespace scriber
