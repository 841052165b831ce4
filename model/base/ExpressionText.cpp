#include "model/base/ExpressionText.h"

#include "model/base/Text.h"

#include <QRegularExpression>

namespace scriber {

QString inPlainSigns(QString text)
{
    static const QRegularExpression takesList(QStringLiteral("\\b(min|max|sum|avg|atan2)\\s*\\("));
    static const QRegularExpression spaceBeforeCall(QStringLiteral("(\\w)\\s+\\("));
    if (!text.contains(takesList))
        text.replace(u',', u'.');
    text.replace(u'−', u'-').replace(u'×', u'*').replace(u'µ', u'u').replace(u'"', " in").replace(u'°', " deg");
    return text.replace(spaceBeforeCall, "\\1(");
}

bool isMixedFraction(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(R"(\A\d+-(\d+)/(\d+)\z)"));
    const QRegularExpressionMatch match = form.match(text);
    return match.hasMatch() && match.captured(1).toDouble() < match.captured(2).toDouble();
}

QString withMixedFractionsAdded(QString text)
{
    static const QRegularExpression spaced(QStringLiteral(R"((?<![\w.])(\d+) +(\d*\.?\d+ */ *\d*\.?\d+))"));
    static const QRegularExpression hyphenated(
        QStringLiteral(R"((?<![\w.*/^])(\d+)-(\d+/\d+)(?=\s*(?:in|inch|ft)\b))"));
    text.replace(spaced, R"((\1+\2))");
    QRegularExpressionMatch match;
    for (qsizetype from = 0; (from = text.indexOf(hyphenated, from, &match)) >= 0; from += match.capturedLength())
        if (isMixedFraction(match.captured()))
            text.replace(from, match.capturedLength(), u'(' + match.captured(1) + u'+' + match.captured(2) + u')');
    return text;
}

QString wordsForLongExpression()
{
    return Text::tr("An expression can have at most 5,000 characters.");
}

QString wordsForDeepExpression()
{
    return Text::tr("An expression's brackets can be nested at most 100 deep.");
}

std::vector<ExpressionToken> tokensOfExpression(const QString& text)
{
    static const QRegularExpression next(
        QStringLiteral(R"(((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|((?:[A-Za-z_]\w*)?\()|([A-Za-z_]\w*)|(\))|(\S))"));
    std::vector<ExpressionToken> tokens;
    for (const QRegularExpressionMatch& match : next.globalMatch(text))
        tokens.push_back({ExpressionToken::Kind(match.lastCapturedIndex() - 1), match.captured()});
    return tokens;
}

} // namespace scriber
