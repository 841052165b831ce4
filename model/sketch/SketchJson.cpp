#include "model/sketch/SketchJson.h"

#include "model/base/JsonValues.h"

#include <QHash>

namespace scriber {
namespace {

using figure::EntityKind;

QJsonArray pairOf(const Vec2& point)
{
    return {point.x() + 0.0, point.y() + 0.0};
}

QJsonArray listOfNumbers(const std::vector<double>& numbers)
{
    QJsonArray list;
    std::ranges::copy(numbers, std::back_inserter(list));
    return list;
}

std::vector<double> numbersOfList(const QJsonValue& list)
{
    std::vector<double> numbers;
    for (const QJsonValue number : list.toArray())
        numbers.push_back(number.toDouble(qQNaN()));
    return numbers;
}

/// Where the radius stands among the points, or -1.
int placeOfRadius(EntityKind kind)
{
    return kind == EntityKind::Circle ? 1 : kind == EntityKind::Ellipse || kind == EntityKind::EllipseArc ? 2 : -1;
}

/// Finds entities and their points by name.
class RefsByName {
public:
    explicit RefsByName(const Sketch& sketch) : sketch_(sketch)
    {
        for (int given = 0; given < givenKeys.size(); ++given)
            places_.insert(givenKeys[given], figure::origin.entity - given);
        for (int entity = 0; entity < std::ssize(sketch.entityNotes); ++entity)
            places_.insert(sketch.entityNotes[entity].name, entity);
    }

    [[nodiscard]] bool hasRepeats() const
    {
        return places_.size() < std::ssize(sketch_.entityNotes) + givenKeys.size();
    }

    [[nodiscard]] std::optional<figure::Ref> find(const QString& name) const
    {
        const qsizetype dot = name.indexOf(u'.');
        const auto place = places_.find(name.left(dot));
        if (place == places_.end() || (dot >= 0 && *place < 0))
            return std::nullopt;
        if (dot < 0)
            return figure::Ref{*place};
        const figure::Entity& entity = sketch_.figure.entities[*place];
        const QString wanted = name.mid(dot + 1);
        bool isNumber = false;
        const int number = wanted.toInt(&isNumber);
        for (int point = 0; point < std::ssize(entity.points); ++point)
            if (isNumber ? point == number && entity.kind >= EntityKind::Spline : nameOfPoint(entity, point) == wanted)
                return figure::Ref{*place, point};
        return std::nullopt;
    }

private:
    const Sketch& sketch_;
    QHash<QString, int> places_;
};

/// Keeps `issued` above the number that a given name ends with.
void noteName(Sketch& sketch, const QString& name)
{
    qsizetype digits = 0;
    while (digits < name.size() && name[name.size() - 1 - digits].isDigit())
        ++digits;
    if (digits < 9)
        sketch.issued = std::max(sketch.issued, name.right(digits).toInt());
}

Result<> takeEntity(Sketch& sketch, const QJsonObject& json)
{
    const QString name = json["name"].toString();
    if (name.isEmpty() || name.contains(u'.') || givenKeys.contains(name))
        return failure(Text::tr("An entity cannot be called \"%1\". Its name must not be empty, hold a dot, or be one "
                                "of %2.")
                           .arg(name, givenKeys.join(u", ")));
    std::optional<figure::Entity> entity = entityIn(json);
    if (!entity)
        return failure(Text::tr("\"%1\" must be one of %2 or project, with the points and sizes that it takes.")
                           .arg(name, entityKeys.join(u", ")));
    entity->isProjected = json.contains("project");
    noteName(sketch, name);
    sketch.entityNotes.push_back({name, entity->isProjected ? json["project"] : QJsonValue(), json["lost"].toBool()});
    sketch.figure.entities.push_back(std::move(*entity));
    return {};
}

Result<> takeConstraint(Sketch& sketch, const QJsonObject& json, const RefsByName& names, const Parameters& parameters)
{
    const QString name = json["name"].toString();
    const qsizetype kind = constraintKeys.indexOf(json["kind"].toString());
    if (kind < 0)
        return failure(Text::tr("\"%1\" must start with one of %2.").arg(name, constraintKeys.join(u", ")));
    figure::Constraint constraint{
        .kind = figure::ConstraintKind(kind), .isReference = json["reference"].toBool(), .side = json["side"].toInt()};
    for (const QJsonValue operand : json["of"].toArray()) {
        const auto ref = names.find(operand.toString());
        if (!ref)
            return failure(Text::tr(R"("%1" names "%2", which the sketch does not have.)")
                               .arg(name, operand.toVariant().toString()));
        constraint.operands.push_back(*ref);
    }
    const QJsonValue given = json["value"];
    const Result<double> value =
        given.isString() ? evaluate(given.toString(), parameters, quantityOf(json)) : Result<double>(given.toDouble(0));
    if (!value)
        return failure(QStringLiteral("\"%1\": %2").arg(name, value.error()));
    if (figure::isDimension(constraint.kind) && !constraint.isReference && !given.isString() && !given.isDouble())
        return failure(Text::tr("\"%1\" needs a value.").arg(name));
    constraint.value = *value;
    noteName(sketch, name);
    sketch.constraintNotes.push_back({name, given.toString(), numbersIn<2>(json["label"])});
    sketch.figure.constraints.push_back(std::move(constraint));
    return {};
}

QJsonObject constraintToJson(const Sketch& sketch, std::size_t place)
{
    const figure::Constraint& constraint = sketch.figure.constraints[place];
    const Sketch::ConstraintNote& note = sketch.constraintNotes[place];
    QJsonArray operands;
    for (const figure::Ref operand : constraint.operands)
        operands.append(sketch.nameOf(operand));
    QJsonObject json{{"kind", constraintKeys[int(constraint.kind)]}, {"name", note.name}, {"of", operands}};
    if (figure::isDimension(constraint.kind))
        json["value"] = note.expression.isEmpty() || constraint.isReference ? QJsonValue(constraint.value)
                                                                            : QJsonValue(note.expression);
    if (constraint.isReference)
        json["reference"] = true;
    if (constraint.side != 0)
        json["side"] = constraint.side;
    if (note.label)
        json["label"] = pairOf(*note.label);
    return json;
}

} // namespace

QJsonObject toJson(const figure::Entity& entity)
{
    QJsonArray list;
    for (const Vec2& point : entity.points)
        list.append(pairOf(point));
    if (const int place = placeOfRadius(entity.kind); place >= 0)
        list.insert(place, entity.radius);
    if (entity.kind == EntityKind::Point)
        list = pairOf(entity.points.front());
    QJsonObject json{{entityKeys[int(entity.kind)], list}};
    if (!entity.knots.empty())
        json["knots"] = listOfNumbers(entity.knots);
    if (!entity.weights.empty())
        json["weights"] = listOfNumbers(entity.weights);
    if (entity.isConstruction)
        json["construction"] = true;
    return json;
}

std::optional<figure::Entity> entityIn(const QJsonObject& json)
{
    const auto isGiven = [&](const QString& key) { return json.contains(key); };
    const auto key = std::ranges::find_if(entityKeys, isGiven);
    if (key == entityKeys.end() || std::any_of(std::next(key), entityKeys.end(), isGiven))
        return std::nullopt;
    figure::Entity entity{.kind = EntityKind(key - entityKeys.begin()),
                          .knots = numbersOfList(json["knots"]),
                          .weights = numbersOfList(json["weights"]),
                          .isConstruction = json["construction"].toBool()};
    QJsonArray list = json[*key].toArray();
    if (entity.kind == EntityKind::Point)
        list = {QJsonValue(list)};
    if (const int place = placeOfRadius(entity.kind); place >= 0) {
        if (!list.at(place).isDouble())
            return std::nullopt;
        entity.radius = list.takeAt(place).toDouble();
    }
    for (const QJsonValue each : std::as_const(list)) {
        const auto point = numbersIn<2>(each);
        if (!point)
            return std::nullopt;
        entity.points.push_back(*point);
    }
    return figure::faultIn(entity) == figure::Fault::Cause::MalformedEntity ? std::nullopt : std::optional(entity);
}

QJsonObject paramsOf(const Sketch& sketch)
{
    QJsonArray entities;
    for (std::size_t place = 0; place < sketch.entityNotes.size(); ++place) {
        const Sketch::EntityNote& note = sketch.entityNotes[place];
        QJsonObject json = toJson(sketch.figure.entities[place]);
        json["name"] = note.name;
        if (note.source.isObject())
            json["project"] = note.source;
        if (note.isLost)
            json["lost"] = true;
        entities.append(json);
    }
    QJsonArray constraints;
    for (std::size_t place = 0; place < sketch.constraintNotes.size(); ++place)
        constraints.append(constraintToJson(sketch, place));
    return {{"entities", entities}, {"constraints", constraints}, {"issued", sketch.issued}};
}

Result<Sketch> sketchIn(const QJsonObject& params, const Parameters& parameters)
{
    const QJsonArray entities = params["entities"].toArray();
    Sketch sketch{.issued = params["issued"].toInt()};
    Result<> taken = checkEntityCount(entities.size());
    for (auto entity = entities.begin(); taken && entity != entities.end(); ++entity)
        taken = takeEntity(sketch, entity->toObject());
    const RefsByName names(sketch);
    if (taken && names.hasRepeats())
        return failure(Text::tr("Two entities have the same name."));
    const QJsonArray constraints = params["constraints"].toArray();
    for (auto constraint = constraints.begin(); taken && constraint != constraints.end(); ++constraint)
        taken = takeConstraint(sketch, constraint->toObject(), names, parameters);
    return taken ? Result<Sketch>(std::move(sketch)) : failure(taken.error());
}

Quantity quantityOf(const QJsonObject& constraint)
{
    return constraint["kind"] == constraintKeys[int(figure::ConstraintKind::Angle)] ? Quantity::Angle
                                                                                    : Quantity::Length;
}

Result<figure::Ref> refNamed(const Sketch& sketch, const QString& name)
{
    if (const auto ref = RefsByName(sketch).find(name))
        return *ref;
    return failure(Text::tr("The sketch has no \"%1\".").arg(name));
}

} // namespace scriber
