#include "model/edits/PatternEdits.h"

#include "model/document/DocumentLimits.h"

namespace scriber {

Result<> setPattern(Document& document, ObjectId part, const QJsonObject& params)
{
    Object object = document.object(part);
    if (object.isGroup())
        return failure(Text::tr("\"%1\" is a group, and only a part can be patterned.").arg(object.name));
    if (document.isGuide(object))
        return failure(Text::tr("\"%1\" is a sketch or a plane, and only a part can be patterned.").arg(object.name));
    if (!object.pattern && (!params.contains("count") || params.size() < 2))
        return failure(Text::tr("A pattern needs a count, and a step or an axis."));
    const Transform world = document.worldPlacement(part);
    const Pattern before = object.pattern.value_or(Pattern{FeatureId::create()});
    Fields given = Pattern::fields();
    given.push_back({.path = "removed", .type = Field::Count});
    return evaluated(given, params, document.parameters())
        .and_then([&](const QJsonObject& values) { return before.changed(values, world); })
        .map([&](Pattern pattern) {
            const QJsonObject own = withVectorsMapped(Pattern::fields(), params, world.inverse());
            for (const Field& field : Pattern::fields()) {
                const QString& key = field.path;
                const bool applies =
                    field.type == Field::Count || (field.type == Field::Vector) != pattern.centre.has_value();
                if (hasExpressions(own[key]))
                    pattern.expressions[key] = own[key];
                else if (own.contains(key) || !applies)
                    pattern.expressions.remove(key);
            }
            object.pattern = pattern;
            document.setProperties(part, object);
        })
        .and_then([&] { return checkPartCount(document); });
}

Result<> reevaluatePatterns(Document& document)
{
    for (const ObjectId id : document.parts()) {
        Object part = document.object(id);
        if (!part.pattern || part.pattern->expressions.empty())
            continue;
        const Result<Pattern> pattern = evaluated(Pattern::fields(), part.pattern->expressions, document.parameters())
                                            .and_then([&](const QJsonObject& values) {
                                                return part.pattern->changed(values, Transform::Identity());
                                            });
        if (!pattern)
            return failure(QStringLiteral("\"%1\": %2").arg(part.name, pattern.error()));
        part.pattern = *pattern;
        document.setProperties(id, part);
    }
    return checkPartCount(document);
}

ObjectId partWithPattern(const Document& document, FeatureId pattern)
{
    ObjectId part;
    document.forEachBelow({}, [&](const Object& object) {
        if (object.pattern && object.pattern->id == pattern)
            part = object.id;
    });
    return part;
}

} // namespace scriber
