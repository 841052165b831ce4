#pragma once

#include "ui/window/ViewportPainter.h"

namespace scriber {

/// Paints the marks of one source. It places itself around them in its parent, so that its texture stays small, and it
/// paints again only when they differ. A box and a readout are left to QML, which needs no texture for them.
class MarksItem : public scriber::ViewportPainter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(scriber::MarkSource* source MEMBER source_ REQUIRED)
    /// A colour for each `Mark::Ink`.
    Q_PROPERTY(QVariantList inks MEMBER inks_ REQUIRED)
    Q_PROPERTY(QColor textColor MEMBER textColor_ REQUIRED)
    Q_PROPERTY(QColor labelColor MEMBER labelColor_ REQUIRED)
    // In the parent's logical pixels.
    Q_PROPERTY(QRectF box MEMBER box_ NOTIFY marksChanged)
    Q_PROPERTY(bool boxIsDashed MEMBER boxIsDashed_ NOTIFY marksChanged)
    Q_PROPERTY(QString readout MEMBER readout_ NOTIFY marksChanged)
    Q_PROPERTY(QPointF readoutAt MEMBER readoutAt_ NOTIFY marksChanged)

public:
    void paint(QPainter* painter) override;

signals:
    void marksChanged();

protected:
    void componentComplete() override;

private:
    void follow();
    void paintMark(QPainter& painter, const Mark& mark);
    void paintPlainMark(QPainter& painter, const Mark& mark);
    const QImage& iconOf(const QString& name, const QColor& color, int side);

    MarkSource* source_ = nullptr;
    QVariantList inks_;
    QColor textColor_;
    QColor labelColor_;
    Marks marks_; ///< In logical pixels.
    QRect area_;
    QHash<QString, QImage> icons_;
    QRectF box_;
    bool boxIsDashed_ = false;
    QString readout_;
    QPointF readoutAt_;
};

} // namespace scriber
