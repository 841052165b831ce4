#include "model/document/Placement.h"
#include "model/inspect/Exploding.h"
#include "model/jobs/Kernel.h"
#include "tests/support/Exchanger.h"
#include "tests/support/Modeller.h"
#include "tests/ui/TestPanels.h"
#include "ui/panels/MaterialRows.h"
#include "ui/support/Format.h"

#include <QSignalSpy>
#include <QThread>

#include <set>

using namespace scriber;

namespace {

/// The first fact with this label.
QString fact(Inspector& inspector, const QString& label)
{
    for (const RowPool::Record& record : inspector.facts()->records())
        if (record[1] == label)
            return record[2].toString();
    return {};
}

QString pathOf(Inspector& inspector)
{
    QStringList steps;
    for (const RowPool::Record& record : inspector.path()->records())
        steps.append(record[0].toString());
    return steps.join(" > ");
}

/// Cubes in a row along X, in a group called Rack.
Document rackOf(std::size_t count)
{
    const Definition cube = cubeDefinition(1);
    Document document;
    document.define(cube);
    const ObjectId rack = document.add({"Rack"});
    for (std::size_t each = 0; each < count; ++each)
        document.add({"Cube", Transform(Eigen::Translation3d(2.0 * double(each), 5, 0))}, cube.id, rack);
    return document;
}

int rowOf(PropertySheet& sheet, const QString& label)
{
    const auto& records = sheet.rows()->records();
    return int(std::ranges::find_if(records, [&](const RowPool::Record& record) { return record[1] == label; }) -
               records.begin());
}

QStringList valuesOf(PropertySheet& sheet, const QString& label)
{
    return sheet.rows()->records().at(rowOf(sheet, label))[3].toStringList();
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void aPartThatStaysSelectedIsMeasuredAfterReopening()
    {
        Exchanger x;
        Commands commands(x);
        const Inspector inspector = inspectorOf(x, commands);
        const ObjectId box = x.box("Box", {1, 2, 3});
        x.selection().apply(Combine::Replace, Item{box});
        QVERIFY(await(
            [&](const Done<>& done) { saveFile(x.workspace, x.folder.filePath("a.scriber"), x.view.saved(), done); }));
        QVERIFY(x.read("a.scriber"));
        QCOMPARE(x.selected(), "Box");
        CHECK_NEAR(x.measure(box).volume, 6, 1e-9);
    }

    void init() { QLocale::setDefault(QLocale::c()); }

    void showsAFaceWithoutWaitingForTheKernel()
    {
        TestEditor editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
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
        QCOMPARE(pathOf(inspector), "1 face, 1 part");
    }

    void aFaceIsCalledAfterItsFeatureOrAsItsFileCallsIt()
    {
        const auto labelOf = [](TestEditor& editor, const Item& face) {
            editor.selection().apply(Combine::Replace, face);
            Commands commands(editor);
            return inspectorOf(editor, commands).path()->records().back()[0].toString();
        };
        Modeller plate;
        QVERIFY(plate.apply("hole", {"+z"}, {{"diameter", 6}}));
        QCOMPARE(labelOf(plate, {plate.part, Element::face("+z")}), "Top of Box");
        QCOMPARE(labelOf(plate, {plate.part, Element::face("hole1.wall")}), "Wall of Hole 1");

        Exchanger mesh;
        QVERIFY(mesh.read("tetrahedron.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                             "g base.001\nf 1 3 2\ng roof~old\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"));
        QCOMPARE(labelOf(mesh, {mesh.part(0).object, Element::face("roof~old")}), "Face roof~old");
        QCOMPARE(labelOf(mesh, {mesh.part(0).object, Element::face("base.001")}), "Face base.001");
        Commands commands(mesh);
        Inspector inspector = inspectorOf(mesh, commands);
        QCOMPARE(fact(inspector, "Made by"), "Import");
    }

    void choosingObjectTurnsTheSelectedFacesIntoTheirBodies()
    {
        TestEditor editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
        const auto [a, b, c] = editor.row();
        editor.selection().apply(
            Combine::Replace,
            std::vector<Item>{{c, Element::face("+z")}, {b}, {c, Element::face("-z")}, {a, Element::face("+x")}});
        inspector.setMode(int(SelectionMode::Face));
        QCOMPARE(editor.selected(), "C/+z B C/-z A/+x");
        inspector.setMode(int(SelectionMode::Object));
        QCOMPARE(editor.selected(), "C B A");
    }

    void thePathOfSeveralItemsIsWhatTheyHaveInCommon()
    {
        TestEditor editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
        editor.workspace.reset(rackOf(2));
        const std::vector<ObjectId> cubes = editor.document().parts();
        const Item top{cubes[0], Element::face("+z")};
        const Item apart{editor.triangle("Apart")};
        for (const auto& [other, path] : {std::pair(Item{cubes[0], Element::face("-z")}, "Rack > Cube > 2 faces"),
                                          {apart, "1 face, 1 part"},
                                          {Item{cubes[1], Element::face("+z")}, "Rack > 2 faces"}}) {
            editor.selection().apply(Combine::Replace, std::vector{top, other});
            QCOMPARE(pathOf(inspector), path);
        }
        inspector.selectStep(1);
        QCOMPARE(editor.selected(), "Cube/+z Cube/+z");
        inspector.selectStep(0);
        QCOMPARE(editor.selected(), "Rack");
    }

    void whatWasAskedComesFirstAndAClipShowsOnlyWhenThereIsOne()
    {
        Modeller editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
        PropertySheet sheet = propertiesOf(editor, commands);
        const auto firstFact = [&] { return inspector.facts()->records().front()[1].toString(); };
        const FeatureId hole = editor.apply("hole", {"+z"}, {{"diameter", 6}}).value();
        editor.selection().apply(Combine::Replace, Item{editor.part, Element::face("+z")});
        QCOMPARE(firstFact(), "Type");
        editor.selection().apply(Combine::Add, Item{editor.part, Element::face("-z")});
        QTRY_COMPARE(firstFact(), "Normal distance");
        QVERIFY(!sheet.comesFirst());
        editor.chosen.choose({editor.part}, hole);
        QVERIFY(sheet.comesFirst());
        QCOMPARE(rowOf(sheet, "Diameter"), 0);

        QCOMPARE(fact(inspector, "Clip"), "");
        editor.box("Other", {5, 5, 5}, {50, 0, 0});
        editor.selection().clear();
        editor.player.show(addExplodedView(editor.workspace).value());
        QVERIFY(fact(inspector, "Clip").endsWith("(1 of 1)"));
    }

    void theHighlightSettingsFoldAway()
    {
        TestEditor editor;
        Commands commands(editor);
        PropertySheet sheet = propertiesOf(editor, commands);
        editor.row();
        const int fold = sheet.rows()->count() - 1;
        QCOMPARE(sheet.rows()->records()[fold][5].toStringList(), QStringList{"Default highlight"});
        sheet.enter(fold, 0, {});
        QCOMPARE(valuesOf(sheet, "Edges"), QStringList{"#ff991a"});
        sheet.enter(rowOf(sheet, "Edges"), 0, "#00ff00");
        editor.click(onA);
        QCOMPARE(valuesOf(sheet, "Edges"), QStringList{"#00ff00"});
        sheet.enter(rowOf(sheet, "Density") + 1, 0, {});
        QCOMPARE(sheet.rows()->count(), rowOf(sheet, "Density") + 2);
    }

    void aMaterialIsChosenFromAListAndKnownByItsDensity()
    {
        TestEditor editor;
        Commands commands(editor);
        PropertySheet sheet = propertiesOf(editor, commands);
        editor.workspace.reset(rackOf(2));
        const std::vector<ObjectId> cubes = editor.document().parts();
        const auto choose = [&](const QString& option) {
            const int row = rowOf(sheet, "Material");
            sheet.enter(row, int(sheet.rows()->records()[row][5].toStringList().indexOf(option)), {});
        };
        const auto shown = [&] { return valuesOf(sheet, "Material") + valuesOf(sheet, "Density"); };
        editor.selection().apply(Combine::Replace, Item{cubes[0]});
        QCOMPARE(shown(), (QStringList{"None", ""}));
        QCOMPARE(sheet.rows()->records()[rowOf(sheet, "Density")][7].toString(), "");
        choose("Aluminium\t2.7 g/cm³");
        QCOMPARE(editor.document().object(cubes[0]).density, 2.7);
        QCOMPARE(shown(), (QStringList{"Aluminium", "2.7"}));

        const QSignalSpy focus(&sheet, &PropertySheet::focusWanted);
        choose("Custom");
        QCOMPARE(focus.at(0).at(0).toInt(), rowOf(sheet, "Density"));
        sheet.enter(rowOf(sheet, "Density"), 0, "3");
        QCOMPARE(shown(), (QStringList{"Custom", "3"}));
        sheet.enter(rowOf(sheet, "Density"), 0, "8.96");
        QCOMPARE(shown(), (QStringList{"Copper", "8.96"}));

        editor.selection().apply(Combine::Add, Item{cubes[1]});
        QCOMPARE(shown(), (QStringList{"", ""}));
        choose("None");
        QVERIFY(!editor.document().object(cubes[0]).density);
        editor.set(editor.document().object(cubes[0]).parent, {.density = 7.85});
        QCOMPARE(shown(), (QStringList{"Steel, as the group", ""}));

        std::set<double> densities;
        for (const Material& material : commonMaterials())
            QVERIFY2(densities.insert(material.density).second, qPrintable(material.name));
    }

    void aLargeSelectionIsSurveyedAfterwards()
    {
        TestEditor editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
        PropertySheet sheet = propertiesOf(editor, commands);
        const Status status = statusOf(editor);
        const auto placeholder = [&] { return sheet.rows()->records()[rowOf(sheet, "Position")][7].toString(); };
        editor.workspace.reset(rackOf(2000));
        commands.find("select.all")->trigger();
        QCOMPARE(status.selected(), "2,000 items");
        QCOMPARE(valuesOf(sheet, "Position"), (QStringList{"", "", ""}));
        QCOMPARE(placeholder(), "…");
        QCOMPARE(fact(inspector, "Volume"), "Measuring…");

        QTRY_COMPARE(pathOf(inspector), "Rack > 2,000 parts");
        QCOMPARE(status.selected(), "2,000 parts");
        QCOMPARE(valuesOf(sheet, "Position"), (QStringList{"", "5", "0"}));
        QCOMPARE(placeholder(), "Mixed");
        QTRY_COMPARE(fact(inspector, "Volume"), "2,000 mm³");

        // An edit leaves the fields filled until their new values come.
        sheet.enter(rowOf(sheet, "Position"), 1, "7");
        QCOMPARE(valuesOf(sheet, "Name"), QStringList{"Cube"});
        QTRY_COMPARE(valuesOf(sheet, "Position"), (QStringList{"", "7", "0"}));

        inspector.selectStep(0);
        QCOMPARE(pathOf(inspector), "Rack");
        QCOMPARE(fact(inspector, "Parts"), "Measuring…");
        QTRY_COMPARE(fact(inspector, "Parts"), "2,000");
        QCOMPARE(fact(inspector, "Size"), "3,999 × 1 × 1 mm");
    }

    void aSurveyThatIsOvertakenIsDropped()
    {
        TestEditor editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
        editor.workspace.reset(rackOf(2000));
        const QSignalSpy arrivals(&editor.summary, &SelectionSummary::arrived);
        commands.find("select.all")->trigger();
        // The pause runs out, but the survey's result is still to be delivered.
        QThread::msleep(200);
        QCoreApplication::processEvents();
        const qsizetype before = arrivals.size();
        editor.selection().apply(Combine::Replace, Item{editor.document().parts().front()});
        QTest::qWait(300);
        QCOMPARE(arrivals.size(), before);
        QCOMPARE(pathOf(inspector), "Rack > Cube");
    }

    void anEntryIsMadeOrRefusedAtItsField()
    {
        TestEditor editor;
        Commands commands(editor);
        PropertySheet sheet = propertiesOf(editor, commands);
        const ObjectId id = editor.box("Box", {20, 20, 20});
        editor.click(onB);
        const auto revision = editor.workspace.revision();
        for (const auto& [label, text, error] : {std::tuple("Depth", "wide", "not a number"),
                                                 {"Depth", "-3", "Depth must be more than zero"},
                                                 {"Position", "nan", "not a number"},
                                                 {"Size", "0", "more than zero"},
                                                 {"Opacity", "101", "100%"},
                                                 {"Colour", "red", "#rrggbb"},
                                                 {"Name", " ", "empty"}}) {
            sheet.enter(rowOf(sheet, label), 0, text);
            QTRY_VERIFY2(sheet.rows()->records()[rowOf(sheet, label)][6].toString().contains(error), label);
        }
        QCOMPARE(editor.workspace.revision(), revision);

        sheet.enter(rowOf(sheet, "Depth"), 0, " 12,5 mm");
        QTRY_COMPARE(valuesOf(sheet, "Size"), (QStringList{"20", "12.5", "20"}));
        CHECK_NEAR(sizeOf(editor.document(), id), Vec3(20, 12.5, 20), 0);
        QCOMPARE(editor.selected(), "Box/-y");
    }

    void whatDiffersShowsAsMixedAndAnEntryAppliesToAll()
    {
        TestEditor editor;
        Commands commands(editor);
        PropertySheet sheet = propertiesOf(editor, commands);
        const auto [a, b, c] = editor.row();
        editor.selection().apply(Combine::Replace, wholeItems({a, c}));
        QCOMPARE(valuesOf(sheet, "Position"), (QStringList{"", "0", "0"}));
        sheet.enter(rowOf(sheet, "Position"), 2, "7");
        CHECK_NEAR(positionOf(editor.document(), a), Vec3(-40, 0, 7), 0);
        CHECK_NEAR(positionOf(editor.document(), c), Vec3(40, 0, 7), 0);
        editor.workspace.undo();
        QCOMPARE(valuesOf(sheet, "Position"), (QStringList{"", "0", "0"}));
    }

    void lengthsAreShownAndTypedInTheDisplayUnit()
    {
        TestEditor editor;
        Commands commands(editor);
        Inspector inspector = inspectorOf(editor, commands);
        PropertySheet sheet = propertiesOf(editor, commands);
        const ObjectId id = editor.box("Box", {50.8, 25.4, 12.7});
        editor.selection().apply(Combine::Replace, Item{id});
        editor.preferences.set(&Preferences::lengthUnit, Preferences::Unit::Inch);
        QCOMPARE(fact(inspector, "Size"), "2 × 1 × 0.5 in");
        QTRY_COMPARE(fact(inspector, "Volume"), "1 in³");
        QCOMPARE(valuesOf(sheet, "Width"), QStringList{"2"});

        sheet.enter(rowOf(sheet, "Position"), 0, "1/4");
        sheet.enter(rowOf(sheet, "Rotation"), 0, "90");
        CHECK_NEAR(positionOf(editor.document(), id), Vec3(6.35, 0, 0), 1e-9);
        QCOMPARE(valuesOf(sheet, "Rotation"), (QStringList{"90", "0", "0"}));
        sheet.enter(rowOf(sheet, "Width"), 0, "10 mm + 1");
        QTRY_COMPARE(valuesOf(sheet, "Width"), QStringList{"10 mm + 1 in"});
        editor.preferences.set(&Preferences::lengthUnit, Preferences::Unit::Millimetre);
        QCOMPARE(fact(inspector, "Size"), "35.4 × 25.4 × 12.7 mm");
    }

    void numbersReadWellInAnyLocale()
    {
        QCOMPARE(formatNumber(1200), "1,200");
        QCOMPARE(formatNumber(0.000012345), "0.0000123");
        QCOMPARE(formatNumber(-1e-14), "0");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(formatNumber(1200.5), "1.200,5");
        QCOMPARE(DisplayUnit().parse(formatForEditing(1200.5), {}).value(), 1200.5);
    }
};

SCRIBER_TEST(InspectorTest, QCoreApplication)
#include "InspectorTest.moc"
