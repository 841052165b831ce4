#include "tests/support/Check.h"
#include "tests/support/DxfText.h"
#include "tests/support/Programs.h"
#include "tests/support/StepFiles.h"

#include <QRegularExpression>

using namespace scriber;

/// Runs each file in checks/ through the real program, and makes sure that the checks leave no call out.
class ScriptCallsTest : public QObject {
    Q_OBJECT

private:
    Scratch folder_;
    QDir scripts_{sourceFolder() + "/tests/app/script"};
    QFileInfoList checks_ = QDir(scripts_.filePath("checks")).entryInfoList({"*.js"});
    /// Everything that scripts can use, such as "doc.open" and "print".
    QStringList members_;

    [[nodiscard]] Outcome runChecks(const QString& path) const
    {
        return runScriber({"run", scripts_.filePath("harness.js"), path});
    }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(folder_.path()));
        folder_.write("nested.step", nestedStep());
        folder_.write("koi8.obj", "o \xcf\xd3\xd8\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        folder_.write("plate.dxf", dxfPlate().text());
        folder_.write("plate.txt", dxfPlate().binary());
        folder_.write("utf8.txt", "ø 立方\n");
        members_ = runScriber({"run", scripts_.filePath("members.js")}).out.split(u'\n', Qt::SkipEmptyParts);
        for (const char* known : {"doc.open", "selection.mode", "wait", "args"})
            QVERIFY2(members_.contains(known), known);
    }

    void checksPass_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : checks_)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void checksPass()
    {
        QFETCH(const QString, path);
        const Outcome outcome = runChecks(path);
        QVERIFY2(outcome.code == 0 && outcome.out.contains(QRegularExpression("^[1-9][0-9]* passed, 0 failed\n$")),
                 qPrintable(outcome.out + outcome.err));
    }

    void theHarnessNamesEachCheckThatFails()
    {
        const Outcome outcome = runChecks(scripts_.filePath("failing.js"));
        QCOMPARE(outcome.code, 1);
        QVERIFY2(outcome.out.startsWith("FAILED \"a number is off\": got 1.001, wanted 1\n") &&
                     outcome.out.contains(QRegularExpression("\n0 passed, [0-9]+ failed\n$")),
                 qPrintable(outcome.out));
    }

    void everyCallAndPropertyIsUsedByACheck()
    {
        QString code = contentOf(scripts_.filePath("window.js"));
        for (const QFileInfo& file : checks_)
            code += contentOf(file.filePath());
        // A name in a comment or in a check's title is no use of it.
        code.remove(QRegularExpression("//.*|check\\(\".*"));
        // CommandLineTest checks these three, since they can be seen only from outside the script.
        QStringList unused = members_;
        for (const char* name : {"args", "print", "quit"})
            unused.removeAll(name);
        unused.removeIf([&](const QString& name) {
            return code.contains(QRegularExpression(R"((?<!\w)(?<!\w\.))" + QRegularExpression::escape(name) + "\\b"));
        });
        QCOMPARE(unused.join(u' '), "");
    }

    void everyCallAndPropertyIsInTheManual()
    {
        const QString manual = contentOf(sourceFolder() + "/docs/scripting.md");
        QStringList missing = members_;
        missing.removeIf([&](const QString& name) {
            return manual.contains(QRegularExpression("`(\\w+\\.)?" + name.section(u'.', -1) + "[`(]"));
        });
        QCOMPARE(missing.join(u' '), "");
    }
};

SCRIBER_TEST(ScriptCallsTest, QCoreApplication)
#include "ScriptCallsTest.moc"
