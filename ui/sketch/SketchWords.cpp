#include "ui/sketch/SketchWords.h"

#include "ui/sketch/DimensionValue.h"

#include <QLocale>

namespace scriber::sketching {
namespace {

QString wordsForEntity(const Sketch& sketch, int place)
{
    const Entity& entity = sketch.figure.entities[place];
    const QString& name = sketch.entityNotes[place].name;
    const QString stem = name.startsWith(u"projection") ? QStringLiteral("projection") : entityKeys[int(entity.kind)];
    bool isNumbered = false;
    const int number = name.mid(stem.size()).toInt(&isNumbered);
    if (!isNumbered || !name.startsWith(stem))
        return u'"' + name + u'"';
    const std::array kinds{Text::tr("point %1"),   Text::tr("line %1"), Text::tr("circle %1"), Text::tr("arc %1"),
                           Text::tr("ellipse %1"), Text::tr("arc %1"),  Text::tr("spline %1"), Text::tr("spline %1")};
    const QString words = kinds[std::size_t(entity.kind)].arg(number);
    return entity.isProjected ? Text::tr("projected %1").arg(words) : words;
}

} // namespace

QString labelOf(ConstraintKind kind)
{
    return std::array{Text::tr("Coincident"),
                      Text::tr("Horizontal"),
                      Text::tr("Vertical"),
                      Text::tr("Parallel"),
                      Text::tr("Perpendicular"),
                      Text::tr("Collinear"),
                      Text::tr("Tangent"),
                      Text::tr("Equal"),
                      Text::tr("Concentric"),
                      Text::tr("Midpoint"),
                      Text::tr("Symmetric"),
                      Text::tr("Fixed"),
                      Text::tr("Repeated"),
                      Text::tr("Length"),
                      Text::tr("Radius"),
                      Text::tr("Diameter"),
                      Text::tr("Minor radius"),
                      Text::tr("Distance"),
                      Text::tr("Horizontal distance"),
                      Text::tr("Vertical distance"),
                      Text::tr("Angle")}[std::size_t(kind)];
}

QString wordsFor(const Sketch& sketch, Ref ref)
{
    if (ref.entity < 0)
        return isAxis(ref) ? Text::tr("the %1 axis").arg(ref == figure::xAxis ? u'X' : u'Y') : Text::tr("the origin");
    const Entity& entity = sketch.figure.entities[ref.entity];
    QString whole = wordsForEntity(sketch, ref.entity);
    if (ref.point == Ref::whole || entity.kind == EntityKind::Point)
        return whole;
    return (ref.point == figure::centerOf(entity)  ? Text::tr("the centre of %1")
            : ref.point == figure::startOf(entity) ? Text::tr("the start of %1")
            : ref.point == figure::endOf(entity)   ? Text::tr("the end of %1")
                                                   : Text::tr("a point of %1"))
        .arg(whole);
}

QString wordsFor(const Sketch& sketch, const Constraint& constraint, const DisplayUnit& unit)
{
    QStringList operands;
    for (const Ref operand : constraint.operands)
        operands.append(wordsFor(sketch, operand));
    QString label = labelOf(constraint.kind);
    if (figure::isDimension(constraint.kind))
        label += u' ' + withUnit(shownValueOf(constraint), quantityOf(constraint), unit);
    return QStringLiteral("%1 (%2)").arg(label, operands.join(u", "));
}

QString wordsFor(const Sketch& sketch, const figure::Fault& fault, const DisplayUnit& unit)
{
    constexpr qsizetype mostNamed = 6;
    if (fault.cause == figure::Fault::Cause::ValueNotPositive)
        return Text::tr("The size must be more than zero.");
    if (fault.cause != figure::Fault::Cause::Conflict || fault.constraints.empty())
        return sketch.wordsFor(fault);
    QStringList parties;
    for (const int place : fault.constraints)
        parties.append(wordsFor(sketch, sketch.figure.constraints[place], unit));
    const QString wanted = parties.takeLast();
    if (parties.empty())
        return Text::tr("%1 cannot hold.").arg(wanted);
    if (const qsizetype more = parties.size() - mostNamed; more > 1)
        parties = parties.first(mostNamed) << Text::tr("%1 more").arg(more);
    return Text::tr("%1 conflicts with %2.").arg(wanted, QLocale().createSeparatedList(parties));
}

} // namespace scriber::sketching
