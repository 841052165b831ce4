#include "qml/MainWindow.h"

#include "qml/IconProvider.h"
#include "ui/support/ImageFile.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlExtensionPlugin>
#include <QQuick3D>
#include <QQuickItem>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(ScriberPlugin)
Q_IMPORT_QML_PLUGIN(Scriber_UiPlugin)

using namespace std::chrono_literals;

namespace scriber {
namespace {

enum class Graphics : std::uint8_t { Hardware, Software };

Result<Graphics> findGraphics()
{
    const auto none = [](const QString& cause) {
        return failure(Text::tr("Scriber's window needs 3D graphics (OpenGL 3.3), but %1.").arg(cause));
    };
    if (const QString backend = qEnvironmentVariable("QT_QUICK_BACKEND", "rhi");
        !backend.isEmpty() && backend != u"rhi")
        return none(Text::tr("Qt Quick is set to its \"%1\" backend; unset QT_QUICK_BACKEND").arg(backend));
    if (QGuiApplication::platformName() == u"offscreen" || QGuiApplication::platformName() == u"minimal")
        return none(
            Text::tr("Qt's \"%1\" platform has none; unset QT_QPA_PLATFORM").arg(QGuiApplication::platformName()));

    QOpenGLContext context;
    context.setFormat(QQuick3D::idealSurfaceFormat());
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    if (context.create())
        surface.create();
    if (!context.isValid() || !context.makeCurrent(&surface) ||
        context.format().version() < qMakePair(3, context.isOpenGLES() ? 0 : 3))
        return none(Text::tr("this display does not offer them; install a graphics driver, or Mesa's software one"));
    if (context.isOpenGLES() && !context.hasExtension("GL_EXT_float_blend"))
        return none(Text::tr("this display has only OpenGL ES, and cannot blend into floating-point targets"));
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return renderer.contains("llvmpipe") || renderer.contains("softpipe") ? Graphics::Software : Graphics::Hardware;
}

/// Keeps the window live while the window system catches up.
void waitUntil(const std::function<bool()>& isDone, std::chrono::seconds patience = 3s)
{
    const QDeadlineTimer deadline(patience);
    QTimer waker;
    waker.start(10ms);
    while (!isDone() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void waitForFrame(QQuickWindow& window, std::chrono::seconds patience = 3s)
{
    bool isDrawn = false;
    QObject listener;
    // A frame that was already under way does not count.
    const auto hasBegun = std::make_shared<std::atomic<bool>>(false);
    QObject::connect(
        &window, &QQuickWindow::beforeSynchronizing, &listener, [hasBegun] { *hasBegun = true; }, Qt::DirectConnection);
    QObject::connect(
        &window, &QQuickWindow::frameSwapped, &listener,
        [hasBegun, &listener, &isDrawn] {
            if (*hasBegun)
                QMetaObject::invokeMethod(&listener, [&isDrawn] { isDrawn = true; }, Qt::QueuedConnection);
        },
        Qt::DirectConnection);
    window.update();
    waitUntil([&] { return isDrawn; }, patience);
}

} // namespace

Result<std::unique_ptr<MainWindow>> MainWindow::show(Editor& editor, Commands& commands)
{
    const Result<Graphics> graphics = findGraphics();
    if (!graphics)
        return failure(graphics.error());
    // The effects that read the layers count on OpenGL's order of rows.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());

    std::unique_ptr<MainWindow> main(new MainWindow(editor, commands));
    main->shell_.renderer()->setHasGraphicsCard(*graphics == Graphics::Hardware);
    main->engine_.addImportPath(QStringLiteral("qrc:/imports"));
    main->engine_.addImageProvider(QStringLiteral("icons"), new IconProvider);
    main->engine_.setInitialProperties({{QStringLiteral("shell"), QVariant::fromValue(&main->shell_)}});
    main->engine_.load(QUrl(QStringLiteral("qrc:/imports/Scriber/Main.qml")));
    main->window_ = qobject_cast<QQuickWindow*>(main->engine_.rootObjects().value(0));
    if (!main->window_)
        return failure(Text::tr("The window could not be built; a Qt Quick module named above is missing."));

    main->input_ = main->window_->findChild<QQuickItem*>(QStringLiteral("viewportInput"));
    main->shell_.dialogs().setWindow(main->window_);
    Files* files = main->shell_.files();
    QObject::connect(files, &Files::imageChosen, files, [files, self = main.get()](const QString& path) {
        files->reportingExport(path)(writeImage(self->grabPicture(), path));
    });
    QGuiApplication::setWindowIcon(programIcon());
    editor.view.setOnScreen(true);
    main->placeWindow();
    waitForFrame(*main->window_);
    return main;
}

/// Shows the window at the size that it last had, and records later changes of size in the preferences.
void MainWindow::placeWindow()
{
    Preferences& preferences = editor_.preferences;
    if (const QSize size(preferences.windowWidth, preferences.windowHeight); !size.isEmpty())
        window_->resize(size.boundedTo(window_->screen()->availableSize()).expandedTo(window_->minimumSize()));
    window_->setVisibility(preferences.isMaximised ? QWindow::Maximized : QWindow::Windowed);

    const auto remember = [this, &preferences] {
        preferences.isMaximised = window_->windowStates().testFlag(Qt::WindowMaximized);
        if (!window_->windowStates()) {
            preferences.windowWidth = window_->width();
            preferences.windowHeight = window_->height();
        }
        emit preferences.layoutChanged();
    };
    // After a pause, since a window that is being maximised learns its size before its state.
    auto* pause = new QTimer(window_);
    pause->setSingleShot(true);
    pause->setInterval(300ms);
    QObject::connect(pause, &QTimer::timeout, window_, remember);
    QObject::connect(window_, &QWindow::widthChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(window_, &QWindow::heightChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(window_, &QWindow::windowStateChanged, pause, qOverload<>(&QTimer::start));
}

void MainWindow::resizeViewport(DeviceSize size)
{
    QQuickItem& area = *input_->parentItem();
    const QSizeF wanted = QSizeF(size.width, size.height) / window_->effectiveDevicePixelRatio();
    // The panels give way in a narrow window, so one step may not be enough.
    for (int step = 0; step < 3; ++step) {
        const QSize change(qCeil(wanted.width() - area.width()), qCeil(wanted.height() - area.height()));
        const QSize next = (window_->size() + change).expandedTo(window_->minimumSize());
        if (next == window_->size())
            break;
        const QSizeF before = area.size();
        window_->resize(next);
        waitUntil([&] { return area.size() != before; });
        waitForFrame(*window_);
    }
    area.setProperty("trim", area.size() - wanted);
}

QPoint MainWindow::viewportOnScreen() const
{
    // A screen's own origin is in device pixels already.
    const QPointF screen = window_->screen()->geometry().topLeft();
    return (screen + (input_->mapToGlobal({0, 0}) - screen) * window_->effectiveDevicePixelRatio()).toPoint();
}

void MainWindow::drawFrame()
{
    shell_.renderer()->update();
    waitForFrame(*window_, 60s);
}

void MainWindow::settle()
{
    shell_.renderer()->update();
    waitUntil([this] { return !shell_.renderer()->isCoarsening() && !editor_.view.isMoving(); }, 60s);
    shell_.renderer()->finish();
    drawFrame();
}

QImage MainWindow::grabPicture()
{
    editor_.gestures.leave();
    input_->parentItem()->setProperty("isBare", true);
    const QImage picture = grabViewport();
    input_->parentItem()->setProperty("isBare", false);
    return picture;
}

QImage MainWindow::grabViewport()
{
    shell_.renderer()->finish();
    const QPoint corner = (input_->mapToScene({0, 0}) * window_->effectiveDevicePixelRatio()).toPoint();
    const DeviceSize size = editor_.view.camera().size();
    return window_->grabWindow().copy({corner, QSize(size.width, size.height)}).convertToFormat(QImage::Format_RGB32);
}

} // namespace scriber
