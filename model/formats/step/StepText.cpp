#include "model/formats/step/StepText.h"

#include "model/formats/Encoding.h"
#include "model/formats/Sniffing.h"

namespace scriber {
namespace {

/// Where the next token starts, past blanks and comments.
qsizetype nextToken(const QByteArray& text, qsizetype at)
{
    for (; at < text.size(); ++at) {
        if (text[at] == '/' && QByteArrayView(text).sliced(at).startsWith("/*")) {
            const qsizetype close = text.indexOf("*/", at + 2);
            at = close < 0 ? text.size() : close + 1;
        } else if (uchar(text[at]) > ' ') {
            return at;
        }
    }
    return text.size();
}

/// Appends the string that opens at `at`, and returns where it ends. An apostrophe within it becomes an escape, since
/// OpenCASCADE ends a string at any that a comma or a bracket follows.
qsizetype appendString(const QByteArray& text, qsizetype at, QByteArray& spelt)
{
    const auto isQuote = [&](qsizetype place) { return place < text.size() && text[place] == '\''; };
    // Some programs do not double an apostrophe, so a lone one ends the string only where a value can end.
    const auto endsValue = [&](qsizetype quote) {
        const qsizetype next = nextToken(text, quote + 1);
        return next == text.size() || text[next] == ',' || text[next] == ')';
    };
    spelt.append('\'');
    for (++at; at < text.size(); ++at) {
        if (!isQuote(at)) {
            spelt.append(text[at]);
        } else if (endsValue(at)) {
            break;
        } else if (spelt.endsWith("\\S\\") && !spelt.endsWith(R"(\\S\)")) {
            // This escape adds 128 to the next character, which need not be doubled.
            spelt.chop(3);
            spelt.append("\\X\\A7");
            at += isQuote(at + 1) && !endsValue(at + 1) ? 1 : 0;
        } else {
            spelt.append("\\X\\27");
            at += isQuote(at + 1) ? 1 : 0;
        }
    }
    spelt.append('\'');
    return at;
}

/// OpenCASCADE needs upper case and a point before each exponent, and accepts blanks only in some places.
QByteArray withStandardSpelling(QByteArray text)
{
    // A line may break anywhere, even within a keyword, and that means nothing.
    text.chop(std::ssize(std::ranges::remove(text, '\n')));
    QByteArray spelt;
    spelt.reserve(text.size() + text.size() / 16);
    const QByteArrayView all(text);
    bool isInWholeNumber = false;
    char previous = ' ';
    // Most of the text stays as it is, and is copied in runs.
    qsizetype copied = 0;
    for (qsizetype at = 0; at < all.size(); ++at) {
        const char letter = all[at];
        const bool isLower = letter >= 'a' && letter <= 'z';
        const bool lacksPoint = isInWholeNumber && (letter == 'E' || letter == 'e');
        const bool mayBeGap = uchar(letter) <= ' ' || letter == '/';
        if (isLower || lacksPoint || mayBeGap || letter == '\'' || letter == ';') {
            spelt.append(all.sliced(copied, at - copied));
            if (const qsizetype next = mayBeGap ? nextToken(text, at) : at; next != at) {
                copied = next;
                at = next - 1;
                continue;
            }
            if (lacksPoint)
                spelt.append('.');
            if (letter == '\'')
                at = appendString(text, at, spelt);
            else
                spelt.append(isLower ? char(letter - 'a' + 'A') : letter);
            if (letter == ';')
                spelt.append('\n');
            copied = std::min(at + 1, all.size());
        }
        isInWholeNumber = letter >= '0' && letter <= '9' &&
                          (isInWholeNumber || previous == '(' || previous == ',' || previous == '+' || previous == '-');
        previous = letter;
    }
    return spelt.append(all.sliced(copied));
}

/// The standard allows several sections of data, each with a name. Their records refer to each other freely.
QByteArray withOneDataSection(const QByteArray& text)
{
    static constexpr QByteArrayView border = "\nENDSEC;\nDATA";
    QByteArray joined;
    qsizetype copied = 0;
    for (qsizetype at = text.indexOf(border); at >= 0; at = text.indexOf(border, copied)) {
        joined.append(QByteArrayView(text).sliced(copied, at - copied));
        if (copied == 0)
            joined.append(border).append(';');
        copied = text.indexOf('\n', at + border.size());
    }
    return joined.append(QByteArrayView(text).sliced(copied));
}

Result<QByteArray> exchangeStructureOf(QByteArray text)
{
    static constexpr QByteArrayView closing = "END-ISO-10303-21";
    if (!text.startsWith("ISO-10303-21"))
        return failure(Text::tr("It is not a STEP file, since it does not begin with ISO-10303-21."));
    const qsizetype end = text.lastIndexOf(closing);
    if (end < 0)
        return failure(Text::tr("The file is cut off, since it does not end with END-ISO-10303-21."));
    if (text.lastIndexOf("\nISO-10303-21;", end) >= 0)
        return failure(Text::tr("It is several STEP files joined into one; split it where ISO-10303-21 begins again."));
    if (text.left(4096).contains("FILE_SCHEMA(('IFC"))
        return failure(Text::tr("It is an IFC building model; export its solids as STEP instead."));
    // What follows, such as padding or a signature, is no part of the model.
    text.truncate(end + closing.size());
    return withOneDataSection(text.append(";\n"));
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
        strings.append(text.mid(start, at - start));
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

} // namespace

Result<QByteArray> standardStepText(QByteArray bytes, const QString& encoding)
{
    return exchangeStructureOf(withStandardSpelling(withoutEditorMarks(std::move(bytes))))
        .map([&](const QByteArray& text) { return withUtf8Strings(text, encoding); });
}

} // namespace scriber
