#include "model/io/Encoding.h"

#include <QString>

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <array>
#include <cerrno>
#include <memory>

namespace scriber {

QByteArray guessEncoding(const QByteArrayList& texts)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    const QByteArray sample = texts.join(' ');
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    // CAD runs on Windows, whose Shift-JIS keeps the backslash that STEP's escapes need.
    if (name == "SHIFT_JIS")
        return "CP932";
    return name.isEmpty() ? QByteArray("WINDOWS-1252") : name;
}

QByteArray toUtf8(const QByteArray& text, const QByteArray& encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.constData());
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
