#include "qml/IconProvider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace scriber {

namespace {

QImage drawn(QSvgRenderer& drawing, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    return image;
}

} // namespace

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(id.section(u'/', 0, 0)));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer drawing(file.readAll().replace("currentColor", '#' + id.section(u'/', 1).toLatin1()));
    *size = requestedSize.isEmpty() ? drawing.defaultSize() : requestedSize;
    return drawn(drawing, *size);
}

QIcon programIcon()
{
    QSvgRenderer drawing(QStringLiteral(":/desktop/org.scriber.Scriber.svg"));
    QIcon icon;
    for (const int side : {16, 32, 64, 128})
        icon.addPixmap(QPixmap::fromImage(drawn(drawing, {side, side})));
    return icon;
}

} // namespace scriber
