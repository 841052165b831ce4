#include "model/io/StepText.h"

#include "model/io/Encoding.h"
#include "model/io/Sniffing.h"

namespace scriber {
namespace {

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
    const qsizetype start = firstKeyword(text);
    if (text.mid(start, opening.size()).toUpper() != opening)
        return failure(Text::tr("It is not a STEP file, since it does not begin with ISO-10303-21."));

    qsizetype end = text.lastIndexOf(closing);
    if (end < 0)
        end = text.toUpper().lastIndexOf(closing);
    if (end < 0)
        return failure(Text::tr("The file is cut off, since it does not end with END-ISO-10303-21."));
    if (text.lastIndexOf("\nISO-10303-21;", end) > start)
        return failure(Text::tr("It is several STEP files joined into one; split it where ISO-10303-21 begins again."));
    if (text.left(4096).simplified().replace(' ', "").contains("FILE_SCHEMA(('IFC"))
        return failure(Text::tr("It is an IFC building model; export its solids as STEP instead."));
    // What follows, such as padding or a signature, is no part of the model.
    text.truncate(end + closing.size());
    return text.remove(0, start).append(";\n");
}

/// The standard wants escapes for all that is not ASCII, but many systems write their own code page. Each string is
/// judged alone, since a file's header and its names may come from different programs.
QByteArray withUtf8Strings(const QByteArray& text, const QString& encoding)
{
    std::vector<std::pair<qsizetype, qsizetype>> places;
    QByteArrayList strings;
    // No byte of a character in these code pages is an apostrophe, so it is safe to cut there.
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (uchar(text[at]) < 0x80)
            continue;
        const qsizetype start = text.lastIndexOf('\'', at) + 1;
        const qsizetype quote = text.indexOf('\'', at);
        at = quote < 0 ? text.size() : quote;
        // A line may wrap in the middle of a character.
        strings.append(text.mid(start, at - start).replace('\n', ""));
        places.emplace_back(start, at);
    }
    if (strings.empty())
        return text;

    const QStringList decoded = decodedNames(strings, encoding);
    QByteArray converted;
    converted.reserve(text.size());
    qsizetype copied = 0;
    for (qsizetype index = 0; index < decoded.size(); ++index) {
        converted.append(QByteArrayView(text).sliced(copied, places[index].first - copied));
        converted.append(decoded[index].toUtf8());
        copied = places[index].second;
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

Result<QByteArray> standardStepText(QByteArray bytes, const QString& encoding)
{
    return exchangeStructureOf(withoutEditorMarks(std::move(bytes)))
        .map(withStandardSpelling)
        .map([&](const QByteArray& text) { return withUtf8Strings(text, encoding); });
}

} // namespace scriber
