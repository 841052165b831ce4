#pragma once

#include <QByteArrayList>

namespace scriber {

/// The likeliest code page of texts that are not UTF-8, by its iconv name.
QByteArray guessEncoding(const QByteArrayList& texts);

/// Always valid UTF-8: a byte that the encoding does not have is read as Latin-1.
QByteArray toUtf8(const QByteArray& text, const QByteArray& encoding);

} // namespace scriber
