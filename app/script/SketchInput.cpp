#include "app/script/SketchInput.h"

#include "model/sketch/SketchJson.h"

#include <QJSValueIterator>
#include <QSet>

namespace scriber {
namespace {

/// Gives the new entry from what the script wrote, and from the entry that had its name, if any.
using EntryMaker = std::function<QJsonObject(const QString& name, const QJSValue& given, const QJsonObject& former)>;

/// Returns the names that it has removed.
QSet<QString> overlay(QJsonArray& list, const QJSValue& map, const QString& what, const EntryMaker& make)
{
    if (!map.isUndefined() && (!map.isObject() || map.isArray()))
        throw ScriptError{QStringLiteral("\"%1\" must be a map from names.").arg(what)};
    QHash<QString, qsizetype> places;
    std::vector<QJsonObject> entries;
    for (const QJsonValue entry : std::as_const(list)) {
        places.insert(entry["name"].toString(), std::ssize(entries));
        entries.push_back(entry.toObject());
    }
    QSet<QString> removed;
    for (QJSValueIterator each(map); each.next();) {
        const QString name = each.name();
        if (each.value().isUndefined())
            continue;
        if (each.value().isNull() && !places.contains(name))
            throw ScriptError{QStringLiteral(R"(There is no "%1" among the sketch's %2.)").arg(name, what)};
        QJsonObject& entry = places.contains(name) ? entries[places[name]] : entries.emplace_back();
        if (each.value().isNull())
            removed.insert(name);
        else
            (entry = make(name, each.value(), entry))["name"] = name;
    }
    list = {};
    std::ranges::copy_if(entries, std::back_inserter(list),
                         [&](const QJsonObject& entry) { return !removed.contains(entry["name"].toString()); });
    return removed;
}

QJsonObject entityEntry(const QString& name, const QJSValue& given, const QJsonObject& former,
                        const Parameters& parameters)
{
    const QJsonObject fields = toParams(toFields(given, u'"' + name + u'"'));
    // "construction" alone changes only that.
    QJsonObject entry = fields.keys() == QStringList("construction") ? former : QJsonObject();
    for (const QString& key : fields.keys()) {
        const bool isNumbers = entityKeys.contains(key) || key == u"knots" || key == u"weights";
        if (!isNumbers && key != u"construction" && key != u"project")
            throw ScriptError{QStringLiteral(R"("%1" has "%2", but an entity is one of %3 or project.)")
                                  .arg(name, key, entityKeys.join(u", "))};
        entry[key] = isNumbers ? valueOrThrow(evaluated(fields[key], parameters, Quantity::Length)) : fields[key];
    }
    if (fields.contains("project")) {
        // A query gives a list.
        if (const QJsonArray list = fields["project"].toArray(); list.size() == 1)
            entry["project"] = list[0];
        if (!entry.value("project").toObject().contains("object"))
            throw ScriptError{QStringLiteral("\"%1\" must project one edge or vertex.").arg(name)};
    }
    return entry;
}

QJsonObject constraintEntry(const QString& name, const QJSValue& given, const QJsonObject& former)
{
    if (!given.isArray())
        throw ScriptError{QStringLiteral(R"("%1" must be a list, such as ["length", "a", 40].)").arg(name)};
    QJsonArray list = QJsonValue::fromVariant(given.toVariant()).toArray();
    const QString kind = list.takeAt(0).toString();
    QJsonObject entry{{"kind", kind}};
    if (const qsizetype known = constraintKeys.indexOf(kind);
        known >= 0 && figure::isDimension(figure::ConstraintKind(known)) && list.size() > 1) {
        const QJsonValue value = list.takeAt(list.size() - 1);
        entry[value.isNull() ? "reference" : "value"] = value.isNull() ? QJsonValue(true) : value;
    }
    entry["of"] = list;
    // A new value keeps the side that the figure is on.
    if (former["kind"] == kind && former["of"] == list)
        for (const char* key : {"side", "label"})
            entry[key] = former[key];
    return entry;
}

} // namespace

QJsonObject overlaidSketch(QJsonObject params, const QJSValue& entities, const QJSValue& constraints,
                           const Parameters& parameters)
{
    QJsonArray entityList = params.value("entities").toArray();
    const QSet<QString> removed = overlay(entityList, entities, "entities",
                                          [&](const QString& name, const QJSValue& given, const QJsonObject& former) {
                                              return entityEntry(name, given, former, parameters);
                                          });
    valueOrThrow(checkEntityCount(entityList.size()));

    QJsonArray all = params.value("constraints").toArray();
    overlay(all, constraints, "constraints", constraintEntry);
    const auto isRemoved = [&](const QJsonValue& operand) {
        return removed.contains(operand.toString().section(u'.', 0, 0));
    };
    QJsonArray kept;
    for (const QJsonValue constraint : std::as_const(all))
        if (removed.empty() || !std::ranges::any_of(constraint["of"].toArray(), isRemoved) ||
            constraints.hasProperty(constraint["name"].toString()))
            kept.append(constraint);
    params["entities"] = entityList;
    params["constraints"] = kept;
    return params;
}

} // namespace scriber
