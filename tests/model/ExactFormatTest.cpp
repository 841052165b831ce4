#include "model/Summary.h"
#include "model/io/Zip.h"
#include "model/kernel/Occt.h"
#include "tests/support/Exchanger.h"
#include "tests/support/MeshFiles.h"
#include "ui/inspect/Shelf.h"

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

/// Each entity is its type and its parameters. All are green.
QByteArray igesOf(const QList<std::pair<int, QByteArray>>& entities)
{
    const auto line = [](const QByteArray& data, char section, qsizetype number) {
        return data.leftJustified(72) + section + QByteArray::number(number).rightJustified(7) + '\n';
    };
    QByteArray directory;
    QByteArray parameters;
    qsizetype number = 1;
    for (const auto& [type, values] : entities) {
        const auto field = [](qsizetype value) { return QByteArray::number(value).rightJustified(8); };
        directory += line(field(type) + field(number) + field(0).repeated(6) + "00000000", 'D', 2 * number - 1);
        directory += line(field(type) + field(0) + field(3) + field(1) + field(0), 'D', 2 * number);
        parameters += line((QByteArray::number(type) + ',' + values + ';').leftJustified(64) + field(2 * number - 1),
                           'P', number);
        ++number;
    }
    return line("", 'S', 1) + line(",,,,,,32,38,6,308,15,,1.,2,2HMM,1,1.,,0.001,100.,,,11,0;", 'G', 1) + directory +
           parameters + line("S      1G      1", 'T', 1);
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
    }

    void aReportsRowSelectsWhatItIsAboutAlsoAfterAnInsert()
    {
        Exchanger x;
        Shelf shelf(x);
        x.box("Earlier", {1, 1, 1});
        QString text = QString::fromLatin1(twoProductStep());
        const qsizetype plane = text.lastIndexOf(QRegularExpression("#[0-9]+ = PLANE"), text.lastIndexOf("= PLANE"));
        text.remove(text.lastIndexOf(u'\n', plane), text.indexOf(u';', plane) + 1 - text.lastIndexOf(u'\n', plane));
        QVERIFY(await<OpenReport>(
            [&](const Done<OpenReport>& done) { x.insert(x.folder.write("a.step", text.toLatin1()), done); }));
        QCOMPARE(shelf.rows()->records().at(0).at(0), "Import report");
        shelf.click(1, 0);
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

    void igesFiguresAreInstances()
    {
        Exchanger x;
        const auto figures = [](const QByteArray& held) {
            return igesOf({{110, "0.,0.,0.,4.,0.,0."},
                           {122, "1,0.,3.,0."},
                           {308, "0,5HSheet,1," + held},
                           {408, "5,0.,0.,0.,1."},
                           {408, "5,10.,0.,7.,1."}});
        };
        QCOMPARE(x.complaintAbout("a.igs", figures("3")), "");
        QCOMPARE(x.tree(), "Sheet, Sheet");
        QCOMPARE(x.part(0).body, x.part(1).body);
        CHECK_NEAR(x.part(1).shownBox().max(), Vec3(14, 3, 7), 1e-6);
        QCOMPARE(x.colorBelow(1, 1), "#00ff00");
        CHECK_FAILS(x.read("a.igs", figures("7")), "contains itself");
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

QTEST_GUILESS_MAIN(ExactFormatTest)
#include "ExactFormatTest.moc"
