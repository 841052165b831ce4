#include "model/edits/Links.h"

#include "model/document/TypedPlacement.h"
#include "model/query/Query.h"

namespace scriber {

void LinkVisitor::visit(Feature& feature) const
{
    visit(feature.kind->fields, feature.params);
    std::ranges::for_each(feature.faces, std::cref(reference));
    std::ranges::for_each(feature.operands, std::cref(reference), &Operand::source);
    visit(feature.host);
}

void LinkVisitor::visit(Properties& properties) const
{
    visit(placementFields(), properties.expressions);
    if (properties.pattern)
        visit(Pattern::fields(), properties.pattern->expressions);
}

void LinkVisitor::visit(NamedSet& set, const Parameters& parameters) const
{
    QMap<QString, QString> newNames;
    for (const QString& name : parametersInQuery(set.query, parameters))
        expression(newNames[name] = name);
    set.query = withParametersRenamed(set.query, parameters, newNames);
    for (Item& item : set.items)
        visit(item.object);
}

void LinkVisitor::visit(Clip& clip) const
{
    for (const auto& [id, shift] : std::exchange(clip.shifts, {})) {
        ObjectId object = id;
        visit(object);
        if (object)
            clip.shifts[object] = shift;
    }
}

void LinkVisitor::visit(ObjectId& object) const
{
    Reference whole{object};
    reference(whole);
    object = whole.object;
}

void LinkVisitor::visit(const Fields& fields, QJsonObject& params) const
{
    if (params.empty())
        return;
    params = withExpressions(fields, params, [this](QString text) {
        expression(text);
        return text;
    });
}

void relink(Document& document, DefinitionId id, const std::function<void(Reference&)>& visit)
{
    Definition definition = *document.findDefinition(id);
    for (Feature& feature : definition.features)
        LinkVisitor{.reference = visit}.visit(feature);
    document.define(std::move(definition));
}

QString userOfParameter(const Document& document, const QString& name)
{
    QString user;
    QString owner;
    const LinkVisitor look{.expression = [&](const QString& text) {
        if (text.contains(name) && withNameReplaced(text, name, {}) != text)
            user = owner;
    }};
    for (auto [other, expression] : document.parameters().expressions().toStdMap()) {
        owner = other;
        look.expression(expression);
    }
    document.forEachDefinition([&](const Definition& definition) {
        for (Feature feature : definition.features) {
            owner = nameOf(feature);
            look.visit(feature);
        }
    });
    document.forEachBelow({}, [&](Properties properties) {
        owner = properties.name;
        look.visit(properties);
    });
    for (NamedSet set : document.sets()) {
        owner = Text::tr("the set \"%1\"").arg(set.name);
        look.visit(set, document.parameters());
    }
    return user;
}

} // namespace scriber
