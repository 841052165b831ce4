#pragma once

#include "ui/Shell.h"

#include <QQuickPaintedItem>

namespace scriber {

/// Paints an open form's arrow, snap points and polygon. It places itself around them in its parent, the viewport.
class FormMarksItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(scriber::Shell* shell MEMBER shell_ REQUIRED)
    Q_PROPERTY(QColor color MEMBER color_ REQUIRED)
    Q_PROPERTY(QString readout READ readout NOTIFY readoutChanged)
    Q_PROPERTY(QPointF readoutAt MEMBER readoutAt_ NOTIFY readoutChanged)

public:
    [[nodiscard]] QString readout() const { return marks_.readout; }
    void paint(QPainter* painter) override;

signals:
    void readoutChanged();

protected:
    void componentComplete() override;

private:
    void follow();
    [[nodiscard]] QPointF logical(const Vec2& pixel) const { return QPointF(pixel.x(), pixel.y()) / ratio_; }

    Shell* shell_ = nullptr;
    QColor color_;
    FormHandles::Marks marks_;
    QPointF readoutAt_;
    double ratio_ = 1;
};

} // namespace scriber
