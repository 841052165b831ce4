#include "qml/IconProvider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace scriber {

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(id.section(u'/', 0, 0)));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer drawing(file.readAll().replace("currentColor", '#' + id.section(u'/', 1).toLatin1()));
    QImage image(requestedSize.isEmpty() ? drawing.defaultSize() : requestedSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    *size = image.size();
    return image;
}

} // namespace scriber
