// Reading DXF files into figures. Areas are compared with closed forms.

#include "model/figure/Curve.h"
#include "model/figure/Drag.h"
#include "model/figure/Regions.h"
#include "model/figure/Solving.h"
#include "model/formats/dxf/DxfReader.h"
#include "tests/support/Check.h"
#include "tests/support/DxfText.h"

#include <QStringEncoder>

#include <numbers>
#include <random>

using namespace scriber;

namespace {

constexpr double dxfPi = std::numbers::pi;
const QByteArray dxfDisc = " 0 CIRCLE 10 0 20 0 40 1 ";

Result<DxfContents> readWords(const DxfWords& words, const DxfOptions& options = {})
{
    return readDxf(words.text(), options);
}

QByteArray dxfLine(const Vec2& from, const Vec2& to)
{
    return QStringLiteral(" 0 LINE 10 %1 20 %2 11 %3 21 %4 ")
        .arg(textOf(from.x()), textOf(from.y()), textOf(to.x()), textOf(to.y()))
        .toLatin1();
}

double areaEnclosedBy(const DxfContents& contents)
{
    double area = 0;
    for (const figure::Region& region : figure::outlinesOf(contents.figure.entities).regions)
        area += region.depth % 2 == 0 ? region.area : 0;
    return area;
}

/// A letter for each entity: point, line, circle, arc, ellipse, ellipse arc (f), spline, B-spline.
QByteArray kindLettersOf(const DxfContents& contents)
{
    QByteArray letters;
    for (const figure::Entity& entity : contents.figure.entities)
        letters += "plcaefsb"[int(entity.kind)];
    return letters;
}

Vec3 spotOn(const DxfContents& contents, int entity, double parameter)
{
    const Vec2 at = figure::Curve(contents.figure.entities.at(entity)).at(parameter);
    return {at.x(), at.y(), 0};
}

/// As "Cut 4, (Hidden 1)".
QString layerListOf(const DxfContents& contents)
{
    QStringList layers;
    for (const DxfLayer& layer : contents.layers)
        layers.append(QString(layer.isShown ? "%1 %2" : "(%1 %2)").arg(layer.name).arg(layer.count));
    return layers.join(u", ");
}

} // namespace

class DxfTest : public QObject {
    Q_OBJECT

private slots:
    void outlinesHaveTheirAreas_data()
    {
        QTest::addColumn<QByteArray>("entities");
        QTest::addColumn<QByteArray>("kinds");
        QTest::addColumn<double>("area");
        const auto row = [](const char* name, const QByteArray& entities, const QByteArray& kinds, double area) {
            QTest::newRow(name) << entities << kinds << area;
        };
        const QByteArray square = dxfPoints("0 0 6 0 6 6 0 6");
        const QByteArray lid = "0 LINE 10 0 20 0 11 6 21 0";
        row("an arc past zero", "0 ARC 10 0 20 0 40 2 50 270 51 0 0 LINE 10 2 20 0 11 0 21 -2", "al", dxfPi - 2);
        row("a whole arc", "0 ARC 10 0 20 0 40 2 50 90 51 450", "c", 4 * dxfPi);
        row("an ellipse", "0 ELLIPSE 10 1 20 1 11 3 21 4 40 0.4 41 0 42 6.283185", "e", 10 * dxfPi);
        row("a round ellipse", "0 ELLIPSE 10 1 20 1 11 3 21 4 40 1", "c", 25 * dxfPi);
        row("a quarter ellipse from below",
            "0 ELLIPSE 10 0 20 0 11 4 21 0 40 0.5 41 0 42 1.5707963267948966 230 -1 0 LINE 10 4 20 0 11 0 21 -2", "fl",
            2 * dxfPi - 4);
        row("bulges out and in", "0 LWPOLYLINE 70 1 10 0 20 0 10 20 20 0 42 1 10 20 20 4 42 -0.1 10 0 20 4 42 1",
            "laaa", 80 + 4 * dxfPi - 50.5 * 50.5 * (4 * std::atan(0.1) - std::sin(4 * std::atan(0.1))) / 2);
        row("a bulge past a half turn", "0 LWPOLYLINE 70 1 10 1 20 0 42 -2.414213562373095 10 0 20 1 10 0 20 0", "all",
            0.75 * dxfPi);
        row("a repeated first vertex", "0 LWPOLYLINE 70 1" + square + "10 0 20 0", "llll", 36);
        row("an old polyline",
            "0 POLYLINE 70 1 0 VERTEX 10 0 20 0 42 1 0 VERTEX 70 16 10 9 20 9 0 VERTEX 10 4 20 0 0 SEQEND", "al",
            2 * dxfPi);
        row("a parabola", "0 SPLINE 71 2" + dxfNumbers("2 2 2 5 5 5", 40) + dxfPoints("0 0 3 6 6 0") + lid, "bl", 12);
        row("no knots", "0 SPLINE 71 2" + dxfPoints("0 0 3 6 6 0") + lid, "bl", 12);
        row("an unclamped spline", "0 SPLINE 71 2" + dxfNumbers("0 1 2 3 4 5", 40) + dxfPoints("-3 -6 3 6 9 -6") + lid,
            "bl", 12);
        row("a polygon as a spline",
            "0 SPLINE 71 2" + dxfNumbers("0 0 0 1 1 2 2 3 3 3", 40) + dxfPoints("0 0 2 0 4 0 4 1 4 3 2 1.5 0 0"), "lll",
            6);
        const QByteArray weights = dxfNumbers("1 0.7071067811865476 1 0.7071067811865476 1", 41);
        const QByteArray halves = "0 SPLINE 71 2" + dxfNumbers("0 0 0 1 1 2 2 2", 40) + weights;
        row("a half circle by weights", halves + dxfPoints("0 0 0 3 3 3 6 3 6 0") + lid, "al", 4.5 * dxfPi);
        row("a half ellipse by weights", halves + dxfPoints("0 0 0 2 3 2 6 2 6 0") + lid, "bl", 3 * dxfPi);
        // The square of the midpoints, and two thirds of each corner.
        const QByteArray periodic = "0 SPLINE 70 3 71 2" + square;
        row("periodic and wrapped", periodic + dxfPoints("0 0 6 0") + dxfNumbers("0 1 2 3 4 5 6 7 8", 40), "b", 30);
        row("periodic with one period's knots", periodic + dxfNumbers("0 1 2 3 4", 40), "b", 30);
        row("periodic with an open one's knots", periodic + dxfNumbers("0 0 0 1 2 2 2", 40), "b", 30);
        // Each side is a Bezier curve whose inner poles are 1.5 out and 1.5 from its middle, and adds 4.725.
        row("closed through points", "0 SPLINE 70 1" + dxfPoints("0 0 6 0 6 6 0 6", 11), "b", 36 + 4 * 4.725);
        // A Bezier curve with the poles (0, 2) and (6, 2).
        row("through points with tangents", "0 SPLINE 12 0 22 5 13 0 23 -1" + dxfPoints("0 0 6 0", 11) + lid, "bl",
            7.2);
        // Each half of the natural cubic is y = h (3t - t^3) / 2, whose mean is 5h / 8.
        row("through points", "0 SPLINE" + dxfPoints("0 0 3 4 3 4 6 0", 11) + lid, "sl", 15);
    }

    void outlinesHaveTheirAreas()
    {
        QFETCH(const QByteArray, entities);
        QFETCH(const QByteArray, kinds);
        QFETCH(const double, area);
        const DxfContents plain = readWords({entities}).value();
        QCOMPARE(kindLettersOf(plain), kinds);
        QCOMPARE(plain.warnings, QStringList());
        CHECK_NEAR(areaEnclosedBy(plain), area, 1e-8);

        // Within blocks that mirror, stretch and so shear it, its area grows by their determinants.
        const DxfContents placed = readWords({"0 INSERT 2 outer 10 7 20 -3 41 -2 42 3 50 20",
                                              "0 BLOCK 2 INNER 10 4 20 5 " + entities +
                                                  " 0 ENDBLK 0 BLOCK 2 OUTER 0 INSERT 2 INNER 42 0.5 50 75 0 ENDBLK"})
                                       .value();
        QCOMPARE(placed.warnings, QStringList());
        CHECK_NEAR(areaEnclosedBy(placed), 3 * area, 1e-7);
        const figure::Solution solution = figure::solve(placed.figure);
        QVERIFY(!solution.fault && solution.needless.empty() && solution.figure.entities == placed.figure.entities);
    }

    void anExtrusionAlongMinusZMirrorsWhatHasItsOwnAxes()
    {
        const QByteArray down = " 210 0 220 0 230 -1 ";
        const DxfContents read =
            readWords({"0 ARC 10 5 20 1 40 2 50 0 51 90" + down + "0 LINE 10 1 20 2 11 3 21 2" + down +
                           "0 LWPOLYLINE 10 1 20 0 42 1 10 3 20 0" + down + "0 INSERT 2 B 10 9 20 0 50 90" + down,
                       "0 BLOCK 2 B 0 POINT 10 1 20 2 0 ENDBLK"})
                .value();
        CHECK_NEAR(spotOn(read, 0, 0), Vec3(-5, 3, 0), 1e-12);
        CHECK_NEAR(spotOn(read, 0, 1), Vec3(-7, 1, 0), 1e-12);
        CHECK_NEAR(spotOn(read, 1, 0), Vec3(1, 2, 0), 0);
        CHECK_NEAR(spotOn(read, 2, 0.5), Vec3(-2, -1, 0), 1e-12);
        CHECK_NEAR(spotOn(read, 3, 0), Vec3(-7, 1, 0), 1e-12);
    }

    void anArrayTurnsWithItsInsertAndIsNotScaled()
    {
        const DxfContents read = readWords({"0 INSERT 2 B 10 100 20 200 41 2 42 2 50 90 70 3 71 2 44 10 45 7",
                                            "0 BLOCK 2 B 10 1 20 1 0 CIRCLE 10 2 20 1 40 1 0 ENDBLK"})
                                     .value();
        QCOMPARE(kindLettersOf(read), "cccccc");
        CHECK_NEAR(spotOn(read, 0, 0), Vec3(102, 202, 0), 1e-12);
        CHECK_NEAR(spotOn(read, 5, 0), Vec3(95, 222, 0), 1e-12);
    }

    void layersAreListedAndChosen()
    {
        const DxfWords words{"0 INSERT 8 Cut 2 Outer 0 INSERT 8 Off 2 Outer 10 50 0 INSERT 8 Cold 2 Outer 10 90 "
                             "0 POINT 8 Defpoints 10 0 20 0 0 LINE 60 1 10 0 20 0 11 1 21 1",
                             "0 BLOCK 2 Inner" + dxfDisc +
                                 "0 POINT 8 marks 10 0 20 0 0 ENDBLK 0 BLOCK 2 Outer 0 INSERT 2 Inner 0 ENDBLK",
                             "0 LAYER 2 CUT 62 7 0 LAYER 2 Off 62 -7 0 LAYER 2 Cold 70 1 0 LAYER 2 Unused"};
        const DxfContents shown = readWords(words).value();
        QCOMPARE(layerListOf(shown), "(Cold 2), CUT 1, (Defpoints 1), marks 2, (Off 1)");
        QCOMPARE(kindLettersOf(shown), "cpp");
        QVERIFY(shown.warnings.value(0).endsWith(R"(left out: "Cold", "Defpoints", "Off".)"));
        const DxfContents chosen = readWords(words, {.layers = QStringList{"cold", "OFF"}}).value();
        QCOMPARE(kindLettersOf(chosen), "ccp");
        CHECK_NEAR(spotOn(chosen, 0, 0), Vec3(51, 0, 0), 0);
        QCOMPARE(chosen.warnings, QStringList());
        CHECK_FAILS(readWords(words, {.layers = QStringList{"Cat"}}), R"(called "Cat". Its layers are "Cold", "CUT")");
        CHECK_FAILS(readWords(words, {.layers = QStringList()}), "No layer is chosen");
        CHECK_FAILS(readWords({dxfDisc, {}, "0 LAYER 2 0 62 -1"}), "off or frozen");
    }

    void paperSpaceIsReadIfTheModelIsEmpty()
    {
        const QByteArray onPaper = "0 VIEWPORT 67 1 0 CIRCLE 67 1 10 0 20 0 40 3";
        CHECK_NEAR(areaEnclosedBy(readWords({onPaper}).value()), 9 * dxfPi, 1e-9);
        CHECK_NEAR(areaEnclosedBy(readWords({{}, "0 BLOCK 2 *Paper_Space0" + dxfDisc + "0 ENDBLK"}).value()), dxfPi,
                   1e-9);
        CHECK_NEAR(areaEnclosedBy(readWords({onPaper + " 0 POINT 8 Off 10 0 20 0", {}, "0 LAYER 2 Off 62 -1"}).value()),
                   9 * dxfPi, 1e-9);
        const DxfContents both = readWords({onPaper + dxfDisc}).value();
        QCOMPARE(layerListOf(both), "0 1, (0 (layout 1) 1)");
        CHECK_NEAR(areaEnclosedBy(both), dxfPi, 1e-9);
        CHECK_NEAR(areaEnclosedBy(readWords({onPaper + dxfDisc}, {.layers = QStringList{"0 (layout 1)"}}).value()),
                   9 * dxfPi, 1e-9);
    }

    void theUnitIsTheFilesOrTheUsers()
    {
        const DxfWords bare{.entities = dxfDisc, .header = "9 $MEASUREMENT 70 0"};
        const DxfWords inches{.entities = dxfDisc, .header = "9 $INSUNITS 70 1"};
        const auto outcome = [](const DxfWords& words, const QString& unit) {
            const DxfContents read = readWords(words, {unit}).value();
            return QString("%1 %2 %3").arg(read.figure.entities[0].radius).arg(read.unit, read.warnings.join(u' '));
        };
        QCOMPARE(outcome(bare, ""), "1 none It names no unit, so it was read as millimetres (mm).");
        QCOMPARE(outcome(bare, "cm"), "10 none ");
        QCOMPARE(outcome(inches, ""), "25.4 inch ");
        QCOMPARE(outcome(inches, "mm"), "1 inch It names the unit inch, but was read as mm.");
    }

    void whatIsLeftOutIsCounted()
    {
        const DxfContents read =
            readWords({"0 TEXT 0 INSERT 2 B 70 3 44 5 0 HATCH 0 DIMENSION 0 3DSOLID 0 POLYLINE 70 64 0 VERTEX 0 SEQEND "
                       "0 LINE 10 0 20 0 11 1 21 0 31 1 0 CIRCLE 10 0 20 0 40 1 210 1 230 0 0 XLINE 0 INSERT 2 Gone "
                       "0 POINT 10 0 20 0 30 7 0 SPLINE 71 2 40 0 40 1" +
                           dxfPoints("0 0 1 1 2 0"),
                       "0 BLOCK 2 B 0 MTEXT" + dxfDisc + "0 ENDBLK"})
                .value();
        QCOMPARE(kindLettersOf(read), "pccc");
        QCOMPARE(read.warnings,
                 QStringList(
                     {"Its curves lie at heights up to 7 mm apart, and were put in one plane.",
                      "Left out: text (4); hatches and fills (1); dimensions and leaders (1); 3D geometry, or curves "
                      "not parallel to XY (4); splines whose knots or weights do not fit their points (1); inserts of "
                      "blocks that are not in the file (1); other entities (1)."}));
        CHECK_FAILS(readWords({"0 3DSOLID"}), "no lines or curves. Left out: 3D");
    }

    void doublesAndEmptiesAreDropped()
    {
        const DxfContents read =
            readWords({"0 LWPOLYLINE 70 1" + dxfPoints("0 0 9 0 9 9") + "0 LWPOLYLINE 70 1" +
                       dxfPoints("9 9.0001 9 0.0001 0 0.0001") +
                       "0 ELLIPSE 10 6 20 2 11 1 21 0 40 0.5 0 ELLIPSE 10 6 20 2 11 -1 21 0 40 0.5 "
                       "0 LINE 10 4 20 4 11 4 21 4 0 CIRCLE 10 1 20 1 40 0 0 ARC 10 0 20 0 40 5 50 30 51 30"})
                .value();
        QCOMPARE(kindLettersOf(read), "llle");
        QCOMPARE(read.warnings,
                 QStringList({"Doubled entities were dropped (4).", "Entities of no size were dropped (3)."}));
        CHECK_NEAR(areaEnclosedBy(read), 40.5 - dxfPi / 2, 1e-9);
    }

    void fineDetailAndWideGapsStay()
    {
        const DxfContents fine =
            readWords({"0 LWPOLYLINE 70 1" + dxfPoints("0 0 90 0 90.001 0.0005 90.002 0.001 90.002 50 0 50") +
                       "0 LWPOLYLINE" + dxfPoints("10 10 20 10 20.001 10 20.002 10.001") +
                       dxfLine({10, 10.1}, {10, 20})})
                .value();
        QCOMPARE(fine.warnings, QStringList());
        QCOMPARE(fine.figure.entities.size(), 10U);
        QCOMPARE(fine.figure.constraints.size(), 8U);
    }

    void nearEndsAreJoinedAndStayJoinedInADrag()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> noise(-0.005, 0.005);
        for (int round = 0; round < 40; ++round) {
            // A disc of radius 50 as six arcs and chords, each a little out of place, and a spoke to one corner.
            QByteArrayList parts{dxfLine({0, 0}, {50 + noise(random), noise(random)})};
            double area = 0;
            for (int side = 0; side < 6; ++side) {
                const Vec2 off{noise(random), noise(random)};
                const auto corner = [&](int at) {
                    return Vec2(off + 50 * Vec2(std::cos(at * dxfPi / 3), std::sin(at * dxfPi / 3)));
                };
                const bool isArc = random() % 3 != 0;
                area += 2500 * (isArc ? dxfPi / 6 : std::numbers::sqrt3 / 4);
                parts.append(isArc ? QString(" 0 ARC 10 %1 20 %2 40 50 50 %3 51 %4")
                                         .arg(off.x())
                                         .arg(off.y())
                                         .arg(60 * side)
                                         .arg(60 * side + 60)
                                         .toLatin1()
                                   : dxfLine(corner(side + 1), corner(side)));
            }
            std::ranges::shuffle(parts, random);
            const DxfContents read = readWords({parts.join()}).value();
            QVERIFY(read.warnings.value(0).startsWith("Gaps between ends were closed (7)"));
            CHECK_NEAR(areaEnclosedBy(read), area, 3);
            const figure::Solution solution = figure::solve(read.figure);
            QVERIFY(!solution.fault && solution.needless.empty() && solution.figure.entities == read.figure.entities);

            const figure::Ref held = read.figure.constraints.front().operands.front();
            const Vec2 from = read.figure.position(held);
            const figure::Figure dragged = figure::Drag(read.figure, {held}, from).moveTo(from * 1.1);
            QVERIFY((dragged.position(held) - from).norm() > 4);
            QCOMPARE(figure::outlinesOf(dragged.entities).regions.size(), 1U);
        }
        QCOMPARE(kindLettersOf(readWords({"0 ARC 10 0 20 0 40 20 50 0 51 359.99"}).value()), "c");
    }

    void aFileReadsAlikeHoweverItIsSpelt()
    {
        const QByteArray text = dxfMedley().text();
        const DxfContents wanted = readDxf(text, {}).value();
        QCOMPARE(layerListOf(wanted), "0 11, Cut 8, (Hidden 1)");
        const auto with = [&](const char* from, const QByteArray& to) { return QByteArray(text).replace(from, to); };
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text));
        for (const QByteArray& variant : QByteArrayList{
                 with("\n", "\r\n"), with("\n", "\r"), with("\n", "\r\r\n"), with("\n", " \t\n  "), with(".", ","),
                 with("LINE", "line"), "\xef\xbb\xbf" + text, "\n\n" + text, text.chopped(1), text + "\x1a junk", utf16,
                 "999\n\n999\n0\n" + text, with("0\nARC\n", "0\nARC\n999\n" + QByteArray(5000, 'x') + "\n1\n\n"),
                 with("0\nEOF\n", ""), dxfMedley().binary(), dxfMedley().binary(true)}) {
            const Result<DxfContents> read = readDxf(variant, {});
            QVERIFY2(read, variant.left(40).toPercentEncoding().constData());
            QVERIFY(read->figure == wanted.figure);
            QCOMPARE(read->warnings, wanted.warnings);
        }
    }

    void layerNamesFollowTheCodePage()
    {
        for (const char* name : {"\xd0\xe5\xe7", "Рез", R"(\U+0420\U+0435\U+0437)"})
            QCOMPARE(
                layerListOf(
                    readWords({.entities = dxfDisc + "8 " + name, .header = "9 $DWGCODEPAGE 3 ansi_1251"}).value()),
                "Рез 1");
        QCOMPARE(layerListOf(readWords({dxfDisc + "8 \xe1\xe2"}, {.encoding = "CP1253"}).value()), "αβ 1");
    }

    void damageIsNamed()
    {
        CHECK_FAILS(readWords({"0 CIRCLE 10 0 20 1.2.3 40 1"}), R"(line 38: "1.2.3" is not a number)");
        CHECK_FAILS(readWords({"0 CIRCLE 10 0 20 0 40 nan"}), "is not a number");
        CHECK_FAILS(readWords({"0 CIRCLE 10 0 20 0"}), "line 34: this CIRCLE lacks its group 40");
        CHECK_FAILS(readWords({"0 LWPOLYLINE 10 0 20 0 10 1"}), "lacks its X or its Y");
        CHECK_FAILS(readWords({"CIRCLE 10 0"}), R"(line 33: "CIRCLE" stands where a group code should)");
        CHECK_FAILS(readWords({"0 CIRCLE 10 1e13 20 0 40 1"}), "beyond the limit");
        CHECK_FAILS(readDxf("AC1027", {}), "DWG");
        CHECK_FAILS(readDxf("<html>", {}), "web page");
        CHECK_FAILS(readDxf("hello", {}), "not a DXF file");
        for (const QByteArray& whole : {dxfMedley().text(), dxfMedley().binary()})
            for (qsizetype size = 22; size < whole.lastIndexOf("ENDSEC") + 6; ++size)
                CHECK_FAILS(readDxf(whole.left(size), {}), "cut short");
    }

    void cyclesAndBombsAreRefused()
    {
        const auto chain = [](int depth, const QByteArray& repeats, const QByteArray& last) {
            DxfWords words{"0 INSERT 8 Bomb 2 B0" + dxfDisc};
            for (int level = 0; level <= depth; ++level)
                words.blocks += " 0 BLOCK 2 B" + QByteArray::number(level) + ' ' +
                                (level < depth ? "0 INSERT 2 B" + QByteArray::number(level + 1) + repeats : last) +
                                " 0 ENDBLK";
            return words;
        };
        const QByteArray array = " 70 30000 71 30000";
        CHECK_FAILS(readWords(chain(2, "", "0 INSERT 2 B1")), R"("B1" contains itself, by way of "B2")");
        CHECK_FAILS(readWords(chain(5000, "", dxfDisc)), "nested deeper");
        CHECK_FAILS(readWords(chain(400, array, dxfDisc)), "blocks multiply");
        QCOMPARE(kindLettersOf(readWords(chain(400, array, dxfDisc), {.layers = QStringList("0")}).value()), "c");
        QCOMPARE(kindLettersOf(readWords(chain(400, array, "")).value()), "c");
        CHECK_FAILS(readWords(chain(1, array, dxfDisc)), "would have 900,000,001. Choose fewer layers.");
        // The limit is on what is left once the doubles are gone.
        const QByteArray dot = "0 POINT 10 0 20 0";
        CHECK_FAILS(readWords(chain(1, " 70 250 71 200 44 1 45 1", dot)), "would have 50,001");
        QCOMPARE(readWords(chain(1, " 70 250 71 300 44 1", dot)).value().figure.entities.size(), 251U);
    }
};

SCRIBER_TEST(DxfTest, QCoreApplication)
#include "DxfTest.moc"
