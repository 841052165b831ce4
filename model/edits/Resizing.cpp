#include "model/edits/Resizing.h"

#include "model/base/JsonValues.h"
#include "model/document/Placement.h"
#include "model/edits/Reshaping.h"
#include "model/features/Scale.h"
#include "model/shape/Transforms.h"

// No primitive has over three lengths, and its size is linear in them. So a matrix takes expressions from the one to
// the other.
namespace scriber {
namespace {

Transform scalingBy(double factor)
{
    return Transform(Eigen::Scaling(factor));
}

/// The paths of a primitive's lengths: "diameter", "size.0".
QStringList lengthsOf(const FeatureKind& kind)
{
    QStringList paths;
    for (const Field& field : kind.fields)
        for (const Field& element : field.elements())
            paths.append(element.path);
    return paths;
}

Transform sizeFromLengths(const FeatureKind& kind, const QJsonObject& values)
{
    constexpr double step = 5e-5; // Too small to make a cone's narrow end its wide one.
    Transform map = scalingBy(0);
    for (int column = 0; const QString& path : lengthsOf(kind)) {
        QJsonObject nudged = values;
        setValueAt(nudged, path, valueAt(values, path).toDouble() + step);
        map.linear().col(column++) =
            ((kind.primitive->size(nudged) - kind.primitive->size(values)) / step).array().round();
    }
    return map;
}

Transform lengthsFromSize(const FeatureKind& kind, const QJsonObject& values)
{
    Transform map = scalingBy(0);
    for (int axis = 0; axis < 3; ++axis)
        for (int row = 0; const QString& path : lengthsOf(kind))
            map.linear()(row++, axis) = valueAt(kind.primitive->fitted(values, Vec3::Unit(axis)), path).toDouble();
    return map;
}

/// Lengths that stay as they are keep their expressions, unless they are given new ones.
Result<> resizePrimitive(Feature& feature, const Vec3& size, QJsonArray typed)
{
    const FeatureKind& kind = *feature.kind;
    return valuesForSize(kind, feature.values, size).map([&](const QJsonObject& values) {
        // Sides that are always equal share one expression, which is kept as the first side's.
        const Vec3 reached = kind.primitive->size(values);
        QJsonValue across = reached.x();
        for (int axis = kind.primitive->equalSides - 1; axis >= 0; --axis)
            if (typed[axis].isString() && std::abs(size[axis] - reached.x()) < 1e-9)
                across = typed[axis];
        typed[0] = across;

        const QJsonArray lengths = transformed(typed, lengthsFromSize(kind, feature.values));
        for (int row = 0; const QString& path : lengthsOf(kind)) {
            if (const QJsonValue expression = lengths[row++]; expression.isString())
                setValueAt(feature.params, path, expression);
            else if (valueAt(values, path) != valueAt(feature.values, path))
                setValueAt(feature.params, path, valueAt(values, path));
        }
    });
}

Result<> scalePart(Definition& definition, const Vec3& size, const QJsonArray& typed)
{
    // A second change of size edits the step that the first one added.
    const Feature& last = definition.features[definition.rollbackIndex() - 1];
    const bool isScaled = last.kind->name == scaleFeature && last.isInForce();
    const Vec3 unscaled = (isScaled ? last.input : last.result)->bounds().sizes();
    return scaleFactors({{"size", toJson(size)}}, unscaled).map([&](const Vec3& factors) {
        Feature& step =
            isScaled ? *definition.find(last.id) : definition.add({FeatureId::create(), findKind(scaleFeature)});
        step.params = {{"size", typed}};
        if (!hasExpressions(step.params))
            step.params = {{"factors", toJson(factors)}};
    });
}

} // namespace

Result<QJsonObject> valuesForSize(const FeatureKind& kind, const QJsonObject& values, Vec3 size)
{
    if (!size.allFinite() || size.minCoeff() <= 0)
        return failure(Text::tr("A size must be three numbers that are more than zero."));
    const double before = kind.primitive->size(values).x();
    double across = before;
    for (const double side : size.head(kind.primitive->equalSides)) {
        if (side != before && across != before && side != across)
            return failure(Text::tr("A %1 is round, so it cannot have two different widths.").arg(kind.name));
        if (side != before)
            across = side;
    }
    size.head(kind.primitive->equalSides).setConstant(across);
    return kind.valuesOf(kind.primitive->fitted(values, size), {});
}

bool isBarePrimitive(const Definition& definition)
{
    return definition.rollbackIndex() == 1 && definition.features.front().kind->primitive;
}

QJsonArray typedSize(const Document& document, ObjectId part)
{
    QJsonArray size = toJson(sizeOf(document, part));
    const Object& object = document.object(part);
    if (object.isGroup() || !isBarePrimitive(document.definitionOf(object)))
        return size;
    const Feature& feature = document.definitionOf(object).features.front();
    if (!hasExpressions(feature.params))
        return size;
    QJsonArray lengths{0, 0, 0};
    for (int row = 0; const QString& path : lengthsOf(*feature.kind))
        lengths[row++] = valueAt(feature.params, path);
    const QJsonArray typed = transformed(lengths, scalingBy(scaleOf(document.worldPlacement(part))) *
                                                      sizeFromLengths(*feature.kind, feature.values));
    for (int axis = 0; axis < 3; ++axis)
        if (typed[axis].isString() && !evaluate(typed[axis].toString(), {}, Quantity::Any))
            size[axis] = typed[axis];
    return size;
}

Result<> resizeParts(Document& document, const std::vector<SizeChange>& changes)
{
    std::unordered_set<DefinitionId> seen;
    for (const SizeChange& change : changes) {
        const Object* object = document.find(change.part);
        if (!object)
            return targetIsGone();
        if (object->isGroup())
            return failure(Text::tr("\"%1\" is a group, whose size follows from its parts.").arg(object->name));
        if (document.isGuide(*object))
            return failure(Text::tr("\"%1\" is a sketch or a plane, which cannot be resized.").arg(object->name));
        if (!seen.insert(object->definition).second)
            continue;
        Definition definition = document.definitionOf(*object);
        const double scale = scaleOf(document.worldPlacement(change.part));
        const QJsonArray typed = transformed(change.typed, scalingBy(1 / scale));
        const Result<> resized = isBarePrimitive(definition)
                                     ? resizePrimitive(definition.features[0], change.size / scale, typed)
                                     : scalePart(definition, change.size / scale, typed);
        if (!resized)
            return resized;
        document.define(std::move(definition));
    }
    return {};
}

} // namespace scriber
