#include "ui/modelling/FormMarksItem.h"

#include "ui/Strokes.h"

namespace scriber {

void FormMarksItem::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(&shell_->editor().handles, &FormHandles::changed, this, &FormMarksItem::follow);
    follow();
}

void FormMarksItem::follow()
{
    marks_ = shell_->editor().handles.marks();
    ratio_ = shell_->editor().view.pixelRatio();
    std::vector<Vec2> points = marks_.snaps;
    points.insert(points.end(), marks_.outline.begin(), marks_.outline.end());
    if (marks_.arrow)
        points.insert(points.end(), marks_.arrow->begin(), marks_.arrow->end());
    if (marks_.target)
        points.push_back(*marks_.target);

    QRectF area;
    for (const Vec2& point : points)
        area |= QRectF(logical(point) - QPointF(16, 16), QSizeF(32, 32));
    if (!points.empty())
        readoutAt_ = logical(points.back());
    coverInParent(*this, area);
    emit readoutChanged();
}

void FormMarksItem::paint(QPainter* painter)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(-position());
    QPolygonF outline;
    for (const Vec2& point : marks_.outline)
        outline.append(logical(point));
    drawCasedLine(*painter, outline, color_, 2);
    painter->setPen(casingColor());
    painter->setBrush(Qt::white);
    for (const Vec2& snap : marks_.snaps)
        painter->drawEllipse(logical(snap), 3, 3);
    if (marks_.target)
        for (const QPointF arm : {QPointF(7, 0), QPointF(0, 7)})
            drawCasedLine(*painter, QPolygonF({logical(*marks_.target) - arm, logical(*marks_.target) + arm}), color_,
                          1.5);
    if (const auto& arrow = marks_.arrow)
        drawArrow(*painter, {logical((*arrow)[0]), logical((*arrow)[1])}, marks_.isArrowActive ? Qt::white : color_);
}

} // namespace scriber
