#include "ui/modelling/HistoryRows.h"

#include "model/FeatureEdits.h"
#include "model/Params.h"
#include "model/features/Primitive.h"
#include "ui/Format.h"
#include "ui/modelling/ModellingCommands.h"

namespace scriber {
namespace {

BoardRow valueRow(Workspace& workspace, const Feature& feature, const QString& label, const QString& path)
{
    return {.label = label,
            .values = {formatParam(valueAt(feature.params, path))},
            .unit = std::array{"mm", "°", ""}[std::size_t(quantityAt(path.section(u'.', 0, 0)))],
            .enter = [&workspace, id = feature.id, all = feature.params, path](int, const QString& text,
                                                                               const Done<>& done) {
                QJsonObject params = all;
                setValueAt(params, path, numberOrExpression(text));
                const QString key = path.section(u'.', 0, 0);
                editFeature(workspace, id, {{key, params[key]}}, done);
            }};
}

} // namespace

std::vector<BoardRow> dimensionRows(Workspace& workspace, const Feature& feature)
{
    std::vector<BoardRow> rows;
    if (const Primitive* primitive = findPrimitive(feature.kind)) {
        for (const Dimension& dimension : primitive->dimensions)
            rows.push_back(
                valueRow(workspace, feature, dimension.label,
                         dimension.key + (dimension.element ? u'.' + QString::number(*dimension.element) : QString())));
        rows.front().heading = nameOf(feature);
    }
    return rows;
}

std::vector<BoardRow> chosenFeatureRows(Editor& editor)
{
    const Feature& feature = *editor.chosen.feature();
    std::vector<BoardRow> rows = dimensionRows(editor.workspace, feature);
    for (int axis = 0; feature.kind == scaleFeature && axis < 3; ++axis)
        rows.push_back(valueRow(editor.workspace, feature, QStringLiteral("Along %1").arg(QChar(u'X' + axis)),
                                QStringLiteral("factors.%1").arg(axis)));
    if (const Operation* operation = findOperation(feature.kind))
        for (const Field& field : operation->fieldsFor(feature.params))
            if (field.initial.isDouble())
                rows.push_back(valueRow(editor.workspace, feature, field.label, field.path));

    if (feature.hasFailed)
        rows.push_back({.kind = BoardRow::Note, .error = feature.message});
    else if (!feature.message.isEmpty())
        rows.push_back(noteRow(feature.message));

    std::vector<CommandSpec> commands = featureCommands(editor);
    std::erase_if(commands, [](const CommandSpec& command) { return !command.isAvailable(); });
    for (std::size_t first = 0; first < commands.size(); first += 2) {
        QStringList labels;
        for (std::size_t each = first; each < std::min(first + 2, commands.size()); ++each)
            labels.append(commands[each].isChecked && commands[each].isChecked() ? "Unsuppress" : commands[each].text);
        rows.push_back(buttonRow(labels, [commands, first](int column) { commands[first + column].run({}); }));
    }
    rows.front().heading = nameOf(feature);
    return rows;
}

std::vector<BoardRow> makerRows(Editor& editor)
{
    const std::list<Item>& items = editor.workspace.selection().items();
    if (items.size() != 1 || !items.front().isFace())
        return {};
    const Document& document = editor.workspace.document();
    const Feature* maker = document.definitionOf(document.object(items.front().object)).makerOf(items.front().face);
    if (!maker || !findOperation(maker->kind))
        return {};
    return {buttonRow({QStringLiteral("Edit ") + nameOf(*maker)}, [&editor, face = items.front(), id = maker->id](int) {
        editor.advise(editor.form.edit(face, id));
    })};
}

std::vector<BoardRow> parameterRows(Workspace& workspace)
{
    std::vector<BoardRow> rows;
    const Parameters& parameters = workspace.document().parameters();
    for (const QString& name : parameters.keys()) {
        const Result<double> value = evaluate(name, parameters, Quantity::Any);
        rows.push_back(
            {.label = name,
             .values = {parameters[name]},
             .unit = value && numberOrExpression(parameters[name]).isString() ? "= " + formatNumber(*value) : "",
             .enter = [&workspace, name](int, const QString& text, const Done<>& done) {
                 commitReshape(workspace, settingParameter(name, text), done);
             }});
    }
    rows.push_back({.label = "Add",
                    .kind = BoardRow::Text,
                    .values = {QString()},
                    .enter =
                        [&workspace](int, const QString& text, const Done<>& done) {
                            const QString expression = text.section(u'=', 1).trimmed();
                            if (expression.isEmpty())
                                done(failure(QStringLiteral("Write a name and its value, as in wall = 3 mm.")));
                            else
                                commitReshape(workspace,
                                              settingParameter(text.section(u'=', 0, 0).trimmed(), expression), done);
                        },
                    .placeholder = "wall = 3 mm"});
    rows.front().heading = QStringLiteral("Parameters");
    return rows;
}

} // namespace scriber
