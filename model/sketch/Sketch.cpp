#include "model/sketch/Sketch.h"

namespace scriber {
namespace {

/// Gives each element's new place, or -1 for those that go.
std::vector<int> placesWithout(std::size_t count, const std::vector<int>& gone)
{
    std::vector<int> places(count);
    for (const int place : gone)
        places[place] = -1;
    int next = 0;
    for (int& place : places)
        place = place < 0 ? -1 : next++;
    return places;
}

template <class Element>
void closeUp(std::vector<Element>& list, const std::vector<int>& places)
{
    std::erase_if(list, [&, first = list.data()](const Element& element) { return places[&element - first] < 0; });
}

QString quotedList(const QStringList& names)
{
    constexpr qsizetype mostNamed = 24;
    const QString list = u'"' + names.mid(0, mostNamed).join(u"\", \"") + u'"';
    return names.size() > mostNamed ? Text::tr("%1 and %2 more").arg(list).arg(names.size() - mostNamed) : list;
}

} // namespace

int Sketch::add(figure::Entity entity)
{
    entityNotes.push_back({entityKeys[int(entity.kind)] + QString::number(++issued)});
    figure.entities.push_back(std::move(entity));
    return int(entityNotes.size()) - 1;
}

int Sketch::add(figure::Constraint constraint)
{
    constraintNotes.push_back({constraintKeys[int(constraint.kind)] + QString::number(++issued)});
    figure.constraints.push_back(std::move(constraint));
    return int(constraintNotes.size()) - 1;
}

void Sketch::remove(const std::vector<int>& entities, const std::vector<int>& constraints)
{
    const std::vector<int> places = placesWithout(entityNotes.size(), entities);
    std::vector<int> gone = constraints;
    for (int constraint = 0; constraint < std::ssize(figure.constraints); ++constraint) {
        for (figure::Ref& operand : figure.constraints[constraint].operands) {
            if (operand.entity < 0)
                continue;
            operand.entity = places[operand.entity];
            if (operand.entity < 0)
                gone.push_back(constraint);
        }
    }
    closeUp(figure.entities, places);
    closeUp(entityNotes, places);
    const std::vector<int> constraintPlaces = placesWithout(constraintNotes.size(), gone);
    closeUp(figure.constraints, constraintPlaces);
    closeUp(constraintNotes, constraintPlaces);
}

QString Sketch::nameOf(figure::Ref ref) const
{
    if (ref.entity < 0)
        return givenKeys[figure::origin.entity - ref.entity];
    const figure::Entity& entity = figure.entity(ref);
    const QString& name = entityNotes[ref.entity].name;
    const bool isWhole = ref.point == figure::Ref::whole || entity.kind == figure::EntityKind::Point;
    return isWhole ? name : name + u'.' + nameOfPoint(entity, ref.point);
}

QString Sketch::wordsFor(const figure::Fault& fault) const
{
    using enum figure::Fault::Cause;
    QStringList names;
    if (fault.entity >= 0)
        names.append(entityNotes[fault.entity].name);
    for (const int constraint : fault.constraints)
        names.append(constraintNotes[constraint].name);
    const QString parties = quotedList(names);
    switch (fault.cause) {
    case NotFinite:
        return Text::tr("%1 has a number that is not finite, or is beyond 1e12.").arg(parties);
    case MalformedEntity:
        return Text::tr("%1 does not have the points that its kind needs.").arg(parties);
    case NoSize:
        return Text::tr("%1 has no size.").arg(parties);
    case UnknownOperand:
        return Text::tr("%1 names something that the sketch does not have.").arg(parties);
    case RepeatedOperand:
        return Text::tr("%1 relates something to itself.").arg(parties);
    case ValueNotPositive:
        return Text::tr("%1 must be more than zero.").arg(parties);
    case WrongOperands: {
        const figure::Constraint& constraint = figure.constraints[fault.constraints.front()];
        QStringList kinds;
        for (const figure::Ref operand : constraint.operands)
            kinds.append(entityKeys[figure.isPoint(operand) ? 0 : int(figure.entity(operand).kind)]);
        return Text::tr(R"(%1 is of the kind "%2", which does not apply to: %3.)")
            .arg(parties, constraintKeys[int(constraint.kind)],
                 kinds.empty() ? Text::tr("nothing") : kinds.join(u", "));
    }
    case Conflict:
        break;
    }
    return (names.size() == 1 ? Text::tr("The constraint %1 cannot hold.")
                              : Text::tr("These constraints cannot all hold: %1."))
        .arg(parties);
}

QString nameOfPoint(const figure::Entity& entity, int point)
{
    if (point == figure::startOf(entity))
        return QStringLiteral("start");
    if (point == figure::endOf(entity))
        return QStringLiteral("end");
    if (figure::centerOf(entity) == figure::Ref::whole)
        return QString::number(point);
    return point == figure::centerOf(entity) ? QStringLiteral("center") : QStringLiteral("major");
}

Result<> checkEntityCount(std::size_t count)
{
    if (count > mostSketchEntities)
        return failure(Text::tr("A sketch can have at most %L1 entities, and this one would have %L2.")
                           .arg(mostSketchEntities)
                           .arg(count));
    return {};
}

} // namespace scriber
