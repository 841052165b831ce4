#pragma once

// Knowing a file by its content. QMimeDatabase cannot do this. Magic rules cannot express the size check of a binary
// STL, the comments that may precede a STEP header, or OBJ's lines of numbers. And it always mixes in the types that
// the system has registered, while Qt 6.4 finds a program's own only once they are installed.

#include "model/base/Result.h"
#include "model/formats/Formats.h"

#include <optional>

namespace scriber {

/// `formatOf` looks at no more of a file than this.
inline constexpr qsizetype sniffedBytes = 1 << 20;

/// Goes by the start and the size of an unpacked file.
std::optional<Format> formatOf(const QByteArray& start, qint64 size);

inline constexpr const char* binaryDxfMark = "AutoCAD Binary DXF";
/// DXF is no `Format`, since it gives a sketch and not parts.
bool startsLikeDxf(const QByteArray& start);

/// A sentence for what users often try to open, and Scriber does not read.
std::optional<QString> whatElseItIs(const QByteArray& start);

/// Which reader gets a file, given what `formatOf` found. If it is something else that users often try to open, the
/// failure says what.
Result<Format> formatToRead(const QString& path, const QByteArray& bytes, std::optional<Format> sniffed);

/// Undoes what editors do to a text file that they save again: a byte-order mark, UTF-16 and other line endings.
QByteArray withoutEditorMarks(QByteArray bytes);

} // namespace scriber
