#include "model/io/AssimpReading.h"

#include <QScopeGuard>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace scriber {
namespace {

class GivenFiles : public Assimp::IOSystem {
public:
    explicit GivenFiles(const ZipEntries& files) : files_(files) {}

    bool Exists(const char* path) const override { return files_.contains(nameIn(path)); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override
    {
        const auto file = files_.find(nameIn(path));
        return file == files_.end()
                   ? nullptr
                   : new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(file->constData()), file->size());
    }

private:
    static QString nameIn(const char* path) { return QString::fromUtf8(path).section(u'/', -1); }

    const ZipEntries& files_;
};

/// Assimp tells only its log of what it drops.
class LossListener : public Assimp::LogStream {
public:
    explicit LossListener(QStringList& warnings) : warnings_(warnings) {}

    void write(const char* message) override
    {
        for (const auto& [sign, sentence] :
             {std::pair("out-of-range", Text::tr("Triangles whose corners are missing are left out.")),
              {"Failed to triangulate", Text::tr("Polygons that cross themselves are left out, wholly or in part.")},
              {"Ignoring empty face", Text::tr("Faces with no corners are left out.")}})
            if (std::string_view(message).find(sign) != std::string_view::npos && !warnings_.contains(sentence))
                warnings_.append(sentence);
    }

private:
    QStringList& warnings_;
};

MeshPatch patchOf(const aiMesh& mesh, const aiMaterial& material, QStringList& warnings)
{
    MeshPatch patch{QString::fromUtf8(material.GetName().C_Str())};
    if (aiColor4D color; material.Get(AI_MATKEY_COLOR_DIFFUSE, color) == aiReturn_SUCCESS)
        patch.color = colorFromUnit({color.r, color.g, color.b});
    patch.vertices.reserve(mesh.mNumVertices);
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mVertices ? mesh.mNumVertices : 0))
        patch.vertices.emplace_back(vertex.x, vertex.y, vertex.z);
    patch.triangles.reserve(mesh.mNumFaces);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
        if (face.mNumIndices == 3)
            patch.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
    if (const QString loose = Text::tr("Its loose lines and points are left out.");
        patch.triangles.size() < mesh.mNumFaces && !warnings.contains(loose))
        warnings.append(loose);
    return patch;
}

Occurrence addAssimpNode(const aiNode& source, MeshTree& tree)
{
    MeshTree::Node node{QString::fromUtf8(source.mName.C_Str()), {source.mMeshes, source.mMeshes + source.mNumMeshes}};
    std::erase_if(node.patches, [&](std::uint32_t patch) { return patch >= tree.patches.size(); });
    for (const aiNode* child : std::span(source.mChildren, source.mNumChildren))
        node.children.push_back(addAssimpNode(*child, tree));
    Occurrence use{tree.add(std::move(node))};
    for (unsigned row = 0; row < 3; ++row)
        for (unsigned column = 0; column < 4; ++column)
            use.placement(row, column) = source.mTransformation[row][column];
    return use;
}

} // namespace

Result<MeshTree> readWithAssimp(const ZipEntries& files, const QString& name)
{
    MeshTree tree;
    Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
        ->attachStream(new LossListener(tree.warnings), Assimp::Logger::Warn | Assimp::Logger::Err);
    const auto silence = qScopeGuard(Assimp::DefaultLogger::kill);
    Assimp::Importer importer;
    importer.SetIOHandler(new GivenFiles(files));
    const aiScene* scene = importer.ReadFile(name.toStdString(), aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        const QString cause = QString::fromUtf8(importer.GetErrorString()).simplified();
        if (cause.contains("bad_alloc"))
            throw std::bad_alloc();
        return failure(Text::tr("It is damaged (%1).").arg(cause.left(200).chopped(cause.endsWith(u'.') ? 1 : 0)));
    }
    const aiMaterial plain;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
        tree.patches.push_back(patchOf(
            *mesh, mesh->mMaterialIndex < scene->mNumMaterials ? *scene->mMaterials[mesh->mMaterialIndex] : plain,
            tree.warnings));
    tree.roots.push_back(addAssimpNode(*scene->mRootNode, tree));
    return tree;
}

} // namespace scriber
