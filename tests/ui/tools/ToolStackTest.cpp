#include "tests/ui/TestPanels.h"

#include <QSignalSpy>

using namespace scriber;

namespace {

/// A whole tool: its command arms it, and a drag then draws a line. It notes each call that it gets.
class Pencil : public PointerTool {
public:
    using PointerTool::PointerTool;

    QStringList calls;
    std::vector<Vec2> line;
    bool claimsAll = false;
    bool refusesFaces = false;
    Mode limit = Mode::Editing;

    CommandGroup commands() override
    {
        return {{{"inspect.pencil", "Pencil", "F12", "", CommandSpec::Edits, just([this] { setArmed(true); })}},
                "inspect.explode"};
    }

    bool hover(std::optional<DevicePixel> at) override { return at && (isArmed() || claimsAll); }
    void press(DevicePixel at) override { note("press", {at.centre(), at.centre()}); }
    void drag(DevicePixel to) override { note("drag", {line.front(), to.centre()}); }
    void release(Qt::KeyboardModifiers modifiers) override { note(modifiers ? "release with keys" : "release", line); }
    void cancel() override { note("cancel", {}); }
    bool key(int key) override { return isArmed() && key == Qt::Key_H; }
    [[nodiscard]] Mode mode() const override { return limit; }
    [[nodiscard]] bool mayPick(const Item& item) const override { return !refusesFaces || item.isWhole(); }
    [[nodiscard]] QString hint() const override { return isArmed() ? "Draw a line." : ""; }
    [[nodiscard]] Marks marks() const override { return {{Mark::Span, line}}; }

private:
    void note(const QString& call, std::vector<Vec2> points)
    {
        calls.append(call);
        line = std::move(points);
        emit changed();
    }
};

struct PencilBench : TestEditor {
    Pencil& pencil = addPencil();
    Commands commands{*this};
    Status status = statusOf(*this);
    std::array<ObjectId, 3> cubes = row();

    Pencil& addPencil()
    {
        tools.add(std::make_unique<Pencil>(ToolContext{workspace, view, reports, mode, form, gauge, preferences}));
        return dynamic_cast<Pencil&>(*tools.all().back());
    }
};

} // namespace

class ToolStackTest : public QObject {
    Q_OBJECT

private slots:
    void theSectionsOutlineIsDrawnAgainWhenThePresentationChanges()
    {
        Marks shown;
        TestEditor editor;
        const auto cubes = editor.row();
        editor.view.setSection(Section{Vec3::Zero(), Vec3::UnitY()});
        for (const ToolPtr& tool : editor.tools.all())
            connect(tool.get(), &PointerTool::changed, this, [&shown, &tool] {
                for (const Mark& mark : tool->marks())
                    if (mark.shape == Mark::Hairline)
                        shown = {mark};
            });
        const Marks before = editor.marks(Mark::Hairline);
        editor.workspace.present({.isolation = Presentation::Isolation{{{cubes[1]}}, editor.document().nextSerial()}});
        QVERIFY(shown != before && shown == editor.marks(Mark::Hairline));
    }

    void oneClassGivesACommandAGestureAHintAndMarks()
    {
        PencilBench b;
        b.click(onA);
        QVERIFY(b.pencil.calls.empty());
        const auto pencil = std::ranges::find(b.commands.all(), b.commands.find("inspect.pencil"));
        QCOMPARE((*std::next(pencil))->spec().id, "inspect.explode");

        QVERIFY(b.commands.press(Qt::Key_F12, 0));
        QCOMPARE(b.status.hint(), "Draw a line.");
        b.gestures.move(b.pixelOf(onB));
        QVERIFY(b.pencil.hasPointer() && !b.selection().hovered());
        b.drag({640, 400}, {700, 420}, Qt::ShiftModifier);
        QCOMPARE(b.pencil.calls.join(u','), "press,drag,release with keys");
        QCOMPARE(b.marks(Mark::Span).at(0).points, (std::vector{Vec2(640.5, 400.5), Vec2(700.5, 420.5)}));
        QCOMPARE(b.selected(), "A/-y");
    }

    void aToolSeesAKeyBeforeTheCommandsDo()
    {
        PencilBench b;
        b.click(onA);
        b.pencil.setArmed(true);
        QVERIFY(b.commands.press(Qt::Key_H, 0));
        QVERIFY(b.document().object(b.cubes[0]).visible);
        b.pencil.setArmed(false);
        b.commands.press(Qt::Key_H, 0);
        QVERIFY(!b.document().object(b.cubes[0]).visible);
    }

    void aDragEndsExactlyOnce()
    {
        const std::vector<std::function<void(PencilBench&)>> endings{
            [](PencilBench& b) { b.commands.press(Qt::Key_Escape, 0); }, [](PencilBench& b) { b.gestures.abandon(); }};
        for (const auto& end : endings) {
            PencilBench b;
            b.click(onA);
            b.pencil.claimsAll = true;
            b.gestures.press({640, 400}, Qt::LeftButton, {});
            b.gestures.move({700, 400});
            end(b);
            b.gestures.move({750, 400});
            b.gestures.release({750, 400}, Qt::LeftButton, {});
            QCOMPARE(b.pencil.calls.join(u','), "press,drag,cancel");
            QCOMPARE(b.selected(), "A/-y");
        }
    }

    void theCameraKeepsItsDrags()
    {
        PencilBench b;
        b.pencil.setArmed(true);
        const Camera before = b.view.camera();
        b.drag({640, 400}, {700, 400}, Qt::AltModifier);
        b.drag({640, 400}, {700, 400}, {}, Qt::MiddleButton);
        QVERIFY(b.pencil.calls.empty() && b.view.camera() != before);
    }

    void theHigherToolWinsUnlessTheLowerIsArmed()
    {
        PencilBench b;
        b.pencil.claimsAll = true;
        b.view.setSection(Section{Vec3::Zero(), Vec3::UnitX()});
        b.gestures.move({690, 400});
        QVERIFY(b.marks(Mark::Arrow).at(0).isActive && !b.pencil.hasPointer());

        b.pencil.setArmed(true);
        b.drag({690, 400}, {750, 400});
        QCOMPARE(b.pencil.calls.size(), 3);
        CHECK_NEAR(b.view.section()->point, Vec3(0, 0, 0), 0);
    }

    void whereTheGizmoAndTheSectionOverlapHoverShowsWhichAPressTakes()
    {
        PencilBench b;
        b.doubleClick(onB);
        b.view.setSection(Section{Vec3::Zero(), Vec3::UnitX()});
        b.commands.press(Qt::Key_M, 0);
        b.gestures.move({690, 400});
        Marks active = b.marks(Mark::Arrow);
        std::erase_if(active, [](const Mark& arrow) { return !arrow.isActive; });
        QCOMPARE(active.size(), 1U);
        QCOMPARE(active[0].ink, Mark::AxisX);
        b.drag({690, 400}, {750, 400});
        QCOMPARE(b.workspace.history().undoLabel(), "Move");
        CHECK_NEAR(b.view.section()->point, Vec3(0, 0, 0), 0);
    }

    void escapePutsTheSectionBack()
    {
        PencilBench b;
        b.view.setSection(Section{Vec3::Zero(), Vec3::UnitX()});
        b.gestures.press({690, 400}, Qt::LeftButton, {});
        b.gestures.move({750, 400});
        QVERIFY(b.view.section()->point.x() > 10);
        b.commands.press(Qt::Key_Escape, 0);
        b.gestures.release({800, 400}, Qt::LeftButton, {});
        CHECK_NEAR(b.view.section()->point, Vec3(0, 0, 0), 0);
    }

    void aToolSaysWhatMayBePicked()
    {
        PencilBench b;
        b.pencil.refusesFaces = true;
        b.click(onA);
        QVERIFY(b.selection().isEmpty() && !b.selection().hovered());
        b.doubleClick(onA);
        QCOMPARE(b.selected(), "A");
    }

    void theModeOfAnOpenToolLimitsCommandsAndClicks()
    {
        PencilBench b;
        const OtherPicker picker = otherPickerOf(b, b.commands);
        for (const auto& [limit, enabled] : {std::pair(Mode::Editing, "edit.delete select.other view.fit"),
                                             {Mode::Selecting, "select.other view.fit"},
                                             {Mode::Viewing, "view.fit"}}) {
            b.selection().apply(Combine::Replace, Item{b.cubes[0]});
            b.pencil.limit = limit;
            emit b.pencil.changed();
            QStringList ids{"edit.delete", "select.other", "view.fit"};
            ids.removeIf([&](const QString& id) { return !b.commands.find(id)->isEnabled(); });
            QCOMPARE(ids.join(u' '), enabled);
            b.click(onB);
            QCOMPARE(b.selected(), limit == Mode::Viewing ? "A" : "B/-y");
        }
    }

    void commandsAreRefreshedOnceForAChange()
    {
        PencilBench b;
        int asked = 0;
        b.commands.add({{{.id = "edit.counted", .isAvailable = [&asked] { return ++asked > 0; }}}});
        b.doubleClick(onA);
        QCoreApplication::processEvents();
        const QSignalSpy changes(b.commands.find("edit.delete"), &Command::changed);
        asked = 0;
        b.commands.press(Qt::Key_Delete, 0); // It changes the document, the selection and the gizmo.
        QCoreApplication::processEvents();
        QCOMPARE(asked, 1);
        QCOMPARE(changes.size(), 1);
    }
};

SCRIBER_TEST(ToolStackTest, QCoreApplication)
#include "ToolStackTest.moc"
