#include "model/document/Placement.h"
#include "tests/qml/WindowUser.h"
#include "tests/support/Exchanger.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

using namespace scriber;
using std::numbers::pi;

namespace {

/// Chooses a line of the File menu, and gives each dialog the next answer: a button, or else a file's path.
void chooseFromFileMenu(WindowUser& user, const QString& line, QStringList answers)
{
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        const QString answer = answers.empty() ? QString() : answers.takeFirst();
        const auto buttons = dialog->findChildren<QPushButton*>();
        const auto button =
            std::ranges::find_if(buttons, [&](const QPushButton* each) { return each->text().remove(u'&') == answer; });
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        if (button != buttons.end()) {
            QTest::mouseClick(*button, Qt::LeftButton);
        } else if (field && !answer.isEmpty()) {
            field->setText(answer);
            QTest::keyClick(field, Qt::Key_Return);
        } else {
            dialog->reject();
            QFAIL(qPrintable("The dialog has no " + answer));
        }
    });
    hand.start(20);
    user.choose("File", line);
    QTRY_VERIFY_WITH_TIMEOUT(answers.empty(), 60'000);
    user.rest();
    // With no window manager, nothing else gives the keyboard back.
    user.window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(user.window()));
    user.rest();
}

/// Empty until it has been measured.
QString shownFact(const WindowUser& user, const QString& label)
{
    QString value;
    user.forEachShown([&](QQuickItem& item) {
        if (item.property("label") == label)
            value = item.property("value").toString();
    });
    return value;
}

void doubleClickRow(const WindowUser& user, const QString& name)
{
    const QQuickItem* row = user.itemWith("name", name, "QQuickRectangle");
    QTest::mouseDClick(user.window(), Qt::LeftButton, {}, row->mapToScene(row->boundingRect().center()).toPoint());
}

/// Goes on from the choice of a sketch's plane.
void extrudeRectangle(WindowUser& user, const QString& sizes, const QString& height)
{
    user.rest();
    user.clickOnNamed("Top (XY)");
    user.rest();
    user.press(Qt::Key_B, Qt::AltModifier);
    user.clickAt(Vec3::Zero());
    user.enter(sizes + u'e' + height);
    user.rest();
}

/// The section that a fillet adds to a square corner, or takes from it.
double filletArea(double radius)
{
    return (1 - pi / 4) * radius * radius;
}

/// Of the manual's bracket, without its holes.
double plainBracket(double width)
{
    return width * (40 * 6 + 6 * 30);
}

} // namespace

/// The README's "Five minutes" and the manual's bracket, as they are written. Each function is one numbered step, and
/// goes on from the one before.
class TutorialTest : public QObject {
    Q_OBJECT

private:
    Scratch home_;
    std::unique_ptr<WindowUser> user_;
    double top_ = 0;     ///< Of the bracket's base.
    double cutAway_ = 0; ///< By the bracket's holes so far.

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", home_.path().toUtf8());
        qputenv("XDG_DATA_HOME", home_.path().toUtf8());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        user_ = std::make_unique<WindowUser>(TestWindow::Start::Page);
        user_->clickOn(user_->itemWith("text", "Open the Sample Assembly", "QQuickAbstractButton"));
        user_->rest();
        QCOMPARE(user_->document().parts().size(), 62U);
    }

    void init() { QTest::failOnWarning(QRegularExpression("qrc:|shader|QSSG")); }
    void cleanupTestCase() { user_.reset(); }

    void readme1Look()
    {
        WindowUser& user = *user_;
        const Camera first = user.view.camera();
        const auto turn = [&] {
            const auto bearing = [](const Camera& camera) {
                return std::atan2(camera.forward().y(), camera.forward().x());
            };
            return (bearing(user.view.camera()) - bearing(first)) * 180 / pi;
        };
        const Vec3 spot = user.pointOn("Gear 40T", "pocket2.floor");
        const QPoint at = user.positionOf(spot);
        user.dragMouse(at, at + QPoint(100, 0), Qt::MiddleButton, Qt::ControlModifier);
        CHECK_NEAR(turn(), -35, 1e-6);
        user.dragMouse(at, at + QPoint(40, 30), Qt::MiddleButton);
        QVERIFY((user.positionOf(spot) - at - QPoint(40, 30)).manhattanLength() <= 2);
        user.press(Qt::Key_Left);
        CHECK_NEAR(turn(), -20, 1e-6);

        const double depth = user.view.camera().depthOf(user.view.camera().pose().target);
        QWheelEvent wheel(at, user.window()->mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(user.window(), &wheel);
        QVERIFY(user.view.camera().depthOf(user.view.camera().pose().target) < 0.9 * depth);

        user.clickOnNamed("viewCube");
        user.rest();
        const Vec3 steps = user.view.camera().forward() / user.view.camera().forward().cwiseAbs().maxCoeff();
        CHECK_NEAR(steps, Vec3(steps.array().round()), 1e-9);
        user.enter("0");
        user.rest();
        CHECK_NEAR(user.view.camera().pose().eye, first.pose().eye, 1e-6);
    }

    void readme2Select()
    {
        WindowUser& user = *user_;
        const Vec3 plate = user.pointOn("Base plate", "+z");
        const Vec3 gear = user.pointOn("Gear 40T", "pocket2.floor");
        user.clickAt(plate);
        QCOMPARE(user.selected(), "Base plate/+z");
        user.clickAt(gear, Qt::ShiftModifier);
        QCOMPARE(user.selected(), "Base plate/+z Gear 40T/pocket2.floor");
        user.clickAt(plate, Qt::ControlModifier);
        QCOMPARE(user.selected(), "Gear 40T/pocket2.floor");
        QTest::mouseDClick(user.window(), Qt::LeftButton, {}, user.positionOf(plate));
        QCOMPARE(user.selected(), "Base plate");

        const auto inView = [&](double x, double y) { return user.main->viewport().mapToScene({x, y}).toPoint(); };
        user.dragMouse(inView(5, 5), inView(895, 795), Qt::LeftButton);
        QCOMPARE(user.selection().items().size(), 62U);
        // The plate reaches into either half of the view.
        const Item base{user.partCalled("Base plate").id};
        user.dragMouse(inView(5, 5), inView(450, 795), Qt::LeftButton);
        QVERIFY(!user.selection().isEmpty() && !user.selection().contains(base));
        user.dragMouse(inView(450, 5), inView(5, 795), Qt::LeftButton);
        QVERIFY(user.selection().contains(base));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.selected(), "");
    }

    void readme3Measure()
    {
        WindowUser& user = *user_;
        user.clickAt(user.pointOn("Base plate", "+z"));
        user.clickAt(user.pointOn("Bearing block", "pad1.top"), Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(shownFact(user, "Normal distance"), "91 mm", 60'000);
        const Marks marks = user.main->shell().inspector()->ruler().marks();
        QCOMPARE(std::ranges::count(marks, "Normal distance 91 mm", &Mark::text), 1);
        for (const auto& [unit, distance] : {std::pair("cm", "9.1 cm"), {"mm", "91 mm"}}) {
            user.clickOnNamed("unit");
            user.clickOn(user.itemWith("text", user.commands.find(QString("unit.") + unit)->text(), "QQuickMenuItem"));
            QCOMPARE(shownFact(user, "Normal distance"), distance);
        }
    }

    void readme4ChangeAHole()
    {
        WindowUser& user = *user_;
        const double solid = user.volumeOf("Gear 40T") + pi / 4 * 21 * 21 * 6;
        user.clickAt(user.pointOn("Gear 40T", "hole2.wall"));
        user.enter("p24\n");
        user.rest();
        CHECK_NEAR(user.volumeOf("Gear 40T"), solid - pi / 4 * 24 * 24 * 6, 1e-3);

        doubleClickRow(user, "Push/Pull 1");
        user.rest();
        QCOMPARE(user.focused(), "Diameter: 24");
        user.press(Qt::Key_Escape);
        user.rest();

        user.clickAt(user.pointOn("Gear 40T", "hole2.wall"));
        user.enter("x");
        // The next step follows at once, while this one is still being built.
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.rest();
        QCOMPARE(user.focused(), "find: ");
        CHECK_NEAR(user.volumeOf("Gear 40T"), solid, 1e-3);
    }

    void readme5StripTheFasteners()
    {
        WindowUser& user = *user_;
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.enter("bolt, screw, washer\n");
        user.press(Qt::Key_Delete);
        user.rest();
        QCOMPARE(user.document().parts().size(), 62U - 10 - 20 - 10);

        Exchanger reader;
        chooseFromFileMenu(user, "Export…", {"Export…", reader.folder.filePath("drive.step")});
        QVERIFY(reader.read("drive.step"));
        QCOMPARE(reader.document().parts().size(), 22U);

        user.choose("Inspect", "Parts List");
        QTRY_VERIFY_WITH_TIMEOUT(!user.workspace.measurer().jobs().isBusy(), 120'000);
        QQuickItem* line = nullptr;
        user.grab();
        user.forEachShown([&](QQuickItem& item) { line = item.property("name") == "Bearing cap" ? &item : line; },
                          user.items("extras").at(0));
        QVERIFY(line);
        user.clickOn(line);
        QCOMPARE(user.selected(), "Bearing cap Bearing cap Bearing cap Bearing cap");
    }

    void readme6Model()
    {
        WindowUser& user = *user_;
        chooseFromFileMenu(user, "New", {"Discard"});
        user.enter("j");
        extrudeRectangle(user, "40\t30\n", "20\n");
        // Its section runs round the top at the depth of its centroid, and so is shorter by that at each end.
        const double fillet = filletArea(2) * (140 - 8 * 2 * (10 - 3 * pi) / (12 - 3 * pi));
        for (const auto& [keys, growth] :
             {std::pair("t7\n", 16.0 * 10 * 7), {"d6\n", -pi * 9 * 20}, {"r2\n", -fillet}}) {
            user.clickAt({-8, 5, 20});
            user.enter(keys);
            user.rest();
            CHECK_NEAR(user.volumeOf("Part"), 24000 + growth, 1e-3);
            user.press(Qt::Key_Z, Qt::ControlModifier);
            user.rest();
            CHECK_NEAR(user.volumeOf("Part"), 24000, 1e-6);
        }
    }

    void bracket1Parameters()
    {
        WindowUser& user = *user_;
        chooseFromFileMenu(user, "New", {"Discard"});
        user.clickOnNamed("Add");
        user.enter("wall = 6\nwidth = 60\n");
        user.rest();
        QCOMPARE(user.document().parameters(), (Parameters{{"wall", "6"}, {"width", "60"}}));
    }

    void bracket2Sketch()
    {
        WindowUser& user = *user_;
        user.choose("Insert", "Sketch");
        extrudeRectangle(user, "=width\t40\n", "wall\n");
        CHECK_NEAR(sizeOf(user.document(), user.partCalled("Part").id), Vec3(60, 40, 6), 1e-9);
        top_ = positionOf(user.document(), user.partCalled("Part").id).z() + 3;
    }

    void bracket3Pad()
    {
        WindowUser& user = *user_;
        user.clickAt({10, 5, top_});
        user.choose("Modify", "Pad");
        user.enter("30\twidth\twall");
        user.rest();
        user.clickOnNamed("From the Centre");
        user.clickOnNamed("From the face's centre");
        user.enter("0\t20 - wall / 2\n");
        user.rest();
        CHECK_NEAR(user.volumeOf("Part"), plainBracket(60), 1e-6);
        CHECK_NEAR(sizeOf(user.document(), user.partCalled("Part").id), Vec3(60, 40, 36), 1e-6);
        QVERIFY(user.view.camera().project({-30, 20, top_ + 30})->y() > 0);
    }

    void bracket4Hole()
    {
        WindowUser& user = *user_;
        user.clickAt({-15, -7, top_});
        user.choose("Modify", "Hole");
        user.clickOnNamed("Counterbore");
        user.clickOnNamed("M4");
        user.press(Qt::Key_Return);
        user.rest();
        cutAway_ = pi / 4 * (8 * 8 * 4.4 + 4.5 * 4.5 * 1.6);
        CHECK_NEAR(user.volumeOf("Part"), plainBracket(60) - cutAway_, 1e-6);
        const Vec3 wall = user.pointOn("Part", "hole1.counterbore");
        CHECK_NEAR((wall.head<2>() - Vec2(-15, -7)).norm(), 4, 0.1);
    }

    void bracket5Repeat()
    {
        WindowUser& user = *user_;
        user.clickAt(user.pointOn("Part", "hole1.counterbore"));
        user.choose("Modify", "Repeat");
        user.enter("2\t30\n");
        user.rest();
        cutAway_ *= 2;
        CHECK_NEAR(user.volumeOf("Part"), plainBracket(60) - cutAway_, 1e-6);
    }

    void bracket6Cut()
    {
        WindowUser& user = *user_;
        user.clickAt({5, 14, top_ + 20});
        user.enter("j");
        user.rest();
        user.press(Qt::Key_C, Qt::AltModifier);
        user.clickAt({0, 14, top_ + 15});
        user.enter("16\ne");
        user.rest();
        user.clickOnNamed("Cut");
        user.clickOnNamed("Through");
        user.press(Qt::Key_Return);
        user.rest();
        cutAway_ += pi * 8 * 8 * 6;
        CHECK_NEAR(user.volumeOf("Part"), plainBracket(60) - cutAway_, 1e-6);
    }

    void bracket7Fillet()
    {
        WindowUser& user = *user_;
        user.clickAt({0, -10, top_});
        user.clickAt({-22, 14, top_ + 20}, Qt::ShiftModifier);
        user.choose("Modify", "Fillet");
        user.enter("3\n");
        user.rest();
        CHECK_NEAR(user.volumeOf("Part"), plainBracket(60) + 60 * filletArea(3) - cutAway_, 1e-4);
    }

    void bracket8ChangeTheWidth()
    {
        WindowUser& user = *user_;
        user.press(Qt::Key_Escape);
        user.clickOnNamed("width");
        user.enter("80\n");
        user.rest();
        CHECK_NEAR(user.volumeOf("Part"), plainBracket(80) + 80 * filletArea(3) - cutAway_, 1e-4);
        doubleClickRow(user, "Pad 1");
        QCOMPARE(user.focused(), "Height: 30");
    }

    void bracket9Export()
    {
        Exchanger reader;
        chooseFromFileMenu(*user_, "Export…", {"Export…", reader.folder.filePath("bracket.step")});
        QVERIFY(reader.read("bracket.step"));
        CHECK_NEAR(reader.volume(), plainBracket(80) + 80 * filletArea(3) - cutAway_, 1e-3);
    }
};

SCRIBER_TEST(TutorialTest, QApplication)
#include "TutorialTest.moc"
