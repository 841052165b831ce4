#include "model/features/Field.h"

#include "model/base/JsonValues.h"
#include "model/features/Picks.h"
#include "model/features/Standing.h"
#include "model/sketch/SketchJson.h"

namespace scriber {
namespace {

QJsonValue scaledBy(const QJsonValue& value, double scale)
{
    if (!value.isArray())
        return value.isDouble() ? QJsonValue(value.toDouble() * scale) : value;
    QJsonArray list;
    for (const QJsonValue element : value.toArray())
        list.append(scaledBy(element, scale));
    return list;
}

Result<> checkNumber(const Field& field, const QString& label, const QJsonValue& given)
{
    constexpr int mostRepeats = 1000;
    // The kernel merges points within 1e-7 mm, so it cannot hold much less, or much more, than these.
    constexpr double shortest = 1e-4;
    constexpr double longest = 1e8;

    const double value = given.toDouble(qQNaN());
    const bool isScalar = field.type == Field::Length || field.type == Field::Angle || field.type == Field::Factor;
    const Field::Range range = isScalar ? field.range : Field::Any;
    const auto refusal = [&](const QString& cause) { return failure(label + u' ' + cause); };
    if (!std::isfinite(value))
        return refusal(Text::tr("must be a number."));
    if (field.type == Field::Count && (value < 2 || value > mostRepeats || std::abs(value - std::round(value)) > 1e-9))
        return refusal(Text::tr("must be a whole number from 2 to 1,000."));
    if (range == Field::Positive && value <= 0)
        return refusal(Text::tr("must be more than zero."));
    if (range == Field::NotNegative && value < 0)
        return refusal(Text::tr("cannot be negative."));
    if (range == Field::NotZero && value == 0)
        return refusal(Text::tr("cannot be zero."));
    if (std::abs(value) > longest || (range != Field::Any && value != 0 && std::abs(value) < shortest))
        return refusal(Text::tr("must be between 0.0001 mm and 100 km."));
    return {};
}

Result<> checkOutline(const QJsonValue& value)
{
    const QJsonArray points = value.toArray();
    const auto isPoint = [](const QJsonValue& point) { return numbersIn<2>(point).has_value(); };
    if (points.size() < 3 || !std::ranges::all_of(points, isPoint))
        return failure(Text::tr("A polygon needs three or more points."));
    return {};
}

Result<> checkWord(const Field& field, const QJsonValue& value)
{
    if (!field.words.empty())
        return field.words.contains(value.toString())
                   ? Result<>()
                   : failure(Text::tr("\"%1\" must be one of %2.").arg(field.path, field.words.join(u", ")));
    return value == field.initial || (value.isString() && field.initial.toString().isEmpty())
               ? Result<>()
               : failure(Text::tr(R"("%1" can only be "%2".)").arg(field.path, field.initial.toString()));
}

Result<> checkPicks(const Field& field, const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    const auto isPick = [](const QJsonValue& each) { return numberOfPick(each) > 0; };
    const bool isOne = isPick(value) || field.words.contains(value.toString());
    const bool isList = !list.empty() && std::ranges::all_of(list, isPick);
    const bool namesLine = field.type == Field::Axis && field.words.empty() && !value.toString().isEmpty();
    if (field.initial.isArray() ? isList : isOne || namesLine || (field.type == Field::Path && isList))
        return {};
    return failure(field.wordsForWrongPick());
}

using DimensionChange = std::function<QJsonValue(const QString& expression, Quantity quantity)>;

QJsonArray withDimensions(QJsonArray constraints, const DimensionChange& change)
{
    for (QJsonValueRef entry : constraints) {
        if (QJsonObject constraint = entry.toObject(); constraint.value("value").isString()) {
            constraint["value"] = change(constraint.value("value").toString(), quantityOf(constraint));
            entry = constraint;
        }
    }
    return constraints;
}

} // namespace

bool Field::takes(Element::Kind kind) const
{
    switch (kind) {
    case Element::Whole:
        return type == Plane || type == Sketches || type == Path;
    case Element::Face:
        return type == Pick || type == Plane;
    case Element::Edge:
        return type == Axis || type >= Path;
    case Element::Vertex:
        break;
    }
    return type == Entities;
}

QString Field::wordsForWrongPick() const
{
    switch (type) {
    case Pick:
        return Text::tr("\"%1\" must be a face.").arg(path);
    case Plane:
        return Text::tr("\"%1\" must be a flat face, a plane, or one of %2.").arg(path, words.join(u", "));
    case Axis:
        return words.empty()
                   ? Text::tr("\"%1\" must be a straight edge, or the name of a line in the sketch.").arg(path)
                   : Text::tr("\"%1\" must be a straight edge, or one of %2.").arg(path, words.join(u", "));
    case Sketches:
        return (initial.isArray() ? Text::tr("\"%1\" must be a list of sketches.")
                                  : Text::tr("\"%1\" must be a sketch."))
            .arg(path);
    case Path:
        return Text::tr("\"%1\" must be a sketch, or edges.").arg(path);
    case Entities:
        return Text::tr("Only an edge or a vertex can be projected.");
    default:
        return Text::tr("\"%1\" takes only edges.").arg(path);
    }
}

Quantity Field::quantity() const
{
    if (type == Angle)
        return Quantity::Angle;
    return type == Factor || type == Count || type == Direction ? Quantity::Plain : Quantity::Length;
}

std::vector<Field> Field::elements() const
{
    std::vector<Field> each(elementLabels.size());
    for (qsizetype index = 0; index < elementLabels.size(); ++index)
        each[index] = {path + u'.' + QString::number(index), elementLabels[index], type, initial[index], range};
    return each.empty() ? std::vector{*this} : each;
}

QJsonValue Field::initialAt(double scale) const
{
    return scaledBy(initial, quantity() == Quantity::Length ? scale : 1);
}

Result<> Field::check(const QJsonValue& value) const
{
    if (type == Outline)
        return checkOutline(value);
    if (type == Flag)
        return value.isBool() ? Result<>() : failure(Text::tr("\"%1\" must be true or false.").arg(path));
    if (type == Word)
        return checkWord(*this, value);
    if (type == Regions || type == Constraints || type == Entities)
        return value.isArray() ? Result<>() : failure(Text::tr("\"%1\" must be a list.").arg(path));
    if (type >= Pick && type <= Path)
        return checkPicks(*this, value);
    if (type == Anchor || type == Places)
        return type == Anchor ? checkAnchor(value) : checkPlaces(value);
    if (!initial.isArray())
        return checkNumber(*this, label, value);

    const QJsonArray list = value.toArray();
    if (const qsizetype size = initial.toArray().size(); list.size() != size)
        return failure(Text::tr("%1 must be a list of %2 numbers.").arg(label).arg(size));
    for (qsizetype index = 0; index < list.size(); ++index)
        if (const Result<> valid = checkNumber(*this, elementLabels.value(index, label), list[index]); !valid)
            return valid;
    if ((type == Vector || type == Direction) && numbersIn<3>(value)->norm() < 1e-6)
        return failure(Text::tr("%1 cannot be zero.").arg(label));
    return {};
}

const Field* fieldAt(const Fields& fields, const QString& path)
{
    const auto found = std::ranges::find_if(
        fields, [&](const Field& field) { return path == field.path || path.startsWith(field.path + u'.'); });
    return found == fields.end() ? nullptr : &*found;
}

Result<QJsonObject> evaluated(const Fields& fields, QJsonObject params, const Parameters& parameters)
{
    for (const Field& field : fields) {
        const QJsonValue given = valueAt(params, field.path);
        if (field.type == Field::Constraints && given.isArray()) {
            QString error;
            params[field.path] = withDimensions(given.toArray(), [&](const QString& expression, Quantity quantity) {
                return evaluate(expression, parameters, quantity)
                    .map_error([&](const QString& cause) { return error = cause; })
                    .value_or(0);
            });
            if (!error.isEmpty())
                return failure(error);
        } else if (field.isNumeric() && hasExpressions(given)) {
            const Result<QJsonValue> value = evaluated(given, parameters, field.quantity());
            if (!value)
                return failure(value.error());
            setValueAt(params, field.path, *value);
        }
    }
    return params;
}

QJsonObject withExpressions(const Fields& fields, QJsonObject params, const ExpressionChange& change)
{
    for (const Field& field : fields) {
        const QJsonValue given = valueAt(params, field.path);
        if (field.type == Field::Constraints && given.isArray())
            params[field.path] = withDimensions(
                given.toArray(), [&](const QString& expression, Quantity) { return change(expression); });
        else if (field.isNumeric() && hasExpressions(given))
            setValueAt(params, field.path, withExpressions(given, change));
    }
    return params;
}

QJsonObject withVectorsMapped(const Fields& fields, QJsonObject params, const Transform& map)
{
    const auto mapAt = [&](const QString& path, const Transform& by) {
        if (const QJsonValue given = valueAt(params, path); isTriple(given))
            setValueAt(params, path, transformed(given.toArray(), by));
    };
    for (const Field& field : fields) {
        if (field.type == Field::Places) {
            for (qsizetype place = 0; place < valueAt(params, field.path).toArray().size(); ++place)
                mapAt(QStringLiteral("%1.%2.at").arg(field.path).arg(place), map);
        } else if (field.isSpatial()) {
            mapAt(field.path, field.type == Field::Point ? map : Transform(map.linear()));
        }
    }
    return params;
}

} // namespace scriber
