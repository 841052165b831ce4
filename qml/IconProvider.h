#pragma once

#include <QIcon>
#include <QQuickImageProvider>

namespace scriber {

/// Draws "NAME/rrggbb": one of the SVG icons, in that colour, at the size asked for.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

QIcon programIcon();

} // namespace scriber
