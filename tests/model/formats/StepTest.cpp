#include "model/workspace/SceneFacts.h"
#include "tests/support/StepFiles.h"
#include "tests/support/TestEditor.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace scriber;

namespace {

QByteArray withoutMatches(const QByteArray& text, const char* pattern)
{
    return QString::fromLatin1(text).remove(QRegularExpression(pattern)).toLatin1();
}

} // namespace

class StepTest : public QObject {
    Q_OBJECT

private:
    Scratch scratch_;
    TestEditor editor_;

    Result<OpenReport> openPath(const QString& path)
    {
        return await<OpenReport>([&](const Done<OpenReport>& done) { editor_.open(path, done); });
    }
    Result<OpenReport> open(const QByteArray& text, const QString& name = "part #1 é.step")
    {
        return openPath(scratch_.write(name, text));
    }
    [[nodiscard]] const ScenePart& part(int index) const
    {
        return editor_.workspace.scene()
            .parts()[*editor_.workspace.scene().slotOf({editor_.document().parts().at(index)})];
    }
    [[nodiscard]] QString nameOf(int index) const { return editor_.document().object(part(index).object).name; }

private slots:
    void everyUnitReadsAsMillimetres()
    {
        for (const auto& [unit, declared] : {std::pair("MM", "mm"), {"M", "m"}, {"INCH", "inch"}}) {
            QCOMPARE(open(cubeStep(unit)).value().unit, declared);
            CHECK_NEAR(part(0).shownBox().sizes(), Vec3(10, 10, 10), 1e-6);
        }
    }

    void nestedPlacementsLandWhereHandCalculationPutsThem()
    {
        QCOMPARE(open(nestedStep()).value().warnings, QStringList());
        QCOMPARE(editor_.document().objectCount(), 5U);
        QCOMPARE(nameOf(0), "Block");
        QCOMPARE(part(0).body, part(1).body);
        // In its subassembly the block spans (5, -30, 0) to (15, 0, 20).
        CHECK_NEAR(part(0).shownBox().min(), Vec3(100, 5, 0), 1e-9);
        CHECK_NEAR(part(0).shownBox().max(), Vec3(130, 15, 20), 1e-9);
        CHECK_NEAR(part(1).shownBox().min(), Vec3(-15, -30, 30), 1e-9);
        CHECK_NEAR(part(1).shownBox().max(), Vec3(-5, 0, 50), 1e-9);
    }

    void partFaceAndInstanceColoursSurvive()
    {
        QVERIFY(open(coloredStep()));
        const auto colorAt = [&](const Ray& ray) {
            return colorOf(editor_.workspace.scene(), editor_.workspace.scene().pick(ray)->item).text();
        };
        QCOMPARE(colorAt({{5, -9, 5}, {0, 1, 0}}), "#808080");
        QCOMPARE(colorAt({{5, 5, 99}, {0, 0, -1}}), "#ff0000");
        QCOMPARE(colorAt({{25, -9, 5}, {0, 1, 0}}), "#0000ff");
    }

    void twoProductsThatShareAShapeKeepTheirNames()
    {
        // The second product's representation is pointed at the first one's.
        QString text = QString::fromLatin1(twoProductStep());
        auto links = QRegularExpression("SHAPE_DEFINITION_REPRESENTATION[(]#[0-9]+,(#[0-9]+)[)]").globalMatch(text);
        links.next();
        const QString first = links.next().captured(1);
        const QString second = links.next().captured(1);
        text.replace(QRegularExpression("(?<=[(,])" + second + "(?=[,)])"), first);
        QVERIFY(open(text.toLatin1()));
        QCOMPARE(nameOf(0) + nameOf(1), "LeftRight");
        QCOMPARE(part(0).body, part(1).body);
    }

    void aProductOfSeveralSolidsIsOnePart()
    {
        QVERIFY(open(twoSolidStep()));
        QCOMPARE(editor_.document().objectCount(), 1U);
        QCOMPARE(nameOf(0), "Pair");
        QCOMPARE(part(0).body->shape().solids, 2U);
        CHECK_NEAR(part(0).shownBox().sizes(), Vec3(30, 10, 10), 1e-9);
        CHECK_NEAR(editor_.measure(part(0).object).volume, 2000, 1e-6);
    }

    void aSurfaceSelectsAsASolidDoes()
    {
        QVERIFY(open(sheetStep()));
        editor_.click({5, 0, 5});
        QCOMPARE(editor_.selected(), "Sheet/1");
        CHECK_NEAR(editor_.measure(part(0).object).area, 100, 1e-9);
        CHECK_NEAR(editor_.measure(part(0).object).volume, 0, 0);
    }

    void aSolidWithNoProductIsNamedAfterItsFile()
    {
        const QByteArray bare = withoutMatches(cubeStep(), "#[0-9]+ = (PRODUCT|SHAPE_DEFINITION_REP)[^;]*;\n");
        QVERIFY(!bare.contains("PRODUCT"));
        QVERIFY(open(bare, "bare.step"));
        QCOMPARE(nameOf(0), "bare");
        QCOMPARE(part(0).body->shape().solids, 1U);
    }

    void namesReadRight_data()
    {
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<QString>("name");
        QTest::newRow("X escape") << QByteArray("Pi\\X\\E8ce") << "Pièce";
        QTest::newRow("X2 escape") << QByteArray("|X2|652F67B6|X0|").replace('|', '\\') << "支架";
        QTest::newRow("X4 escape") << QByteArray("|X4|0001F529|X0|").replace('|', '\\') << "🔩";
        QTest::newRow("surrogate pair") << QByteArray("|X2|D83DDD29|X0|").replace('|', '\\') << "🔩";
        QTest::newRow("shifted in another page") << QByteArray("|PE||S|0|S|1").replace('|', '\\') << "АБ";
        QTest::newRow("a path") << QByteArray("C:|Parts||X|nut").replace('|', '\\')
                                << QString("C:|Parts|X|nut").replace(u'|', u'\\');
        QTest::newRow("doubled quote") << QByteArray("Bob''s <b>nut</b>") << "Bob's <b>nut</b>";
        QTest::newRow("quotes beside punctuation")
            << QByteArray("''Pipe (6'') 8'', 2'' );#9=A(''/*''") << "'Pipe (6') 8', 2' );#9=A('/*'";
        QTest::newRow("wrapped quote") << QByteArray("6'\n'), long") << "6'), long";
        QTest::newRow("quote that is not doubled") << QByteArray("Bob's nut") << "Bob's nut";
        QTest::newRow("quote after a backslash") << QByteArray("a||'', b").replace('|', '\\') << "a\\', b";
        QTest::newRow("shifted quote") << QByteArray("|S|'4").replace('|', '\\') << "§4";
        QTest::newRow("wrapped") << QByteArray("Bear\r\ning") << "Bearing";
        QTest::newRow("wrapped escape") << QByteArray("|X2|652F\r\n67B6|X0|").replace('|', '\\') << "支架";
        QTest::newRow("UTF-8") << QByteArray("Крышка") << "Крышка";
        QTest::newRow("CP1251") << QByteArray::fromHex("caf0fbf8eae020efeee4f8e8efede8eae020e2e5f0f5edffff")
                                << "Крышка подшипника верхняя";
        QTest::newRow("GBK") << QByteArray::fromHex("b5e7bbfab0b2d7b0d6a7bcdcb5d7b0e5") << "电机安装支架底板";
        QTest::newRow("Shift-JIS") << QByteArray::fromHex("835c8350836283678379815b835882cc955c96ca")
                                   << "ソケットペースの表面";
        QTest::newRow("Latin-1") << QByteArray("Geh\xe4use gro\xdf") << "Gehäuse groß";
    }

    void namesReadRight()
    {
        QFETCH(QByteArray, stored);
        QVERIFY(open(cubeStep().replace("NAME'", stored + '\'')));
        QTEST(nameOf(0), "name");
    }

    void aNameInNoEncodingIsStillText()
    {
        QVERIFY(open(cubeStep().replace("NAME'", "a\xff\x81\xfe\x90z'")));
        QVERIFY(nameOf(0).isValidUtf16() && nameOf(0).startsWith(u'a') && nameOf(0).endsWith(u'z'));
    }

    void aFileReadsHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + cubeStep();
        QTest::newRow("CRLF") << cubeStep().replace("\n", "\r\n");
        QTest::newRow("CR") << cubeStep().replace('\n', '\r');
        QTest::newRow("one line") << cubeStep().replace('\n', ' ');
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromLatin1(cubeStep())));
        QTest::newRow("comment first") << "\n/* exported */\n" + cubeStep();
        QTest::newRow("lower case") << cubeStep().toLower().replace("'name'", "'NAME'");
        QTest::newRow("exponents") << cubeStep().replace("10.,", "1.e+01,").replace("10.)", "1E1)");
        QTest::newRow("apostrophe in a comment") << cubeStep().replace("DATA;", "DATA; /* it's */");
        QTest::newRow("blanks and comments everywhere")
            << cubeStep().replace(";\n", " \t/* ; */;\n").replace("',", "'\t/**/ ,").replace(" = ", "\n=\n");
        for (const int width : {1, 7, 72}) {
            const QByteArray line = cubeStep().replace('\n', "").replace("DATA;", "DATA;/* wrapped */");
            QByteArray wrapped;
            for (qsizetype at = 0; at < line.size(); at += width)
                wrapped += line.mid(at, width) + "\r\n";
            QTest::addRow("wrapped at %d", width) << wrapped;
        }
        QTest::newRow("two sections of data")
            << cubeStep().replace("DATA;", "DATA('a',('S'));").replace("#20 =", "ENDSEC;\nDATA('b',('S'));\n#20 =");
        QTest::newRow("padded") << cubeStep() + QByteArray(99, '\0');
    }

    void aFileReadsHoweverItWasSaved()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(open(text).value().warnings, QStringList());
        QCOMPARE(nameOf(0), "NAME");
        QCOMPARE(part(0).body->faces().size(), 6U);
        CHECK_NEAR(part(0).shownBox().sizes(), Vec3(10, 10, 10), 1e-9);
    }

    void badInputIsNamedAndTheDocumentStays_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray cube = cubeStep();
        QTest::newRow("empty") << QByteArray() << "the file is empty";
        QTest::newRow("cut off") << cube.left(cube.size() / 2) << "the file is cut off";
        QTest::newRow("two files") << cube + cube << "it is several STEP files";
        QTest::newRow("not STEP") << QByteArray("Buy bolts.\n") << "it is not a STEP file";
        QTest::newRow("no geometry") << cube.left(cube.indexOf("#1 =")) +
                                            "#1 = CARTESIAN_POINT('',(0.,0.,0.));\nENDSEC;\nEND-ISO-10303-21;\n"
                                     << "it holds no geometry";
    }

    void badInputIsNamedAndTheDocumentStays()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto revision = editor_.workspace.revision();
        CHECK_FAILS(open(text, "bad.step"), "bad.step: " + cause);
        QCOMPARE(editor_.workspace.revision(), revision);
    }

    void aMissingFileOrAFolderIsNamed()
    {
        CHECK_FAILS(openPath(scratch_.filePath("absent.step")), "absent.step: there is no such file");
        CHECK_FAILS(openPath(scratch_.path()), "folder");
    }

    void oneDamagedEntityCostsOnlyItsOwnSolid()
    {
        const QString text = QString::fromLatin1(twoSolidStep());
        for (const char* pattern :
             {"#[0-9]+ = PLANE[(][^;]*;", "#[0-9]+ = CLOSED_SHELL[(][^;]*;", "(?<=VERTEX_POINT[(]'',#)[0-9]+"}) {
            const QRegularExpressionMatch first = QRegularExpression(pattern).match(text);
            const QString stand = first.captured().startsWith(u'#') ? "" : "99999";
            const auto report =
                open(QString(text).replace(first.capturedStart(), first.capturedLength(), stand).toLatin1());
            QVERIFY2(report && !report->warnings.empty(), pattern);
            QVERIFY(part(0).body->shape().solids >= 1);
        }
    }

    void aDamagedUnitIsReported()
    {
        QVERIFY(open(cubeStep().replace(".METRE.", ".METRX.")).value().warnings.value(0).contains("Units are damaged"));
    }

    void damageInTheMiddleIsNeverSilent()
    {
        QByteArray text = nestedStep();
        text.remove(text.lastIndexOf('#', text.indexOf("= ADVANCED_FACE")), 300);
        const auto report = open(text);
        QVERIFY(!report || !report->warnings.empty());
    }
};

SCRIBER_TEST(StepTest, QCoreApplication)
#include "StepTest.moc"
