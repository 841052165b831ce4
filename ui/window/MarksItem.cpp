#include "ui/window/MarksItem.h"

#include "ui/window/PlainMarks.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QQmlEngine>
#include <QQuickImageProvider>

namespace scriber {
namespace {

/// A dark casing goes around every stroke, so that the stroke shows on a part of its own colour.
QColor casingColor()
{
    return {0, 0, 0, 150};
}

void drawCasedLine(QPainter& painter, const QPolygonF& line, const QColor& color, double width)
{
    painter.setPen(QPen(casingColor(), width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void drawArrow(QPainter& painter, const QLineF& line, const QColor& color)
{
    drawCasedLine(painter, QPolygonF({line.p1(), line.p2()}), color, 3);
    const QPointF along(line.unitVector().dx(), line.unitVector().dy());
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p2() - 12 * along;
    painter.setPen(casingColor());
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({line.p2() + 6 * along, neck + 6.5 * across, neck - 6.5 * across}));
}

void drawDots(QPainter& painter, const QPolygonF& points, double radius)
{
    painter.setPen(casingColor());
    painter.setBrush(Qt::white);
    for (const QPointF point : points)
        painter.drawEllipse(point, radius, radius);
}

/// With its tip on the first point. It stands outside a line that is too short to hold two.
void drawArrowhead(QPainter& painter, const QLineF& line, bool isOutside, const QColor& color)
{
    const QPointF along = QPointF(line.unitVector().dx(), line.unitVector().dy()) * (isOutside ? -1 : 1);
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p1() + 11 * along;
    painter.setPen(casingColor());
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({line.p1(), neck + 4 * across, neck - 4 * across}));
}

void drawSpan(QPainter& painter, const QPolygonF& line, const QColor& color)
{
    const double length = QLineF(line.front(), line.back()).length();
    if (length < 1) {
        drawDots(painter, line.first(1), 3.5);
        return;
    }
    drawCasedLine(painter, line, color, 1.5);
    drawArrowhead(painter, {line.front(), line[1]}, length < 28, color);
    drawArrowhead(painter, {line.back(), line[line.size() - 2]}, length < 28, color);
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

QPolygonF polygonOf(const Mark& mark)
{
    QPolygonF points;
    points.reserve(qsizetype(mark.points.size()));
    for (const Vec2& point : mark.points)
        points.append({point.x(), point.y()});
    return points;
}

QFont labelFont()
{
    QFont font;
    font.setPixelSize(12);
    return font;
}

QRectF labelRect(const Mark& label)
{
    QRectF rect(0, 0, QFontMetricsF(labelFont()).horizontalAdvance(label.text) + 16, 22);
    rect.moveCenter(polygonOf(label).front());
    return rect;
}

/// Keeps a label within the view while what it points at is there, and moves it down past those in its way.
void findRoomFor(Mark& label, const QRectF& view, std::vector<QRectF>& taken)
{
    QRectF rect = labelRect(label);
    if (view.contains(polygonOf(label).back()))
        rect.moveTo(std::max(0.0, std::min(rect.x(), view.width() - rect.width())),
                    std::max(0.0, std::min(rect.y(), view.height() - rect.height())));
    for (const QRectF& other : taken)
        if (other.intersects(rect))
            rect.moveTop(other.bottom() + 2);
    taken.insert(std::ranges::upper_bound(taken, rect.top(), {}, &QRectF::top), rect);
    label.points.front() = {rect.center().x(), rect.center().y()};
}

} // namespace

void MarksItem::componentComplete()
{
    ViewportPainter::componentComplete();
    connect(source_, &MarkSource::changed, this, &MarksItem::follow);
    connect(&view(), &View::cameraChanged, this, &MarksItem::follow);
    connect(&view(), &View::sectionChanged, this, &MarksItem::follow);
    connect(shell(), &Shell::changed, this, &MarksItem::follow);
    connect(shell()->preferences(), &Preferences::changed, this, &MarksItem::follow);
    follow();
}

void MarksItem::follow()
{
    constexpr double margin = 16; // Enough for an arrow's head.
    Marks marks = source_->marks();
    std::erase_if(marks, [](const Mark& mark) { return mark.points.empty(); });
    QRectF painted;
    box_ = {};
    readout_.clear();
    const DeviceSize size = view().camera().size();
    const QRectF whole({}, QSizeF(size.width, size.height) / view().pixelRatio());
    std::vector<QRectF> labels;
    for (Mark& mark : marks) {
        for (Vec2& point : mark.points)
            point /= view().pixelRatio();
        if (mark.shape == Mark::Label)
            findRoomFor(mark, whole, labels);
        const bool isText = mark.shape == Mark::Label || mark.shape == Mark::Tag;
        const QRectF bounds = isText ? labelRect(mark) : polygonOf(mark).boundingRect();
        if (mark.shape == Mark::Box) {
            box_ = bounds;
            boxIsDashed_ = mark.isDashed;
        } else if (mark.shape == Mark::Readout) {
            readout_ = mark.text;
            readoutAt_ = bounds.topLeft().toPoint();
        } else {
            painted |= bounds.adjusted(-margin, -margin, margin, margin);
        }
    }
    // Labels lie over all lines.
    std::ranges::stable_partition(marks, [](const Mark& mark) { return mark.shape != Mark::Label; });
    const QRect area = (painted & whole).toAlignedRect();
    setVisible(!area.isEmpty());
    if (marks == marks_ && area == area_)
        return;
    marks_ = std::move(marks);
    area_ = area;
    emit marksChanged();
    if (area.isEmpty())
        return;
    setPosition(area.topLeft());
    setSize(area.size());
    update();
}

void MarksItem::paint(QPainter* painter)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(-position());
    for (const Mark& mark : marks_)
        if (mark.shape == Mark::Label)
            paintMark(*painter, {Mark::Leader, mark.points, mark.ink, mark.isActive});
    for (const Mark& mark : marks_)
        mark.shape < Mark::Area ? paintMark(*painter, mark) : paintPlainMark(*painter, mark);
}

const QImage& MarksItem::iconOf(const QString& name, const QColor& color, int side)
{
    const QString id = name + u'/' + color.name().mid(1);
    QImage& icon = icons_[id];
    if (icon.width() != side) {
        QSize size;
        auto* provider = static_cast<QQuickImageProvider*>(qmlEngine(this)->imageProvider(QStringLiteral("icons")));
        icon = provider->requestImage(id, &size, {side, side});
    }
    return icon;
}

void MarksItem::paintPlainMark(QPainter& painter, const Mark& mark)
{
    const auto color = inks_.at(mark.ink).value<QColor>();
    if (mark.shape == Mark::Sign)
        drawSign(painter, mark, color, labelColor_, iconOf(mark.text, color, qRound(signSide * view().pixelRatio())));
    else if (mark.shape == Mark::Tag)
        drawTag(painter, mark, color, labelColor_, labelFont());
    else
        drawPieces(painter, mark, color, labelColor_);
}

void MarksItem::paintMark(QPainter& painter, const Mark& mark)
{
    const QPolygonF points = polygonOf(mark);
    const QColor color = mark.isActive ? Qt::white : inks_.at(mark.ink).value<QColor>();
    switch (mark.shape) {
    case Mark::Line:
        drawCasedLine(painter, points, color, 2);
        break;
    case Mark::Hairline:
        painter.setPen(QPen(color, 1));
        painter.drawPolyline(points);
        break;
    case Mark::Arrow:
        drawArrow(painter, {points.front(), points.back()}, color);
        break;
    case Mark::Patch:
        drawCasedLine(painter, points, color, 2);
        painter.setBrush(withAlpha(color, 120));
        painter.drawPolygon(points);
        break;
    case Mark::Region:
        painter.setPen(QPen(textColor_, 1, mark.isDashed ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(withAlpha(textColor_, 20));
        painter.drawPolygon(points);
        break;
    case Mark::Dots:
        drawDots(painter, points, 3);
        break;
    case Mark::Cross:
        for (const QPointF arm : {QPointF(7, 0), QPointF(0, 7)})
            drawCasedLine(painter, QPolygonF({points.front() - arm, points.front() + arm}), color, 1.5);
        break;
    case Mark::Span:
        drawSpan(painter, points, color);
        break;
    case Mark::Leader:
        drawCasedLine(painter, points, color, 0.8);
        break;
    case Mark::Label:
        painter.setPen(mark.isActive ? casingColor() : color);
        painter.setBrush(labelColor_);
        painter.drawRoundedRect(labelRect(mark), 4, 4);
        painter.setPen(textColor_);
        painter.setFont(labelFont());
        painter.drawText(labelRect(mark), Qt::AlignCenter, mark.text);
        break;
    default:
        break;
    }
}

} // namespace scriber
