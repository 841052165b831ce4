#include "model/Expression.h"

#include "picking/Geometry.h"

#include <QHash>
#include <QRegularExpression>
#include <muParser.h>

#include <map>

namespace scriber {
namespace {

struct Unit {
    const char* name;
    Quantity quantity;
    mu::fun_type1 convert;
};

constexpr std::array units{Unit{"mm", Quantity::Length, [](double value) { return value; }},
                           Unit{"um", Quantity::Length, [](double value) { return value / 1000; }},
                           Unit{"cm", Quantity::Length, [](double value) { return value * 10; }},
                           Unit{"m", Quantity::Length, [](double value) { return value * 1000; }},
                           Unit{"in", Quantity::Length, [](double value) { return value * 25.4; }},
                           Unit{"inch", Quantity::Length, [](double value) { return value * 25.4; }},
                           Unit{"ft", Quantity::Length, [](double value) { return value * 304.8; }},
                           Unit{"thou", Quantity::Length, [](double value) { return value * 0.0254; }},
                           Unit{"deg", Quantity::Angle, [](double value) { return value; }},
                           Unit{"rad", Quantity::Angle, [](double value) { return degrees(value); }}};

struct DivisionByZero {};

double quotient(double dividend, double divisor)
{
    if (divisor == 0)
        throw DivisionByZero();
    return dividend / divisor;
}

/// Arithmetic alone: muParser's own operators include assignment, and divide by zero in silence.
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
    for (const Unit& unit : units)
        parser.DefinePostfixOprt(unit.name, unit.convert);
}

/// Rewrites what engineers type into what the parser reads.
QString normalised(QString text)
{
    static const QRegularExpression takesList(QStringLiteral("\\b(min|max|sum|avg|atan2)\\s*\\("));
    static const QRegularExpression spaceBeforeCall(QStringLiteral("(\\w)\\s+\\("));
    static const QRegularExpression fraction(
        QStringLiteral("(?<![\\w./^])(?:(\\d+)(?: +|-))?(\\d*\\.?\\d+) */ "
                       "*(\\d*\\.?\\d+)(?=\\s*(in|inch|ft|thou|[ucm]?m|deg|rad)\\b)"));
    if (!text.contains(takesList))
        text.replace(u',', u'.');
    text.replace(u'−', u'-').replace(u'×', u'*').replace(u'µ', u'u').replace(u'"', " in").replace(u'°', " deg");
    return text.replace(spaceBeforeCall, "\\1(").replace(fraction, R"((0\1+\2/\3))");
}

/// Within brackets a unit may be a function's argument, so only those outside are held against the quantity.
Result<> checkUnits(QString text, Quantity quantity)
{
    static const QRegularExpression brackets(QStringLiteral("\\([^()]*\\)"));
    static const QRegularExpression word(QStringLiteral("[A-Za-z_]\\w*"));
    while (text.contains(brackets))
        text.replace(brackets, QStringLiteral(" "));
    const bool mayCancel = quantity == Quantity::Plain && text.contains(u'/');
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        for (const Unit& unit : units)
            if (match.captured() == unit.name && quantity != Quantity::Any && quantity != unit.quantity && !mayCancel)
                return failure(
                    Text::tr("\"%1\" is a unit of %2, which this number is not.")
                        .arg(unit.name, unit.quantity == Quantity::Length ? Text::tr("length") : Text::tr("angle")));
    return {};
}

class Evaluation {
public:
    explicit Evaluation(const Parameters& parameters) : parameters_(parameters) {}

    Result<double> valueOf(const QString& expression, Quantity quantity)
    {
        const QString text = normalised(expression.trimmed());
        bool isNumber = false;
        if (const double number = text.toDouble(&isNumber); isNumber && std::isfinite(number))
            return number;
        if (text.isEmpty())
            return failure(Text::tr("Enter a number."));
        const auto refusal = [&](const QString& cause) {
            return failure(QStringLiteral("\"%1\" %2.").arg(expression.trimmed(), cause));
        };
        try {
            return checkUnits(text, quantity).and_then([&] { return parse(text); }).and_then([&](double value) {
                return std::isfinite(value) ? Result<double>(value)
                                            : refusal(Text::tr("is not a number: it has no finite value"));
            });
        } catch (const DivisionByZero&) {
            return refusal(Text::tr("divides by zero"));
        } catch (const mu::ParserError&) {
            return refusal(Text::tr("is not a number or an expression"));
        }
    }

private:
    Result<double> parse(const QString& text)
    {
        mu::Parser parser;
        teachArithmetic(parser);
        parser.SetExpr(text.toStdString());
        std::map<std::string, double> variables;
        for (const auto& used : parser.GetUsedVar())
            variables[used.first] = 0;
        for (auto& [name, variable] : variables) {
            const Result<double> value = parameter(QString::fromStdString(name));
            if (!value)
                return value;
            variable = *value;
            parser.DefineVar(name, &variable);
        }
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1)
            throw mu::ParserError(mu::ecUNEXPECTED_ARG_SEP);
        return value;
    }

    Result<double> parameter(const QString& name)
    {
        constexpr qsizetype deepest = 200;
        if (known_.contains(name))
            return known_[name];
        if (!parameters_.contains(name))
            return failure(Text::tr("\"%1\" is not a number, and no parameter has that name.").arg(name));
        if (const qsizetype first = open_.indexOf(name); first >= 0)
            return failure(Text::tr("\"%1\" would depend on itself, in a cycle: %2 → %1.")
                               .arg(name, open_.mid(first).join(QStringLiteral(" → "))));
        if (open_.size() == deepest)
            return failure(Text::tr("Parameters depend on one another over 200 levels deep."));
        open_.append(name);
        const Result<double> value = valueOf(parameters_[name], Quantity::Any);
        open_.removeLast();
        if (value)
            known_[name] = *value;
        return value;
    }

    const Parameters& parameters_;
    QHash<QString, double> known_;
    QStringList open_;
};

} // namespace

Result<double> evaluate(const QString& expression, const Parameters& parameters, Quantity quantity)
{
    return Evaluation(parameters).valueOf(expression, quantity);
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
    const bool isUnit = std::ranges::any_of(units, [&](const Unit& unit) { return name == unit.name; });
    if (isUnit || name == u"pi" || parser.GetFunDef().contains(name.toStdString()))
        return failure(Text::tr("\"%1\" is taken by a unit or a function.").arg(name));
    return {};
}

QString withNameReplaced(QString expression, const QString& name, const QString& replacement)
{
    return expression.replace(QRegularExpression(QStringLiteral("\\b%1\\b").arg(QRegularExpression::escape(name))),
                              replacement);
}

} // namespace scriber
