#include "model/io/Encoding.h"

#include <QString>

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <array>
#include <cerrno>
#include <memory>

namespace scriber {

namespace {

/// Whether all that is not ASCII pairs up as the common Chinese characters of GB 2312.
bool couldBeChinese(const QByteArray& text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto lead = uchar(text[at]);
        if (lead < 0x80)
            continue;
        ++at;
        if (lead < 0xa1 || lead > 0xd7 || at == text.size() || uchar(text[at]) < 0xa1)
            return false;
    }
    return true;
}

/// Whether it is Shift-JIS with two characters in a row, and with a first byte that the alphabets' pages use for signs.
bool looksJapanese(const QByteArray& text)
{
    bool hasRow = false;
    bool hasLowLead = false;
    qsizetype lastEnd = -1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto lead = uchar(text[at]);
        if (lead < 0x80 || (lead > 0xa0 && lead < 0xe0))
            continue;
        if (lead == 0x80 || lead == 0xa0 || lead > 0xea || at + 1 == text.size() || uchar(text[at + 1]) < 0x40)
            return false;
        hasRow = hasRow || at == lastEnd;
        hasLowLead = hasLowLead || lead < 0xa0;
        lastEnd = ++at + 1;
    }
    return hasRow && hasLowLead;
}

/// A word of three letters that are not ASCII, in too little text for the detector to tell alphabets apart.
bool isShortCyrillic(const QByteArray& text)
{
    const auto isLetter = [](char byte) { return uchar(byte) >= 0xc0; };
    return std::ranges::count_if(text, isLetter) < 12 && !std::ranges::search_n(text, 3, true, {}, isLetter).empty();
}

} // namespace

QByteArray guessEncoding(const QByteArrayList& texts)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    const QByteArray sample = texts.join(' ');
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    // A few bytes of Chinese look to the detector like some alphabet. Lower-case Cyrillic or accented Latin never pairs
    // up so.
    if (couldBeChinese(sample) && !QByteArrayList{"UHC", "EUC-KR", "EUC-JP", "BIG5", "WINDOWS-1251"}.contains(name))
        return "GB18030";
    const bool isAlphabet = name.isEmpty() || name.startsWith("WINDOWS") || name.startsWith("ISO-8859") ||
                            name.startsWith("MAC") || name.startsWith("IBM") || name.startsWith("KOI") ||
                            name == "TIS-620" || name == "VISCII";
    if (isAlphabet && looksJapanese(sample))
        return "CP932";
    if (isAlphabet && isShortCyrillic(sample))
        return "WINDOWS-1251";
    // The Mac's pages differ from those of Windows in few letters, and one odd byte tips the detector. CAD runs on
    // Windows.
    if (name.startsWith("MAC-"))
        return name == "MAC-CYRILLIC" ? "WINDOWS-1251" : "WINDOWS-1250";
    return name.isEmpty() ? QByteArray("WINDOWS-1252") : name;
}

bool isKnownEncoding(const QString& name)
{
    iconv_t converter = iconv_open("UTF-8", name.toUtf8().constData());
    return reinterpret_cast<std::intptr_t>(converter) != -1 && iconv_close(converter) == 0;
}

QStringList decodedNames(const QByteArrayList& names, const QString& given)
{
    QByteArrayList foreign = names;
    foreign.removeIf([](const QByteArray& name) { return name.isValidUtf8(); });
    const QByteArray encoding = given.isEmpty() && !foreign.empty() ? guessEncoding(foreign) : given.toUtf8();
    QStringList decoded;
    for (const QByteArray& name : names)
        decoded.append(QString::fromUtf8(given.isEmpty() && name.isValidUtf8() ? name : toUtf8(name, encoding)));
    return decoded;
}

QByteArray toUtf8(const QByteArray& text, const QByteArray& encoding)
{
    // CAD runs on Windows, whose Shift-JIS keeps the backslash that STEP's escapes need.
    const bool isShiftJis = QByteArrayList{"SHIFT_JIS", "SHIFT-JIS", "SJIS"}.contains(encoding.toUpper());
    iconv_t converter = iconv_open("UTF-8", isShiftJis ? "CP932" : encoding.constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return QString::fromLatin1(text).toUtf8();

    QByteArray input = text;
    char* unread = input.data();
    std::size_t unreadSize = input.size();
    QByteArray converted;
    for (bool flushed = false; !flushed;) {
        std::array<char, 256> buffer{};
        char* end = buffer.data();
        std::size_t room = buffer.size();
        // A last call with no input yields a letter that was held back in case an accent followed.
        flushed = unreadSize == 0;
        const bool stuck = iconv(converter, flushed ? nullptr : &unread, &unreadSize, &end, &room) == std::size_t(-1) &&
                           errno != E2BIG;
        converted.append(buffer.data(), end - buffer.data());
        if (stuck && unreadSize > 0) {
            converted.append(QString::fromLatin1(unread++, 1).toUtf8());
            --unreadSize;
        }
    }
    iconv_close(converter);
    return converted;
}

} // namespace scriber
