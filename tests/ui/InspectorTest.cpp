#include "ui/Inspector.h"
#include "model/Placement.h"
#include "tests/support/TestEditor.h"
#include "ui/Format.h"

using namespace scriber;

namespace {

/// The first fact with this label.
QString fact(Inspector& inspector, const QString& label)
{
    for (const RecordList::Record& record : inspector.facts()->records())
        if (record[1] == label)
            return record[2].toString();
    return {};
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale::c()); }

    void showsAFaceWithoutWaitingForTheKernel()
    {
        TestEditor editor;
        Inspector inspector(editor);
        editor.box("Plate", {40, 20, 30});
        editor.create("cylinder", {{"diameter", 8}}, {.position = Vec3(50, 0, 0)});
        QCOMPARE(fact(inspector, "Faces"), "9");

        editor.click(onB);
        QCOMPARE(fact(inspector, "Area"), "Measuring…");
        QTRY_COMPARE(fact(inspector, "Area"), "1,200 mm²");
        QCOMPARE(fact(inspector, "Type"), "Plane");
        QCOMPARE(fact(inspector, "Normal"), "−Y");

        inspector.selectStep(0);
        QCOMPARE(editor.selected(), "Plate");
        QCOMPARE(fact(inspector, "Size"), "40 × 20 × 30 mm");
        QCOMPARE(fact(inspector, "Volume"), "24,000 mm³");

        editor.click({50, -4, 0});
        QTRY_COMPARE(fact(inspector, "Diameter"), "8 mm");
        editor.doubleClick(onB, Qt::ShiftModifier);
        QCOMPARE(fact(inspector, "Count"), "1 face, 1 part");
    }

    void theSelectionSectionIsForSolidsButStaysInReach()
    {
        TestEditor editor;
        Inspector inspector(editor);
        editor.box("Solid", {20, 20, 20}, {-40, 0, 0});
        editor.triangle("Mesh");
        QVERIFY(!inspector.offersModes());
        editor.click(onB);
        QVERIFY(!inspector.offersModes());
        editor.click(onA);
        QVERIFY(inspector.offersModes());
        inspector.setMode(int(SelectionMode::Object));
        editor.click(onNothing);
        QVERIFY(inspector.offersModes());
    }

    void aDimensionIsEditedOrRefusedAtItsField()
    {
        TestEditor editor;
        Inspector inspector(editor);
        const ObjectId id = editor.box("Box", {20, 20, 20});
        editor.click(onB);
        const auto revision = editor.workspace.revision();
        for (const auto& [text, error] : {std::pair("wide", "\"wide\" is not a number."),
                                          {"-3", "Depth must be more than zero."},
                                          {"nan", "\"nan\" is not a number."}}) {
            inspector.editDimension(1, text);
            QCOMPARE(inspector.dimensions()->records()[1], (QVariantList{"Depth", "20", error}));
        }
        QCOMPARE(editor.workspace.revision(), revision);

        inspector.editDimension(1, " 12,5 mm");
        QTRY_COMPARE(inspector.dimensions()->records()[1], (QVariantList{"Depth", "12.5", ""}));
        CHECK_NEAR(sizeOf(editor.document(), id), Vec3(20, 12.5, 20), 0);
        QCOMPARE(editor.selected(), "Box/-y");
    }

    void numbersReadWellInAnyLocale()
    {
        QCOMPARE(formatNumber(1200), "1,200");
        QCOMPARE(formatNumber(0.000012345), "0.0000123");
        QCOMPARE(formatNumber(-1e-14), "0");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(formatNumber(1200.5), "1.200,5");
        QCOMPARE(parseNumber(formatForEditing(1200.5), "mm").value(), 1200.5);
    }
};

QTEST_GUILESS_MAIN(InspectorTest)
#include "InspectorTest.moc"
