#include "ui/panels/HistoryRows.h"

#include "model/edits/FeatureEdits.h"
#include "model/edits/ParameterEdits.h"
#include "model/edits/SketchEdits.h"
#include "model/features/Params.h"
#include "ui/support/Format.h"

namespace scriber {
namespace {

/// The fields of a feature that are single numbers. Factors along the axes count as three.
Fields scalarFieldsOf(const Feature& feature)
{
    Fields scalars;
    for (Field field : feature.kind->fieldsFor(feature.params)) {
        for (int axis = 0; field.type == Field::Factor && isTriple(field.initial) && axis < 3; ++axis)
            field.elementLabels.append(Text::tr("Along %1").arg(QChar(u'X' + axis)));
        std::ranges::copy_if(field.elements(), std::back_inserter(scalars),
                             [](const Field& each) { return each.initial.isDouble(); });
    }
    return scalars;
}

PropertyRows valueRows(Workspace& workspace, const DisplayUnit& unit, const Feature& feature)
{
    PropertyRows rows;
    for (const Field& field : scalarFieldsOf(feature))
        rows.push_back(featureRow(workspace, unit, feature.id, field, feature.params));
    return rows;
}

/// "= 6 mm" for a parameter that is an expression. It is shown as a length if the expression holds a unit of length.
QString resultOf(const QString& name, const Parameters& parameters, const DisplayUnit& unit)
{
    const Result<double> value = evaluate(name, parameters, Quantity::Any);
    if (!value || !numberOrExpression(parameters[name]).isString())
        return {};
    const bool isLength = !evaluate(parameters[name], parameters, Quantity::Angle);
    const QString result = isLength ? unit.length(*value) : formatNumber(*value);
    return result == parameters[name].simplified() ? QString() : "= " + result;
}

} // namespace

PropertyRow featureRow(Workspace& workspace, const DisplayUnit& unit, FeatureId id, const Field& field,
                       const QJsonObject& params)
{
    return fieldRow(field, params, unit,
                    [&workspace, id](const QString& key, const QJsonValue& value, const Done<>& done) {
                        editFeature(workspace, id, {{key, value}}, done);
                    });
}

PropertyRows primitiveRows(Workspace& workspace, const DisplayUnit& unit, const Feature& feature)
{
    if (!feature.kind->primitive && !hasForm(*feature.kind))
        return {};
    PropertyRows rows = valueRows(workspace, unit, feature);
    if (!rows.empty())
        rows.front().heading = nameOf(feature);
    return rows;
}

PropertyRows chosenFeatureRows(Workspace& workspace, const DisplayUnit& unit, const Commands& commands,
                               const Feature& feature)
{
    PropertyRows rows = valueRows(workspace, unit, feature);
    if (feature.hasFailed)
        rows.push_back({.kind = PropertyRow::Note, .error = unit.restated(feature.message)});
    else if (!feature.message.isEmpty())
        rows.push_back(noteRow(feature.message));

    for (const Operand& operand : feature.operands)
        if (const ObjectId id = operand.source.object; isSketch(workspace.document(), id))
            rows.push_back(buttonRow({Text::tr("Open %1").arg(workspace.document().object(id).name)},
                                     [&workspace, &commands, id](int) {
                                         workspace.selection().apply(Combine::Replace, Item{id});
                                         commands.find("insert.sketch")->trigger();
                                     }));

    std::vector<Command*> offered = commands.all();
    std::erase_if(offered, [](const Command* command) {
        const CommandSpec& spec = command->spec();
        return spec.menu() != u"feature" || (spec.isAvailable && !spec.isAvailable());
    });
    for (std::size_t first = 0; first < offered.size(); first += 2) {
        QStringList labels;
        for (std::size_t each = first; each < std::min(first + 2, offered.size()); ++each)
            labels.append(offered[each]->isChecked() ? Text::tr("Unsuppress") : offered[each]->text());
        rows.push_back(buttonRow(labels, [offered, first](int column) { offered[first + column]->trigger(); }));
    }
    if (!rows.empty())
        rows.front().heading = nameOf(feature);
    return rows;
}

PropertyRows makerRows(const Workspace& workspace, Reports& reports, FeatureForm& form)
{
    const auto& items = workspace.selection().items();
    const Document& document = workspace.document();
    if (items.size() != 1 || !(items.front().isFace() || document.isGuide(document.object(items.front().object))))
        return {};
    const Feature* maker =
        document.definitionOf(document.object(items.front().object)).makerOf(items.front().element.name);
    PropertyRows rows;
    if (maker && maker->hasFailed)
        rows.push_back({.kind = PropertyRow::Note, .error = maker->message});
    if (maker && hasForm(*maker->kind))
        rows.push_back(buttonRow(
            {Text::tr("Edit %1").arg(nameOf(*maker))},
            [&reports, &form, face = items.front(), id = maker->id](int) { reports.advise(form.edit(face, id)); }));
    return rows;
}

PropertyRows parameterRows(Workspace& workspace, const DisplayUnit& unit)
{
    PropertyRows rows;
    const Parameters& parameters = workspace.document().parameters();
    for (const QString& name : parameters.keys()) {
        rows.push_back({.label = name,
                        .values = {parameters[name]},
                        .unit = resultOf(name, parameters, unit),
                        .enter = [&workspace, name](int, const QString& text, const Done<>& done) {
                            commitReshape(workspace, settingParameter(name, text), done);
                        }});
    }
    rows.push_back({.label = Text::tr("Add"),
                    .kind = PropertyRow::Adder,
                    .values = {QString()},
                    .enter =
                        [&workspace](int, const QString& text, const Done<>& done) {
                            const QString expression = text.section(u'=', 1).trimmed();
                            if (expression.isEmpty())
                                done(failure(Text::tr("Write a name and its value, as in wall = 3 mm.")));
                            else
                                commitReshape(workspace,
                                              settingParameter(text.section(u'=', 0, 0).trimmed(), expression), done);
                        },
                    .placeholder = Text::tr("name = value")});
    rows.front().heading = Text::tr("Parameters");
    return rows;
}

} // namespace scriber
