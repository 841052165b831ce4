#pragma once

// The .scriber file. docs/file-format.md specifies it.

#include "model/Assembly.h"
#include "model/Result.h"

namespace scriber {

inline const QString nativeExtension = QStringLiteral(".scriber");

/// By its content; or by its name, if its content is of no kind that Scriber knows.
bool isNativeFile(const QString& path);

/// A failure gives the cause, and leaves naming the file to the caller.
Result<OpenedFile> readNativeFile(const QString& path);
Result<> writeNativeFile(const QString& path, const Document& document, const SavedView& view);

/// Fails by cause if it is missing, unreadable, empty or too large.
Result<QByteArray> readWholeFile(const QString& path);
/// Writes beside the target, flushes to disk, then renames, so the target is whole at every moment.
Result<> writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace scriber
