#include "model/query/Query.h"
#include "tests/support/Check.h"
#include "tests/support/Programs.h"
#include "tests/support/StepFiles.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace scriber;

/// Runs the examples of the manual and of examples/, in a folder where in.step is the sample.
class ManualTest : public QObject {
    Q_OBJECT

private:
    Scratch folder_;
    QDir source_{sourceFolder()};
    QStringList pages_{source_.filePath("README.md"), source_.filePath("CONTRIBUTING.md")};

    [[nodiscard]] QStringList blocksIn(const QString& language) const
    {
        QStringList blocks;
        for (const QString& page : pages_)
            for (const auto& match :
                 QRegularExpression("(?s)```" + language + "\n(.*?)```").globalMatch(QString(contentOf(page))))
                blocks.append(match.captured(1));
        return blocks;
    }

    static Outcome runLine(const QString& line)
    {
        return runProgram("sh", {"-c", line}, {{"PATH", buildFolder() + ':' + qEnvironmentVariable("PATH")}});
    }

    static QJsonDocument infoOf(const QString& file)
    {
        return QJsonDocument::fromJson(runScriber({"info", file, "--json"}).out.toUtf8());
    }

private slots:
    void initTestCase()
    {
        for (const QFileInfo& page : QDir(source_.filePath("docs")).entryInfoList({"*.md"}))
            pages_.append(page.filePath());
        QVERIFY(QDir::setCurrent(folder_.path()) && QFile::link(source_.filePath("examples"), "examples"));
        QCOMPARE(runScriber({"run", folder_.write("sample.js", "doc.openSample(); doc.exportTo('in.step');")}).code, 0);
        QVERIFY(QFile::copy("in.step", "支架.step"));
        QCOMPARE(runScriber({"convert", "in.step", "bracket.stl"}).code, 0);
        folder_.write("gasket.dxf",
                      QByteArray("0 SECTION 2 ENTITIES 0 CIRCLE 10 0 20 0 40 1 0 ENDSEC 0 EOF ").replace(' ', '\n'));
    }

    void commandsRun()
    {
        const QStringList lines = blocksIn("sh").join(QString()).split(u'\n').filter(QRegularExpression("^scriber "));
        QVERIFY(lines.size() >= 8);
        for (const QString& line : lines) {
            const Outcome outcome = runLine(line);
            QVERIFY2(outcome.code == 0, qPrintable(line + ": " + outcome.err));
        }
        for (const QString& script : QDir("examples").entryList({"*.js"}))
            QVERIFY2(!lines.filter(script).empty(), qPrintable(script));
    }

    /// Checks the files that `commandsRun` has written.
    void theExamplesDoWhatTheySay()
    {
        const double holes = 2 * std::numbers::pi * 3.3 * 3.3 * 6;
        const double fillet = (1 - std::numbers::pi / 4) * 4 * 4 * 80;
        CHECK_NEAR(infoOf("bracket.step")["volume_mm3"].toDouble(), 80 * 40 * 6 + 80 * 6 * 30 + fillet - holes, 1e-3);
        const QString fasteners = "parts where name = '*bolt*' or name = '*screw*' or name = '*washer*'";
        const auto count = runScriber({"find", "in.step", fasteners}).out.count(u'\n');
        QVERIFY(count > 10);
        QCOMPARE(infoOf("bare.step")["parts"].toInt(), infoOf("in.step")["parts"].toInt() - count);
        QCOMPARE(QDir().entryList({"part-*.stl"}).size(), infoOf("in.step")["unique_parts"].toInt());
    }

    void scriptsRun()
    {
        QVERIFY(blocksIn("js").size() >= 2);
        for (const QString& script : blocksIn("js")) {
            const Outcome outcome = runScriber({"run", folder_.write("block.js", script.toUtf8()), "in.step"});
            QVERIFY2(outcome.code == 0 && !outcome.out.isEmpty(), qPrintable(script + outcome.err));
        }
    }

    void queriesParse()
    {
        const QStringList queries = blocksIn("query").join(QString()).split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(queries.size() >= 4);
        for (const QString& query : queries)
            QVERIFY2(parseQuery(query, {}), qPrintable(query));
    }

    void linksLeadToFiles()
    {
        for (const QString& page : pages_)
            for (const auto& match :
                 QRegularExpression(R"(\w\]\(([^)#: ]+)[)#])").globalMatch(QString(contentOf(page))))
                QVERIFY2(QFileInfo(page).dir().exists(match.captured(1)), qPrintable(page + ": " + match.captured(1)));
    }
};

SCRIBER_TEST(ManualTest, QCoreApplication)
#include "ManualTest.moc"
