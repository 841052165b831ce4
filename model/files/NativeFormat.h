#pragma once

#include "model/base/Zip.h"
#include "model/files/OpenedFile.h"

namespace scriber {

/// Raise it with every change to what is written, and go on reading every earlier one.
inline constexpr int formatVersion = 9;
inline const QString indexEntry = QStringLiteral("document.json");

ZipEntries entriesFor(const Document& document, const SavedView& view);
/// Trusts nothing in them.
Result<OpenedFile> documentFrom(const ZipEntries& entries);

/// Brackets each expression in the index of a file before version 5 that would otherwise change its value. Returns a
/// sentence for each.
QStringList keepValuesOfVersion4(QJsonObject& index);
/// Before version 7, Push/Pull extended chamfers and offset fillets, and no shell was made by dividing. This marks
/// each one to go on as it did.
void keepMethodsOfVersion6(QJsonObject& index);

inline QString damaged(const QString& cause)
{
    return Text::tr("The document is damaged: %1.").arg(cause);
}

} // namespace scriber
