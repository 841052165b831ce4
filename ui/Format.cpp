#include "ui/Format.h"

#include <QLocale>

namespace scriber {
namespace {

QString withDecimals(const QLocale& locale, double value, int decimals)
{
    QString text = locale.toString(value, 'f', decimals);
    while (text.endsWith(locale.zeroDigit()))
        text.chop(locale.zeroDigit().size());
    if (text.endsWith(locale.decimalPoint()))
        text.chop(locale.decimalPoint().size());
    return text == locale.negativeSign() + locale.zeroDigit() ? locale.zeroDigit() : text;
}

} // namespace

QString formatNumber(double value)
{
    QLocale locale;
    locale.setNumberOptions({});
    const int leadingZeros = value == 0 ? 0 : -int(std::floor(std::log10(std::abs(value)))) - 1;
    return withDecimals(locale, value, std::clamp(leadingZeros + 3, 3, 9));
}

QString formatCount(std::size_t count, const QString& one, const QString& many)
{
    return formatNumber(double(count)) + u' ' + (count == 1 ? one : many);
}

QString formatLength(double millimetres)
{
    return formatNumber(millimetres) + QStringLiteral(" mm");
}

QString formatArea(double squareMillimetres)
{
    return formatNumber(squareMillimetres) + QStringLiteral(" mm²");
}

QString formatVolume(double cubicMillimetres)
{
    return formatNumber(cubicMillimetres) + QStringLiteral(" mm³");
}

QString formatSize(const Vec3& size)
{
    return QStringLiteral("%1 × %2 × %3").arg(formatNumber(size.x()), formatNumber(size.y()), formatLength(size.z()));
}

QString formatDirection(const Vec3& direction)
{
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(direction[axis]) > 1 - 1e-12)
            return (direction[axis] > 0 ? QStringLiteral("+") : QStringLiteral("−")) + QChar(u'X' + axis);
    const auto component = [&](int axis) { return withDecimals(QLocale(), direction[axis], 4); };
    return QStringLiteral("%1   %2   %3").arg(component(0), component(1), component(2));
}

QString formatForEditing(double value)
{
    QLocale locale = QLocale().decimalPoint() == u',' ? QLocale(QLocale::German) : QLocale::c();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return withDecimals(locale, value, 4);
}

Result<double> parseNumber(const QString& text, const QString& unit)
{
    QString number = text.trimmed();
    if (number.endsWith(unit, Qt::CaseInsensitive))
        number.chop(unit.size());
    bool isNumber = false;
    const double value = number.replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    if (isNumber && std::isfinite(value))
        return value;
    return failure(text.trimmed().isEmpty() ? QStringLiteral("Enter a number.")
                                            : QStringLiteral("\"%1\" is not a number.").arg(text.trimmed()));
}

} // namespace scriber
