#include "ui/Commands.h"

namespace scriber {

Commands::Commands(Editor& editor) : editor_(editor)
{
    QString lastInToolbar;
    QString lastInContext;
    for (const CommandSpec& spec : commandTable(editor)) {
        const QString menu = spec.id.section(u'.', 0, 0);
        Command* command = onSelection_.emplace_back(add(spec, noSubject_));
        show(menu, command, spec.traits.testFlag(CommandSpec::StartsSection));
        if (spec.traits.testFlag(CommandSpec::InToolbar))
            show("toolbar", command, std::exchange(lastInToolbar, menu) != menu);
        if (spec.traits.testFlag(CommandSpec::InContextMenu))
            show("context", add(spec, contextSubject_),
                 std::exchange(lastInContext, menu) != menu || spec.traits.testFlag(CommandSpec::StartsSection));
    }
    connect(&editor, &Editor::lockChanged, this, &Commands::refresh);
    connect(&editor.workspace, &Workspace::documentChanged, this, &Commands::refresh);
    connect(&editor.workspace.selection(), &Selection::changed, this, &Commands::refresh);
    connect(&editor.gizmo, &Gizmo::changed, this, &Commands::refresh);
    connect(&editor.view, &View::cameraChanged, this, &Commands::refresh);
    connect(&editor.view, &View::settingsChanged, this, &Commands::refresh);
}

RecordList* Commands::list(const QString& name)
{
    RecordList*& found = lists_[name];
    if (!found) {
        found = new RecordList({"command", "startsSection"});
        found->setParent(this);
    }
    return found;
}

Command* Commands::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(onSelection_, [&](const Command* command) { return command->spec().id == id; });
    return found == onSelection_.end() ? nullptr : *found;
}

bool Commands::press(int key, int modifiers)
{
    const QKeyCombination pressed(Qt::KeyboardModifiers(modifiers) & ~Qt::KeypadModifier, Qt::Key(key));
    // Escape must also work in the middle of a drag with Shift or Ctrl held.
    const QKeyCombination wanted = key == Qt::Key_Escape ? QKeyCombination(Qt::Key_Escape) : pressed;
    const auto found =
        std::ranges::find_if(onSelection_, [&](const Command* command) { return command->answersTo(wanted); });
    if (found != onSelection_.end())
        (*found)->trigger();
    return found != onSelection_.end();
}

void Commands::aimContextMenu(const std::optional<Item>& item)
{
    const Selection& selection = editor_.workspace.selection();
    contextSubject_.reset();
    if (item && !selection.contains(*item) && !selection.contains(item->host())) {
        ObjectId id = item->object;
        while (id && !selection.contains({id, {}}))
            id = editor_.workspace.document().object(id).parent;
        if (!id)
            contextSubject_ = item;
    }
    refresh();
}

Command* Commands::add(const CommandSpec& spec, const std::optional<Item>& subject)
{
    auto* command = new Command(editor_, spec, subject);
    command->setParent(this);
    return command;
}

void Commands::show(const QString& listName, Command* command, bool startsSection)
{
    RecordList* shown = list(listName);
    shown->append({QVariant::fromValue(command), startsSection && shown->rowCount() > 0});
}

void Commands::refresh()
{
    for (QObject* child : children())
        if (auto* command = qobject_cast<Command*>(child))
            command->refresh();
}

} // namespace scriber
