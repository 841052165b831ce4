#include "model/base/Expression.h"

#include "model/base/ExpressionText.h"
#include "picking/Geometry.h"

#include <QRegularExpression>
#include <muParser.h>

namespace scriber {
namespace {

struct DivisionByZero {};

double quotient(double dividend, double divisor)
{
    if (divisor == 0)
        throw DivisionByZero();
    return dividend / divisor;
}

/// Replaces muParser's own operators, which include assignment and divide by zero without complaint. Angles are in
/// degrees.
void teachArithmetic(mu::Parser& parser)
{
    parser.EnableBuiltInOprt(false);
    parser.DefineOprt("+", +[](double a, double b) { return a + b; }, mu::prADD_SUB);
    parser.DefineOprt("-", +[](double a, double b) { return a - b; }, mu::prADD_SUB);
    parser.DefineOprt("*", +[](double a, double b) { return a * b; }, mu::prMUL_DIV);
    parser.DefineOprt("/", quotient, mu::prMUL_DIV);
    parser.DefineOprt("^", +[](double a, double b) { return std::pow(a, b); }, mu::prPOW, mu::oaRIGHT);
    parser.ClearConst();
    parser.DefineConst("pi", std::numbers::pi);
    parser.DefineFun("sin", +[](double angle) { return std::sin(radians(angle)); });
    parser.DefineFun("cos", +[](double angle) { return std::cos(radians(angle)); });
    parser.DefineFun("tan", +[](double angle) { return std::tan(radians(angle)); });
    parser.DefineFun("asin", +[](double ratio) { return degrees(std::asin(ratio)); });
    parser.DefineFun("acos", +[](double ratio) { return degrees(std::acos(ratio)); });
    parser.DefineFun("atan", +[](double ratio) { return degrees(std::atan(ratio)); });
    parser.DefineFun("atan2", +[](double y, double x) { return degrees(std::atan2(y, x)); });
    parser.DefineFun("round", +[](double value) { return std::round(value); });
    parser.DefineFun("floor", +[](double value) { return std::floor(value); });
    parser.DefineFun("ceil", +[](double value) { return std::ceil(value); });
}

/// Writes tokens out as plain arithmetic. A unit becomes a factor, so it scales all of its term that stands before it.
/// The exception is a divisor in a term that has a unit already: "100 mm / 2 in" is a ratio.
class Arithmetic {
public:
    [[nodiscard]] double result() const
    {
        mu::Parser parser;
        teachArithmetic(parser);
        for (qsizetype index = 0; index < constants_.size(); ++index)
            parser.DefineConst('_' + std::to_string(index), constants_[index]);
        parser.SetExpr(text_.toStdString());
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1)
            throw mu::ParserError(mu::ecUNEXPECTED_ARG_SEP);
        return value;
    }

    [[nodiscard]] int power() const { return levels_.front().power(); }
    /// Whether a term outside all brackets is such a ratio.
    [[nodiscard]] bool hasRatio() const { return levels_.front().hasRatio(); }

    void add(const Amount& amount)
    {
        levels_.back().termPower += levels_.back().direction * amount.power;
        append(constantFor(amount.number), After::Value);
    }

    void add(const Unit& unit)
    {
        if (after_ != After::Value)
            throw mu::ParserError(mu::ecUNEXPECTED_OPERATOR);
        Level& level = levels_.back();
        const bool divides = level.direction < 0 && level.termPower > 0;
        level.termPower += divides ? -1 : 1;
        level.termCancels = level.termCancels || divides;
        append((divides ? u'/' : u'*') + constantFor(unit.size), After::Unit);
    }

    void add(const ExpressionToken& token)
    {
        static const QRegularExpression trigonometric(QStringLiteral("^a?(sin|cos|tan)"));
        if (token.kind == ExpressionToken::Opening) {
            levels_.push_back({.dropsUnits = token.text.contains(trigonometric)});
        } else if (token.kind == ExpressionToken::Closing && levels_.size() > 1) {
            const Level inner = levels_.back();
            levels_.pop_back();
            levels_.back().termPower += inner.dropsUnits ? 0 : levels_.back().direction * inner.power();
        } else if (token.text == u"*" || token.text == u"/") {
            levels_.back().direction = token.text == u"*" ? 1 : -1;
        } else if (after_ != After::Operator && QStringView(u"+-,").contains(token.text)) {
            levels_.back().startTerm();
        }
        append(token.text, token.kind == ExpressionToken::Opening || token.kind == ExpressionToken::Sign
                               ? After::Operator
                               : After::Value);
    }

private:
    enum class After : std::uint8_t { Operator, Value, Unit };

    /// What stands within one pair of brackets, or outside them all.
    struct Level {
        bool dropsUnits = false;
        int direction = 1; ///< -1 while a divisor is being read.
        int termPower = 0;
        bool termCancels = false;
        int earlierPower = 0;
        bool hadRatio = false;

        [[nodiscard]] int power() const { return termPower != 0 ? termPower : earlierPower; }
        [[nodiscard]] bool hasRatio() const { return hadRatio || (termCancels && termPower == 0); }
        void startTerm() { *this = {.dropsUnits = dropsUnits, .earlierPower = power(), .hadRatio = hasRatio()}; }
    };

    /// Written out in digits, the values would take a long expression past the length that muParser reads.
    QString constantFor(double value)
    {
        if (!constants_.contains(value))
            constants_.append(value);
        return u'_' + QString::number(constants_.indexOf(value));
    }

    void append(const QString& piece, After after)
    {
        text_ += piece + u' ';
        after_ = after;
    }

    QString text_;
    QList<double> constants_;
    std::vector<Level> levels_{1};
    After after_ = After::Operator;
};

/// Fails if a unit does not suit the quantity. Units within brackets are not checked, since they may belong to a
/// function's argument.
Result<> checkUnits(QString text, Quantity quantity)
{
    static const QRegularExpression brackets(QStringLiteral("\\([^()]*\\)"));
    static const QRegularExpression word(QStringLiteral("[A-Za-z_]\\w*"));
    while (text.contains(brackets))
        text.replace(brackets, QStringLiteral(" "));
    const bool mayCancel = quantity == Quantity::Plain && text.contains(u'/');
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        if (const Unit* unit = typedUnit(match.captured());
            unit && quantity != Quantity::Any && quantity != unit->quantity && !mayCancel)
            return failure(Text::tr("\"%1\" is a unit of %2, which this number is not.")
                               .arg(match.captured(),
                                    unit->quantity == Quantity::Length ? Text::tr("length") : Text::tr("angle")));
    return {};
}

QString plainFormOf(const QString& expression)
{
    return withMixedFractionsAdded(inPlainSigns(expression.trimmed()));
}

bool namesParameter(const ExpressionToken& token)
{
    return token.kind == ExpressionToken::Word && token.text != u"pi" && !typedUnit(token.text);
}

Result<Arithmetic> arithmeticOf(const QString& text, const Parameters& parameters, Quantity quantity)
{
    Arithmetic arithmetic;
    for (const ExpressionToken& token : tokensOfExpression(text)) {
        if (namesParameter(token)) {
            const Result<Amount> value = parameters.valueOf(token.text);
            if (!value)
                return failure(value.error());
            // In a count, "length / 2 in" can only be a ratio, even if that parameter names no unit.
            arithmetic.add(Amount{value->number, quantity == Quantity::Plain ? 1 : value->power});
        } else if (const Unit* unit = token.kind == ExpressionToken::Word ? typedUnit(token.text) : nullptr) {
            arithmetic.add(*unit);
        } else {
            arithmetic.add(token);
        }
    }
    return arithmetic;
}

} // namespace

Result<> checkExpressionSize(const QString& expression)
{
    constexpr qsizetype longest = 5000;
    constexpr int deepest = 100;
    if (expression.size() > longest)
        return failure(wordsForLongExpression());
    int depth = 0;
    for (const QChar character : expression) {
        depth = std::max(0, depth + int(character == u'(') - int(character == u')'));
        if (depth > deepest)
            return failure(wordsForDeepExpression());
    }
    return {};
}

QStringList namesInExpression(const QString& expression)
{
    QStringList names;
    if (checkExpressionSize(expression))
        for (const ExpressionToken& token : tokensOfExpression(plainFormOf(expression)))
            if (namesParameter(token))
                names.append(token.text);
    names.removeDuplicates();
    return names;
}

Result<Amount> amountOf(const QString& expression, const Parameters& parameters, Quantity quantity)
{
    if (const Result<> fits = checkExpressionSize(expression); !fits)
        return failure(fits.error());
    const QString text = plainFormOf(expression);
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber && std::isfinite(number))
        return Amount{number};
    if (text.isEmpty())
        return failure(Text::tr("Enter a number."));
    const auto refusal = [&](const QString& cause) {
        return failure(QStringLiteral("\"%1\" %2.").arg(expression.trimmed(), cause));
    };
    const auto workOut = [&](const Arithmetic& arithmetic) -> Result<Amount> {
        const double number = arithmetic.result();
        if (!std::isfinite(number))
            return refusal(Text::tr("is not a number: it has no finite value"));
        if (arithmetic.hasRatio() && (quantity == Quantity::Length || quantity == Quantity::Angle))
            return refusal(Text::tr("divides one unit by another, which leaves none. Put brackets round what "
                                    "the last unit is for"));
        return Amount{number, arithmetic.power()};
    };
    try {
        return checkUnits(text, quantity)
            .and_then([&] { return arithmeticOf(text, parameters, quantity); })
            .and_then(workOut);
    } catch (const DivisionByZero&) {
        return refusal(Text::tr("divides by zero"));
    } catch (const mu::ParserError&) {
        return refusal(Text::tr("is not a number or an expression"));
    }
}

Result<double> evaluate(const QString& expression, const Parameters& parameters, Quantity quantity)
{
    return amountOf(expression, parameters, quantity).map([](const Amount& value) { return value.number; });
}

Result<> checkParameterName(const QString& name)
{
    static const QRegularExpression form(QStringLiteral("\\A[A-Za-z_][A-Za-z0-9_]{0,63}\\z"));
    if (!name.contains(form))
        return failure(Text::tr("\"%1\" cannot be a parameter's name. Use letters A to Z, digits and _, and start "
                                "with a letter.")
                           .arg(name));
    mu::Parser parser;
    teachArithmetic(parser);
    if (typedUnit(name) || name == u"pi" || parser.GetFunDef().contains(name.toStdString()))
        return failure(Text::tr("\"%1\" is taken by a unit or a function.").arg(name));
    return {};
}

QString withNameReplaced(QString expression, const QString& name, const QString& replacement)
{
    return expression.replace(QRegularExpression(QStringLiteral("\\b%1\\b").arg(QRegularExpression::escape(name))),
                              replacement);
}

} // namespace scriber
