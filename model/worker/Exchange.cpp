#include "model/worker/Exchange.h"

#include "model/base/Limits.h"
#include "model/base/WholeFile.h"
#include "model/formats/Encoding.h"
#include "model/formats/ModelArchive.h"
#include "model/formats/Sniffing.h"
#include "model/formats/dxf/DxfReader.h"
#include "model/occt/Occt.h"
#include "model/occt/Tessellation.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSet>

#include <map>

namespace scriber {
namespace {

struct Codec {
    Result<AssemblyData> (*read)(SourceFile, const Reading&);
    Result<ExportedFile> (*write)(const ExportRequest&);
};

/// In the order of `Format`.
constexpr std::array<Codec, 7> codecs{{{readStep, writeStep},
                                       {readIges, writeIges},
                                       {readBrep, writeBrep},
                                       {readStl, writeStl},
                                       {readObj, writeObj},
                                       {readGltf, writeGltf},
                                       {readThreeMf, writeThreeMf}}};

QString damagedArchive(const QString& clause)
{
    return Text::tr("It is a compressed archive, but %1.").arg(clause);
}

class Importer {
public:
    Importer(const ImportRequest& request, const ReportProgress& report)
        : reading_{request.options, report, [this](SourceFile other) { return read(std::move(other)); },
                   request.findings}
    {
    }

    /// `sniffed` is its format, if that has been found already.
    Result<AssemblyData> read(SourceFile file, std::optional<Format> sniffed = {})
    {
        constexpr std::size_t deepestReference = 64;
        const Place place(file.archive.get(), file.path);
        if (std::ranges::count(open_, place) > 0 || open_.size() == deepestReference)
            return failure(Text::tr("It refers back to itself."));
        open_.push_back(place);
        opened_.push_back(place);
        const auto close = qScopeGuard([this] { open_.pop_back(); });

        // Archives within an archive share its limit.
        if (!file.archive)
            bytesLeft_ = mostUnpackedBytes(file.bytes.size());
        else if (bytesLeft_ -= 4096; bytesLeft_ < 0)
            return failure(Text::tr("It unpacks to more than the limit for its size."));
        if (file.bytes.startsWith(gzipMagic)) {
            Result<QByteArray> unpacked = gunzipped(file.bytes).map_error(damagedArchive);
            if (!unpacked)
                return failure(unpacked.error());
            file.bytes = std::move(*unpacked);
            bytesLeft_ -= file.bytes.size();
            sniffed.reset();
        }
        if (file.bytes.startsWith("PK\x03\x04") || file.bytes.startsWith("PK\x05\x06"))
            return ModelArchive::from(file.bytes, reading_.options.encoding)
                .map_error(damagedArchive)
                .and_then([&](const ModelArchive& archive) { return readArchive(file.path, archive); });
        if (QByteArrayView(file.bytes).trimmed().empty())
            return failure(Text::tr("The file is empty."));
        return formatToRead(file.path, file.bytes, sniffed ? sniffed : formatOf(file.bytes, file.bytes.size()))
            .and_then([&](Format format) { return codecs[std::size_t(format)].read(std::move(file), reading_); });
    }

private:
    using Place = std::pair<const ZipEntries*, QString>; ///< An archive, or null for the disk, and a path.

    Result<AssemblyData> readArchive(const QString& path, const ModelArchive& archive)
    {
        const ZipEntries& members = *archive.members;
        for (const QByteArray& member : members)
            bytesLeft_ -= member.size();
        const auto isModel = [](const QString& name) { return name.endsWith(u".model", Qt::CaseInsensitive); };
        if ((members.contains("_rels/.rels") || members.contains("3D/3dmodel.model")) &&
            std::ranges::any_of(members.keys(), isModel))
            return readThreeMf({path, {}, archive.members}, reading_);
        if (members.contains("Document.xml"))
            return failure(Text::tr("It is a FreeCAD document; export it from there as STEP."));
        const std::vector<ModelArchive::Model> models = archive.models();
        if (models.empty())
            return failure(damagedArchive(Text::tr("it holds no model that Scriber reads")));
        AssemblyData all;
        for (auto& [name, one] : readTopModels(models, archive.members)) {
            if (!one) {
                all.warnings.push_back({Text::tr("%1 in it cannot be read. %2").arg(name, one.error())});
                continue;
            }
            if (one->roots.empty() && one->warnings.empty())
                one->warnings.push_back({Text::tr("It holds no geometry.")});
            if (models.size() > 1)
                one->attributeWarningsTo(name);
            all.unit = one->unit;
            std::ranges::copy(all.adopt(std::move(*one)), std::back_inserter(all.roots));
        }
        for (const QString& text : archive.warnings(models))
            all.warnings.push_back({text});
        return all;
    }

    /// Reads the models by name. One that another has read as its own part is left out.
    std::map<QString, Result<AssemblyData>> readTopModels(const std::vector<ModelArchive::Model>& models,
                                                          const std::shared_ptr<const ZipEntries>& members)
    {
        std::map<QString, Result<AssemblyData>> top;
        QSet<QString> referredTo;
        for (const auto& [name, format] : models) {
            if (referredTo.contains(name))
                continue;
            const std::size_t before = opened_.size();
            const bool isRead = (top[name] = read({name, members->value(name), members}, format)).has_value();
            for (const auto& [archive, other] : std::span(opened_).subspan(before))
                if (isRead && archive == members.get() && other != name)
                    referredTo.insert(other);
            opened_.resize(before);
        }
        std::erase_if(top, [&](const auto& model) { return referredTo.contains(model.first); });
        return top;
    }

    Reading reading_;
    qint64 bytesLeft_ = 0;      ///< Of the limit on unpacked size.
    std::vector<Place> open_;   ///< The chain of files that led to the one being read.
    std::vector<Place> opened_; ///< Every file that was entered, finished or not.
};

Result<QByteArray> bytesToImport(const QString& path, const QString& encoding)
{
    if (!encoding.isEmpty() && !isKnownEncoding(encoding))
        return failure(Text::tr("There is no encoding called \"%1\"; try UTF-8, GBK, CP932 or CP1251.").arg(encoding));
    return readWholeFile(path);
}

void meshFinely(BodyData& body)
{
    constexpr double fineness = 5;
    BodyData meshed = tessellate(fromBrep(body.shape.brep), {.fineness = fineness});
    meshed.shape.color = body.shape.color;
    for (std::size_t face = 0; face < meshed.shape.faces.size(); ++face)
        meshed.shape.faces[face] = {{}, meshed.shape.faces[face].firstTriangle, body.shape.faces.at(face).color};
    body = std::move(meshed);
}

} // namespace

Result<AssemblyData> importFile(const ImportRequest& request, const ReportProgress& report)
{
    report({Text::tr("Reading"), 0});
    const EncodingGuesses guesses;
    QByteArray piped = request.piped;
    return (piped.isEmpty() ? bytesToImport(request.path, request.options.encoding) : piped)
        .and_then([&](QByteArray bytes) {
            if (!QFileInfo(request.path).isFile())
                piped = bytes;
            return Importer(request, report).read({request.path, std::move(bytes)});
        })
        .and_then([&](AssemblyData data) -> Result<AssemblyData> {
            for (const QString& text : data.roots.empty() ? QStringList() : guesses.warnings())
                data.warnings.push_back({text});
            if (!data.orders.empty())
                data.piped = piped;
            return data.check().map([&] { return std::move(data); });
        });
}

Result<DxfContents> importDxf(const DxfRequest& request)
{
    const EncodingGuesses guesses;
    return bytesToImport(request.path, request.options.encoding)
        .and_then([](const QByteArray& bytes) {
            return bytes.startsWith(gzipMagic) ? gunzipped(bytes).map_error(damagedArchive) : bytes;
        })
        .and_then([&](const QByteArray& bytes) { return readDxf(bytes, request.options, request.isSurvey); })
        .map([&](DxfContents contents) {
            contents.warnings += guesses.warnings();
            return contents;
        });
}

Result<ExportedFile> exportedFileOf(ExportRequest request)
{
    for (BodyData& body : request.assembly.bodies)
        if (!infoOf(request.format).isExact && !body.shape.brep.isEmpty())
            meshFinely(body);
    return codecs.at(std::size_t(request.format)).write(request);
}

} // namespace scriber
