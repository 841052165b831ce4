// glTF 2, as text with its buffers within or beside it, or as GLB.

#include "model/io/AssimpReading.h"
#include "model/io/Codecs.h"
#include "model/io/GltfSpace.h"
#include "model/io/Limits.h"
#include "model/io/Sniffing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <set>
#include <utility>

namespace scriber {
namespace {

struct GltfContent {
    QJsonObject json;
    QByteArray binary; ///< A GLB's own buffer.

    [[nodiscard]] QJsonArray list(const char* key) const { return json[key].toArray(); }
};

Result<GltfContent> contentOfGltf(const QByteArray& bytes)
{
    std::vector<QByteArray> chunks;
    if (bytes.startsWith("glTF")) {
        const auto wordAt = [&](qsizetype at) {
            return qsizetype(at + 4 <= bytes.size() ? qFromLittleEndian<quint32>(bytes.begin() + at) : ~0U);
        };
        if (wordAt(8) > bytes.size())
            return failure(Text::tr("The file is cut off, since it is shorter than its header states."));
        if (wordAt(4) != 2)
            return failure(Text::tr("It is glTF %1, and Scriber reads glTF 2.").arg(wordAt(4)));
        for (qsizetype at = 12; at + 8 <= wordAt(8) && chunks.size() < 2; at += 8 + wordAt(at))
            chunks.push_back(bytes.mid(at + 8, wordAt(at)));
    } else {
        chunks.push_back(withoutEditorMarks(bytes));
    }
    chunks.resize(2);
    while (chunks[0].endsWith('\0'))
        chunks[0].chop(1);
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(chunks[0], &error).object();
    if (error.error != QJsonParseError::NoError)
        return failure(Text::tr("It is cut off, damaged or not glTF: its JSON has an error at byte %1 (%2).")
                           .arg(error.offset)
                           .arg(error.errorString()));
    if (!json["asset"]["version"].toString().startsWith(u'2'))
        return failure(Text::tr("It is not glTF 2, which is the version that Scriber reads."));
    return GltfContent{json, chunks[1]};
}

Result<> checkGltf(const GltfContent& content)
{
    for (const QJsonValue needed : content.list("extensionsRequired"))
        if (const QString name = needed.toString(); !name.contains("materials") && !name.contains("texture") &&
                                                    !name.contains("lights") && name != u"KHR_draco_mesh_compression")
            return failure(Text::tr("It needs the glTF extension %1, which Scriber does not read.").arg(name));
    const QJsonArray views = content.list("bufferViews");
    for (const QJsonValue accessor : content.list("accessors"))
        if (accessor["bufferView"].isDouble() &&
            accessor["count"].toDouble() > views.at(accessor["bufferView"].toInt())["byteLength"].toDouble())
            return failure(Text::tr("It is damaged: it states %1 vertices or corners, and has no room for them.")
                               .arg(accessor["count"].toDouble(), 0, 'f', 0));
    constexpr int floats = 5126;
    const QJsonArray accessors = content.list("accessors");
    for (const QJsonValue mesh : content.list("meshes"))
        for (const QJsonValue primitive : mesh["primitives"].toArray())
            if (accessors.at(primitive["attributes"]["POSITION"].toInt(-1))["componentType"].toInt(floats) != floats)
                return failure(Text::tr("Its vertices are quantized, which Scriber does not read."));
    const QJsonArray nodes = content.list("nodes");
    PlacementGraph graph;
    for (const QJsonValue node : nodes) {
        graph.emplace_back();
        for (const QJsonValue child : node["children"].toArray())
            graph.back().push_back(child.toInt(-1));
    }
    return checkTree(graph, [&](std::uint32_t node) { return nodes.at(node)["name"].toString(QString::number(node)); });
}

QStringList lossesOf(const GltfContent& content)
{
    QStringList lost;
    for (const auto& [key, things] :
         {std::pair("textures", "textures"), {"animations", "animations"}, {"skins", "skeletons"}})
        if (!content.list(key).empty())
            lost.append(things);
    if (content.list("scenes").size() > 1)
        lost.append(Text::tr("other scenes"));
    if (content.list("extensionsUsed").contains("EXT_mesh_gpu_instancing"))
        lost.append(Text::tr("instances by EXT_mesh_gpu_instancing"));
    return lost.empty() ? QStringList()
                        : QStringList{Text::tr("Its %1 are left out.").arg(lost.join(QStringLiteral(" and ")))};
}

template <class Change>
void changeEach(QJsonObject& json, const char* key, Change change)
{
    QJsonArray changed;
    for (const QJsonValue each : json[key].toArray()) {
        QJsonObject object = each.toObject();
        change(object, changed.size());
        changed.append(object);
    }
    json[key] = changed;
}

void keepOnlyPositions(QJsonObject& primitive, qsizetype number)
{
    primitive.remove("targets");
    const QString draco = QStringLiteral("KHR_draco_mesh_compression");
    if (QJsonObject packed = std::as_const(primitive)["extensions"][draco].toObject(); !packed.empty()) {
        keepOnlyPositions(packed, number);
        primitive["extensions"] = QJsonObject{{draco, packed}};
    }
    const QJsonValue positions = std::as_const(primitive)["attributes"]["POSITION"];
    primitive["attributes"] = positions.isDouble() ? QJsonObject{{"POSITION", positions}} : QJsonObject();
}

QJsonArray topNodesOf(const GltfContent& content)
{
    std::set<int> held;
    for (const QJsonValue node : content.list("nodes"))
        for (const QJsonValue child : node["children"].toArray())
            held.insert(child.toInt());
    QJsonArray top;
    for (int node = 0; node < content.list("nodes").size(); ++node)
        if (!held.contains(node))
            top.append(node);
    return top;
}

/// Only geometry, with each buffer under a name of ours and each node and material under its number. Assimp then opens
/// no path of the file's choosing, and no picture that is absent or damaged can cost the model.
Result<ZipEntries> filesForAssimp(const GltfContent& content, const SourceFile& source)
{
    QJsonObject json = content.json;
    for (const char* key :
         {"animations", "cameras", "extensions", "extensionsRequired", "images", "samplers", "skins", "textures"})
        json.remove(key);
    changeEach(json, "nodes", [](QJsonObject& node, qsizetype number) {
        for (const char* key : {"camera", "extensions", "extras", "skin"})
            node.remove(key);
        node["name"] = QString::number(number);
    });
    changeEach(json, "materials",
               [](QJsonObject& material, qsizetype number) { material = {{"name", QString::number(number)}}; });
    changeEach(json, "meshes", [](QJsonObject& mesh, qsizetype) { changeEach(mesh, "primitives", keepOnlyPositions); });
    if (content.list("scenes").empty())
        json["scenes"] = QJsonArray{QJsonObject{{"nodes", topNodesOf(content)}}};
    changeEach(json, "scenes", [](QJsonObject& scene, qsizetype) { scene.remove("name"); });

    ZipEntries files;
    Result<> outcome;
    changeEach(json, "buffers", [&](QJsonObject& buffer, qsizetype number) {
        const QString uri = buffer["uri"].toString();
        const QString name = QStringLiteral("%1.bin").arg(number);
        if (uri.isEmpty() || uri.startsWith(u"data:"))
            files[name] = uri.isEmpty() ? content.binary : QByteArray::fromBase64(uri.section(u',', 1).toLatin1());
        else if (const auto found = source.beside(uri); found && *found)
            files[name] = (*found)->bytes;
        else
            outcome =
                failure(Text::tr("Its geometry is in a file that is not beside it, or cannot be read: %1.").arg(uri));
        if (outcome && double(files[name].size()) < buffer["byteLength"].toDouble())
            outcome = failure(Text::tr("Its geometry is cut off, since a buffer is shorter than it states."));
        buffer["uri"] = name;
    });
    files["model.gltf"] = QJsonDocument(json).toJson(QJsonDocument::Compact);
    return outcome.map([&] { return files; });
}

void restoreNamesAndColors(MeshTree& tree, const GltfContent& content, const QString& stem)
{
    const auto numbered = [](const QJsonArray& list, const QString& number) {
        bool isNumber = false;
        const int index = number.toInt(&isNumber);
        return list.at(isNumber ? index : -1);
    };
    const QJsonArray materials = content.list("materials");
    for (MeshPatch& patch : tree.patches) {
        const QJsonValue material = numbered(materials, patch.name);
        const QJsonValue factor = material["pbrMetallicRoughness"]["baseColorFactor"].isArray()
                                      ? material["pbrMetallicRoughness"]["baseColorFactor"]
                                      : material["extensions"]["KHR_materials_pbrSpecularGlossiness"]["diffuseFactor"];
        patch.name = material["name"].toString();
        patch.color =
            factor.isArray()
                ? std::optional(colorFromUnit(
                      Vec3(factor[0].toDouble(), factor[1].toDouble(), factor[2].toDouble()).unaryExpr(&toSrgb)))
                : std::nullopt;
    }
    // Assimp puts a root of its own above several.
    if (const MeshTree::Node& root = tree.nodes[tree.roots[0].product];
        !numbered(content.list("nodes"), root.name).isObject())
        tree.roots = root.children;
    const QJsonArray nodes = content.list("nodes");
    const QJsonArray meshes = content.list("meshes");
    for (MeshTree::Node& node : tree.nodes) {
        const QJsonValue own = numbered(nodes, node.name);
        node.name = stem;
        for (const QJsonValue& name : {meshes.at(own["mesh"].toInt(-1))["name"], own["name"]})
            node.name = name.toString().isEmpty() ? node.name : name.toString();
    }
}

} // namespace

Result<AssemblyData> readGltf(SourceFile file, const Reading& reading)
{
    reading.report({Text::tr("Reading"), 0});
    return contentOfGltf(std::exchange(file.bytes, {})).and_then([&](const GltfContent& content) {
        return checkGltf(content)
            .and_then([&] { return filesForAssimp(content, file); })
            .and_then([](const ZipEntries& files) { return readWithAssimp(files, "model.gltf"); })
            .and_then([&](MeshTree tree) {
                restoreNamesAndColors(tree, content, file.stem());
                tree.unit = QStringLiteral("m");
                tree.warnings += lossesOf(content);
                return assemblyOf(std::move(tree), fromGltfSpace());
            });
    });
}

} // namespace scriber
