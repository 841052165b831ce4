#include "model/edits/SketchEdits.h"
#include "tests/support/DxfText.h"
#include "tests/support/Exchanger.h"
#include "ui/window/ExportDialog.h"
#include "ui/window/ImportDialog.h"
#include "ui/window/Shell.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace scriber;

namespace {

QComboBox* boxOf(const QDialog& dialog, const QString& label)
{
    for (QComboBox* box : dialog.findChildren<QComboBox*>())
        if (qobject_cast<QLabel*>(dialog.findChild<QFormLayout*>()->labelForField(box))->text().startsWith(label))
            return box;
    throw std::runtime_error("No box is labelled " + label.toStdString());
}

/// With the arrow keys.
void chooseIn(const QDialog& dialog, const QString& label, const QString& option)
{
    QComboBox* box = boxOf(dialog, label);
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < box->count() && !box->currentText().startsWith(option); ++step)
        QTest::keyClick(box, Qt::Key_Down);
    QVERIFY2(box->currentText().startsWith(option), qPrintable(option));
}

void clickIn(const QDialog& dialog, const QString& text)
{
    const auto buttons = dialog.findChildren<QPushButton*>();
    const auto found =
        std::ranges::find_if(buttons, [&](const QPushButton* each) { return each->text().remove(u'&') == text; });
    QVERIFY2(found != buttons.end(), qPrintable(text));
    QTest::mouseClick(*found, Qt::LeftButton);
}

using DialogAnswer = std::function<void(QDialog&)>;

/// The window's commands, with a user who answers their dialogs.
struct DialogBench : Exchanger {
    Commands commands{*this};
    Shell shell{*this, commands};

    DialogAnswer typingName(const QString& name) const
    {
        return [path = folder.filePath(name)](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
            field->setText(path);
            QTest::keyClick(field, Qt::Key_Return);
        };
    }

    /// Runs a command, gives each dialog the next answer, and waits for the work that follows.
    void run(const QString& id, QList<DialogAnswer> answers)
    {
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog && answers.empty()) {
                dialog->reject();
                QFAIL("One dialog too many.");
            }
            if (dialog)
                answers.takeFirst()(*dialog);
        });
        user.start(20);
        commands.find(id)->trigger();
        QTRY_VERIFY(answers.empty());
        QTest::qWait(100);
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.jobs().isBusy(), 30'000);
    }
};

} // namespace

class DialogsTest : public QObject {
    Q_OBJECT

private:
    Scratch home_;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", home_.path().toUtf8());
        qputenv("XDG_DATA_HOME", home_.path().toUtf8());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void theExportDialogOffersWhatSuitsTheFormatAndRemembers()
    {
        TestEditor editor;
        const ObjectId b = editor.row()[1];
        QCOMPARE(boxOf(ExportDialog(editor.selection()), "Export")->count(), 2);
        editor.doubleClick(onB);
        const ExportDialog dialog(editor.selection());
        chooseIn(dialog, "Format", "STEP");
        QVERIFY(boxOf(dialog, "Protocol")->isEnabled() && !boxOf(dialog, "Mesh")->isEnabled());
        chooseIn(dialog, "Protocol", "AP242");
        chooseIn(dialog, "Format", "glTF");
        QVERIFY(!boxOf(dialog, "Unit")->isEnabled());
        QCOMPARE(dialog.takeOptions().unit, "m");
        chooseIn(dialog, "Format", "3MF");
        QCOMPARE(dialog.takeOptions().unit, "mm");
        QVERIFY(!boxOf(dialog, "Protocol")->isEnabled());
        chooseIn(dialog, "Export", "The selected");
        chooseIn(dialog, "Mesh", "Fine");
        chooseIn(dialog, "Unit", "cm");
        const ExportOptions options = dialog.takeOptions();
        QCOMPARE(options.items.value(), std::vector{Item{b}});
        QVERIFY(options.meshesFinely && !options.onlyVisible);

        const ExportDialog next(editor.selection());
        const ExportOptions remembered = next.takeOptions();
        QCOMPARE(next.format().format, Format::ThreeMf);
        QCOMPARE(remembered.unit + remembered.schema, "cmAP242");
        QVERIFY(remembered.meshesFinely && !remembered.items);
    }

    void exportWritesTheChosenPartsInTheChosenUnit()
    {
        DialogBench b;
        b.box("Shown", {25.4, 50.8, 76.2});
        b.set(b.box("Hidden", {10, 10, 10}, {500, 0, 0}), {.visible = false});
        b.run("file.export", {[](QDialog& dialog) {
                                  chooseIn(dialog, "Export", "The visible");
                                  chooseIn(dialog, "Format", "STL");
                                  chooseIn(dialog, "Unit", "inch");
                                  clickIn(dialog, "Export…");
                              },
                              b.typingName("arm v1.2")});
        QVERIFY(b.shell.status()->hint().endsWith("arm v1.2.stl."));
        QVERIFY(b.read("arm v1.2.stl"));
        CHECK_NEAR(Vec3(b.extent().sizes()), Vec3(1, 2, 3), 1e-6);
    }

    void exportWritesTheChosenProtocolAndCancelWritesNothing()
    {
        DialogBench b;
        b.box("Box", {10, 10, 10});
        b.run("file.export", {[](QDialog& dialog) { clickIn(dialog, "Cancel"); }});
        QVERIFY(QDir(b.folder.path()).isEmpty());
        for (const auto& [protocol, schema] : {std::pair("AP242", "AP242_MANAGED"), {"AP214", "AUTOMOTIVE_DESIGN"}}) {
            b.run("file.export", {[chosen = protocol](QDialog& dialog) {
                                      chooseIn(dialog, "Format", "STEP");
                                      chooseIn(dialog, "Protocol", chosen);
                                      clickIn(dialog, "Export…");
                                  },
                                  b.typingName(protocol)});
            QVERIFY(contentOf(b.folder.filePath(protocol + QString(".step"))).contains(schema));
        }
    }

    void theImportDialogStartsWithMillimetresAndDetection()
    {
        const ImportDialog dialog("/parts/arm.stl");
        QCOMPARE(dialog.windowTitle(), "arm.stl");
        QCOMPARE(dialog.options().unit, "mm");
        QCOMPARE(dialog.options().encoding, "");
        chooseIn(dialog, "Encoding", "Japanese");
        QCOMPARE(dialog.options().encoding, "CP932");
    }

    void aFileIsOpenedOrInsertedInTheChosenUnitAndEncoding()
    {
        DialogBench b;
        b.folder.write("part.obj",
                       "o \xe1\xe2\xe3\nv 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        const auto answering = [](const char* unit, const char* language, const char* button) {
            return [=](QDialog& dialog) {
                chooseIn(dialog, "Unit", unit);
                chooseIn(dialog, "Encoding", language);
                clickIn(dialog, button);
            };
        };
        const auto nameOfPart = [&](int index) { return b.document().object(b.part(index).object).name; };
        b.run("file.openWithOptions", {b.typingName("part.obj"), answering("cm", "Greek", "Cancel")});
        QVERIFY(b.document().isEmpty());

        b.run("file.openWithOptions", {b.typingName("part.obj"), answering("cm", "Greek", "Open")});
        CHECK_NEAR(Vec3(b.extent().sizes()), Vec3(10, 20, 30), 1e-6);
        QCOMPARE(nameOfPart(0), "αβγ");
        QCOMPARE(b.shell.files()->recent()->records().at(0)[0], "part.obj");

        b.run("file.openWithOptions", {b.typingName("part.obj"), answering("inch", "Cyrillic", "Insert")});
        QCOMPARE(b.document().parts().size(), 2U);
        CHECK_NEAR(Vec3(b.extent().sizes()), Vec3(25.4, 50.8, 76.2), 1e-6);
        QCOMPARE(nameOfPart(1), "бвг");
    }

    void aDxfFileAsksForItsLayersAndLiesOnTheSelectedFace()
    {
        DialogBench b;
        DxfWords plate = dxfPlate();
        plate.layers = "0 LAYER 2 Holes 70 1";
        b.folder.write("plate.dxf", plate.text());
        const auto importing = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); };
        const auto newest = [&] { return guideOf(b.document(), allObjects(b.document()).back()); };
        b.run("file.open", {b.typingName("plate.dxf"), [](QDialog& dialog) { clickIn(dialog, "Cancel"); }});
        QVERIFY(b.document().isEmpty());
        b.run("file.open", {b.typingName("plate.dxf"), importing});
        QCOMPARE(b.workspace.origin().title, "plate.dxf");
        QCOMPARE(newest()->entities.size(), 4U);

        b.selection().apply(Combine::Replace, Item{b.box("Box", {10, 10, 10}), {Element::Face, "-y"}});
        b.run("insert.dxf", {b.typingName("plate.dxf"), [](QDialog& dialog) {
                                 QTreeWidgetItem* holes = dialog.findChild<QTreeWidget*>()->topLevelItem(1);
                                 clickIn(dialog, "None");
                                 clickIn(dialog, "Import");
                                 QVERIFY(dialog.isVisible());
                                 holes->setCheckState(0, Qt::Checked);
                                 chooseIn(dialog, "Unit", "inch");
                                 clickIn(dialog, "Import");
                             }});
        QCOMPARE(newest()->entities.size(), 1U);
        CHECK_NEAR(newest()->entities[0].radius, 127, 1e-9);
        CHECK_NEAR(newest()->normal(), Vec3(0, -1, 0), 1e-9);

        b.selection().apply(Combine::Replace, Item{b.create("sphere", {}), {Element::Face, "surface"}});
        b.run("insert.file", {b.typingName("plate.dxf"), importing});
        CHECK_NEAR(newest()->normal(), Vec3(0, 0, 1), 1e-9);
    }

    void changesAreLeftOnlyOnceSavedOrDiscarded()
    {
        DialogBench b;
        const auto clicking = [](const char* button) { return [=](QDialog& dialog) { clickIn(dialog, button); }; };
        b.box("Box", {10, 10, 10});
        b.run("file.new", {clicking("Cancel")});
        b.run("file.new", {clicking("Save"), clicking("Cancel")});
        QVERIFY(!b.document().isEmpty());
        b.run("file.new", {clicking("Save"), b.typingName("kept")});
        QVERIFY(b.document().isEmpty());
        QVERIFY(b.read("kept.scriber"));
        QCOMPARE(b.tree(), "Box");
    }
};

SCRIBER_TEST(DialogsTest, QApplication)
#include "DialogsTest.moc"
