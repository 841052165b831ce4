#include "ui/commands/Commands.h"
#include "model/query/Search.h"
#include "ui/commands/CommandTable.h"
#include <QPointer>

namespace scriber {

namespace {

/// The prefix and the title of each menu, in order.
std::vector<std::pair<QString, QString>> menus()
{
    return {{"file", Text::tr("File")},           {"edit", Text::tr("Edit")},
            {"select", Text::tr("Select")},       {"insert", Text::tr("Insert")},
            {"draw", Text::tr("Draw")},           {"sketch", Text::tr("Sketch")},
            {"constrain", Text::tr("Constrain")}, {"modify", Text::tr("Modify")},
            {"feature", Text::tr("Feature")},     {"inspect", Text::tr("Inspect")},
            {"view", Text::tr("View")},           {"camera", Text::tr("Camera")},
            {"style", Text::tr("Display Style")}, {"unit", Text::tr("Units")},
            {"theme", Text::tr("Theme")},         {"mouse", Text::tr("Mouse Navigation")},
            {"help", Text::tr("Help")},           {"window", Text::tr("Window")}};
}

} // namespace

QString menuTitleOf(const CommandSpec& command)
{
    for (const auto& [prefix, title] : menus())
        if (prefix == command.menu())
            return title;
    return {};
}

Commands::Commands(Editor& editor)
    : workspace_(editor.workspace),
      form_(editor.form),
      tools_(editor.tools),
      sketcher_(editor.sketcher),
      queue_(editor.mode, editor.form, editor.sketcher, editor.preferences, editor.reports),
      typing_(editor.workspace.jobs(), editor.form, queue_),
      context_{editor.workspace, editor.mode, editor.chosen, editor.sketcher, editor.reports, queue_}
{
    add({commandTable(editor)});
    for (const ToolPtr& tool : tools_.all())
        add(tool->commands());
    addProposalCommands(editor.preferences, editor.reports);

    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &Commands::refresh);
    const auto follow = [this](const auto& sender, auto... changes) {
        (connect(&sender, changes, &refreshTimer_, qOverload<>(&QTimer::start)), ...);
    };
    follow(workspace_, &Workspace::documentChanged, &Workspace::presentationChanged);
    follow(workspace_.selection(), &Selection::changed);
    follow(editor.mode, &CurrentMode::changed);
    follow(editor.chosen, &ChosenFeature::changed);
    follow(tools_, &ToolStack::changed);
    follow(editor.preferences, &Preferences::changed);
    follow(editor.view, &View::sectionChanged, &View::cameraChanged, &View::settingsChanged);
}

void Commands::add(const CommandGroup& group)
{
    const Command* next = find(group.before);
    for (const CommandSpec& spec : group.commands) {
        const Command* command = *onSelection_.insert(std::ranges::find(onSelection_, next), make(spec, noSubject_));
        if (spec.has(CommandSpec::InContextMenu))
            onSubject_[command] = make(spec, contextSubject_);
    }
    for (Command* command : onSelection_)
        if (Command* original = command->spec().standsFor.isEmpty() ? nullptr : find(command->spec().standsFor))
            command->standFor(*original);
    fillMenus();
}

void Commands::fillMenus()
{
    std::map<QString, std::vector<Command*>> byMenu;
    for (Command* command : std::exchange(onSelection_, {}))
        byMenu[command->spec().menu()].push_back(command);
    QList<RecordList::Record> toolbar;
    QList<RecordList::Record> sketchToolbar;
    for (const auto& [prefix, title] : menus()) {
        QList<RecordList::Record> records;
        const qsizetype firstButton = toolbar.size();
        const qsizetype firstSketchButton = sketchToolbar.size();
        for (Command* command : std::exchange(byMenu[prefix], {})) {
            const CommandSpec& spec = command->spec();
            const bool startsSection = spec.has(CommandSpec::StartsSection);
            onSelection_.push_back(command);
            records.append({QVariant::fromValue(command), startsSection && !records.empty()});
            if (spec.has(CommandSpec::InToolbar) && (spec.isOfSketches() || prefix == u"edit"))
                sketchToolbar.append(
                    {QVariant::fromValue(command), sketchToolbar.size() == firstSketchButton || startsSection});
            if (spec.has(CommandSpec::InToolbar) && !spec.isOfSketches())
                toolbar.append({QVariant::fromValue(command),
                                !toolbar.empty() && (toolbar.size() == firstButton || (spec.suits && startsSection))});
        }
        list(prefix)->setRecords(records);
    }
    list("toolbar")->setRecords(toolbar);
    list("sketchToolbar")->setRecords(sketchToolbar);
    // Those of no known menu keep their shortcuts.
    for (const auto& [prefix, rest] : byMenu)
        onSelection_.insert(onSelection_.end(), rest.begin(), rest.end());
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
    if (tools_.key(key, Qt::KeyboardModifiers(modifiers)))
        return true;
    // Many keyboards need Shift to type a digit or a sign at all.
    const bool isSign = key > Qt::Key_Space && key <= Qt::Key_AsciiTilde && !QChar(key).isLetter();
    const Qt::KeyboardModifiers ignored =
        Qt::KeypadModifier | Qt::GroupSwitchModifier | (isSign ? Qt::ShiftModifier : Qt::NoModifier);
    const QKeyCombination pressed(Qt::KeyboardModifiers(modifiers) & ~ignored, Qt::Key(key));
    // Escape must also work in the middle of a drag with Shift or Ctrl held.
    const QKeyCombination wanted = key == Qt::Key_Escape ? QKeyCombination(Qt::Key_Escape) : pressed;
    const auto found =
        std::ranges::find_if(onSelection_, [&](const Command* command) { return command->answersTo(wanted); });
    if (found != onSelection_.end() && !advisesInSketch(**found, wanted))
        (*found)->trigger();
    return found != onSelection_.end();
}

bool Commands::advisesInSketch(const Command& command, QKeyCombination key)
{
    const CommandSpec& spec = command.spec();
    if (!sketcher_.isOpen() || key.keyboardModifiers() || spec.menu() != u"modify" || command.standIn() ||
        !workspace_.selection().isEmpty())
        return false;
    const ObjectId sketch = sketcher_.id();
    const auto tool = std::ranges::find_if(onSelection_, [&](const Command* each) {
        return each->spec().isOfSketches() && each->answersTo(QKeyCombination(Qt::AltModifier, key.key()));
    });
    if (tool == onSelection_.end() || (spec.suits && spec.suits({{Item{sketch}}, {sketch}})))
        return false;
    context_.reports.notice(tr("For %1, press %2. %3 alone is %4, which takes no sketch.")
                                .arg((*tool)->text(), (*tool)->shortcut(), command.shortcut(), spec.text));
    return true;
}

bool Commands::isBusy() const
{
    return queue_.isWaiting() || form_.isOpening() || form_.isAccepting() || workspace_.jobs().isBusy();
}

void Commands::aimContextMenu(const std::optional<Item>& item)
{
    const Selection& selection = workspace_.selection();
    contextSubject_.reset();
    if (item && !selection.contains(*item) && !selection.contains(item->host())) {
        ObjectId id = item->object;
        while (id && !selection.contains({id, {}}))
            id = workspace_.document().object(id).parent;
        if (!id)
            contextSubject_ = item;
    }
    proposals_.clear();
    ++menuNumber_;
    refresh();
    fillContextMenu();
    if (item && !workspace_.isArriving())
        propose(*item);
}

void Commands::addProposalCommands(const Preferences& preferences, Reports& reports)
{
    constexpr std::size_t mostProposals = 5;
    for (std::size_t index = 0; index < mostProposals; ++index) {
        const auto select = [this, index, &preferences, &reports] {
            const bool readsMillimetres = preferences.unit().millimetres == 1;
            emit queryUsed(readsMillimetres ? proposals_[index].query
                                            : withUnitsStated(proposals_[index].query, {}, "mm"));
            findItems(
                workspace_, proposals_[index].query, [&workspace = workspace_, &reports](const Result<Found>& found) {
                    reports.advise(
                        found.map([&](const Found& all) { workspace.selection().apply(Combine::Replace, all.items); }));
                });
        };
        forProposals_.push_back(make({.icon = "search",
                                      .run = just(select),
                                      .isAvailable = [this, index] { return index < proposals_.size(); },
                                      .detail =
                                          [this, index, &preferences] {
                                              return index < proposals_.size()
                                                         ? preferences.unit().restated(proposals_[index].label)
                                                         : QString();
                                          }},
                                     noSubject_));
    }
}

void Commands::propose(const Item& item)
{
    proposeQueries(workspace_, item,
                   [self = QPointer(this), number = menuNumber_](const Result<std::vector<Proposal>>& proposals) {
                       if (!self || number != self->menuNumber_ || !proposals)
                           return;
                       self->proposals_ = *proposals;
                       self->refresh();
                       self->fillContextMenu();
                   });
}

void Commands::fillContextMenu()
{
    const bool isOfSketch = sketcher_.isOpen() && !contextSubject_ && workspace_.selection().isEmpty();
    std::vector<Command*> offered;
    for (Command* command : onSelection_)
        if (isOfSketch ? command->spec().isOfSketches() && command->spec().suits : onSubject_.contains(command))
            offered.push_back(isOfSketch ? command : onSubject_.at(command));
    // What a face or a curve is most often clicked for comes first.
    std::ranges::stable_partition(offered, [](const Command* command) {
        return QStringList{"insert", "modify", "constrain"}.contains(command->spec().menu());
    });

    const Targets targets = offered.front()->targets();
    const bool isOfElement = !targets.items.empty() && !targets.items.back().isWhole();
    QList<RecordList::Record> records;
    QString lastMenu;
    for (Command* command : offered) {
        const CommandSpec& spec = command->spec();
        if ((spec.suits && !spec.suits(targets)) || (isOfElement && spec.has(CommandSpec::NotForFaces)))
            continue;
        const bool startsSection =
            std::exchange(lastMenu, spec.menu()) != spec.menu() || spec.has(CommandSpec::StartsSection);
        records.append({QVariant::fromValue(command), startsSection && !records.empty()});
    }
    // Last, since they may arrive while the menu is open.
    for (std::size_t index = 0; index < std::min(proposals_.size(), forProposals_.size()); ++index)
        records.append({QVariant::fromValue(forProposals_[index]), index == 0});
    list("context")->setRecords(records);
}

Command* Commands::make(const CommandSpec& spec, const std::optional<Item>& subject)
{
    auto* command = new Command(context_, spec, subject);
    command->setParent(this);
    return command;
}

void Commands::refresh()
{
    for (QObject* child : children())
        if (auto* command = qobject_cast<Command*>(child))
            command->refresh();
}

} // namespace scriber
