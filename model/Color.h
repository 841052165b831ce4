#pragma once

#include <QString>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace scriber {

/// sRGB, as 0xRRGGBB.
struct Color {
    std::uint32_t rgb = 0;

    /// Reads "#rrggbb".
    static std::optional<Color> parse(const QString& text)
    {
        const auto isHexDigit = [](QChar c) { return QStringView(u"0123456789abcdef").contains(c.toLower()); };
        if (text.size() != 7 || text[0] != u'#' || !std::all_of(text.begin() + 1, text.end(), isHexDigit))
            return std::nullopt;
        return Color{text.mid(1).toUInt(nullptr, 16)};
    }

    [[nodiscard]] QString text() const { return QStringLiteral("#%1").arg(rgb, 6, 16, QChar(u'0')); }
    auto operator<=>(const Color&) const = default;
};

/// For parts that neither their file nor the user has coloured.
inline constexpr Color defaultPartColor{0xc4c9d0};

} // namespace scriber
