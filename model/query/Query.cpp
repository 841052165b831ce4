#include "model/query/Query.h"

#include <QRegularExpression>

namespace scriber {

bool Condition::uses(QueryField wanted) const
{
    return kind >= Equal ? field == wanted
                         : std::ranges::any_of(operands, [wanted](const Condition& each) { return each.uses(wanted); });
}

bool matchesPattern(const QString& pattern, const QString& text)
{
    // Going back only to the last star keeps it quick whatever the pattern.
    qsizetype at = 0;
    qsizetype afterStar = -1;
    qsizetype starFrom = 0;
    for (qsizetype index = 0; index < text.size();) {
        const QChar next = at < pattern.size() ? pattern[at] : QChar();
        const qsizetype literal = next == u'\\' && at + 1 < pattern.size() ? at + 1 : at;
        if (next == u'*') {
            afterStar = ++at;
            starFrom = index;
        } else if (next == u'?') {
            index += text[index].isHighSurrogate() ? 2 : 1;
            ++at;
        } else if (at < pattern.size() && pattern[literal].toCaseFolded() == text[index].toCaseFolded()) {
            ++index;
            at = literal + 1;
        } else if (afterStar >= 0) {
            at = afterStar;
            index = ++starFrom;
        } else {
            return false;
        }
    }
    return std::all_of(pattern.begin() + at, pattern.end(), [](QChar each) { return each == u'*'; });
}

QString quotedForQuery(QString text)
{
    static const QRegularExpression special(QStringLiteral("([\\\\*?\"])"));
    return u'"' + text.replace(special, QStringLiteral("\\\\1")) + u'"';
}

} // namespace scriber
