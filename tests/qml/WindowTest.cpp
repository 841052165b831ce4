#include "model/document/Placement.h"
#include "tests/qml/TestWindow.h"
#include "tests/support/StepFiles.h"

#include <QApplication>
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
        const QQuickItem* box = test.items("markedBox").at(0);
        const QRectF band = box->mapRectToScene(box->boundingRect());
        QVERIFY((band.bottomRight() - test.positionOf({-20, 0, -30})).manhattanLength() < 1.5);
        QTest::mouseRelease(test.window(), Qt::LeftButton, Qt::ShiftModifier, test.positionOf({-20, 0, -30}));
        QCOMPARE(test.selected(), "B A");
        QTest::keyClick(test.window(), Qt::Key_Escape);
        QCOMPARE(test.selected(), "");
    }

    void hoverWorksWhileAPartIsTranslucent()
    {
        TestWindow test;
        const auto [a, b, c] = test.row();
        test.set(c, {.opacity = 0.5});
        test.main->grabViewport();
        for (const auto& [point, part] : {std::pair(onA, a), {onB, b}}) {
            QTest::mouseMove(test.window(), test.positionOf(point));
            QTRY_VERIFY(test.selection().hovered() && test.selection().hovered()->object == part);
        }
    }

    void panelsNeitherMoveNorClearTheSelection()
    {
        TestWindow test;
        test.box("Box", {20, 20, 20});
        const QPoint origin = test.main->viewportOnScreen();
        QCOMPARE(test.items("selectionSection").size(), 1);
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
        test.doubleClick(onC);
        const QPoint at = test.positionOf({-40, -10, 8});
        QTest::mouseClick(test.window(), Qt::RightButton, {}, at);
        auto* menu = test.window()->findChild<QObject*>("contextMenu");
        QTRY_VERIFY(menu->property("opened").toBool());
        QVERIFY(std::abs(menu->property("background").value<QQuickItem*>()->mapToScene({0, 0}).x() - at.x()) < 2);
        QTest::mouseClick(test.window(), Qt::LeftButton, {}, test.positionOf({-90, 0, 50}));
        QTRY_VERIFY(!menu->property("visible").toBool());
        QCOMPARE(test.selected(), "C");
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
        test.grab();
        test.clickOn(test.items("Height").at(0));
        QCoreApplication::processEvents();
        test.type("35");
        QTest::keyClick(test.window(), Qt::Key_Return);
        QTRY_COMPARE(sizeOf(test.document(), id).z(), 35.0);
    }

    void aTapSelectsOneFingerOrbitsAndTwoPinch()
    {
        TestWindow test;
        test.row();
        QPointingDevice* screen = QTest::createTouchDevice();
        const auto touch = [&] { return QTest::touchEvent(test.window(), screen); };
        const QPoint at = test.positionOf(onB);
        touch().press(0, at);
        QTRY_VERIFY(test.selection().hovered());
        touch().move(0, at + QPoint(19, 0));
        touch().release(0, at + QPoint(19, 0));
        QTRY_COMPARE(test.selected(), "B/-y");
        QVERIFY(!test.selection().hovered());

        const auto distance = [&] { return (test.view.camera().pose().eye - onB).norm(); };
        touch().press(0, at - QPoint(20, 0)).press(1, at + QPoint(20, 0));
        touch().move(0, at - QPoint(40, 0)).move(1, at + QPoint(40, 0));
        touch().release(0, at - QPoint(40, 0)).release(1, at + QPoint(40, 0));
        CHECK_NEAR(distance(), 95, 2);
        touch().press(0, at);
        touch().move(0, at + QPoint(60, 0));
        touch().release(0, at + QPoint(60, 0));
        QVERIFY(test.view.camera().pose().eye.x() < -20);
        CHECK_NEAR(distance(), 95, 2);
        QCOMPARE(test.selected(), "B/-y");
    }

    void aRowIsDraggedIntoAGroup()
    {
        TestWindow test;
        const auto [a, b, c] = test.row();
        const ObjectId group = createGroup(test.workspace, {a}, {.position = Vec3(0, 0, 30)}).value();
        test.grab();
        const auto onRow = [&](int row) {
            return test.items("outlinerList").at(0)->mapToScene({90, 24 * row + 12.0}).toPoint();
        };
        QTest::mousePress(test.window(), Qt::LeftButton, {}, onRow(2));
        QTest::mouseMove(test.window(), onRow(1));
        QTest::mouseMove(test.window(), onRow(0));
        QTest::mouseRelease(test.window(), Qt::LeftButton, {}, onRow(0));
        QCOMPARE(test.document().children(group), (std::vector{a, c}));
        CHECK_NEAR(positionOf(test.document(), c), Vec3(40, 0, 0), 1e-12);
    }

    void aNameThatLooksLikeMarkupIsPlainTextInEveryLabel()
    {
        TestWindow test;
        const QString name = "<b>Nut</b> &amp; <img src='x'>";
        test.box(name, {20, 20, 20});
        test.click(onB);
        test.reports.report(Severity::Warning, name);
        emit test.imported({"mm", {name}, {}, {{}}});
        test.commands.press(Qt::Key_Q, 0);
        test.grab();
        int labels = 0;
        const auto check = [&](const auto& self, const QQuickItem* item) -> void {
            if (item->inherits("QQuickText") || item->inherits("QQuickTextEdit")) {
                QVERIFY2(item->property("textFormat").toInt() == Qt::PlainText,
                         qPrintable(item->property("text").toString()));
                labels += item->property("text").toString().contains(name) ? 1 : 0;
            }
            for (const QQuickItem* child : item->childItems())
                self(self, child);
        };
        check(check, test.window()->contentItem());
        QVERIFY(labels >= 6);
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
        QTRY_VERIFY(!test.workspace.isArriving());
        QCOMPARE(test.window()->title(), "a #1 100%.step – Scriber");
        drop(scratch.write("<b>notes.txt", "hello"));
        QTRY_VERIFY(test.main->shell().status()->banner().contains("<b>notes.txt: it is not a Scriber, STEP"));
        QCOMPARE(test.document().parts().size(), 2U);
    }
};

SCRIBER_TEST(WindowTest, QApplication)
#include "WindowTest.moc"
