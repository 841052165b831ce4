#include "model/base/Zip.h"
#include "model/formats/Encoding.h"
#include "model/occt/Occt.h"
#include "model/worker/Exchange.h"
#include "tests/support/Exchanger.h"
#include "tests/support/MeshFiles.h"
#include "tests/ui/TestPanels.h"

#include <QRegularExpression>

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <IGESControl_Controller.hxx>
#include <IGESControl_Writer.hxx>

#include <sstream>

using namespace scriber;

namespace {

QByteArray brepText(const TopoDS_Shape& shape)
{
    std::ostringstream text;
    BRepTools::Write(shape, text);
    return QByteArray::fromStdString(text.str());
}

/// A 10 mm cube as six loose faces.
QByteArray cubeIges(const char* unit)
{
    IGESControl_Controller::Init();
    IGESControl_Writer writer(unit, 0);
    const TopTools_IndexedMapOfShape faces = subshapes(BRepPrimAPI_MakeBox(10, 10, 10).Shape(), TopAbs_FACE);
    for (int face = 1; face <= faces.Extent(); ++face)
        writer.AddShape(faces(face));
    writer.ComputeModel();
    std::ostringstream text;
    writer.Write(text);
    return QByteArray::fromStdString(text.str());
}

} // namespace

class ExactFormatTest : public QObject {
    Q_OBJECT

private slots:
    void packedStepOpens()
    {
        Exchanger x;
        const QByteArray step = nestedStep();
        const QByteArray gzip = gzipped(step).value();
        for (const QByteArray& packed :
             {gzip, QByteArray(gzipped(step.left(999)).value() + gzipped(step.mid(999)).value()),
              zipped({{"readme.txt", "Hello"}, {"cad/a.stp", step}}).value()}) {
            QCOMPARE(x.complaintAbout("a.stpZ", packed), "");
            QCOMPARE(x.tree(), "Top(Sub(Block), Sub(Block))");
        }
        CHECK_FAILS(x.read("a.stpZ", gzip.chopped(99)), "cut off");
        CHECK_FAILS(x.read("a.stpZ", QByteArray(gzip).replace(500, 3, "abc")), "corrupt");
        for (const char* name : {"b.stpZ", "b.step.gz"}) {
            QVERIFY(contentOf(x.write(name)).startsWith("\x1f\x8b"));
            QVERIFY(x.read(name));
            CHECK_NEAR(x.volume(), 12000, 1e-6);
        }
    }

    void externalFilesAreFoundBesideItOrNamed()
    {
        Exchanger x;
        writeNestedAsFiles(x.folder.path());
        const QByteArray top = contentOf(x.folder.filePath("top.step"));
        const QByteArray block = contentOf(x.folder.filePath("Block.stp"));
        QVERIFY(!top.contains("ADVANCED_FACE") && QFile::remove(x.folder.filePath("Block.stp")));
        CHECK_FAILS(x.read("top.step"), "not beside it: Block.stp");

        x.folder.write("BLOCK.STP", "\xef\xbb\xbf" + block.toLower());
        for (const QByteArray& content : {top, QByteArray(top).replace("'Block.stp'", R"('C:\\CAD\\Block.stp')"),
                                          zipped({{"a/top.step", top}, {"a/block.stp", block}}).value()}) {
            QCOMPARE(x.complaintAbout("top.step", content), "");
            QCOMPARE(x.tree(), "Top(Sub(Block), Sub(Block))");
            QCOMPARE(x.part(0).body, x.part(1).body);
            CHECK_NEAR(x.part(1).shownBox().min(), Vec3(-15, -30, 30), 1e-9);
        }
        x.folder.write("BLOCK.STP", top);
        CHECK_FAILS(x.read("top.step", top), "refers back to itself");
    }

    void anAssemblyThatHoldsItselfIsRefused()
    {
        QString text = QString::fromLatin1(nestedStep());
        const QRegularExpression usage("(NEXT_ASSEMBLY_USAGE_OCCURRENCE[(][^#]*(#[0-9]+),\\s*)#[0-9]+");
        CHECK_FAILS(Exchanger().read("loop.step", text.replace(usage, "\\1\\2").toLatin1()), "contains itself");
    }

    void aGivenEncodingOverridesTheGuess()
    {
        Exchanger x;
        const QByteArray step = cubeStep().replace("NAME'", "\xc0\xc1'");
        for (const auto& [encoding, name] : {std::pair("CP1251", "АБ"), {"gbk", "懒"}, {"Shift_JIS", "ﾀﾁ"}}) {
            QVERIFY(x.read("a.step", step, {.encoding = encoding}));
            QCOMPARE(x.tree(), name);
        }
        CHECK_FAILS(x.read("a.step", step, {.encoding = "Klingon"}), "no encoding called \"Klingon\"");
        QCOMPARE(toUtf8("\xce\xf1\xfc\x98", "CP1251"), "Ось\ufffd");
    }

    void aGuessedEncodingIsNamedInEveryFormat()
    {
        const Scratch folder;
        const auto guessesIn = [&](const QByteArray& content, const QString& given) {
            const EncodingGuesses guesses;
            importFile({folder.write("a", content), {.encoding = given}}, [](const Progress&) {}).value();
            return guesses.warnings().join(u' ');
        };
        const auto filesNaming = [](const QByteArray& name) {
            return QByteArrayList{cubeStep().replace("NAME'", name + '\''), textStlSolid(name),
                                  "o " + name + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"};
        };
        for (const QByteArray& content :
             filesNaming(QByteArray::fromHex("caf0fbf8eae020efeee4f8e8efede8eae020e2e5f0f5edffff"))) {
            const QString warning = guessesIn(content, {});
            QVERIFY(warning.contains("WINDOWS-1251") && warning.contains("--encoding"));
            QCOMPARE(guessesIn(content, "CP1251"), "");
        }
        for (const QByteArray& content : filesNaming("Крышка"))
            QCOMPARE(guessesIn(content, {}), "");
    }

    void aReportsRowSelectsWhatItIsAboutAlsoAfterAnInsert()
    {
        Exchanger x;
        Commands commands(x);
        TestExtras extras(x, commands);
        connect(&x, &Session::imported, &extras.findings, &Findings::showImport);
        x.box("Earlier", {1, 1, 1});
        QString text = QString::fromLatin1(twoProductStep());
        const qsizetype plane = text.lastIndexOf(QRegularExpression("#[0-9]+ = PLANE"), text.lastIndexOf("= PLANE"));
        text.remove(text.lastIndexOf(u'\n', plane), text.indexOf(u';', plane) + 1 - text.lastIndexOf(u'\n', plane));
        QVERIFY(await<OpenReport>(
            [&](const Done<OpenReport>& done) { x.insert(x.folder.write("a.step", text.toLatin1()), done); }));
        QCOMPARE(extras.list.rows()->records().at(0).at(0), "Import report");
        extras.list.click(1, 0);
        QCOMPARE(x.selected(), "Right");
    }

    void looseIgesFacesAreOnePartHoweverItWasSaved()
    {
        Exchanger x;
        const QByteArray inches = cubeIges("INCH");
        QByteArray miscounted = cubeIges("MM");
        QVERIFY(miscounted.contains("13HFilename.iges"));
        for (const auto& [text, unit] : {std::pair(inches, "inch"),
                                         {cubeIges("M"), "m"},
                                         {QByteArray(inches).replace("D0000021", "D0800021"), "inch"},
                                         {"\xef\xbb\xbf" + QByteArray(inches).replace("\n", "\r\n"), "inch"},
                                         {QByteArray(inches).replace('\n', ""), "inch"},
                                         {miscounted.replace("13HFilename", "19HFilename"), "mm"}}) {
            const OpenReport report = x.read("cube.dat", text).value();
            QCOMPARE(report.unit + report.warnings.join(u' '), unit);
            QCOMPARE(x.tree(), "cube");
            QCOMPARE(x.part(0).body->faces().size(), 6U);
            CHECK_NEAR(x.extent().sizes(), Vec3(10, 10, 10), 1e-6);
        }
        CHECK_FAILS(x.read("cube.igs", inches.chopped(500)), "cut off");
        CHECK_FAILS(x.read("cube.igs", QByteArray(inches).remove(inches.size() - 405, 81)),
                    "lines of its parameter section are missing");
        CHECK_FAILS(x.read("cube.igs", cubeIges("MM").replace("13HFilename", "File,name,,")), "unit cannot be trusted");
        CHECK_FAILS(x.read("cube.igs", "Buy bolts."), "not an IGES file");
    }

    void brepIsOnePartInTextOrBinary()
    {
        Exchanger x;
        const TopoDS_Shape box = BRepPrimAPI_MakeBox(1, 2, 3).Shape();
        for (const QByteArray& content :
             {brepText(box), brepText(box).replace("\n", "  \r\n").trimmed(), toBrep(box)}) {
            QVERIFY(x.read("block.x", content, {.unit = "cm"}));
            CHECK_NEAR(x.volume(), 6000, 1e-6);
            for (const double share : {0.1, 0.5, 0.9})
                CHECK_FAILS(x.read("block.brep", content.left(qsizetype(share * double(content.size())))),
                            "is cut off");
        }
        QVERIFY(x.read("line.brep", brepText(BRepBuilderAPI_MakeEdge(gp_Pnt(0, 0, 0), gp_Pnt(1, 2, 3)).Shape())));
        CHECK_NEAR(x.extent().max(), Vec3(1, 2, 3), 1e-9);
    }

    void facesThatAreOnlyTrianglesOpenAsAMesh()
    {
        BRepPrimAPI_MakeBox box(1, 2, 3);
        const BRepMesh_IncrementalMesh mesher(box.Shape(), 0.1);
        TopLoc_Location location;
        TopoDS_Face bare;
        BRep_Builder().MakeFace(bare, BRep_Tool::Triangulation(box.TopFace(), location));
        Exchanger x;
        QCOMPARE(x.complaintAbout("top.brep", brepText(bare)), "");
        QVERIFY(x.part(0).body->isMesh());
        CHECK_NEAR(x.measure(x.part(0).object).area, 2, 1e-12);
    }
};

SCRIBER_TEST(ExactFormatTest, QCoreApplication)
#include "ExactFormatTest.moc"
