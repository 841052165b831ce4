#pragma once

// How expressions are spelt.

#include <QString>

#include <cstdint>
#include <vector>

namespace scriber {

/// Replaces the signs that engineers type, such as × and °, by plain operators and unit symbols.
QString inPlainSigns(QString text);

/// Whether it is a number such as "1-1/4", which before inches or feet is one and a quarter.
bool isMixedFraction(const QString& text);
/// "1 1/4" and "1-1/4 in" become "(1+1/4)". Anywhere but before inches or feet, that hyphen is a minus.
QString withMixedFractionsAdded(QString text);

QString wordsForLongExpression();
QString wordsForDeepExpression();

struct ExpressionToken {
    /// `Opening` is a bracket, with the name of the function before it if there is one.
    enum Kind : std::uint8_t { Number, Opening, Word, Closing, Sign };
    Kind kind;
    QString text;
};

std::vector<ExpressionToken> tokensOfExpression(const QString& text);

} // namespace scriber
