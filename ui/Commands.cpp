#include "ui/Commands.h"

namespace scriber {

Commands::Commands(Editor& editor) : editor_(editor)
{
    QString lastInToolbar;

    for (const CommandSpec& spec : commandTable(editor)) {
        const QString menu = spec.id.section(u'.', 0, 0);
        Command* command = onSelection_.emplace_back(add(spec, noSubject_));
        show(menu, command, spec.traits.testFlag(CommandSpec::StartsSection));
        if (spec.traits.testFlag(CommandSpec::InToolbar))
            show("toolbar", command,
                 std::exchange(lastInToolbar, menu) != menu ||
                     (spec.suits && spec.traits.testFlag(CommandSpec::StartsSection)));
        if (spec.traits.testFlag(CommandSpec::InContextMenu))
            onSubject_.push_back(add(spec, contextSubject_));
    }
    // Modelling comes first, since it is what a face is most often clicked for.
    std::ranges::stable_partition(onSubject_, [](const Command* command) { return bool(command->spec().suits); });

    connect(&editor.form, &FeatureForm::changed, this, &Commands::refresh);
    connect(&editor.chosen, &ChosenFeature::changed, this, &Commands::refresh);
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
    if (editor_.handles.pressKey(key))
        return true;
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
    fillContextMenu();
}

void Commands::fillContextMenu()
{
    const Targets targets = onSubject_.front()->targets();
    QList<RecordList::Record> records;
    QString lastMenu;
    for (Command* command : onSubject_) {
        const CommandSpec& spec = command->spec();
        const QString menu = spec.id.section(u'.', 0, 0);
        if (spec.suits && !spec.suits(targets))
            continue;
        const bool startsSection =
            std::exchange(lastMenu, menu) != menu || spec.traits.testFlag(CommandSpec::StartsSection);
        records.append({QVariant::fromValue(command), startsSection && !records.empty()});
    }
    list("context")->setRecords(records);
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
