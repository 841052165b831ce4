#include "ui/panels/MainValue.h"

#include "model/base/JsonValues.h"
#include "ui/support/Format.h"

namespace scriber {
namespace {

/// How far a feature that is made from sketches goes, where its first length does not say.
QString reachOf(const Feature& feature, const Parameters& parameters)
{
    if (feature.params.contains("through"))
        return Text::tr("through");
    if (feature.params.contains("upTo"))
        return Text::tr("up to a face");
    const Result<QJsonValue> angle = evaluated(feature.params["angle"], parameters, Quantity::Angle);
    return angle && angle->isDouble() ? formatNumber(angle->toDouble()) + u'°' : QString();
}

QString firstValueOf(const Feature& feature, const Parameters& parameters, const DisplayUnit& unit)
{
    if (feature.params.contains("thread"))
        return feature.params["thread"].toString();
    const Fields fields = feature.kind->fieldsFor(feature.params);
    const auto field = std::ranges::find_if(fields, [](const Field& each) {
        return each.type == Field::Length || each.type == Field::Factor || each.type == Field::Count;
    });
    if (field == fields.end())
        return {};
    const Result<QJsonValue> value = evaluated(valueAt(feature.params, field->path), parameters, field->quantity());
    if (!value)
        return {};
    const bool isLength = field->type == Field::Length;
    if (const auto triple = numbersIn<3>(*value))
        return isLength ? unit.size(*triple)
                        : QStringLiteral("× %1 / %2 / %3")
                              .arg(formatNumber(triple->x()), formatNumber(triple->y()), formatNumber(triple->z()));
    if (!value->isDouble())
        return {};
    if (!isLength)
        return QStringLiteral("× ") + formatNumber(value->toDouble());
    const char* sign = field->path == u"diameter" ? "Ø" : field->path == u"radius" ? "R" : "";
    return sign + unit.length(value->toDouble());
}

} // namespace

QString mainValueOf(const Feature& feature, const Parameters& parameters, const DisplayUnit& unit)
{
    const QString value = firstValueOf(feature, parameters, unit);
    if (feature.kind->has(FeatureKind::MayStartPart)) {
        const QString mode = feature.params["mode"].toString();
        const QString verb = mode == u"cut"         ? Text::tr("cut")
                             : mode == u"intersect" ? Text::tr("intersect")
                                                    : QString();
        const QString reach = reachOf(feature, parameters);
        return QString(verb + u' ' + (reach.isEmpty() ? value : reach)).trimmed();
    }
    const qsizetype places = feature.params["places"].toArray().size();
    return places > 1 && !value.isEmpty() ? QStringLiteral("%1 × %2").arg(places).arg(value) : value;
}

} // namespace scriber
