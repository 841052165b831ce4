// scriber-bench: Scriber beside Embree and OpenCASCADE's own reader and selector. docs/performance.md has the method.

#include "model/base/Await.h"
#include "model/document/Totals.h"
#include "model/formats/Formats.h"
#include "tests/bench/Chart.h"
#include "tests/bench/Generated.h"
#include "tests/bench/Measures.h"
#include "tests/bench/OcctPeer.h"
#include "tests/bench/SolverMeasures.h"
#include "tests/bench/Timing.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTextStream>

using namespace scriber;

namespace {

void printTable(QTextStream& out, const QJsonObject& report)
{
    for (auto row = report.begin(); row != report.end(); ++row) {
        out << row.key().leftJustified(22);
        const QJsonObject figures = row.value().toObject();
        for (auto figure = figures.begin(); figure != figures.end(); ++figure) {
            const double value = figure.value().toDouble();
            out << "  " << figure.key() << ' ' << QString::number(value, value < 100 ? 'g' : 'f', value < 100 ? 3 : 0);
        }
        out << '\n';
    }
}

/// Leaves the file open in the editor.
Result<> measureAllOfOpening(Editor& editor, const QString& path, QJsonObject& report)
{
    return bench::measureOpening(editor, path, report).map([&] {
        if (const Result<> shown = bench::measureOpeningInWindow(path, report); !shown)
            QTextStream(stderr) << "scriber-bench: the first frame was not measured. " << shown.error() << '\n';
    });
}

Result<> measureOpeningOfFile(const QString& path, QJsonObject& report)
{
    Editor editor;
    return measureAllOfOpening(editor, path, report);
}

Result<> measureFile(const QString& path, QJsonObject& report)
{
    Editor editor;
    return measureAllOfOpening(editor, path, report)
        .and_then([&] { return bench::measurePicking(editor, report); })
        .and_then([&] { return bench::measureEdges(editor, report); })
        .and_then([&] { return bench::measureReopening(editor, report); })
        .and_then([&] { return bench::measureQueries(editor, report); })
        .map([&] {
            const Totals totals = totalsOf(editor.workspace.document());
            report["file"] = QJsonObject{{"parts", qint64(totals.parts)}, {"triangles", qint64(totals.triangles)}};
            if (const Result<> shown = bench::measureWindow(path, report); !shown)
                QTextStream(stderr) << "scriber-bench: the window was not measured. " << shown.error() << '\n';
            bench::measureEditInAssembly(editor, report);
        });
}

using MeasureFile = std::function<Result<>(const QString& path, QJsonObject& report)>;

/// Opens the file once, in any format.
MeasureFile onceOpen(Result<> (*measure)(Editor&, QJsonObject&))
{
    return [measure](const QString& path, QJsonObject& report) {
        Editor editor;
        Result<OpenReport> opened;
        const auto open = [&] { opened = await<OpenReport>([&](const auto& done) { editor.open(path, done); }); };
        report["open_s"] = QJsonObject{{"scriber", bench::secondsFor(open)}};
        return opened.and_then([&](const OpenReport&) { return measure(editor, report); });
    };
}

Result<> writeDistinctParts(const QString& path)
{
    return formatNamedBy(path) ? bench::writeBlocks(path, 5000, 5000) : failure(QStringLiteral("Name a STEP file."));
}

Result<> measureDistinctParts(QJsonObject& report)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("distinct.step");
    return writeDistinctParts(path).and_then([&] { return measureFile(path, report); });
}

Result<> measureScaling(QJsonObject& report)
{
    bench::measureFeatures(report);
    bench::measureUndoMemory(report);
    bench::measureMoveThenPick(report);
    bench::measureClickOnManyTriangles(report);
    bench::measureRows(report);
    return bench::measureGrowth(report);
}

int fail(const QString& cause)
{
    QTextStream(stderr) << "scriber-bench: " << cause << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    const bool asJson = arguments.removeAll("--json") > 0;
    MeasureFile measure = measureFile;
    for (const auto& [option, part] : std::initializer_list<std::pair<const char*, MeasureFile>>{
             {"--opening", measureOpeningOfFile},
             {"--picks", onceOpen(bench::measurePicking)},
             {"--edges", onceOpen(bench::measureEdges)},
             {"--frames", bench::measureWindow},
             {"--queries", onceOpen(bench::measureQueries)},
             {"--clashes", onceOpen(bench::measureClashes)},
             {"--write-distinct", [](const QString& path, QJsonObject&) { return writeDistinctParts(path); }}})
        if (arguments.removeAll(option) > 0)
            measure = part;
    const QString first = arguments.value(0);
    QTextStream out(stdout);
    if (first == u"--bare" && arguments.size() == 2) {
        out << bench::bareReadAndMesh(arguments[1]) << '\n';
        return 0;
    }
    if (first == u"--chart" && arguments.size() > 1) {
        const Result<QByteArray> chart = bench::chartOf(arguments.mid(1));
        out << chart.value_or(QByteArray());
        return chart ? 0 : fail(chart.error());
    }
    const QMap<QString, Result<> (*)(QJsonObject&)> generated{
        {"--distinct", measureDistinctParts},         {"--scaling", measureScaling},
        {"--histories", bench::measureLongHistories}, {"--edits", bench::measureManyEdits},
        {"--readers", bench::measureReaders},         {"--solver", bench::measureSolver}};
    if (arguments.size() != 1 || (first.startsWith(u'-') && !generated.contains(first))) {
        QTextStream(stderr)
            << "Usage: scriber-bench FILE [--json]        Opening, picking and drawing a STEP file\n"
               "       scriber-bench --distinct [--json]  The same, on 5,000 distinct generated parts\n"
               "       scriber-bench --opening FILE       Only opening a STEP file\n"
               "       scriber-bench --edges FILE         Only finding and picking edges, in any format\n"
               "       scriber-bench --picks FILE         Likewise, only picks and marquees\n"
               "       scriber-bench --frames FILE        Likewise, only drawing\n"
               "       scriber-bench --queries FILE       Likewise, only queries\n"
               "       scriber-bench --clashes FILE       Likewise, only the check for clashes\n"
               "       scriber-bench --write-distinct FILE.step  Writes the 5,000 distinct parts\n"
               "       scriber-bench --scaling [--json]   How costs grow, on generated documents\n"
               "       scriber-bench --histories [--json] Plates with hundreds of Hole features\n"
               "       scriber-bench --edits [--json]     Ten times as many objects and parameters\n"
               "       scriber-bench --readers [--json]   Each format's reader beside its library\n"
               "       scriber-bench --solver [--json]    The sketch solver beside SolveSpace's\n"
               "       scriber-bench --bare FILE          The seconds that OpenCASCADE alone takes\n"
               "       scriber-bench --chart REPORT...    An SVG of reports from --json\n";
        return 2;
    }

    QJsonObject report;
    if (const Result<> measured = generated.contains(first) ? generated[first](report) : measure(first, report);
        !measured)
        return fail(measured.error());
    if (asJson)
        out << QJsonDocument(report).toJson();
    else
        printTable(out, report);
    return 0;
} catch (const std::exception& error) {
    return fail(QString::fromUtf8(error.what()));
}
