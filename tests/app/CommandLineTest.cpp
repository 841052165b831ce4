#include "tests/support/Check.h"
#include "tests/support/DxfText.h"
#include "tests/support/Programs.h"
#include "tests/support/StepFiles.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace scriber;

class CommandLineTest : public QObject {
    Q_OBJECT

private:
    Scratch scratch_;

    Outcome runScript(const QByteArray& source, const QStringList& arguments = {})
    {
        return runScriber(QStringList{"run", scratch_.write("script.js", source)} + arguments);
    }

private slots:
    void findConvertAndClashes()
    {
        const QString in = scratch_.write("two.step", twoProductStep());
        const QString out = scratch_.filePath("one.step");
        QCOMPARE(runScriber({"find", in, "parts where name = 'l*'"}).out, "Top > Left\n");
        QCOMPARE(QJsonDocument::fromJson(runScriber({"find", in, "faces", "--json"}).out.toUtf8()).array().size(), 12);
        for (const auto& [query, cause] :
             {std::pair("holes", "No holes match"), {"parts", "No part of two.step is left"}, {"prts", "Column 1"}}) {
            const Outcome outcome = runScriber({"convert", in, out, "--without", query});
            QVERIFY2(outcome.code == 1 && outcome.err.contains(cause) && !QFile::exists(out), qPrintable(outcome.err));
        }
        QCOMPARE(runScriber({"convert", in, out, "--without", "parts where name = 'left'"}).code, 0);
        QCOMPARE(runScriber({"find", out, "parts"}).out, "Top > Right\n");
        QCOMPARE(runScriber({"clashes", out, "--json"}).out.simplified(), "[ ]");
    }

    void clearancesAndClashesCanIgnoreAGroup()
    {
        const QString file = scratch_.filePath("near.scriber");
        const Outcome made = runScript(R"(
            const cube = (name, x) => doc.create("box", {name, size: [10, 10, 10], position: [x, 0, 0]});
            doc.create("group", {name: "Unit", items: [cube("A", 0), cube("B", 9)]});
            cube("C", 19.4);
            doc.save(args[0]);)",
                                       {file});
        QVERIFY2(made.code == 0, qPrintable(made.err));
        QCOMPARE(runScriber({"clearances", file, "0.02 in"}).out.simplified(),
                 "0 mm Unit > A Unit > B 0.4 mm Unit > B C");
        const Outcome json = runScriber({"clearances", "--ignore-within", "Unit", file, "0.5", "--json"});
        const QJsonArray pairs = QJsonDocument::fromJson(json.out.toUtf8()).array();
        QCOMPARE(pairs.size(), 1);
        QVERIFY(std::abs(pairs[0]["distance"].toDouble() - 0.4) < 1e-9);
        QCOMPARE(runScriber({"clashes", file}).out.simplified(), "100 mm³ Unit > A Unit > B");
        QCOMPARE(runScriber({"clashes", file, "--ignore-within", "Unit"}).out, "");
        for (const auto& [arguments, cause] :
             {std::pair(QStringList{"1", "--ignore-within", "C"}, "no group or pattern"),
              {{"wide"}, "Cannot read the gap"},
              {{"0"}, "more than 0"}}) {
            const Outcome refused = runScriber(QStringList{"clearances", file} + arguments);
            QVERIFY2(refused.code == 1 && refused.err.contains(cause), qPrintable(refused.err));
        }
    }

    void aFailedFeatureIsNamedAndAHiddenToolIsLeftOut()
    {
        const QString part = scratch_.filePath("failed.scriber");
        const Outcome made = runScript(R"(
            doc.setParameter("w", 20);
            const box = doc.create("box", {size: ["w", 20, 10]});
            doc.apply("hole", {object: box, face: "+z"}, {diameter: 4, offset: [7, 0]});
            doc.apply("subtract", [box, doc.create("box", {size: [2, 2, 99], name: "Tool"})], {});
            doc.setParameter("w", 8);
            doc.save(args[0]);
            for (const type of [".csv", ".stl", ".step"]) {
                doc.exportTo(args[0] + type, type === ".csv" ? {} : {items: doc.parts()});
                print(doc.warnings.length, doc.warnings[0].includes("Hole 1"));
            }
            doc.open(args[0] + ".step");
            print(doc.parts().length);)",
                                       {part});
        QCOMPARE(made.out, "1 true\n1 true\n1 true\n1\n");
        const QJsonDocument info = QJsonDocument::fromJson(runScriber({"info", part, "--json"}).out.toUtf8());
        QVERIFY(info["warnings"][0].toString().contains("Hole 1"));
        QCOMPARE(info["parts"].toInt(), 1);
        QCOMPARE(info["names"].toArray(), QJsonArray{"Box"});
        CHECK_NEAR(info["volume_mm3"].toDouble(), 1560, 1e-6);
        CHECK_NEAR(info["bbox_mm"][5].toDouble(), 5, 1e-6);
        for (const char* name : {"copy.scriber", "copy.3mf"})
            QVERIFY(runScriber({"convert", part, scratch_.filePath(name)}).err.contains("Hole 1"));
    }

    void anExportReplacesNoNeighbour()
    {
        const QString mine = scratch_.write("red.mtl", "newmtl mine\n");
        const Outcome outcome = runScript(R"(
            doc.create("box", {color: "#ff0000"});
            doc.exportTo(args[0]);
            doc.exportTo(args[0]);
            doc.open(args[0]);
            print(doc.describe(doc.parts()[0]).color, readText(args[1]).trim());)",
                                          {scratch_.filePath("red.obj"), mine});
        QCOMPARE(outcome.out, "#ff0000 newmtl mine\n");
        QVERIFY(outcome.err.contains("red_2.mtl") && !QFile::exists(scratch_.filePath("red_3.mtl")));
    }

    void namesCannotCommandTheTerminal()
    {
        const QString part = scratch_.filePath("names.scriber");
        const QString name = "a\x1b[2J\u009b\n\a"
                             "b";
        const Outcome made = runScript(R"(
            doc.create("mesh", {name: args[1], vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], triangles: [[0, 1, 2]]});
            doc.create("box", {});
            doc.save(args[0]);
            print(args[1]);)",
                                       {part, name});
        QCOMPARE(made.out, "a [2J \n b\n");
        QCOMPARE(runScriber({"find", part, "parts where name = 'a*'"}).out, "a [2J   b\n");
        QVERIFY(runScriber({"convert", part, scratch_.filePath("names.step")}).err.contains("\"a [2J   b\" is a mesh"));
        const QString json = runScriber({"info", part, "--json"}).out;
        QVERIFY(!json.contains(QChar(0x9b)));
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8())["names"][0].toString(), name);
    }

    void aFailedWriteGivesTheSystemsReason()
    {
        const QString in = scratch_.write("cube.step", cubeStep());
        QDir(scratch_.path()).mkdir("folder.stl");
        for (const auto& [name, cause] :
             {std::pair("folder.stl", EISDIR), {"absent/a.stl", ENOENT}, {"cube.step/a.stl", ENOTDIR}}) {
            const Outcome outcome = runScriber({"convert", in, scratch_.filePath(name)});
            QVERIFY2(outcome.code == 1 && outcome.err.contains(qt_error_string(cause), Qt::CaseInsensitive),
                     qPrintable(outcome.err));
        }
        const Outcome full = runProgram("sh", {"-c", R"("$0" info "$1" >/dev/full)", buildFolder() + "/scriber", in});
        QVERIFY(full.code == 1 && full.err.contains(qt_error_string(ENOSPC)));
    }

    void aThumbnailersNameGetsAPng()
    {
        const QString target = scratch_.filePath(".thumbnail.AB12CD");
        QCOMPARE(runScriber({"render", scratch_.write("cube.step", cubeStep()), target, "--size", "32"}).code, 0);
        QCOMPARE(QImage(target, "png").width(), 32);
    }

    void everyFormatIsTheSameInAnyLocale()
    {
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", scratch_.filePath("de_DE.UTF-8")}), 0);
        const QString in = scratch_.write("würfel #1 100% куб.step", cubeStep());
        for (const char* locale : {"C", "de_DE.UTF-8"}) {
            const QMap<QString, QString> settings{{"LOCPATH", scratch_.path()}, {"LANG", locale}, {"LC_ALL", locale}};
            for (const char* extension : {"step", "igs", "brep", "stl", "obj", "gltf", "3mf", "scriber"}) {
                const QString out = scratch_.filePath(QStringLiteral("立方 %2.") + extension);
                QCOMPARE(
                    runScriber({"convert", in, out, "--unit", "inch", "--only", "parts where volume > 999.5"}, settings)
                        .code,
                    0);
                const Outcome read = runScriber({"info", out, "--json", "--unit", "inch"}, settings);
                CHECK_NEAR(QJsonDocument::fromJson(read.out.toUtf8())["volume_mm3"].toDouble(), 1000, 1e-3);
            }
            const QString script = scratch_.write(
                "radius.js", "print(doc.describeSketch(doc.importSketch(args[0])).entities.circle1.circle[1])");
            const QString disc = scratch_.write("ø.dxf", DxfWords{"0 CIRCLE 10 0 20 0 40 1.125"}.text());
            QCOMPARE(runScriber({"run", script, disc}, settings).out, "1.125\n");
        }
    }

    void aDxfFileOpensAsASketch()
    {
        const QString path = scratch_.write("medley.dxf", dxfMedley().text());
        const QString saved = scratch_.filePath("medley.scriber");
        QCOMPARE(runScriber({"convert", path, saved}).code, 0);
        for (const QString& file : {path, saved}) {
            const QString info = runScriber({"info", file}).out;
            QVERIFY2(info.contains("medley (19 entities)") && !info.contains("Size"), qPrintable(info));
        }
        QVERIFY(runScriber({"convert", path, scratch_.filePath("a.step")}).err.contains("only in a .scriber file"));
    }

    void runningOutOfMemoryIsAMessage()
    {
        if (qEnvironmentVariableIsSet("ASAN_OPTIONS"))
            QSKIP("The sanitizer cannot start under a limit on address space.");
        QFile huge(scratch_.filePath("huge.stl"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64(5) << 30));
        QProcess shell;
        shell.start("sh", {"-c", R"(ulimit -v 4000000; exec "$0" convert "$1" "$1.obj")",
                           QCoreApplication::applicationDirPath() + "/../scriber", huge.fileName()});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitCode(), 1);
        QVERIFY(shell.readAllStandardError().contains("huge.stl: there is not enough memory"));
        QVERIFY(!QFile::exists(huge.fileName() + ".obj") && huge.resize(qint64(9) << 30));
        QVERIFY(runScriber({"info", huge.fileName()}).err.contains("larger than the limit of 8 GB"));
    }

    void renderDrawsWithNoDisplay()
    {
        const QString in = scratch_.write("colours.step", coloredStep());
        const QString out = scratch_.filePath("top.png");
        QCOMPARE(runScriber({"render", in, out, "--view", "top", "--size", "330x200"}).code, 0);
        // Two 10 mm cubes over 30 mm, with a margin of a tenth, make 10 pixels to the millimetre.
        const QImage image(out);
        QCOMPARE(image.size(), QSize(330, 200));
        int covered = 0;
        for (int pixel = 0; pixel < 330 * 200; ++pixel)
            covered += image.pixelColor(pixel % 330, pixel / 330).alpha() > 127 ? 1 : 0;
        CHECK_NEAR(covered, 2 * 100 * 100, 500);
        QCOMPARE(image.pixelColor(165, 100).alpha(), 0);
        const QColor top = image.pixelColor(65, 100);
        QVERIFY(top.red() > 200 && top.green() < 20);
        QVERIFY(image.pixelColor(15, 100).red() < top.red() - 50); // An edge's dark line covers half of this pixel.

        QCOMPARE(runScriber({"render", in, out, "--size", "0"}).code, 2);
        QVERIFY(runScriber({"render", in, scratch_.filePath("a.doc")}).err.contains("ends in .png"));
        QVERIFY(runScriber({"render", in, in}).code == 1 && contentOf(in).startsWith("ISO"));
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(runScriber({"--version"}).out.startsWith("scriber "));
        QCOMPARE(runScriber({"--help"}).code, 0);
    }

    void wrongUsageExitsWithTwo()
    {
        for (const QStringList& arguments : {QStringList{"--frobnicate"}, {"info"}, {"info", "a", "b"}, {"run"}}) {
            const Outcome outcome = runScriber(arguments);
            QCOMPARE(outcome.code, 2);
            QCOMPARE(outcome.out, "");
            QVERIFY(!outcome.err.isEmpty());
        }
    }

    void infoPrintsOnlyItsResult()
    {
        const Outcome outcome =
            runScriber({"info", scratch_.write("сборка.STP", nestedStep()), "--json"}, {{"LC_ALL", "C"}});
        QCOMPARE(outcome.err, "");
        const QJsonObject json = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        QCOMPARE(json["names"], (QJsonArray{"Top", "Sub", "Block"}));
        for (const auto& [key, count] :
             {std::pair("parts", 2), {"unique_parts", 1}, {"solids", 2}, {"faces", 12}, {"triangles", 24}})
            QCOMPARE(json[key].toInt(), count);
        CHECK_NEAR(json["volume_mm3"].toDouble(), 12'000, 1e-6);
        CHECK_NEAR(json["area_mm2"].toDouble(), 4'400, 1e-6);
        CHECK_NEAR(json["bbox_mm"][3].toDouble(), 130, 1e-6);
    }

    void aFailureIsOneSentence_data()
    {
        using Settings = QMap<QString, QString>;
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<QString>("words");
        const QString display = qEnvironmentVariable("DISPLAY");
        QTest::newRow("missing file") << QStringList{"info", "absent.step"} << Settings()
                                      << "absent.step: there is no such file";
        QTest::newRow("missing script") << QStringList{"run", "absent.js"} << Settings() << "absent.js";
        QTest::newRow("no display") << QStringList() << Settings() << "There is no display";
        QTest::newRow("offscreen") << QStringList() << Settings{{"QT_QPA_PLATFORM", "offscreen"}}
                                   << "needs 3D graphics";
        QTest::newRow("no OpenGL") << QStringList()
                                   << Settings{{"DISPLAY", display},
                                               {"QT_XCB_GL_INTEGRATION", "none"},
                                               {"QT_LOGGING_RULES", "*=false"}}
                                   << "needs 3D graphics";
        QTest::newRow("2D backend") << QStringList() << Settings{{"DISPLAY", display}, {"QT_QUICK_BACKEND", "software"}}
                                    << "needs 3D graphics";
    }

    void aFailureIsOneSentence()
    {
        using Settings = QMap<QString, QString>;
        QFETCH(QStringList, arguments);
        QFETCH(Settings, settings);
        QFETCH(QString, words);
        const Outcome outcome = runScriber(arguments, settings);
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(words) && outcome.err.count(u'\n') == 1, qPrintable(outcome.err));
    }

    void aScriptGetsItsArgumentsAndSetsTheExitCode()
    {
        const Outcome outcome = runScript("print(args, 1.5, null); try { quit(7); } catch (e) {} print('after');",
                                          {"é", "--window", "info", "-3"});
        QCOMPARE(outcome.out, "[\"é\",\"--window\",\"info\",\"-3\"] 1.5 null\n");
        QCOMPARE(outcome.code, 7);
    }

    void anUncaughtErrorGivesFileAndLine()
    {
        for (const char* fault : {"doc.create('box', {size: [0, 1, 1]});", "throw 'text';", "let = = 3;"}) {
            const Outcome outcome = runScript(QByteArray("\n\n") + fault);
            QCOMPARE(outcome.code, 1);
            QVERIFY2(outcome.err.contains("script.js:3: "), qPrintable(outcome.err));
        }
    }

    void aScriptPicksThroughTheGestures()
    {
        const Outcome outcome =
            runScript("const id = doc.create('cylinder', {diameter: 10, height: 30, name: 'Pin', rotation: [0, 90, 0], "
                      "color: '#FF0000'});"
                      "view.setCamera({eye: [0, -200, 0], target: [0, 0, 0], up: [0, 0, 1], orthoHeight: 80});"
                      "mouse.click(640, 400);"
                      "const face = doc.describe(selection.primary);"
                      "print(selection.primary.face, face.type, face.diameter, face.axis, face.color, view.pick(0, 0));"
                      "keys.press('Ctrl+A');"
                      "keys.press('H');"
                      "print(doc.describe(id).visible, doc.describe(id).bbox, Array.isArray(doc.faces(id)), "
                      "doc.children()[0] === id);"
                      "keys.press('Delete');"
                      "print(doc.parts(), selection.items);");
        QCOMPARE(outcome.out, "wall cylinder 10 [1,0,0] #ff0000 null\nfalse [-15,-5,-5,15,5,5] true true\n[] []\n");
    }
};

SCRIBER_TEST(CommandLineTest, QCoreApplication)
#include "CommandLineTest.moc"
