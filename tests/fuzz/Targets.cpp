#include "tests/fuzz/Targets.h"

#include "model/base/WholeFile.h"
#include "model/figure/Faults.h"
#include "model/files/NativeFormat.h"
#include "model/files/Unfolding.h"
#include "model/formats/Codecs.h"
#include "model/formats/ModelArchive.h"
#include "model/formats/Sniffing.h"
#include "model/formats/dxf/DxfReader.h"
#include "model/formats/iges/IgesText.h"
#include "model/formats/mesh/ManifoldMesh.h"
#include "model/formats/step/StepExcerpts.h"
#include "model/formats/step/StepSpace.h"
#include "model/formats/step/StepText.h"
#include "model/formats/step/StepTree.h"
#include "model/jobs/Protocol.h"
#include "model/query/Query.h"
#include "model/shape/PlainMesh.h"
#include "model/workspace/Scene.h"
#include "tests/fuzz/MeshSeeds.h"
#include "tests/support/DxfText.h"

#include <QJsonDocument>

namespace scriber {
namespace {

void insist(bool holds, const char* fault)
{
    if (!holds)
        qFatal("%s", fault);
}

QByteArray fixtureOfVersion(int version)
{
    return readWholeFile(QStringLiteral(SCRIBER_FIXTURES "/version-%1.scriber").arg(version)).value();
}

/// Checksums would stop nearly every change to a whole file. So a first byte from 1 up stands for that version's
/// fixture, with the rest as its index.
bool feedDocument(const QByteArray& input)
{
    static const std::vector<ZipEntries> fixtures = [] {
        std::vector<ZipEntries> all;
        for (int version = 1; version <= formatVersion; ++version)
            all.push_back(unzipped(fixtureOfVersion(version)).value());
        return all;
    }();
    const bool isIndex = !input.isEmpty() && input[0] >= 1 && input[0] <= formatVersion;
    Result<ZipEntries> entries = isIndex ? fixtures[input[0] - 1] : unzipped(input);
    if (isIndex)
        (*entries)[indexEntry] = input.mid(1);
    const Result<OpenedFile> opened = entries.and_then(documentFrom);
    if (!opened)
        return false;
    Scene scene;
    scene.follow({}, opened->document);
    const Camera camera(opened->view->pose, opened->view->lens, {9, 9});
    insist(scene.pick(camera.ray({4, 4})).has_value() <= !scene.pickAll({scene.index(), camera}, {4, 4}, 6).empty(),
           "A pick hits what is not there.");
    const Result<OpenedFile> again = documentFrom(entriesFor(opened->document, *opened->view));
    insist(again && again->document.objectCount() == opened->document.objectCount(),
           "A document that opened cannot be saved and opened again.");
    return true;
}

QByteArrayList documentSeeds()
{
    QByteArrayList seeds{fixtureOfVersion(3)};
    for (int version = 1; version <= formatVersion; ++version)
        seeds.append(char(version) + QJsonDocument::fromJson(unzipped(fixtureOfVersion(version)).value()[indexEntry])
                                         .toJson(QJsonDocument::Compact));
    return seeds;
}

const Parameters someParameters{{"wall", "2 mm"}, {"gap", "wall / 4"}, {"loop", "loop + 1"}};

bool feedQuery(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    insist(completionsFor(text, someParameters).replaced <= text.size(), "A completion replaces more than there is.");
    matchesPattern(text.left(text.size() / 2), text);
    const Result<Query> query = parseQuery(text, someParameters);
    insist(query || !query.error().isEmpty(), "A refusal has no cause.");
    return query.has_value();
}

QByteArrayList querySeeds()
{
    return {"holes where diameter < wall * 2 and not (through or depth >= 0.1 in)",
            "parts where name = 'bolt\\* *?' or color = '#ff0000'", "faces where type = plane and normal = +z",
            "fillets where radius <= 3 and concave"};
}

bool feedExpression(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    insist(checkParameterName(text) || !checkParameterName(text).error().isEmpty(), "A refusal has no cause.");
    withNameReplaced(text, "wall", "side");
    const Result<double> value = evaluate(text, someParameters, Quantity(input.size() % 4));
    insist(!value || std::isfinite(*value), "A value is not finite.");
    return value.has_value();
}

QByteArrayList expressionSeeds()
{
    return {"wall * 2 + 0.1 in", "sqrt(gap ^ 2 + 1,5) / -3e2", "max(1; 2) * cos(30 deg)", "2 * (3 + pi) mm", "1/2\""};
}

bool feedText(const QByteArray& input)
{
    std::ignore = formatToRead("a.stl", input, formatOf(input, input.size()));
    const Result<QByteArray> step = standardStepText(input, input.size() % 5 == 0 ? "GBK" : "");
    insist(!step || step->isValidUtf8(), "STEP text is not UTF-8.");
    if (step) {
        const StepRecords records(*step);
        textWithExplicitSpace(records);
        std::ignore = records.firstFault();
        if (const Result<StepStructure> structure = structureOf(records)) {
            StepAssembly assembly = productTreeOf(records, *structure, StepForecast(0, {}), "a");
            prepareOrders(records, assembly.structure);
        }
    }
    return standardIgesText(input).has_value() || step.has_value();
}

QByteArrayList textSeeds()
{
    const auto step = [](const QByteArray& name) {
        return "ISO-10303-21;\r\nDATA; /* it's */\n#1=product('" + name + "',1e1,5.e+01);\nENDSEC;\nEND-ISO-10303-21;";
    };
    const auto line = [](const QByteArray& data, const char* end) { return data.leftJustified(72) + end; };
    return {step("a''b\\X2\\652F\n67B6\\X0\\"), step(QByteArray::fromHex("b5e7bbfab0b2d7b0")),
            "ISO-10303-21;DATA;#1=PRODUCT_DEFINITION('','',$,$);#2=PRODUCT_DEFINITION('','',$,$);"
            "#3=NEXT_ASSEMBLY_USAGE_OCCURRENCE('','R1','',#1,#2,$);#4=AXIS2_PLACEMENT_3D('',#5,#6,$);"
            "#5=CARTESIAN_POINT('',(0.,1.,2.));#6=DIRECTION('',(0.,0.,-1.));"
            "#7=(CONVERSION_BASED_UNIT('FOOT',#8)LENGTH_UNIT()NAMED_UNIT(*));"
            "#8=LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(12.),#7);ENDSEC;END-ISO-10303-21;",
            "\xef\xbb\xbf" + step("Крышка"),
            line("", "S      1\n") + line("1H,,1H;,9Ha,b,32,1.,2,2HMM;", "G      1\n") + line("", "T      1\n")};
}

bool feedMessage(const QByteArray& input)
{
    const std::optional<Reply> reply = decodeReply(input);
    if (const auto* outcome = reply ? std::get_if<FeatureOutcome>(&*reply) : nullptr; outcome && outcome->body)
        measurePlainMesh(Body(*outcome->body));
    if (const auto* assembly = reply ? std::get_if<AssemblyData>(&*reply) : nullptr)
        Scene().follow({}, unfold({*assembly, bodiesFrom(assembly->bodies)}, "a").file.document);
    return decodeRequest(input).has_value() || reply.has_value();
}

QByteArrayList messageSeeds()
{
    const BodyData body =
        *plainMeshData({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 2}, {0, 3, 1}}, {{"a", 0}, {"b", 1}});
    const AssemblyData assembly{{body}, {{"Part", 0}, {"Top", {}, {{0}, {0}}}}, {{1}}, "mm", {{"Odd", {0}, {"a"}}}};
    QByteArrayList seeds;
    for (const Reply& reply :
         {Reply(assembly), Reply(FeatureOutcome{body, "Done"}), Reply(Progress{"Reading", 0.5}), Reply(true)})
        seeds.append(encodeFrame(reply).mid(sizeof(FrameLength)));
    for (const Request& request : {Request(FeatureRequest{.kind = "box", .values = {{"size", 1}}}),
                                   Request(ExportRequest{assembly, "AP214", "a.step"})})
        seeds.append(encodeFrame(request).mid(sizeof(FrameLength)));
    return seeds;
}

/// The input also serves as every file that it refers to. Each mesh that is read is then made manifold, as for a 3MF
/// export.
template <auto read, bool isPackaged = false>
bool feedMesh(const QByteArray& input)
{
    const auto beside = std::make_shared<const ZipEntries>(ZipEntries{{"seed", input}, {"3D/3dmodel.model", input}});
    const Result<AssemblyData> data =
        read({"model", isPackaged ? QByteArray() : input, beside}, {{}, [](const Progress&) {}, {}});
    if (!data) {
        insist(!data.error().isEmpty(), "A refusal has no cause.");
        return false;
    }
    for (const BodyData& body : data->bodies) {
        insist(isSound(body), "A mesh has a corner that is missing or is no number.");
        const ManifoldMesh joined = manifoldOf(body.vertices, body.triangles);
        insist(!joined.isClosed || borderOf(weld(joined.vertices), joined.triangles).empty(),
               "A closed mesh has a border.");
    }
    return data->check().has_value();
}

bool feedZip(const QByteArray& input)
{
    const Result<ModelArchive> archive = ModelArchive::from(input, input.size() % 2 == 0 ? "GBK" : "");
    if (archive)
        insist(!archive->warnings(archive->models()).contains(QString()), "A warning is empty.");
    return archive.has_value();
}

bool feedDxf(const QByteArray& input)
{
    const Result<DxfContents> read = readDxf(input, {});
    if (!read) {
        insist(!read.error().isEmpty(), "A refusal has no cause.");
        return false;
    }
    const figure::Figure& drawn = read->figure;
    insist(!drawn.entities.empty() && !figure::faultIn(drawn), "A sketch is not sound.");
    for (const figure::Constraint& joint : drawn.constraints)
        insist(drawn.position(joint.operands[0]) == drawn.position(joint.operands[1]), "Joined ends lie apart.");
    return true;
}

QByteArrayList dxfSeeds()
{
    return {dxfMedley().text(), dxfMedley().binary(), dxfPlate().text()};
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static constexpr std::array<FuzzTarget, 11> targets{{{"document", feedDocument, documentSeeds},
                                                         {"query", feedQuery, querySeeds},
                                                         {"expression", feedExpression, expressionSeeds},
                                                         {"text", feedText, textSeeds},
                                                         {"message", feedMessage, messageSeeds},
                                                         {"stl", feedMesh<readStl>, stlSeeds},
                                                         {"obj", feedMesh<readObj>, objSeeds},
                                                         {"gltf", feedMesh<readGltf>, gltfSeeds},
                                                         {"3mf", feedMesh<readThreeMf, true>, threeMfSeeds},
                                                         {"dxf", feedDxf, dxfSeeds},
                                                         {"zip", feedZip, zipSeeds}}};
    return targets;
}

} // namespace scriber
