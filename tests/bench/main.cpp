// scriber-bench: Scriber beside Embree and OpenCASCADE's own reader and selector, on one file. docs/performance.md has
// the method.

#include "model/Summary.h"
#include "tests/bench/Measures.h"

#include <QCoreApplication>
#include <QJsonDocument>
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

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    const bool asJson = arguments.removeAll("--json") > 0;
    QTextStream errors(stderr);
    if (arguments.size() != 1 || arguments[0].startsWith(u'-')) {
        errors << "Usage: scriber-bench FILE [--json]\n";
        return 2;
    }

    Editor editor;
    QJsonObject report;
    const Result<> measured = bench::measureOpening(editor, arguments[0], report)
                                  .and_then([&] { return bench::measurePicking(editor, report); })
                                  .and_then([&] { return bench::measureReopening(editor, report); });
    if (!measured) {
        errors << "scriber-bench: " << measured.error() << '\n';
        return 1;
    }
    const Totals totals = totalsOf(editor.workspace.document());
    report["file"] = QJsonObject{{"parts", qint64(totals.parts)}, {"triangles", qint64(totals.triangles)}};
    if (const Result<> shown = bench::measureWindowMemory(arguments[0], report); !shown)
        errors << "scriber-bench: memory was not measured. " << shown.error() << '\n';
    bench::measureQueries(editor, report);
    bench::measureEditInAssembly(editor, report);
    bench::measureFeatures(report);
    bench::measureUndoMemory(report);
    bench::measureMoveThenPick(report);
    bench::measureRows(report);

    QTextStream out(stdout);
    if (asJson)
        out << QJsonDocument(report).toJson();
    else
        printTable(out, report);
    return 0;
}
