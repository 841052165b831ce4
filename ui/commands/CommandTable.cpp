#include "ui/commands/CommandTable.h"

namespace scriber {

CommandSpecs commandTable(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    Reports& reports = editor.reports;
    CommandSpecs table;
    for (const CommandSpecs& part :
         {editCommands(workspace, reports, editor.chosen, editor.form, editor.sketcher.hand()),
          selectCommands(workspace, reports, editor.chosen, editor.gestures),
          insertCommands(workspace, editor.view, reports), arrangingCommands(workspace, editor.preferences, reports),
          modellingCommands(workspace, reports, editor.chosen, editor.form, editor.gestures),
          featureCommands(workspace, reports, editor.chosen, editor.form),
          inspectorCommands(workspace, editor.preferences, reports, editor.chosen),
          inspectCommands(workspace, editor.view, reports, editor.player), viewCommands(editor.view, reports),
          preferenceCommands(editor.preferences)})
        table.insert(table.end(), part.begin(), part.end());
    return table;
}

} // namespace scriber
