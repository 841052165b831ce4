#include "model/io/Exchange.h"

#include "model/io/Encoding.h"
#include "model/io/Limits.h"
#include "model/io/NativeFile.h"
#include "model/io/Sniffing.h"
#include "model/kernel/Occt.h"
#include "model/kernel/Tessellation.h"

#include <QScopeGuard>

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

/// The members that are models, and that no other model refers to.
QStringList topModelsIn(const ZipEntries& archive)
{
    QStringList models;
    for (auto member = archive.begin(); member != archive.end(); ++member)
        if (!member.key().startsWith(u"__MACOSX") &&
            (formatOf(*member, member->size()) || formatNamedBy(member.key()) ||
             member.key().endsWith(u".zip", Qt::CaseInsensitive)))
            models.append(member.key());
    QStringList referring = models;
    referring.removeIf([&](const QString& model) { return !archive[model].contains("DOCUMENT"); });
    QStringList top = models;
    for (const QString& referrer : std::as_const(referring)) {
        const QByteArray text = archive[referrer].toLower();
        top.removeIf([&](const QString& model) {
            const QByteArray name = model.section(u'/', -1).toUtf8().toLower() + '\'';
            return model != referrer &&
                   (text.contains('\'' + name) || text.contains('/' + name) || text.contains('\\' + name));
        });
    }
    return top.empty() ? models : top;
}

class Importer {
public:
    Importer(const ImportOptions& options, const ReportProgress& report, Leftovers& leftovers)
        : reading_{options, report, leftovers, [this](SourceFile other) { return read(std::move(other)); }}
    {
    }

    Result<AssemblyData> read(SourceFile file)
    {
        constexpr std::size_t deepestReference = 64;
        const std::pair place(file.archive.get(), file.path);
        if (std::ranges::count(open_, place) > 0 || open_.size() == deepestReference)
            return failure(Text::tr("It refers back to itself."));
        open_.push_back(place);
        const auto close = qScopeGuard([this] { open_.pop_back(); });

        // Archives within an archive share its limit.
        if (!file.archive)
            room_ = mostUnpackedBytes(file.bytes.size());
        else if (room_ -= 4096; room_ < 0)
            return failure(Text::tr("It unpacks to more than the limit for its size."));
        if (file.bytes.startsWith("\x1f\x8b")) {
            Result<QByteArray> unpacked = gunzipped(file.bytes).map_error(damagedArchive);
            if (!unpacked)
                return failure(unpacked.error());
            file.bytes = std::move(*unpacked);
            room_ -= file.bytes.size();
        }
        if (file.bytes.startsWith("PK\x03\x04") || file.bytes.startsWith("PK\x05\x06"))
            return unzipped(file.bytes).map_error(damagedArchive).and_then([&](ZipEntries members) {
                return readArchive({file.path, {}, std::make_shared<const ZipEntries>(std::move(members))});
            });
        return readPlain(std::move(file));
    }

private:
    Result<AssemblyData> readPlain(SourceFile file) const
    {
        if (QByteArrayView(file.bytes).trimmed().empty())
            return failure(Text::tr("The file is empty."));
        std::optional<Format> format = formatOf(file.bytes, file.bytes.size());
        // OBJ has no mark of its own, so anything that holds some would pass for it.
        if (const auto other = format && format != Format::Obj ? std::nullopt : whatElseItIs(file.bytes);
            other && !isPaddedStl(file))
            return failure(*other);
        // The reader that its name points to can say best what is wrong with it.
        if (const FormatInfo* named = formatNamedBy(file.path); !format && named)
            format = named->format;
        if (!format)
            return failure(Text::tr("It is not a Scriber, STEP, IGES, BREP, STL, OBJ, glTF or 3MF file."));
        return codecs[std::size_t(*format)].read(std::move(file), reading_);
    }

    /// A binary STL's header may well be all zeros.
    static bool isPaddedStl(const SourceFile& file)
    {
        const FormatInfo* named = formatNamedBy(file.path);
        return named && named->format == Format::Stl && file.bytes.startsWith('\0');
    }

    Result<AssemblyData> readArchive(const SourceFile& packed)
    {
        const ZipEntries& members = *packed.archive;
        for (const QByteArray& member : members)
            room_ -= member.size();
        const auto isModel = [](const QString& name) { return name.endsWith(u".model", Qt::CaseInsensitive); };
        if ((members.contains("_rels/.rels") || members.contains("3D/3dmodel.model")) &&
            std::ranges::any_of(members.keys(), isModel))
            return readThreeMf(packed, reading_);
        if (members.contains("Document.xml"))
            return failure(Text::tr("It is a FreeCAD document; export it from there as STEP."));
        const QStringList models = topModelsIn(members);
        if (models.empty())
            return failure(damagedArchive(Text::tr("it holds no model that Scriber reads")));
        AssemblyData all;
        for (const QString& name : models) {
            Result<AssemblyData> one = read({name, members[name], packed.archive});
            if (!one) {
                all.warnings.push_back({Text::tr("%1 in it cannot be read. %2").arg(name, one.error())});
                continue;
            }
            all.unit = one->unit;
            std::ranges::copy(all.adopt(std::move(*one)), std::back_inserter(all.roots));
        }
        return all;
    }

    Reading reading_;
    qint64 room_ = 0;
    std::vector<std::pair<const ZipEntries*, QString>> open_;
};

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

Result<AssemblyData> importFile(const ImportRequest& request, const ReportProgress& report, Leftovers& leftovers)
{
    if (!request.options.encoding.isEmpty() && !isKnownEncoding(request.options.encoding))
        return failure(Text::tr("There is no encoding called \"%1\"; try UTF-8, GBK, CP932 or CP1251.")
                           .arg(request.options.encoding));
    return readWholeFile(request.path)
        .and_then([&](QByteArray bytes) {
            return Importer(request.options, report, leftovers).read({request.path, std::move(bytes)});
        })
        .and_then([](AssemblyData data) -> Result<AssemblyData> {
            if (data.roots.empty() ||
                std::ranges::all_of(data.bodies, [](const BodyData& body) { return body.vertices.empty(); }))
                return failure(data.warnings.empty()
                                   ? Text::tr("It holds no geometry.")
                                   : Text::tr("Nothing in it can be shown. ") + data.warnings.front().text);
            return data.check().map([&] { return std::move(data); });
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
