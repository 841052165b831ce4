#include "model/io/NativeFile.h"

#include "model/io/NativeFormat.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <cstring>

#include <unistd.h>

namespace scriber {

bool isNativeFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = file.read(256);
    if (path.endsWith(nativeExtension, Qt::CaseInsensitive))
        return !start.contains("ISO-10303-21");
    return start.startsWith("PK\x03\x04") && start.contains(indexEntry.toLatin1());
}

Result<OpenedFile> readNativeFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(QStringLiteral("It cannot be read (%1).").arg(file.errorString()));
    if (file.size() == 0)
        return failure(QStringLiteral("The file is empty."));
    return unzipped(file.readAll()).map_error(damaged).and_then(documentFrom);
}

Result<> writeNativeFile(const QString& path, const Document& document, const SavedView& view)
{
    return zipped(entriesFor(document, view)).and_then([&](const QByteArray& bytes) {
        return writeAtomically(path, bytes);
    });
}

Result<> writeAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return failure(file.errorString() + u'.');
    // Qt syncs too, but renames even if that fails, and some file systems report a full disk only then.
    if (fsync(file.handle()) != 0 && errno != EINVAL)
        return failure(QString::fromLocal8Bit(std::strerror(errno)) + u'.');
    if (!file.commit())
        return failure(file.errorString() + u'.');
    return {};
}

} // namespace scriber
