#include "model/io/Zip.h"

#include <zip.h>

#include <array>
#include <memory>

namespace scriber {
namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The source stays the caller's too, so that what was written to it can be read after the archive is closed.
Archive open(const Source& source, int flags)
{
    Archive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

/// Grows with what is really there, whatever size a damaged archive claims.
template <class Read>
std::optional<QByteArray> readAll(Read read)
{
    QByteArray bytes;
    std::array<char, 1 << 16> buffer{};
    for (;;) {
        const zip_int64_t count = read(buffer.data(), buffer.size());
        if (count <= 0)
            return count == 0 ? std::optional(bytes) : std::nullopt;
        bytes.append(buffer.data(), count);
    }
}

} // namespace

Result<QByteArray> zipped(const ZipEntries& entries)
{
    const auto noMemory = failure(QStringLiteral("There is not enough memory to pack the document."));
    const Source target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Archive archive = open(target, ZIP_TRUNCATE);
    if (!archive)
        return noMemory;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        zip_source_t* content = zip_source_buffer(archive.get(), entry->constData(), entry->size(), 0);
        const zip_int64_t index =
            zip_file_add(archive.get(), entry.key().toUtf8().constData(), content, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(content);
            return noMemory;
        }
        constexpr int quickest = 1;
        zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, quickest);
    }
    zip_t* closing = archive.release();
    if (zip_close(closing) != 0) {
        zip_discard(closing);
        return noMemory;
    }
    if (zip_source_open(target.get()) != 0)
        return noMemory;
    const auto bytes = readAll([&](char* data, std::size_t size) { return zip_source_read(target.get(), data, size); });
    zip_source_close(target.get());
    return bytes ? Result<QByteArray>(*bytes) : noMemory;
}

Result<ZipEntries> unzipped(const QByteArray& archive)
{
    const Source source(zip_source_buffer_create(archive.constData(), archive.size(), 0, nullptr), zip_source_free);
    const Archive opened = open(source, ZIP_RDONLY);
    if (!opened)
        return failure(QStringLiteral("it is cut off, or is not a zip archive"));
    ZipEntries entries;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened.get(), 0); ++index) {
        const QString name = QString::fromUtf8(zip_get_name(opened.get(), index, 0));
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(opened.get(), index, 0),
                                                                      zip_fclose);
        const auto content =
            file ? readAll([&](char* data, std::size_t size) { return zip_fread(file.get(), data, size); })
                 : std::nullopt;
        if (!content)
            return failure(QStringLiteral("%1 in it is corrupt").arg(name));
        entries.insert(name, *content);
    }
    return entries;
}

} // namespace scriber
