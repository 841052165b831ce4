#include "model/io/StepText.h"

#include "model/io/Encoding.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace scriber {
namespace {

Result<QByteArray> readBytes(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(QStringLiteral("There is no such file."));
    if (info.isDir())
        return failure(QStringLiteral("It is a folder, not a file."));
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return failure(QStringLiteral("It cannot be read (%1).").arg(file.errorString()));
    return bytes;
}

/// Editors that re-save a file may add a byte-order mark, turn it into UTF-16, or change its line endings.
QByteArray withoutEditorMarks(QByteArray bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes, u'I'); encoding == QStringConverter::Utf8)
        bytes.remove(0, 3);
    else if (encoding)
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    return bytes.replace("\r\n", "\n").replace('\r', '\n');
}

/// Where the first keyword starts, past blanks and comments.
qsizetype firstKeyword(const QByteArray& text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (QByteArrayView(text).sliced(at).startsWith("/*") && text.indexOf("*/", at + 2) >= 0)
            at = text.indexOf("*/", at + 2) + 1;
        else if (!QChar::isSpace(uchar(text[at])))
            return at;
    }
    return text.size();
}

Result<QByteArray> exchangeStructureOf(QByteArray text)
{
    static constexpr QByteArrayView opening = "ISO-10303-21";
    static constexpr QByteArrayView closing = "END-ISO-10303-21";
    if (text.trimmed().isEmpty())
        return failure(QStringLiteral("The file is empty."));
    if (text.startsWith("\x1f\x8b") || text.startsWith("PK\x03\x04"))
        return failure(QStringLiteral("It is a compressed archive, not STEP text; unpack it first."));
    const qsizetype start = firstKeyword(text);
    if (text.mid(start, opening.size()).toUpper() != opening)
        return failure(QStringLiteral("It is not a STEP file, since it does not begin with ISO-10303-21."));

    qsizetype end = text.lastIndexOf(closing);
    if (end < 0)
        end = text.toUpper().lastIndexOf(closing);
    if (end < 0)
        return failure(QStringLiteral("The file is cut off, since it does not end with END-ISO-10303-21."));
    // What follows, such as padding or a signature, is no part of the model.
    text.truncate(end + closing.size());
    return text.remove(0, start).append(";\n");
}

/// The standard wants escapes for all that is not ASCII, but many systems write their own code page. Each string is
/// judged alone, since a file's header and its names may come from different programs.
QByteArray withUtf8Strings(const QByteArray& text)
{
    struct Foreign {
        qsizetype start, end;
        QByteArray bytes;
    };
    std::vector<Foreign> strings;
    QByteArrayList samples;
    // No byte of a character in these code pages is an apostrophe, so it is safe to cut there.
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (uchar(text[at]) < 0x80)
            continue;
        const qsizetype start = text.lastIndexOf('\'', at) + 1;
        const qsizetype quote = text.indexOf('\'', at);
        at = quote < 0 ? text.size() : quote;
        // A line may wrap in the middle of a character.
        strings.push_back({start, at, text.mid(start, at - start).replace('\n', "")});
        if (!strings.back().bytes.isValidUtf8())
            samples.append(strings.back().bytes);
    }
    if (strings.empty())
        return text;

    const QByteArray encoding = guessEncoding(samples);
    QByteArray converted;
    converted.reserve(text.size());
    qsizetype copied = 0;
    for (const Foreign& string : strings) {
        converted.append(QByteArrayView(text).sliced(copied, string.start - copied));
        converted.append(string.bytes.isValidUtf8() ? string.bytes : toUtf8(string.bytes, encoding));
        copied = string.end;
    }
    return converted.append(QByteArrayView(text).sliced(copied));
}

/// OpenCASCADE knows only upper case, and only exponents that follow a point. It reads 5.e+01 as two numbers.
QByteArray withStandardSpelling(const QByteArray& text)
{
    QByteArray spelt;
    spelt.reserve(text.size());
    bool isInWholeNumber = false;
    char previous = ' ';
    for (qsizetype at = 0; at < text.size(); previous = text[at++]) {
        const char letter = text[at];
        const bool opensComment = letter == '/' && at + 1 < text.size() && text[at + 1] == '*';
        if (letter == '\'' || opensComment) {
            const qsizetype close = opensComment ? text.indexOf("*/", at + 2) + 1 : text.indexOf('\'', at + 1);
            const qsizetype last = close > 0 ? close : text.size() - 1;
            // A comment goes, since an apostrophe in it would be taken for a string's.
            // A line break means nothing in a string, and one within an escape would shift its digits.
            spelt.append(opensComment ? QByteArray(" ") : text.sliced(at, last + 1 - at).replace('\n', ""));
            at = last;
            isInWholeNumber = false;
            continue;
        }
        const char upper = letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
        if (upper == 'E' && isInWholeNumber)
            spelt.append('.');
        spelt.append(upper);
        isInWholeNumber = letter >= '0' && letter <= '9' &&
                          (isInWholeNumber || std::string_view("(,+- \n").find(previous) != std::string_view::npos);
    }
    return spelt;
}

} // namespace

Result<QByteArray> readStepText(const QString& path)
{
    return readBytes(path)
        .map(withoutEditorMarks)
        .and_then(exchangeStructureOf)
        .map(withStandardSpelling)
        .map(withUtf8Strings);
}

} // namespace scriber
