#pragma once

#include "model/Assembly.h"
#include "model/io/Zip.h"

namespace scriber {

/// Raise it with every change to what is written, and go on reading every earlier one.
inline constexpr int formatVersion = 4;
inline const QString indexEntry = QStringLiteral("document.json");

ZipEntries entriesFor(const Document& document, const SavedView& view);
/// Trusts nothing in them.
Result<OpenedFile> documentFrom(const ZipEntries& entries);

inline QString damaged(const QString& cause)
{
    return Text::tr("The document is damaged: %1.").arg(cause);
}

} // namespace scriber
