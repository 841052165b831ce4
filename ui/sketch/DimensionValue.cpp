#include "ui/sketch/DimensionValue.h"

#include "model/figure/Dimensions.h"
#include "ui/support/Format.h"

#include <QRegularExpression>

namespace scriber::sketching {
namespace {

double halfTurnsIn(const Constraint& dimension)
{
    return dimension.kind == ConstraintKind::Angle ? 180 * std::floor((dimension.value + 1e-9) / 180) : 0;
}

/// As it was typed, before `giveValue` added the half turns.
QString withoutHalfTurns(const Constraint& dimension, const QString& expression)
{
    static const QRegularExpression added(QStringLiteral(R"(\A\((.+)\) \+ (-?\d+) deg\z)"));
    const QRegularExpressionMatch match = added.match(dimension.kind == ConstraintKind::Angle ? expression : QString());
    return match.hasMatch() && match.captured(2).toDouble() == halfTurnsIn(dimension) ? match.captured(1) : expression;
}

} // namespace

double shownValueOf(const Constraint& dimension)
{
    return std::abs(dimension.value - halfTurnsIn(dimension));
}

Typed typedOf(const Sketch& sketch, int dimension)
{
    const Constraint& constraint = sketch.figure.constraints[dimension];
    return {shownValueOf(constraint), withoutHalfTurns(constraint, sketch.constraintNotes[dimension].expression)};
}

QString giveValue(Constraint& dimension, const Typed& typed)
{
    const double halfTurns = halfTurnsIn(dimension);
    // A distance that is shown without its sign keeps its side.
    if (dimension.kind != ConstraintKind::Angle && dimension.value < 0)
        dimension.side = -dimension.side;
    dimension.value = typed.value + halfTurns;
    return halfTurns == 0 || typed.expression.isEmpty()
               ? typed.expression
               : QStringLiteral("(%1) + %2 deg").arg(typed.expression, QString::number(halfTurns));
}

void giveValue(Sketch& sketch, int dimension, const Typed& typed)
{
    sketch.constraintNotes[dimension].expression = giveValue(sketch.figure.constraints[dimension], typed);
}

std::optional<Constraint> measured(const Figure& figure, Constraint dimension)
{
    const std::optional<double> value = figure::measure(figure, dimension);
    dimension.value = value.value_or(0);
    return value ? std::optional(dimension) : std::nullopt;
}

QString withUnit(double value, Quantity quantity, const DisplayUnit& unit)
{
    return quantity == Quantity::Length ? unit.length(value) : formatNumber(value, 2) + unit.symbolFor(quantity);
}

QString textOf(const Constraint& dimension, const QString& expression, const DisplayUnit& unit)
{
    constexpr qsizetype longestExpression = 18;
    const double value = shownValueOf(dimension);
    QString text =
        dimension.kind == ConstraintKind::Angle ? withUnit(value, Quantity::Angle, unit) : unit.number(value);
    if (dimension.kind == ConstraintKind::Radius || dimension.kind == ConstraintKind::MinorRadius)
        text.prepend(u'R');
    if (dimension.kind == ConstraintKind::Diameter)
        text.prepend(u'Ø');
    if (dimension.isReference)
        return u'(' + text + u')';
    const QString typed = withoutHalfTurns(dimension, expression);
    if (typed.isEmpty())
        return text;
    return (typed.size() > longestExpression ? typed.left(longestExpression - 1) + u'…' : typed) + " = " + text;
}

} // namespace scriber::sketching
