#include "model/formats/step/StepSpace.h"

#include "model/base/Units.h"

namespace scriber {
namespace {

/// A unit as a multiple of an SI unit, which may have a prefix.
struct SiMultiple {
    double factor = 1;
    StepValue unit;
};

/// Counts from the last attribute, which is 0. A simple record has its inherited ones first, and a complex one does
/// not.
StepValue attributeFromEnd(const StepValue& record, std::size_t back)
{
    const std::vector<StepValue> attributes = record.items();
    return back < attributes.size() ? attributes[attributes.size() - 1 - back] : StepValue();
}

StepValue conversionOf(const StepValue& unit)
{
    return attributeFromEnd(unit.part("CONVERSION_BASED_UNIT"), 0);
}

std::optional<SiMultiple> inSiUnits(StepValue unit)
{
    constexpr int longestChain = 32;
    double factor = 1;
    for (int step = 0; step < longestChain && std::isfinite(factor) && factor > 0; ++step) {
        if (unit.is("SI_UNIT"))
            return SiMultiple{factor, unit};
        factor *= conversionOf(unit)[0].number();
        unit = conversionOf(unit)[1];
    }
    return std::nullopt;
}

QByteArrayView prefixOf(const StepValue& siUnit)
{
    return attributeFromEnd(siUnit.part("SI_UNIT"), 1).text();
}

/// By the prefix of an SI unit of length. Nothing for a prefix that does not exist.
std::optional<double> millimetresIn(const StepValue& siUnit)
{
    static const QHash<QByteArrayView, double> millimetres{
        {".EXA.", 1e21},  {".PETA.", 1e18}, {".TERA.", 1e15},   {".GIGA.", 1e12},  {".MEGA.", 1e9}, {".KILO.", 1e6},
        {".HECTO.", 1e5}, {".DECA.", 1e4},  {".DECI.", 100},    {".CENTI.", 10},   {".MILLI.", 1},  {".MICRO.", 1e-3},
        {".NANO.", 1e-6}, {".PICO.", 1e-9}, {".FEMTO.", 1e-12}, {".ATTO.", 1e-15}, {"", 1000}};
    const auto known = millimetres.find(prefixOf(siUnit));
    return known == millimetres.end() ? std::nullopt : std::optional(*known);
}

std::optional<Vec3> directionOf(const StepValue& direction)
{
    const Vec3 ratios = coordinatesIn(direction[1]);
    return ratios.allFinite() && ratios.norm() > 0 ? std::optional(ratios.normalized()) : std::nullopt;
}

/// `wanted`, made square to `normal`. Empty if it lies along it.
std::optional<Vec3> projectedAcross(const Vec3& normal, const Vec3& wanted)
{
    const Vec3 across = normal.cross(wanted).cross(normal);
    return across.norm() > 1e-12 ? std::optional(across.normalized()) : std::nullopt;
}

/// The standard's first_proj_axis.
Vec3 firstAxisFor(const Vec3& z, const StepValue& reference)
{
    for (const Vec3& wanted : {directionOf(reference).value_or(Vec3::UnitX()), Vec3(Vec3::UnitX())})
        if (const auto x = projectedAcross(z, wanted))
            return *x;
    return Vec3::UnitY();
}

Transform frameAt(const StepValue& origin, const StepValue& axis, const StepValue& reference, double millimetresPerUnit)
{
    const Vec3 z = directionOf(axis).value_or(Vec3::UnitZ());
    const Vec3 x = firstAxisFor(z, reference);
    Transform frame = Transform::Identity();
    frame.linear() << x, z.cross(x), z;
    frame.translation() = millimetresPerUnit * coordinatesIn(origin[1]);
    return frame;
}

/// The standard's base_axis. Y is square to the other two, on the side of the second axis or else of the world's Y.
Transform frameOfOperator(const StepValue& transformation, double millimetresPerUnit)
{
    const auto attribute = [&](std::size_t back) { return attributeFromEnd(transformation, back); };
    Transform frame = frameAt(attribute(2), attribute(0), attribute(4), millimetresPerUnit);
    if (frame.linear().col(1).dot(directionOf(attribute(3)).value_or(Vec3::UnitY())) < -1e-12)
        frame.linear().col(1) *= -1;
    frame.linear() *= attribute(1) ? std::max(attribute(1).number(), 0.0) : 1;
    return frame;
}

QByteArray realText(double value)
{
    return QByteArray::number(value, 'E', 16);
}

QByteArray referenceTo(StepId id)
{
    return '#' + QByteArray::number(id);
}

} // namespace

StepValue lengthUnitIn(const StepValue& context)
{
    for (const StepValue& unit : attributeFromEnd(context.part("GLOBAL_UNIT_ASSIGNED_CONTEXT"), 0).items())
        if (unit.is("LENGTH_UNIT"))
            return unit;
    return {};
}

double millimetresPerUnitIn(const StepValue& context)
{
    const auto multiple = inSiUnits(lengthUnitIn(context));
    return multiple ? multiple->factor * millimetresIn(multiple->unit).value_or(1000) : 1;
}

QString nameOfUnit(const StepValue& unit)
{
    const QString name = unit.is("SI_UNIT")
                             ? QString::fromUtf8(prefixOf(unit)).remove(u'.') + QStringLiteral("metre")
                             : QString::fromUtf8(attributeFromEnd(unit.part("CONVERSION_BASED_UNIT"), 1).text());
    const QString plain = name.toLower().remove(u'\'').replace("meter", "metre");
    const Unit* known = findUnit(&Unit::stepName, plain);
    return known ? known->name : plain;
}

bool isUnitSound(const StepValue& unit)
{
    const auto multiple = inSiUnits(unit);
    return multiple && millimetresIn(multiple->unit) &&
           (!unit.is("LENGTH_UNIT") || attributeFromEnd(multiple->unit.part("SI_UNIT"), 0).text() == ".METRE.");
}

Vec3 coordinatesIn(const StepValue& list)
{
    const std::vector<StepValue> numbers = list.items();
    Vec3 coordinates = Vec3::Constant(numbers.empty() ? std::numeric_limits<double>::quiet_NaN() : 0);
    for (std::size_t axis = 0; axis < std::min<std::size_t>(numbers.size(), 3); ++axis)
        coordinates[Eigen::Index(axis)] = numbers[axis].number();
    return coordinates;
}

std::optional<Transform> frameOf(const StepValue& placement, double millimetresPerUnit)
{
    std::optional<Transform> frame;
    if (placement.is("AXIS2_PLACEMENT_3D"))
        frame = frameAt(placement[1], placement[2], placement[3], millimetresPerUnit);
    else if (placement.is("CARTESIAN_TRANSFORMATION_OPERATOR_3D"))
        frame = frameOfOperator(placement, millimetresPerUnit);
    else if (placement.is("CARTESIAN_POINT"))
        frame = frameAt(placement, {}, {}, millimetresPerUnit);
    const auto isDamaged = [](const StepValue& each) {
        return each.is("DIRECTION") && coordinatesIn(each[1]).hasNaN();
    };
    if (std::ranges::any_of(placement.references(), isDamaged))
        return std::nullopt;
    return frame && frame->matrix().allFinite() && !frame->linear().isZero(0) ? frame : std::nullopt;
}

QByteArray textWithExplicitSpace(const StepRecords& records)
{
    std::map<StepId, QByteArray> changes;
    for (const StepValue& unit : records.ofType({"CONVERSION_BASED_UNIT"})) {
        const auto multiple = inSiUnits(unit);
        const QByteArray measure = unit.is("LENGTH_UNIT") ? "LENGTH_MEASURE" : "PLANE_ANGLE_MEASURE";
        if (multiple && conversionOf(unit).id() != 0 && unit.isAnyOf({"LENGTH_UNIT", "PLANE_ANGLE_UNIT"}))
            changes[conversionOf(unit).id()] = measure + "_WITH_UNIT(" + measure + '(' + realText(multiple->factor) +
                                               ")," + referenceTo(multiple->unit.id()) + ')';
    }
    StepId added = records.lastId();
    for (const StepValue& placement : records.ofType({"AXIS2_PLACEMENT_3D"})) {
        const auto z = placement.text().endsWith(",$)") ? directionOf(placement[2]) : std::nullopt;
        if (!z)
            continue;
        const Vec3 x = firstAxisFor(*z, {});
        changes[++added] = "DIRECTION('',(" + realText(x.x()) + ',' + realText(x.y()) + ',' + realText(x.z()) + "))";
        changes[placement.id()] = placement.text().chopped(2).toByteArray() + referenceTo(added) + ')';
    }
    return records.textWith(changes);
}

} // namespace scriber
