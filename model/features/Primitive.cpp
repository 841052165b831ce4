#include "model/features/Primitive.h"

#include <QJsonArray>

namespace scriber {
namespace {

// The kernel merges points within 1e-7 mm, so it cannot hold much less, or much more, than these.
constexpr double shortest = 1e-4;
constexpr double longest = 1e8;

Result<> checkLength(const Dimension& dimension, const QJsonValue& given)
{
    const double value = given.toDouble(std::numeric_limits<double>::quiet_NaN());
    if (!std::isfinite(value))
        return failure(Text::tr("%1 must be a number.").arg(dimension.label));
    if (value == 0 && dimension.mayBeZero)
        return {};
    if (value <= 0)
        return failure(
            (dimension.mayBeZero ? Text::tr("%1 cannot be negative.") : Text::tr("%1 must be more than zero."))
                .arg(dimension.label));
    if (value < shortest || value > longest)
        return failure(Text::tr("%1 must be between 0.0001 mm and 100 km.").arg(dimension.label));
    return {};
}

QJsonValue valueOf(const Dimension& dimension, const QJsonObject& params)
{
    const QJsonValue value = params[dimension.key];
    return dimension.element ? value[*dimension.element] : value;
}

} // namespace

double Dimension::in(const QJsonObject& params) const
{
    return valueOf(*this, params).toDouble();
}

void Dimension::setIn(QJsonObject& params, double value) const
{
    if (!element) {
        params[key] = value;
        return;
    }
    QJsonArray list = params[key].toArray();
    while (list.size() <= *element)
        list.append(0);
    list[*element] = value;
    params[key] = list;
}

QJsonObject Primitive::defaults() const
{
    QJsonObject params;
    for (const Dimension& dimension : dimensions)
        dimension.setIn(params, dimension.initial);
    return params;
}

Result<QJsonObject> Primitive::changed(QJsonObject params, const QJsonObject& changes) const
{
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (!params.contains(change.key()))
            return failure(Text::tr("A %1 has no \"%2\"; it takes %3.")
                               .arg(kind, change.key(), params.keys().join(QStringLiteral(", "))));
        const qsizetype elements = params[change.key()].toArray().size();
        if (elements > 0 && change.value().toArray().size() != elements)
            return failure(Text::tr("A %1's %2 must be a list of %3 numbers.").arg(kind, change.key()).arg(elements));
        params[change.key()] = change.value();
    }
    for (const Dimension& dimension : dimensions)
        if (const Result<> valid = checkLength(dimension, valueOf(dimension, params)); !valid)
            return failure(valid.error());
    return check(params).map([&] { return params; });
}

Result<QJsonObject> Primitive::resized(const QJsonObject& params, Vec3 wanted) const
{
    if (!wanted.allFinite() || wanted.minCoeff() <= 0)
        return failure(Text::tr("A size must be three numbers that are more than zero."));
    const double before = size(params).x();
    double across = before;
    for (const double side : wanted.head(equalSides)) {
        if (side != before && across != before && side != across)
            return failure(Text::tr("A %1 is round, so it cannot have two different widths.").arg(kind));
        if (side != before)
            across = side;
    }
    wanted.head(equalSides).setConstant(across);
    return changed(params, fitted(params, wanted));
}

const std::vector<Primitive>& primitives()
{
    static const std::vector<Primitive> all{boxPrimitive(), cylinderPrimitive(), conePrimitive(), spherePrimitive(),
                                            torusPrimitive()};
    return all;
}

const Primitive* findPrimitive(const QString& kind)
{
    const auto found = std::ranges::find(primitives(), kind, &Primitive::kind);
    return found == primitives().end() ? nullptr : &*found;
}

} // namespace scriber
