#include "model/base/WholeFile.h"
#include "model/formats/step/StepBuilding.h"
#include "model/occt/Tessellation.h"
#include "model/worker/Exchange.h"
#include "tests/bench/Generated.h"
#include "tests/bench/Measures.h"
#include "tests/bench/OcctPeer.h"
#include "tests/bench/Timing.h"
#include "tests/bench/Watched.h"

#include <QTemporaryDir>
#include <QTextStream>
#include <QXmlStreamReader>

#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <IGESControl_Reader.hxx>
#include <Message.hxx>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

namespace scriber::bench {
namespace {

double bareIges(const QString& path)
{
    IGESControl_Reader reader;
    return secondsFor([&] {
        reader.ReadFile(qPrintable(path));
        reader.TransferRoots();
        for (int index = 1; index <= reader.NbShapes(); ++index)
            const BRepMesh_IncrementalMesh mesher(reader.Shape(index), meshParametersFor(reader.Shape(index)));
    });
}

double bareBrep(const QString& path)
{
    TopoDS_Shape shape;
    return secondsFor([&] {
        BRepTools::Read(shape, qPrintable(path), BRep_Builder());
        const BRepMesh_IncrementalMesh mesher(shape, meshParametersFor(shape));
    });
}

double bareAssimp(const QString& path, unsigned steps)
{
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 35);
    return secondsFor([&] {
        if (!importer.ReadFile(path.toStdString(), aiProcess_Triangulate | steps))
            throw std::runtime_error(importer.GetErrorString());
    });
}

double bareXml(const QString& path)
{
    return secondsFor([&] {
        for (const QByteArray& member : readWholeFile(path).and_then(unzipped).value_or(ZipEntries()))
            for (QXmlStreamReader xml(member); !xml.atEnd();)
                xml.readNext();
    });
}

double bareRead(const QString& path)
{
    const Format format = formatNamedBy(path)->format;
    if (format == Format::Step)
        return bareReadAndMesh(path);
    if (format == Format::ThreeMf)
        return bareXml(path);
    if (format == Format::Iges)
        return bareIges(path);
    return format == Format::Brep ? bareBrep(path) : bareAssimp(path, 0);
}

QJsonObject raceReaders(const QString& path)
{
    const auto ours = [&] {
        Result<AssemblyData> data;
        const double seconds = secondsFor([&] {
            data = importFile({path}, [](const Progress&) {});
            // As a worker does, but all in this process, where the bare read runs.
            for (const PartOrder& order : data ? std::span(data->orders) : std::span<PartOrder>()) {
                StepShapes shapes;
                buildPart({order, data->excerpts[order.excerpt]}, shapes, [](const Progress&) {}).value();
            }
        });
        return data ? seconds : throw std::runtime_error(data.error().toStdString());
    };
    const bool isMesh = !formatNamedBy(path)->isExact;
    const std::vector<double> seconds =
        medians(3, {ours, [&] { return bareRead(path); },
                    [&] {
                        return isMesh ? bareAssimp(path, aiProcess_JoinIdenticalVertices | aiProcess_GenSmoothNormals |
                                                             aiProcess_ForceGenNormals)
                                      : 0;
                    }});
    QJsonObject row{{"scriber_s", seconds[0]}, {"times_bare", seconds[0] / seconds[1]}};
    if (isMesh)
        row["times_bare_with_normals"] = seconds[0] / seconds[2];
    return row;
}

/// Each in a process of its own.
Result<QJsonObject> growthBetween(const QString& small, const QString& large)
{
    const char* script = "const start = now(); doc.open(args[0]); print({s: (now() - start) / 1000});";
    return watchScript(script, small, false).and_then([&](const Watched& few) {
        return watchScript(script, large, false).map([&](const Watched& many) {
            const double seconds = many.printed["s"].toDouble();
            return QJsonObject{{"larger_s", seconds},
                               {"times_the_time", seconds / few.printed["s"].toDouble()},
                               {"larger_mb", many.peakMb},
                               {"times_the_memory", many.peakMb / few.peakMb}};
        });
    });
}

} // namespace

Result<> measureGrowth(QJsonObject& report)
{
    const QTemporaryDir folder;
    const QString few = folder.filePath("few.step");
    const QString many = folder.filePath("many.step");
    return writeBlocks(few, 10'000, 20)
        .and_then([&] { return writeBlocks(many, 100'000, 20); })
        .and_then([&] { return growthBetween(few, many); })
        .map([&](const QJsonObject& growth) {
            report["from_10000_to_100000"] = growth;
            if (const Result<> shown = measureSelectAll(few, many, report); !shown)
                QTextStream(stderr) << "scriber-bench: the window was not measured. " << shown.error() << '\n';
        });
}

Result<> measureReaders(QJsonObject& report)
{
    Message::DefaultMessenger()->ChangePrinters().Clear();
    const QTemporaryDir folder;
    for (const FormatInfo& format : formats()) {
        const auto pathFor = [&](int scale) {
            return folder.filePath(QString::number(scale) + u'.' + format.extensions.front());
        };
        const auto write = [&](int scale) {
            return format.isExact ? writeBlocks(pathFor(scale), 100 * scale, 100 * scale)
                                  : writeSheet(pathFor(scale), 50'000 * scale);
        };
        const Result<QJsonObject> growth = write(1).and_then([&] { return write(10); }).and_then([&] {
            return growthBetween(pathFor(1), pathFor(10));
        });
        if (!growth)
            return failure(growth.error());
        report[format.name + "_growth"] = *growth;
        report[format.name + "_read"] = raceReaders(pathFor(10));
    }
    return {};
}

} // namespace scriber::bench
