#include "ui/GizmoItem.h"

#include <QPainter>

namespace scriber {

void GizmoItem::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(&shell_->editor().gizmo, &Gizmo::changed, this, &GizmoItem::follow);
    follow();
}

void GizmoItem::follow()
{
    const Gizmo& gizmo = shell_->editor().gizmo;
    const double ratio = shell_->editor().view.pixelRatio();
    strokes_.clear();
    QRectF area;
    for (const auto& [handle, points] : gizmo.shapes()) {
        const bool isActive = gizmo.active() == handle;
        if (gizmo.isDragging() && !isActive)
            continue;
        Stroke& stroke = strokes_.emplace_back(
            Stroke{handle.kind, {}, isActive ? Qt::white : std::array{xColor_, yColor_, zColor_}[handle.axis]});
        for (const Vec2& point : points)
            stroke.line.append(QPointF(point.x(), point.y()) / ratio);
        area |= stroke.line.boundingRect().adjusted(-12, -12, 12, 12);
    }
    std::ranges::stable_sort(strokes_, std::greater(), &Stroke::kind);
    const QRect whole = (area & parentItem()->boundingRect()).toAlignedRect();
    setVisible(!whole.isEmpty());
    if (isVisible()) {
        setPosition(whole.topLeft());
        setSize(whole.size());
        update();
    }
    emit readoutChanged();
}

void GizmoItem::paint(QPainter* painter)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(-position());
    const QColor casing(0, 0, 0, 150); // So that a handle shows on a part of its own colour.
    for (const auto& [kind, line, color] : strokes_) {
        const double width = kind == Gizmo::Kind::Arrow ? 3 : 2;
        painter->setPen(QPen(casing, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(line);
        painter->setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(line);
        if (kind == Gizmo::Kind::Plane) {
            painter->setBrush(QColor(color.red(), color.green(), color.blue(), 120));
            painter->drawPolygon(line);
        } else if (kind == Gizmo::Kind::Arrow) {
            const QLineF unit = QLineF(line.front(), line.back()).unitVector();
            const QPointF along(unit.dx(), unit.dy());
            const QPointF across(-unit.dy(), unit.dx());
            painter->setPen(casing);
            painter->setBrush(color);
            painter->drawPolygon(QPolygonF({line.back() + 6 * along, line.back() - 12 * along + 6.5 * across,
                                            line.back() - 12 * along - 6.5 * across}));
        }
    }
}

} // namespace scriber
