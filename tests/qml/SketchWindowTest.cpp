#include "tests/qml/WindowUser.h"

#include <QApplication>
#include <QSGTextureProvider>
#include <QSignalSpy>

using namespace scriber;

namespace {

/// With an empty sketch open on the XY plane.
struct SketchingWindow : WindowUser {
    SketchingWindow()
    {
        preferences.animates = false;
        press(Qt::Key_J);
        clickOnNamed("Top (XY)");
        rest();
    }

    /// How far the most coloured pixel near a point is from the colour of empty view beside it.
    [[nodiscard]] int inkNear(const Vec3& point) const
    {
        const QImage image = grab();
        const DevicePixel at = pixelOf(point);
        int most = 0;
        for (int y = at.y - 3; y <= at.y + 3; ++y)
            for (int x = at.x - 3; x <= at.x + 3; ++x)
                most = std::max(most, differenceOf(image.pixelColor(x, y), image.pixelColor(8, y)));
        return most;
    }
};

} // namespace

class SketchWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDragRepaintsTheSketchAndDrawsNoSceneFrame()
    {
        SketchingWindow w;
        w.press(Qt::Key_R, Qt::AltModifier);
        w.clickAt({10, 10, 0});
        w.clickAt({40, 30, 0});
        w.press(Qt::Key_Escape);
        const Vec3 within(20, 20, 0);
        const Vec3 oldSide(40, 14, 0);
        const Vec3 newSide(25, 14, 0);
        QVERIFY(w.inkNear(oldSide) > 150);
        QVERIFY(w.inkNear(within) > 15 && w.inkNear(within) < 100);
        QVERIFY(w.colorAt(within).blue() > w.colorAt(within).red() + 20);

        w.main->settle(); // The frame that the new rectangle asks for is not the drag's.
        const QSignalSpy sceneFrames(w.items("sceneLayer").at(0)->textureProvider(),
                                     &QSGTextureProvider::textureChanged);
        QTest::mousePress(w.window(), Qt::LeftButton, {}, w.positionOf({40, 25, 0}));
        for (const double x : {35, 30, 25}) {
            QTest::mouseMove(w.window(), w.positionOf({x, 25, 0}));
            QVERIFY(w.inkNear({x, 14, 0}) > 150);
        }
        // The sketch's own body still lies there, and must not show.
        QVERIFY2(w.inkNear(oldSide) < 6, qPrintable(QString::number(w.inkNear(oldSide))));
        QCOMPARE(sceneFrames.size(), 0);
        QTest::mouseRelease(w.window(), Qt::LeftButton, {}, w.positionOf({25, 25, 0}));
        const Camera faceOn = w.view.camera();
        w.press(Qt::Key_J);
        w.view.setCamera(faceOn);
        QVERIFY(w.inkNear(newSide) > 100);
        QVERIFY(!sceneFrames.empty());
    }

    void sizesAreTypedOnTheirLabelsAndTheKeysComeBack()
    {
        SketchingWindow w;
        w.press(Qt::Key_R, Qt::AltModifier);
        w.clickAt(Vec3::Zero());
        QTest::mouseMove(w.window(), w.positionOf({20, 10, 0}));
        w.enter("45");
        QCOMPARE(w.focused(), "sizeField: 45");
        w.enter("\t12.5\n");
        QCOMPARE(w.main->shell().status()->mode(), "Fully constrained");
        w.enter("e8\n");
        w.rest();
        CHECK_NEAR(w.measure(w.document().parts().at(0)).volume, 45 * 12.5 * 8, 1e-6);
    }
};

SCRIBER_TEST(SketchWindowTest, QApplication)
#include "SketchWindowTest.moc"
