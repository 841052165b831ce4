#include "model/Placement.h"
#include "tests/support/StepFiles.h"
#include "tests/window/TestWindow.h"

#include <QMimeData>

using namespace scriber;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseLandsOnDevicePixels()
    {
        TestWindow test;
        QCOMPARE(test.view.pixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        QCOMPARE(test.view.camera().size(), (DeviceSize{900, 600}));
        test.row();
        test.box("Tiny", {1.5, 1.5, 1.5}, {90, 0, -55});
        QTest::mouseClick(test.window(), Qt::LeftButton, {}, test.positionOf({90, -0.75, -55}));
        QCOMPARE(test.selected(), "Tiny/-y");
        QTest::mouseDClick(test.window(), Qt::LeftButton, {}, test.positionOf(onB));
        QCOMPARE(test.selected(), "B");

        QTest::mousePress(test.window(), Qt::LeftButton, Qt::ShiftModifier, test.positionOf({-70, 0, 30}));
        QTest::mouseMove(test.window(), test.positionOf({-20, 0, -30}));
        const QRectF band = test.main->viewport().mapRectToScene(test.main->viewport().property("marquee").toRectF());
        QVERIFY((band.bottomRight() - test.positionOf({-20, 0, -30})).manhattanLength() < 1.5);
        QTest::mouseRelease(test.window(), Qt::LeftButton, Qt::ShiftModifier, test.positionOf({-20, 0, -30}));
        QCOMPARE(test.selected(), "B A");
        QTest::keyClick(test.window(), Qt::Key_Escape);
        QCOMPARE(test.selected(), "");
    }

    void panelsNeitherMoveNorClearTheSelection()
    {
        TestWindow test;
        test.box("Box", {20, 20, 20});
        const QPoint origin = test.main->viewportOnScreen();
        QVERIFY(test.items("selectionSection").empty());
        QTest::mouseClick(test.window(), Qt::LeftButton, {}, test.positionOf(onB));
        QCOMPARE(test.items("selectionSection").size(), 1);
        for (const int x : {100, test.window()->width() - 100})
            QTest::mouseClick(test.window(), Qt::LeftButton, {}, {x, test.window()->height() - 34});
        QCOMPARE(test.selected(), "Box/-y");
        QCOMPARE(test.main->viewportOnScreen(), origin);
        QCOMPARE(test.view.camera().size(), (DeviceSize{900, 600}));
    }

    void theContextMenuOpensAtTheCursorAndKeysWorkAfterIt()
    {
        TestWindow test;
        test.row();
        test.click(onC);
        const QPoint at = test.positionOf({-40, -10, 8});
        QTest::mouseClick(test.window(), Qt::RightButton, {}, at);
        auto* menu = test.window()->findChild<QObject*>("contextMenu");
        QTRY_VERIFY(menu->property("opened").toBool());
        QVERIFY(std::abs(menu->property("background").value<QQuickItem*>()->mapToScene({0, 0}).x() - at.x()) < 2);
        QTest::mouseClick(test.window(), Qt::LeftButton, {}, test.positionOf({-90, 0, 50}));
        QTRY_VERIFY(!menu->property("visible").toBool());
        QCOMPARE(test.selected(), "C/-y");
        QTest::keyClick(test.window(), Qt::Key_Delete);
        QCOMPARE(test.document().objectCount(), 2U);
    }

    void typingInAFieldRunsNoCommand()
    {
        TestWindow test;
        test.row();
        test.click(onA);
        const Camera camera = test.view.camera();
        QTRY_COMPARE(test.items("outlinerList").at(0)->property("contentHeight").toInt(), 3 * 24);
        QTest::keyClick(test.window(), Qt::Key_F2);
        test.type("hub 0f");
        QTest::keyClick(test.window(), Qt::Key_Right);
        QTest::keyClick(test.window(), Qt::Key_Return);
        QCOMPARE(test.selected(), "hub 0f/-y");
        QCOMPARE(test.view.camera(), camera);

        QTest::keyClick(test.window(), Qt::Key_F2);
        test.type("other");
        QTest::keyClick(test.window(), Qt::Key_Escape);
        QCOMPARE(test.selected(), "hub 0f/-y");
        QTest::keyClick(test.window(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(test.selected(), "A/-y");
    }

    void aDimensionIsTypedInTheInspector()
    {
        TestWindow test;
        test.main->resizeViewport({900, 1500});
        const ObjectId id = test.box("Box", {20, 20, 20});
        test.doubleClick(onB);
        test.clickOn(test.items("dimension").at(2));
        QCoreApplication::processEvents();
        test.type("35");
        QTest::keyClick(test.window(), Qt::Key_Return);
        QTRY_COMPARE(sizeOf(test.document(), id).z(), 35.0);
    }

    void aDroppedFileOpensAndABadOneIsABanner()
    {
        TestWindow test;
        const Scratch scratch;
        const auto drop = [&](const QString& path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({400, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(test.window(), &enter);
            QDropEvent release({400, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(test.window(), &release);
        };
        drop(scratch.write("a #1 100%.step", nestedStep()));
        QTRY_COMPARE(test.document().parts().size(), 2U);
        QCOMPARE(test.window()->title(), "a #1 100%.step – Scriber");
        drop(scratch.write("<b>notes.txt", "hello"));
        QTRY_VERIFY(test.main->shell().status()->banner().contains("<b>notes.txt: it is not a STEP file"));
        QCOMPARE(test.document().parts().size(), 2U);
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
