#include "ui/window/PlainMarks.h"

#include <QFontMetricsF>
#include <QPainterPath>

#include <span>

namespace scriber {
namespace {

QPointF placeOf(const Vec2& point)
{
    return {point.x(), point.y()};
}

QColor faded(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

template <class Visit>
void forEachRun(const Mark& mark, const Visit& visit)
{
    QPolygonF run;
    auto next = mark.breaks.begin();
    for (std::size_t point = 0; point < mark.points.size(); ++point) {
        run.append(placeOf(mark.points[point]));
        if (point + 1 < mark.points.size() && (next == mark.breaks.end() || point + 1 < *next))
            continue;
        next = std::upper_bound(next, mark.breaks.end(), point + 1);
        if (run.size() > 1)
            visit(run);
        run.clear();
    }
}

void drawStrokes(QPainter& painter, const Mark& mark, const QColor& color)
{
    // Qt draws a line of one device pixel many times sooner than any other.
    constexpr std::size_t mostWidePoints = 6000;
    QPen pen(color, mark.points.size() > mostWidePoints ? 0 : mark.width, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
    if (mark.isDashed) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern({6 / mark.width, 4 / mark.width});
    }
    painter.setPen(pen);
    forEachRun(mark, [&](const QPolygonF& run) { painter.drawPolyline(run); });
}

void drawExtent(QPainter& painter, const QPolygonF& run, bool hasOneHead, const QColor& color)
{
    constexpr double head = 9;
    double length = 0;
    for (qsizetype point = 1; point < run.size(); ++point)
        length += QLineF(run[point - 1], run[point]).length();
    painter.setPen(QPen(color, 1));
    painter.drawPolyline(run);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    const std::array ends{QLineF(run.back(), run[run.size() - 2]), QLineF(run.front(), run[1])};
    for (const QLineF& end : std::span(ends).first(hasOneHead ? 1 : 2)) {
        if (end.length() == 0)
            continue;
        // The heads stand outside a line that is too short to hold them.
        const QPointF along =
            QPointF(end.dx(), end.dy()) / end.length() * (!hasOneHead && length < 2.5 * head ? -head : head);
        const QPointF across = QPointF(-along.y(), along.x()) * 0.3;
        painter.drawPolygon(QPolygonF({end.p1(), end.p1() + along + across, end.p1() + along - across}));
    }
}

/// On whole device pixels, so that what stands in it is sharp.
QRectF boxAround(const QPainter& painter, const Mark& mark, const QSizeF& size)
{
    const QTransform toDevice = painter.deviceTransform();
    const QPointF corner = placeOf(mark.points.front()) - QPointF(size.width(), size.height()) / 2;
    return {toDevice.inverted().map(QPointF(toDevice.map(corner).toPoint())), size};
}

void drawGround(QPainter& painter, const QRectF& box, const QColor& rim, const QColor& ground)
{
    painter.setPen(QPen(rim, 1));
    painter.setBrush(faded(ground, 0.88F));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

} // namespace

void drawPieces(QPainter& painter, const Mark& mark, const QColor& color, const QColor& ground)
{
    if (mark.shape == Mark::Area) {
        QPainterPath path;
        forEachRun(mark, [&](const QPolygonF& run) { path.addPolygon(run); });
        painter.fillPath(path, faded(color, mark.isActive ? 0.4F : 0.16F));
    } else if (mark.shape == Mark::Strokes) {
        drawStrokes(painter, mark, color);
    } else if (mark.shape == Mark::Extent || mark.shape == Mark::Tip) {
        forEachRun(mark, [&](const QPolygonF& run) { drawExtent(painter, run, mark.shape == Mark::Tip, color); });
    } else if (mark.shape == Mark::Squares) {
        const double half = mark.isActive ? 4 : 2.75;
        for (const Vec2& point : mark.points)
            painter.fillRect(QRectF(point.x() - half, point.y() - half, 2 * half, 2 * half), color);
    } else {
        const bool isBeacon = mark.shape == Mark::Beacons;
        const double radius = isBeacon ? 7.5 : mark.isActive ? 4.25 : 2.75;
        painter.setPen(QPen(color, 1.4));
        painter.setBrush(isBeacon ? faded(color, 0.15F) : mark.isActive ? color : ground);
        for (const Vec2& point : mark.points)
            painter.drawEllipse(placeOf(point), radius, radius);
    }
}

void drawSign(QPainter& painter, const Mark& mark, const QColor& color, const QColor& ground, const QImage& icon)
{
    const QRectF box = boxAround(painter, mark, {signSide + 4, signSide + 4});
    drawGround(painter, box, faded(color, mark.isActive ? 1 : 0.25F), ground);
    painter.drawImage(box.adjusted(2, 2, -2, -2), icon);
}

void drawTag(QPainter& painter, const Mark& mark, const QColor& color, const QColor& ground, const QFont& font)
{
    const QRectF box = boxAround(painter, mark, {std::ceil(QFontMetricsF(font).horizontalAdvance(mark.text)) + 10, 18});
    drawGround(painter, box, faded(color, mark.isActive ? 1 : 0), ground);
    painter.setPen(color);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, mark.text);
}

} // namespace scriber
