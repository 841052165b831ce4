// glTF 2, as text with its buffers within or beside it, or as GLB. Its lengths are metres, and its Y is up.

#include "model/io/AssimpReading.h"
#include "model/io/Codecs.h"
#include "model/io/Limits.h"
#include "model/io/MeshPieces.h"
#include "model/io/Sniffing.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>
#include <utility>

namespace scriber {
namespace {

Eigen::Matrix3d fromGltfSpace()
{
    return Eigen::Matrix3d({{1000, 0, 0}, {0, 0, -1000}, {0, 1000, 0}});
}

// glTF's colours are linear.
double toSrgb(double linear)
{
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

double toLinear(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4);
}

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
            return qsizetype(at + 4 <= bytes.size() ? qFromLittleEndian<quint32>(bytes.constData() + at) : ~0U);
        };
        if (wordAt(8) > bytes.size())
            return failure(QStringLiteral("The file is cut off, since it is shorter than its header states."));
        if (wordAt(4) != 2)
            return failure(QStringLiteral("It is glTF %1, and Scriber reads glTF 2.").arg(wordAt(4)));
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
        return failure(QStringLiteral("It is cut off, damaged or not glTF: its JSON has an error at byte %1 (%2).")
                           .arg(error.offset)
                           .arg(error.errorString()));
    if (!json["asset"]["version"].toString().startsWith(u'2'))
        return failure(QStringLiteral("It is not glTF 2, which is the version that Scriber reads."));
    return GltfContent{json, chunks[1]};
}

Result<> checkGltf(const GltfContent& content)
{
    for (const QJsonValue needed : content.list("extensionsRequired"))
        if (const QString name = needed.toString(); !name.contains("materials") && !name.contains("texture") &&
                                                    !name.contains("lights") && name != u"KHR_draco_mesh_compression")
            return failure(QStringLiteral("It needs the glTF extension %1, which Scriber does not read.").arg(name));
    const QJsonArray views = content.list("bufferViews");
    for (const QJsonValue accessor : content.list("accessors"))
        if (accessor["bufferView"].isDouble() &&
            accessor["count"].toDouble() > views.at(accessor["bufferView"].toInt())["byteLength"].toDouble())
            return failure(QStringLiteral("It is damaged: it states %1 vertices or corners, and has no room for them.")
                               .arg(accessor["count"].toDouble(), 0, 'f', 0));
    constexpr int floats = 5126;
    const QJsonArray accessors = content.list("accessors");
    for (const QJsonValue mesh : content.list("meshes"))
        for (const QJsonValue primitive : mesh["primitives"].toArray())
            if (accessors.at(primitive["attributes"]["POSITION"].toInt(-1))["componentType"].toInt(floats) != floats)
                return failure(QStringLiteral("Its vertices are quantized, which Scriber does not read."));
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
        lost.append("other scenes");
    if (content.list("extensionsUsed").contains("EXT_mesh_gpu_instancing"))
        lost.append("instances by EXT_mesh_gpu_instancing");
    return lost.empty() ? QStringList()
                        : QStringList{QStringLiteral("Its %1 are left out.").arg(lost.join(QStringLiteral(" and ")))};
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
            outcome = failure(
                QStringLiteral("Its geometry is in a file that is not beside it, or cannot be read: %1.").arg(uri));
        if (outcome && double(files[name].size()) < buffer["byteLength"].toDouble())
            outcome = failure(QStringLiteral("Its geometry is cut off, since a buffer is shorter than it states."));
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

class GltfDraft {
public:
    explicit GltfDraft(const AssemblyData& assembly) : assembly_(assembly)
    {
        QJsonArray roots;
        for (const Occurrence& root : assembly.roots)
            roots.append(addNode(root));
        json_ = {{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Scriber"}}},
                 {"scene", 0},
                 {"scenes", QJsonArray{QJsonObject{{"nodes", roots}}}}};
        for (const auto& [key, list] : lists_)
            json_[key] = list;
    }

    QByteArray text()
    {
        json_["buffers"] = QJsonArray{
            QJsonObject{{"byteLength", buffer_.size()},
                        {"uri", QString::fromLatin1("data:application/octet-stream;base64," + buffer_.toBase64())}}};
        return QJsonDocument(json_).toJson();
    }

    Result<QByteArray> glb()
    {
        json_["buffers"] = QJsonArray{QJsonObject{{"byteLength", buffer_.size()}}};
        QByteArray text = QJsonDocument(json_).toJson(QJsonDocument::Compact);
        text.append((4 - text.size() % 4) % 4, ' ');
        const qsizetype size = 28 + text.size() + buffer_.size();
        if (!std::in_range<quint32>(size))
            return failure(QStringLiteral("It would be over 4 GB, which is the most that GLB can hold."));
        QByteArray bytes = "glTF";
        for (const qsizetype word : {qsizetype(2), size, text.size()})
            appendLittleEndian(bytes, quint32(word));
        appendLittleEndian(bytes += "JSON" + text, quint32(buffer_.size()));
        return bytes + QByteArray("BIN\0", 4) + buffer_;
    }

private:
    qint64 append(const QString& list, const QJsonObject& object)
    {
        lists_[list].append(object);
        return lists_[list].size() - 1;
    }

    /// Of what the buffer has gained since `start`.
    qint64 addAccessor(qsizetype start, bool isIndices, QJsonObject accessor = {})
    {
        constexpr int floats = 5126, words = 5125, vertexData = 34962, indexData = 34963;
        const qsizetype length = buffer_.size() - start;
        accessor["bufferView"] = append("bufferViews", {{"buffer", 0},
                                                        {"byteOffset", start},
                                                        {"byteLength", length},
                                                        {"target", isIndices ? indexData : vertexData}});
        accessor["componentType"] = isIndices ? words : floats;
        accessor["type"] = isIndices ? "SCALAR" : "VEC3";
        accessor["count"] = length / (isIndices ? 4 : 12);
        return append("accessors", accessor);
    }

    /// Each piece's name and colour, and its primitive but for the material.
    using Primitives = std::vector<std::tuple<QString, std::optional<Color>, QJsonObject>>;

    Primitives addGeometry(const BodyData& body)
    {
        const Eigen::Matrix3d toFile = fromGltfSpace().inverse();
        Eigen::AlignedBox3f box;
        qsizetype start = buffer_.size();
        for (const Vec3& vertex : body.vertices) {
            appendFloats(buffer_, toFile * vertex);
            box.extend(Vec3(toFile * vertex).cast<float>());
        }
        const auto listed = [](const Eigen::Vector3f& corner) {
            return QJsonArray{corner.x(), corner.y(), corner.z()};
        };
        QJsonObject attributes{
            {"POSITION", addAccessor(start, false, {{"min", listed(box.min())}, {"max", listed(box.max())}})}};
        start = buffer_.size();
        for (const Eigen::Vector3f& normal : body.shape.normals)
            appendFloats(buffer_, normal.isZero(0) ? Vec3::UnitY() : Vec3(toFile * normal.cast<double>()).normalized());
        attributes["NORMAL"] = addAccessor(start, false);
        Primitives primitives;
        for (const MeshPiece& piece : MeshPieces(body).pieces) {
            start = buffer_.size();
            for (const Triangle& triangle : piece.triangles)
                for (const std::uint32_t corner : triangle)
                    appendLittleEndian(buffer_, corner);
            primitives.emplace_back(piece.name, piece.color,
                                    QJsonObject{{"attributes", attributes}, {"indices", addAccessor(start, true)}});
        }
        return primitives;
    }

    qint64 materialFor(const QString& name, Color color)
    {
        const Vec3 linear = unitOf(color).unaryExpr(&toLinear);
        if (!materials_.contains({name, color}))
            materials_[{name, color}] = append(
                "materials", {{"name", name.isEmpty() ? color.text() : name},
                              {"doubleSided", true},
                              {"pbrMetallicRoughness",
                               QJsonObject{{"baseColorFactor", QJsonArray{linear.x(), linear.y(), linear.z(), 1}},
                                           {"metallicFactor", 0},
                                           {"roughnessFactor", 0.6}}}});
        return materials_[{name, color}];
    }

    qint64 meshFor(const Product& part, Color color)
    {
        if (const auto known = meshes_.find({*part.body, color}); known != meshes_.end())
            return known->second;
        if (!geometries_.contains(*part.body))
            geometries_[*part.body] = addGeometry(assembly_.bodies[*part.body]);
        QJsonArray primitives;
        for (auto [name, own, primitive] : geometries_[*part.body]) {
            primitive["material"] = materialFor(name, own.value_or(color));
            primitives.append(primitive);
        }
        return meshes_[{*part.body, color}] = append("meshes", {{"name", part.name}, {"primitives", primitives}});
    }

    qint64 addNode(const Occurrence& use)
    {
        const Product& product = assembly_.products[use.product];
        QJsonObject node{{"name", product.name}};
        const Eigen::Affine3d placement(Transform(Eigen::Matrix3d(fromGltfSpace().inverse())) * use.placement *
                                        Transform(fromGltfSpace()));
        QJsonArray list;
        for (const double number : placement.matrix().reshaped())
            list.append(number);
        if (!use.placement.matrix().isIdentity(0))
            node["matrix"] = list;
        list = {};
        for (const Occurrence& child : product.children)
            list.append(addNode(child));
        if (product.body)
            node["mesh"] = meshFor(
                product, use.color.value_or(assembly_.bodies[*product.body].shape.color.value_or(defaultPartColor)));
        else
            node["children"] = list;
        return append("nodes", node);
    }

    const AssemblyData& assembly_;
    QJsonObject json_;
    QByteArray buffer_;
    std::map<QString, QJsonArray> lists_;
    std::map<std::uint32_t, Primitives> geometries_;
    std::map<std::pair<std::uint32_t, Color>, qint64> meshes_;
    std::map<std::pair<QString, Color>, qint64> materials_;
};

} // namespace

Result<AssemblyData> readGltf(SourceFile file, const Reading& reading)
{
    reading.report({QStringLiteral("Reading"), 0});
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

Result<ExportedFile> writeGltf(const ExportRequest& request)
{
    GltfDraft draft(request.assembly);
    return (request.fileName.endsWith(u".gltf", Qt::CaseInsensitive) ? draft.text() : draft.glb())
        .map([](const QByteArray& bytes) { return ExportedFile{bytes}; });
}

} // namespace scriber
