#pragma once

#include <QStringList>

namespace scriber {

/// The likeliest code page of texts that are not UTF-8, by its iconv name.
QByteArray guessEncoding(const QByteArrayList& texts);

bool isKnownEncoding(const QString& name);

/// By the `given` encoding. If that is empty, those that are not UTF-8 are taken to share one, which is guessed.
QStringList decodedNames(const QByteArrayList& names, const QString& given);

/// Always valid UTF-8: a byte that the encoding does not have is read as Latin-1.
QByteArray toUtf8(const QByteArray& text, const QByteArray& encoding);

} // namespace scriber
