#include "model/formats/step/StepNames.h"

#include "model/formats/Encoding.h"

#include <QRegularExpression>

namespace scriber {
namespace {

/// `digits` is how many hexadecimal ones each code has.
QString charactersInHex(QStringView codes, qsizetype digits)
{
    QString text;
    for (qsizetype at = 0; at + digits <= codes.size(); at += digits)
        text.append(QStringView(QChar::fromUcs4(codes.sliced(at, digits).toUInt(nullptr, 16))));
    return text;
}

QString withoutStepEscapes(const QString& text)
{
    enum Group : std::uint8_t { Byte = 1, Short, Long, Shifted, Page, Control };
    static const QRegularExpression escape(
        QStringLiteral(R"(\\(?:X\\([[:xdigit:]]{2})|X2\\([[:xdigit:]]*)\\X0\\|X4\\([[:xdigit:]]*)\\X0\\|)"
                       R"(S\\([ -~])|P([A-I])\\|([NT])\\|\\))"));
    QString plain;
    QByteArray page = "ISO-8859-1";
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const int group = match.lastCapturedIndex();
        const QStringView value = match.capturedView(group);
        if (group == Page)
            page = "ISO-8859-" + QByteArray::number(value[0].unicode() - 'A' + 1);
        else if (group == Shifted)
            plain += QString::fromUtf8(toUtf8(QByteArray(1, char(value[0].unicode() + 128)), page));
        else if (group == Control)
            plain += value[0] == u'N' ? u'\n' : u'\t';
        else
            plain += group == 0 ? QStringLiteral("\\") : charactersInHex(value, 1 << group);
    }
    // Through UTF-8, which mends half of a surrogate pair.
    return QString::fromUtf8((plain += QStringView(text).sliced(copied)).toUtf8());
}

} // namespace

QString stringIn(const StepValue& value)
{
    const QByteArrayView quoted = value.text();
    if (quoted.size() < 2 || !quoted.startsWith('\''))
        return {};
    const QString text = QString::fromUtf8(quoted.sliced(1).chopped(1));
    return (text.contains(u'\\') ? withoutStepEscapes(text) : text).trimmed();
}

QString nameOfRecord(const StepValue& record)
{
    if (!record.isAnyOf({"PRODUCT_DEFINITION", "PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS"}))
        return stringIn(record[0]);
    const StepValue product = record[2][2];
    const QString name = stringIn(product[1]);
    return name.isEmpty() ? stringIn(product[0]) : name;
}

bool isTellingName(const QString& name)
{
    static const QRegularExpression filler(
        QStringLiteral(R"(\A(#?\d*|(NAUO|instance id)[ _#-]*\d*|(=>)?\[?\d+(:\d+)+\]?|none|unknown|unnamed|)"
                       R"(next assembly (relationship|usage.*))\z)"),
        QRegularExpression::CaseInsensitiveOption);
    return !filler.match(name).hasMatch();
}

} // namespace scriber
